//! The Smart Game Format with `GM[2]`, variations and comments included.

use super::document::MAX_GAMES;
use super::error::{Fault, excerpt};
use super::lexer::parse_move;
use super::record::Record;
use super::text::{LineCounter, known};
use crate::board::{Color, Move, Position, Square, Squares};
use crate::game::{Ending, Game, GameResult, NodeId};

/// A game has at most 60 moves to fork at, and some writers also bracket every node.
pub(super) const MAX_NESTING: usize = 1000;

/// Where the next `(;NAME[` begins, at or after `from`. GGF games begin the same way.
pub(super) fn find_tree(text: &str, from: usize) -> Option<usize> {
    text[from..].match_indices('(').map(|(at, _)| from + at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|node| {
            let name = node.trim_start_matches([';', ' ', '\t', '\n']);
            let after = name.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
            after.len() < name.len() && (after.is_empty() || after.trim_start().starts_with('['))
        })
    })
}

pub(super) fn parse(text: &str) -> Vec<Record> {
    let (mut records, mut lines, mut offset) = (Vec::new(), LineCounter::new(text), 0);
    while let Some(start) = find_tree(text, offset).filter(|_| records.len() <= MAX_GAMES) {
        let mut parser = Parser { record: Record::at_line(lines.line_at(start)), ..Parser::default() };
        offset = text.len() - parser.read_tree(&text[start..]).len();
        records.push(parser.finish());
    }
    records
}

#[derive(Default)]
struct Parser {
    record: Record,
    /// The place that the next move follows.
    place: usize,
    /// For each open bracket, the place before it.
    open: Vec<usize>,
    /// The comment of the node being read. It may stand before the node's move.
    comment: Option<String>,
    setup: Vec<(Squares, Option<Color>)>,
    first_side: Option<Color>,
    says_othello: bool,
}

