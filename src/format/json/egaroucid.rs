//! A game as Egaroucid saves it: one object, with a member for each position, named by its number of discs.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::objects::{self, text_of, value_of};
use crate::board::{Color, Position, Squares};
use crate::format::error::{Fault, FileFault};
use crate::format::fields::Field;
use crate::format::index::Index;
use crate::format::record::Record;

/// Each board has a1 as its highest bit.
#[derive(Deserialize)]
struct Entry {
    board_player: u64,
    board_opponent: u64,
    /// 0 if Black is to move.
    player: u8,
}

impl Entry {
    fn position(&self) -> Option<Position> {
        let [mover, other] =
            [self.board_player, self.board_opponent].map(|bits| Squares(bits.reverse_bits()));
        match self.player {
            0 => Position::new(mover, other, Color::Black),
            _ => Position::new(other, mover, Color::White),
        }
    }
}

/// Where the JSON begins, if the text has Egaroucid's boards.
pub(in crate::format) fn find(text: &str) -> Option<usize> {
    text.find('{').filter(|_| text.contains("\"board_opponent\""))
}

pub(in crate::format) fn index(text: &str) -> Result<Index, FileFault> {
    objects::index(text, begins_with_position)
}

/// Whether the text begins with a member such as `"12": {`.
fn begins_with_position(text: &str) -> bool {
    let after_number = text[1..].trim_start_matches(|letter: char| letter.is_ascii_digit());
    after_number.len() + 1 < text.len()
        && value_of(after_number, "\"").is_some_and(|value| value.starts_with('{'))
}

pub(in crate::format) fn parse(object: &str) -> Record {
    read(object).unwrap_or_else(Record::refused)
}

fn read(object: &str) -> Result<Record, Fault> {
    let members: Map<String, Value> = objects::parse(object)?;
    let mut positions = Vec::new();
    for (_, value) in members.iter().filter(|(key, _)| key.parse::<u8>().is_ok()) {
        let entry = Entry::deserialize(value).map_err(|cause| Fault::Json(cause.to_string()))?;
        positions.push(entry.position().ok_or(Fault::SquareTakenTwice)?);
    }
    positions.sort_by_key(|position| std::cmp::Reverse(position.empties()));

    let mut record = Record { start: positions.first().copied(), ..Record::default() };
    // The moves follow from the boards, which also shows where a board was edited by hand.
    for [before, after] in positions.array_windows() {
        let square = (before.empty_squares() - after.empty_squares()).next();
        let next = square.and_then(|square| before.settled().play(square).ok());
        let is_next = next.is_some_and(|next| next.with_side(after.side_to_move()) == *after);
        record.push(square.filter(|_| is_next).ok_or(Fault::LateSetUp)?.into(), None);
    }
    for (key, field) in [
        ("black_player", Field::Name(Color::Black)),
        ("white_player", Field::Name(Color::White)),
        ("date", Field::Date),
        ("memo", Field::Notes),
    ] {
        field.fill(&mut record, &text_of(members.get(key)));
    }
    Ok(record)
}
