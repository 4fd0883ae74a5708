use std::time::Duration;

use super::clock::{parse_clock, parse_time};
use super::items::Items;
use crate::board::{ByColor, Color, Move, Position};
use crate::format::error::{Fault, OtherGame, excerpt};
use crate::format::lexer::parse_move;
use crate::format::record::Record;
use crate::format::text::known;
use crate::game::{Dialect, Ending, Game, GameResult};

/// The tags that `parse` turns into parts of a game. Any other is kept as it is.
pub(super) const INTERPRETED: [&str; 12] =
    ["GM", "PC", "DT", "PB", "PW", "TI", "TB", "TW", "BO", "RE", "B", "W"];
/// Our name for the evaluation that is written after a move.
pub(super) const EVALUATION: &str = "evaluation";
/// Our name for what is written after the pass that a move forces, since a pass has no node.
pub(super) const AFTER_PASS: &str = "after pass";

/// Reads the game at the start of the text.
pub(in crate::format) fn parse(text: &str) -> Record {
    let (mut record, mut items) = (Record::default(), Items::new(text));
    for (tag, value) in items.by_ref() {
        match tag.replace('\n', "").to_ascii_uppercase().as_str() {
            "GM" if ["othello", "reversi"].iter().any(|name| value.trim().eq_ignore_ascii_case(name)) => {}
            "GM" => record.refuse(Fault::OtherGame(OtherGame::Named(excerpt(value)))),
            "PC" => record.info.event = known(value),
            "DT" => record.info.date = known(value),
            "PB" => record.info.names.black = known(value),
            "PW" => record.info.names.white = known(value),
            "TI" => record.time_controls = ByColor::from_fn(|_| parse_clock(value)),
            "TB" => record.time_controls.black = parse_clock(value),
            "TW" => record.time_controls.white = parse_clock(value),
            "TY" if value == "8" => {}
            "TY" => match check_type(value) {
                Ok(()) => record.keep_tag(0, Dialect::Ggf, "TY", value),
                Err(fault) => record.refuse(fault),
            },
            "BO" => match parse_board(value) {
                Ok(start) => record.start = Some(start),
                Err(fault) => record.refuse(fault),
            },
            "RE" => record.stated = parse_result(value),
            "B" => read_move(&mut record, Color::Black, value),
            "W" => read_move(&mut record, Color::White, value),
            name => record.keep_tag(0, Dialect::Ggf, name, value),
        }
    }
    if items.after_end().is_none() {
        record.refuse(Fault::Unclosed);
    }
    record
}

fn read_move(record: &mut Record, side: Color, value: &str) {
    let value = value.replace('\n', "");
    let Some((action, time)) = parse_timed_move(&value) else { return record.refuse_move(&value) };
    record.push(action, Some(side));
    let place = record.plies.len();
    if record.fault.is_none() {
        record.times.extend(time.map(|time| (place, time)));
    }
    let details = value.split_once('/').map_or("", |(_, details)| details);
    let (name, kept) = match action {
        Move::Pass => (AFTER_PASS, details),
        Move::Place(_) => (EVALUATION, details.split('/').next().unwrap_or_default()),
    };
    if !kept.is_empty() {
        record.keep_tag(place, Dialect::Ggf, name, kept);
    }
}

/// Reads the move and the time of `d3/evaluation/seconds`.
pub(crate) fn parse_timed_move(text: &str) -> Option<(Move, Option<Duration>)> {
    let mut parts = text.split('/');
    Some((parse_move(parts.next()?)?, parts.nth(1).and_then(parse_time)))
}

/// A move or a pass, and how long it took.
pub(crate) type TimedPly = (Move, Option<Duration>);

/// A one-line game as NBoard sends it, and its plies just as they are written. Those tell, as the game does
/// not, whether a pass that is due has been made.
pub(crate) fn timed_plies(text: &str) -> Result<(Game, Vec<TimedPly>), Fault> {
    let record = parse(&text[text.find('(').ok_or(Fault::NoGgf)?..]);
    let mut plies: Vec<TimedPly> = record.plies.iter().map(|ply| (ply.action, None)).collect();
    for &(place, time) in &record.times {
        plies[place - 1].1 = Some(time);
    }
    Ok((record.replay()?, plies))
}

pub(super) fn check_type(kind: &str) -> Result<(), Fault> {
    match kind.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty()) {
        Some(size) if size != "8" => Err(Fault::BoardSize(excerpt(size))),
        _ if kind.to_ascii_lowercase().replace("rand", "").contains('a') => Err(Fault::Anti),
        _ => Ok(()),
    }
}

/// Reads the size, the cells and the side to move.
pub(in crate::format) fn parse_board(board: &str) -> Result<Position, Fault> {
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