impl Parser {
    /// Reads one tree without recursion, and returns the text after it.
    fn read_tree<'a>(&mut self, mut text: &'a str) -> &'a str {
        let mut name = String::new();
        while let Some(sign) = text.chars().next() {
            let rest = &text[sign.len_utf8()..];
            match sign {
                // A game that lacks its last bracket must not swallow the next one.
                '(' if !self.open.is_empty()
                    && [";GM[", ";FF["].iter().any(|root| rest.starts_with(root)) =>
                {
                    break;
                }
                '(' if self.open.len() >= MAX_NESTING => {
                    self.record.refuse(Fault::TooDeep(MAX_NESTING));
                    return "";
                }
                '(' => self.open.push(self.place),
                ';' => self.end_node(),
                ')' => {
                    self.end_node();
                    self.record.main_line.get_or_insert(self.place);
                    self.place = self.open.pop().unwrap_or(0);
                    if self.open.is_empty() {
                        return rest;
                    }
                }
                '[' => {
                    let Some((value, after)) = read_value(rest) else { return self.unclosed("") };
                    self.property(&name, &value);
                    text = after;
                    continue;
                }
                _ if sign.is_ascii_alphabetic() => {
                    let (word, after) = text.split_at(
                        text.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(text.len()),
                    );
                    // Old files spell names out, as in `AddBlack`, where only the capitals count.
                    name = word.chars().filter(char::is_ascii_uppercase).collect();
                    name = if name.is_empty() || word.len() <= 2 { word.to_ascii_uppercase() } else { name };
                    text = after;
                    continue;
                }
                _ if sign.is_whitespace() => {}
                _ => self
                    .record
                    .refuse(Fault::Malformed(format!("{:?} stands outside any SGF property", excerpt(text)))),
            }
            text = rest;
        }
        self.unclosed(text)
    }

    fn unclosed<'a>(&mut self, rest: &'a str) -> &'a str {
        self.record.refuse(Fault::Unclosed);
        rest
    }

    fn end_node(&mut self) {
        self.record.comments.extend(self.comment.take().map(|comment| (self.place, comment)));
    }

    fn property(&mut self, name: &str, value: &str) {
        let info = &mut self.record.info;
        match (name, value.trim()) {
            ("GM", "2") => self.says_othello = true,
            ("GM", game) => {
                let fault = Fault::OtherGame(match game {
                    "1" => "Go".to_owned(),
                    "3" => "chess".to_owned(),
                    other => format!("SGF type {}", excerpt(other)),
                });
                // Whatever else is wrong follows from this.
                self.record.fault = Some(Box::new(fault));
            }
            ("SZ", "8" | "8:8") => self.says_othello = true,
            ("SZ", size) => self.record.refuse(Fault::BoardSize(excerpt(size))),
            ("RU", rules) if rules.to_ascii_lowercase().contains("anti") => self.record.refuse(Fault::Anti),
            ("PB", _) => info.names.black = known(value),
            ("PW", _) => info.names.white = known(value),
            ("EV", _) => info.event = known(value),
            ("PC", _) if info.event.is_empty() => info.event = known(value),
            ("DT", _) => info.date = known(value),
            ("RE", result) => self.record.stated = parse_result(result),
            ("C", _) => self.comment = Some(value.to_owned()),
            ("PL", side) if self.place == 0 => self.first_side = parse_side(side),
            ("AB", points) => self.set_up(points, Some(Color::Black)),
            ("AW", points) => self.set_up(points, Some(Color::White)),
            ("AE", points) => self.set_up(points, None),
            ("B" | "W", point) => self.play(point, parse_side(name)),
            _ => {}
        }
    }

    fn play(&mut self, point: &str, side: Option<Color>) {
        let action = if matches!(point, "" | "tt") {
            Some(Move::Pass)
        } else {
            parse_point(point).map(Move::Place).or_else(|| parse_move(point))
        };
        let Some(action) = action else { return self.record.refuse_move(point) };
        if self.place != self.record.plies.len() {
            self.record.forks.push((self.record.plies.len(), self.place));
        }
        self.record.push(action, side);
        self.place = self.record.plies.len();
    }

    fn set_up(&mut self, points: &str, disc: Option<Color>) {
        let (from, to) = points.split_once(':').unwrap_or((points, points));
        match parse_point(from).zip(parse_point(to)) {
            _ if points.is_empty() => {}
            _ if !self.record.plies.is_empty() => {
                self.record.refuse(Fault::Malformed(
                    "it sets up discs after the first move, which is not supported".to_owned(),
                ));
            }
            Some((from, to)) => {
                let between = |a: u8, b: u8, line: u8| (a.min(b)..=a.max(b)).contains(&line);
                let inside = |square: &Square| {
                    between(from.column(), to.column(), square.column())
                        && between(from.row(), to.row(), square.row())
                };
                self.setup.push((Square::all().filter(inside).collect(), disc));
            }
            None => self.record.refuse(Fault::Malformed(format!(
                "the set-up point {:?} is not on the board",
                excerpt(points)
            ))),
        }
    }

    fn finish(mut self) -> Record {
        // SGF's default game is Go, though Othello files that leave out `GM` exist too.
        if !self.says_othello
            && self
                .record
                .fault
                .as_deref()
                .is_some_and(|fault| matches!(fault, Fault::BoardSize(_) | Fault::NotAMove { .. }))
        {
            self.record.fault = Some(Box::new(Fault::OtherGame("Go".to_owned())));
        }
        if !self.setup.is_empty() || self.first_side == Some(Color::White) {
            // Discs that leave the centre alone are added to the standard four.
            let centre = !Position::START.empty_squares();
            let fresh =
                self.setup.iter().any(|(squares, disc)| disc.is_some() && !(*squares & centre).is_empty());
            let edits = Some((centre, None)).filter(|_| fresh).into_iter().chain(self.setup);
            let start = edits.fold(Position::START, |start, (squares, disc)| {
                squares.fold(start, |start, square| start.with_disc(square, disc))
            });
            let side = self.first_side.or_else(|| self.record.plies.first()?.side);
            self.record.start = Some(start.with_side(side.unwrap_or(Color::Black)));
        }
        self.record
    }
}

/// Reads up to the closing bracket, undoing escapes.
fn read_value(text: &str) -> Option<(String, &str)> {
    let (mut value, mut letters) = (String::new(), text.chars());
    loop {
        match letters.next()? {
            ']' => return Some((value, letters.as_str())),
            '\\' => value.extend(Some(letters.next()?).filter(|&escaped| escaped != '\n')),
            letter => value.push(letter),
        }
    }
}

