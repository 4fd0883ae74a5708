//! The Generic Game Format of GGS and NBoard: `(;`, a flat series of `TAG[value]`, and `;)`.

use super::document::MAX_GAMES;
use super::error::{Fault, excerpt};
use super::export::plies_with_passes;
use super::lexer::parse_move;
use super::record::Record;
use super::sgf::find_tree;
use super::text::{LineCounter, known, one_line};
use crate::board::{ByColor, Color, Move, Position};
use crate::game::{Ending, Game, GameResult};

/// Whether the tree at the start of the text is GGF. SGF numbers its games, and has no `BO`.
pub(super) fn matches(tree: &str) -> bool {
    let mut items = Items::new(tree);
    items.by_ref().take(40).find_map(|(tag, value)| match tag.to_ascii_uppercase().as_str() {
        "GM" => Some(value.trim().parse::<u32>().is_err()),
        "BO" => Some(true),
        _ => None,
    }) == Some(true)
}

/// The items of one game. When they run out, `rest` begins with `;)` unless the game is broken.
struct Items<'a> {
    rest: &'a str,
}

impl<'a> Items<'a> {
    fn new(tree: &'a str) -> Items<'a> {
        Items { rest: tree.split_once(';').map_or("", |(_, items)| items) }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = (&'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        self.rest = self.rest.trim_start();
        let tag_end = self
            .rest
            .find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '\n')
            .filter(|&end| end > 0)?;
        let body = self.rest[tag_end..].trim_start().strip_prefix('[')?;
        // There is no escape, but names do hold brackets: a value ends at a `]` that an item or the end follows.
        let ends_value = |after: &str| {
            let after = after.trim_start();
            after.is_empty()
                || after.starts_with([';', '(', ')'])
                || after
                    .trim_start_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '\n')
                    .starts_with('[')
        };
        let mut brackets =
            body.match_indices([']', '(']).take_while(|(at, _)| !body[*at..].starts_with("(;GM["));
        let (end, _) = brackets.find(|&(at, sign)| sign == "]" && ends_value(&body[at + 1..]))?;
        let tag = self.rest[..tag_end].trim_end();
        self.rest = &body[end + 1..];
        Some((tag, &body[..end]))
    }
}

pub(super) fn parse(text: &str) -> Vec<Record> {
    let (mut records, mut lines, mut offset) = (Vec::new(), LineCounter::new(text), 0);
    while let Some(start) = find_tree(text, offset).filter(|_| records.len() <= MAX_GAMES) {
        let (record, _, rest) = parse_game(&text[start..]);
        records.push(Record { line: Some(lines.line_at(start)), ..record });
        offset = text.len() - rest.len();
        // What is left of a broken game is skipped whole, or it would be searched again for each `(;` in it.
        if !rest.starts_with([';', '(']) {
            offset = rest.find("(;GM[").map_or(text.len(), |next| offset + next);
        }
    }
    records
}

/// The seconds that each side has left, if the game has a clock.
pub(crate) type Clocks = ByColor<Option<f64>>;

/// Reads the game at the start of the text, and returns the text after its last item too.
fn parse_game(tree: &str) -> (Record, Clocks, &str) {
    let (mut record, mut items) = (Record::default(), Items::new(tree));
    let (mut allowed, mut used) = (Clocks::default(), ByColor::<f64>::default());
    for (tag, value) in items.by_ref() {
        match tag.replace('\n', "").to_ascii_uppercase().as_str() {
            "GM" if !["othello", "reversi"].iter().any(|name| value.trim().eq_ignore_ascii_case(name)) => {
                record.refuse(Fault::OtherGame(excerpt(value)));
            }
            "PC" => record.info.event = known(value),
            "DT" => record.info.date = known(value),
            "PB" => record.info.names.black = known(value),
            "PW" => record.info.names.white = known(value),
            "TI" => allowed = ByColor::from_fn(|_| main_time(value)),
            "TB" => allowed.black = main_time(value),
            "TW" => allowed.white = main_time(value),
            "TY" => check_type(value).unwrap_or_else(|fault| record.refuse(fault)),
            "BO" => match parse_board(value) {
                Ok(start) => record.start = Some(start),
                Err(fault) => record.refuse(fault),
            },
            "RE" => record.stated = parse_result(value),
            name @ ("B" | "W") => {
                let side = if name == "B" { Color::Black } else { Color::White };
                match parse_timed_move(&value.replace('\n', "")) {
                    Some((action, seconds)) => {
                        record.push(action, Some(side));
                        used[side] += seconds;
                    }
                    None => record.refuse_move(value),
                }
            }
            _ => {}
        }
    }
    if !items.rest.strip_prefix(';').is_some_and(|end| end.trim_start().starts_with(')')) {
        record.refuse(Fault::Unclosed);
    }
    (record, ByColor::from_fn(|side| allowed[side].map(|seconds| seconds - used[side])), items.rest)
}

