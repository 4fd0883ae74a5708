use std::time::Duration;

use crate::board::{ByColor, Color, Move, Position, Square, Squares};
use crate::format::dates;
use crate::format::error::{Fault, OtherGame, excerpt};
use crate::format::lexer::parse_move;
use crate::format::limits::MAX_NESTING;
use crate::format::record::Record;
use crate::format::result::{parse_result, parse_score};
use crate::format::text::{is_unknown, known};
use crate::game::{Dialect, TimeControl};

/// The properties that become parts of a game, or that describe the file. Any other is kept as it is.
pub(super) const INTERPRETED: [&str; 16] =
    ["GM", "FF", "CA", "AP", "SZ", "PB", "PW", "EV", "DT", "C", "PL", "AB", "AW", "AE", "B", "W"];

/// The length of the tree at the start of the text.
pub(in crate::format) fn length(text: &str) -> usize {
    let (mut depth, mut in_value) = (0_usize, false);
    let mut signs = text.bytes().enumerate();
    while let Some((at, sign)) = signs.next() {
        match sign {
            b'\\' if in_value => drop(signs.next()),
            b']' => in_value = false,
            _ if in_value => {}
            b'[' => in_value = true,
            // A game that lacks its last bracket must not swallow the next one.
            b'(' if depth > 0 && ["(;GM[", "(;FF["].iter().any(|root| text[at..].starts_with(root)) => {
                return at;
            }
            b'(' => depth += 1,
            b')' if depth <= 1 => return at + 1,
            b')' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

/// Reads one tree, without recursion.
pub(in crate::format) fn parse(tree: &str) -> Record {
    let mut parser = Parser::default();
    parser.read_tree(tree).unwrap_or_else(|fault| parser.record.refuse(fault));
    parser.finish()
}

#[derive(Default)]
struct Parser {
    record: Record,
    /// The place that the next move follows.
    place: usize,
    /// For each open bracket, the place before it.
    open: Vec<usize>,
    /// How many comments and tags the record had when the node being read began.
    notes_before_node: (usize, usize),
    setup: Vec<(Squares, Option<Color>)>,
    first_side: Option<Color>,
    says_othello: bool,
    /// Whether the first node has ended. Edax writes the first move into it.
    past_root: bool,
}

impl Parser {
    fn read_tree(&mut self, mut text: &str) -> Result<(), Fault> {
        let mut name = String::new();
        while let Some(sign) = text.chars().next() {
            let mut rest = &text[sign.len_utf8()..];
            match sign {
                // The outermost bracket is the game's own, and no variation.
                '(' if self.open.len() > MAX_NESTING => return Err(Fault::TooDeep),
                '(' => self.open.push(self.place),
                ';' => {
                    self.end_node();
                    self.past_root |= !name.is_empty();
                }
                ')' => {
                    self.end_node();
                    self.record.main_line.get_or_insert(self.place);
                    self.place = self.open.pop().unwrap_or(0);
                    if self.open.is_empty() {
                        return Ok(());
                    }
                }
                '[' => {
                    let (value, after) = read_value(rest).ok_or(Fault::Unclosed)?;
                    self.property(&name, &value);
                    rest = after;
                }
                _ if sign.is_ascii_alphabetic() => {
                    rest = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
                    name = property_name(&text[..text.len() - rest.len()]);
                }
                _ if sign.is_whitespace() => {}
                _ if self.record.fault.is_none() => self.record.refuse(Fault::OutsideProperty(excerpt(text))),
                _ => {}
            }
            text = rest;
        }
        Err(Fault::Unclosed)
    }

    /// A node's comment and properties may stand before its move, and belong after it.
    fn end_node(&mut self) {
        let (comments, tags) = self.notes_before_node;
        self.record.comments[comments..].iter_mut().for_each(|(place, _)| *place = self.place);
        if self.past_root {
            self.record.tags[tags..].iter_mut().for_each(|(place, _)| *place = self.place);
        }
        self.notes_before_node = (self.record.comments.len(), self.record.tags.len());
    }

    fn property(&mut self, name: &str, value: &str) {
        let info = &mut self.record.info;
        match (name, value.trim()) {
            ("GM", "2") | ("SZ", "8" | "8:8") => self.says_othello = true,
            ("GM", game) => {
                let game = match game {
                    "1" => OtherGame::Go,
                    "3" => OtherGame::Chess,
                    other => OtherGame::SgfType(excerpt(other)),
                };
                // Whatever else is wrong follows from this.
                self.record.fault = Some(Box::new(Fault::OtherGame(game)));
            }
            ("SZ", size) => self.record.refuse(Fault::BoardSize(excerpt(size))),
            _ if says_anti(name, value) => self.record.refuse(Fault::Anti),
            ("PB", _) => info.names.black = known(value),
            ("PW", _) => info.names.white = known(value),
            ("EV", _) if !is_unknown(value) => info.event = value.to_owned(),
            ("PC", _) => self.record.keep_site(Dialect::Sgf, name, value),
            ("DT", _) => info.date = known(value),
            ("TM", seconds) if let Ok(seconds @ 1..) = seconds.parse::<u32>() => {
                let control =
                    TimeControl { main: Duration::from_secs(seconds.into()), ..TimeControl::default() };
                self.record.time_controls = ByColor::from_fn(|_| Some(control));
            }
            // Some servers write a result as chess does.
            ("RE", result) if parse_score(result).is_some() => self.record.hinted = parse_score(result),
            ("RE", result) if parse_result(result).is_some() => self.record.stated = parse_result(result),
            ("RE", "" | "?" | "*" | "Void") => {}
            ("C", _) => self.record.comment(self.place, value),
            ("PL", side) if self.place == 0 => self.first_side = parse_side(side),
            ("AB", points) => self.set_up(points, Some(Color::Black)),
            ("AW", points) => self.set_up(points, Some(Color::White)),
            ("AE", points) => self.set_up(points, None),
            ("B" | "W", point) => self.play(point, parse_side(name)),
            _ if INTERPRETED.contains(&name) => {}
            _ => self.record.keep_tag(0, Dialect::Sgf, name, value),
        }
    }

    fn play(&mut self, point: &str, side: Option<Color>) {
        let action = if matches!(point, "" | "tt") {
            Some(Move::Pass)
        } else {
            parse_point(point).map(Move::Place).or_else(|| parse_move(point))
        };
        let Some(action) = action else { return self.record.refuse_move(point) };
        self.place = self.record.push_after(self.place, action, side);
    }

    fn set_up(&mut self, points: &str, disc: Option<Color>) {
        let (from, to) = points.split_once(':').unwrap_or((points, points));
        match parse_point(from).zip(parse_point(to)) {
            _ if points.is_empty() => {}
            _ if !self.record.plies.is_empty() => self.record.refuse(Fault::LateSetUp),
            Some((from, to)) => {
                let between = |a: u8, b: u8, line: u8| (a.min(b)..=a.max(b)).contains(&line);
                let inside = |square: &Square| {
                    between(from.column(), to.column(), square.column())
                        && between(from.row(), to.row(), square.row())
                };
                self.setup.push((Square::all().filter(inside).collect(), disc));
            }
            None => self.record.refuse(Fault::NotAPoint(excerpt(points))),
        }
    }

    fn finish(mut self) -> Record {
        dates::restore_original(&mut self.record);
        // SGF's default game is Go, though Othello files that leave out `GM` exist too.
        if !self.says_othello
            && self
                .record
                .fault
                .as_deref()
                .is_some_and(|fault| matches!(fault, Fault::BoardSize(_) | Fault::NotAMove { .. }))
        {
            self.record.fault = Some(Box::new(Fault::OtherGame(OtherGame::Go)));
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

pub(super) fn says_anti(name: &str, value: &str) -> bool {
    name == "RU" && value.to_ascii_lowercase().contains("anti")
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count.
fn property_name(word: &str) -> String {
    let capitals: String = word.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() || word.len() <= 2 { word.to_ascii_uppercase() } else { capitals }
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