/// Reads `f5` or `fe`.
fn parse_point(text: &str) -> Option<Square> {
    let [column, row] = text.replace('\n', "").to_ascii_lowercase().into_bytes()[..] else { return None };
    Square::from_ascii(column, row).or_else(|| Square::new(column.wrapping_sub(b'a'), row.wrapping_sub(b'a')))
}

fn parse_side(text: &str) -> Option<Color> {
    Color::BOTH
        .into_iter()
        .find(|side| text.starts_with([side.initial(), side.initial().to_ascii_lowercase()]))
}

fn parse_result(text: &str) -> Option<GameResult> {
    if text == "0" || text.eq_ignore_ascii_case("draw") {
        return Some(GameResult::by_margin(0.0, Ending::Score));
    }
    let (side, how) = text.split_once('+')?;
    let winner = parse_side(side)?;
    Some(match how.parse::<f64>() {
        Ok(margin) if margin.abs() < 1000.0 => {
            GameResult::by_margin(margin * f64::from(winner.sign()), Ending::Score)
        }
        _ if how.starts_with(['R', 'r']) => GameResult::won_by(winner, Ending::Resignation),
        _ if how.starts_with(['T', 't']) => GameResult::won_by(winner, Ending::Time),
        _ => GameResult::won_by(winner, Ending::Score),
    })
}

fn property(name: &str, value: &str) -> String {
    let value =
        value.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && letter != '\n', " ");
    if value.is_empty() {
        String::new()
    } else {
        format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]"))
    }
}

/// Squares as a letter and a digit, and no passes: the one form that both Edax and Quarry read. The current
/// line becomes the main line.
pub(super) fn write(game: &Game) -> String {
    let (info, start) = (game.info(), game.start());
    let result =
        game.recorded_result().map_or(String::new(), |result| match (result.winner, result.ending) {
            (None, _) => "0".to_owned(),
            (Some(winner), Ending::Resignation) => format!("{}+R", winner.initial()),
            (Some(winner), Ending::Time) => format!("{}+T", winner.initial()),
            (Some(winner), Ending::Score) => format!(
                "{}+{}",
                winner.initial(),
                result.margin.map(|margin| margin.to_string()).unwrap_or_default()
            ),
        });
    let mut text = format!("(;GM[2]FF[4]CA[UTF-8]AP[Reversi:{}]SZ[8]\n", env!("CARGO_PKG_VERSION"));
    for (name, value) in [
        ("PB", &info.names.black),
        ("PW", &info.names.white),
        ("EV", &info.event),
        ("DT", &info.date),
        ("RE", &result),
    ] {
        text += &property(name, value);
    }
    if start != Position::START {
        let cleared = start.empty_squares() - Position::START.empty_squares();
        for (name, squares) in
            [("AB", start.discs(Color::Black)), ("AW", start.discs(Color::White)), ("AE", cleared)]
        {
            text.extend((!squares.is_empty()).then_some(name));
            text.extend(squares.map(|square| format!("[{square}]")));
        }
        text += &format!("PL[{}]", start.side_to_move().initial());
    }
    write_subtree(game, NodeId::ROOT, &mut text);
    text + ")"
}

/// Recurses once for each disc of a line, so at most 64 deep.
fn write_subtree(game: &Game, node: NodeId, text: &mut String) {
    if let Some((before, square)) = game.placement(node) {
        *text += &format!(";{}[{square}]", before.side_to_move().initial());
    }
    text.extend(game.comments().get(&node).map(|comment| property("C", comment)));
    if game.move_number(node).is_multiple_of(10) {
        text.push('\n');
    }
    // SGF has no node for a resignation: that goes into the result.
    let mut children: Vec<_> = game.children(node).filter(|&child| game.square(child).is_some()).collect();
    children.sort_by_key(|&child| Some(child) != game.chosen_child(node));
    let resigned = children.first().is_some_and(|&first| Some(first) != game.chosen_child(node));
    if resigned {
        // An empty node ends the main line here, or a variation would pass for the rest of it.
        *text += "(;)";
    }
    let forks = resigned || children.len() > 1;
    for child in children {
        text.extend(forks.then_some('('));
        write_subtree(game, child, text);
        text.extend(forks.then_some(')'));
    }
}