/// The end of a one-line game as NBoard sends it, and the clocks there. A pass that is due but not written
/// is still to be made.
pub(crate) fn final_state(text: &str) -> Result<(Position, Clocks), Fault> {
    let start = find_tree(text, 0).ok_or_else(|| Fault::Malformed("there is no GGF game".to_owned()))?;
    let (record, clocks, _) = parse_game(&text[start..]);
    let game = record.replay()?;
    let passed = record.plies.last().is_some_and(|ply| ply.action == Move::Pass);
    Ok((
        game.passer(game.cursor())
            .filter(|_| !passed)
            .map_or(game.position(), |side| game.position().with_side(side)),
        clocks,
    ))
}

/// Reads `d3/evaluation/seconds`, of which only the move is needed.
pub(crate) fn parse_timed_move(text: &str) -> Option<(Move, f64)> {
    let mut parts = text.split('/');
    Some((parse_move(parts.next()?)?, parts.nth(1).and_then(seconds).unwrap_or(0.0)))
}

/// Reads `20.9`, `5:00` or `1:05:00`, with a decimal point or comma.
fn seconds(text: &str) -> Option<f64> {
    let total = text
        .split(':')
        .try_fold(0.0, |total, part| Some(total * 60.0 + part.trim().replace(',', ".").parse::<f64>().ok()?));
    total.filter(|total| (0.0..1e9).contains(total))
}

fn main_time(clock: &str) -> Option<f64> {
    seconds(clock.split('/').next()?).filter(|&seconds| seconds > 0.0)
}

fn check_type(kind: &str) -> Result<(), Fault> {
    match kind.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty()) {
        Some(size) if size != "8" => Err(Fault::BoardSize(excerpt(size))),
        _ if kind.to_ascii_lowercase().replace("rand", "").contains('a') => Err(Fault::Anti),
        _ => Ok(()),
    }
}

fn parse_board(board: &str) -> Result<Position, Fault> {
    let cells = board.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
    match board[..board.len() - cells.len()].trim() {
        "8" | "" => Ok(cells.parse()?),
        size => Err(Fault::BoardSize(excerpt(size))),
    }
}

fn parse_result(text: &str) -> Option<GameResult> {
    let (margin, suffix) = text.split_once(':').unwrap_or((text, ""));
    // Edax writes -127 for a game that is not finished.
    let margin = margin.trim().parse::<f64>().ok().filter(|margin| margin.abs() < 127.0)?;
    Some(match (suffix.trim(), GameResult::by_margin(margin, Ending::Score)) {
        ("r" | "R", result) => GameResult { ending: Ending::Resignation, margin: None, ..result },
        ("t" | "T", result) => GameResult { ending: Ending::Time, ..result },
        (_, result) => result,
    })
}

/// GGF has no escape, so the signs that would end a value or a game are replaced.
pub(super) fn clean(text: &str) -> String {
    one_line(text).replace('[', "(").replace(']', ")").replace(';', ",")
}

/// The current line on one line of text, to the standard of NBoard's strict reader.
pub(crate) fn write(game: &Game) -> String {
    let info = game.info();
    let result = game.recorded_result().map_or("?".to_owned(), |result| {
        let margin =
            result.margin_for_black().unwrap_or(f64::from(64 * result.winner.map_or(0, Color::sign)));
        let suffix = match result.ending {
            Ending::Score => "",
            Ending::Resignation => ":r",
            Ending::Time => ":t",
        };
        format!("{margin:+.3}{suffix}")
    });
    let date = if info.date.is_empty() { String::new() } else { format!("DT[{}]", clean(&info.date)) };
    let (place, black, white) = (clean(&info.event), clean(&info.names.black), clean(&info.names.white));
    let board = game.start().to_string().replace('X', "*");
    let mut text =
        format!("(;GM[Othello]PC[{place}]{date}PB[{black}]PW[{white}]RE[{result}]TI[0]TY[8]BO[8 {board}]");
    for (side, action) in plies_with_passes(game) {
        let name = action.square().map_or("PA".to_owned(), |square| square.to_string().to_uppercase());
        text += &format!("{}[{name}]", side.initial());
    }
    text + ";)"
}
