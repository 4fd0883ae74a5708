//! Any other JSON in which a game is an object with a member for its moves. The members are read as the
//! columns of a table are, so this includes what `show --json` prints.

use serde_json::{Map, Value};

use super::objects::{self, text_of, value_of};
use crate::board::Color;
use crate::format::error::FileFault;
use crate::format::fields::{Field, is_start_label, moves_rank, plain_label};
use crate::format::index::Index;
use crate::format::plain;
use crate::format::record::Record;
use crate::format::runs::{CONVINCING, Line};
use crate::format::text::narrowed;
use crate::game::Dialect;

/// Where the JSON begins, if the text has such an object.
pub(in crate::format) fn find(text: &str) -> Option<usize> {
    let start = text.find('{')?;
    let is_object = text[start + 1..].trim_start().starts_with('"');
    (is_object && text.match_indices('"').any(|(at, _)| begins_with_moves(&text[at..]))).then_some(start)
}

pub(in crate::format) fn index(text: &str) -> Result<Index, FileFault> {
    let mut index = objects::index(text, begins_with_moves)?;
    // An object within a game, such as its opening, is no game of its own.
    index.games.dedup_by(|inner, outer| inner.bytes.end <= outer.bytes.end);
    Ok(index)
}

/// Whether the text begins with a member that holds moves, by its name or by its value.
fn begins_with_moves(text: &str) -> bool {
    let Some((key, rest)) = text[1..].split_once('"') else { return false };
    let Some(value) = value_of(rest, "") else { return false };
    let first_text = |value: &'_ str| Some(value.strip_prefix('"')?.split_once('"')?.0.to_owned());
    match (first_text(value), value.strip_prefix('[').map(str::trim_start)) {
        (Some(moves), _) => {
            legal_moves(&moves) >= CONVINCING || (moves_rank(key) > 0 && is_moves(key, &moves))
        }
        (None, Some(list)) if moves_rank(key) > 0 => {
            list.starts_with('{') && plain_label(key).contains("moves")
                || first_text(list).is_some_and(|first| first.len() <= "pass".len())
        }
        _ => false,
    }
}

/// A member such as `"game": "Othello"` has the name of one for moves, and holds none.
fn is_moves(key: &str, value: &str) -> bool {
    plain_label(key) == "moves" || !Line::split(&narrowed(value)).runs.is_empty()
}

/// How many moves from the start of a game a text holds.
fn legal_moves(text: &str) -> usize {
    Line::split(&narrowed(text)).runs.iter().map(|run| run.legal_from_the_start()).max().unwrap_or(0)
}

/// A member's value as the text of a cell. A list is one of moves, and an object is a player or a move.
fn cell(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        Value::Object(members) => {
            text_of(["name", "move", "square", "id"].iter().find_map(|&key| members.get(key)))
        }
        _ => text_of(value),
    }
}

pub(in crate::format) fn parse(object: &str) -> Record {
    let members: Map<String, Value> = match objects::parse(object) {
        Ok(members) => members,
        Err(fault) => return Record::refused(fault),
    };
    let mut cells = Vec::new();
    for (key, value) in &members {
        match value {
            Value::Array(players) if plain_label(key) == "players" => {
                cells.extend(Color::BOTH.iter().zip(players).map(|(side, it)| (side.to_string(), cell(it))));
            }
            Value::Object(inner) if Field::labelled(key).is_none() => {
                cells.extend(inner.iter().map(|(key, value)| (key.clone(), cell(value))));
            }
            // `"black": 40` counts discs.
            Value::Number(_) if matches!(Field::labelled(key), Some(Field::Name(_))) => {}
            _ => cells.push((key.clone(), cell(value))),
        }
    }
    let merit = |(key, text): &(String, String)| (legal_moves(text), is_moves(key, text), moves_rank(key));
    let moves = (0..cells.len()).max_by_key(|&index| merit(&cells[index])).map(|index| cells.remove(index).1);
    let start = cells.iter().position(|(key, text)| is_start_label(key) && text.len() >= 64);
    let mut record = match (start.map(|index| cells.remove(index).1), moves.unwrap_or_default()) {
        (Some(board), moves) => plain::one_game(&format!("{board};{moves}")),
        (None, moves) => plain::one_game(&moves),
    };
    // A result may name a player, so it comes last.
    cells.sort_by_key(|(key, _)| Field::labelled(key) == Some(Field::Result));
    for (key, text) in cells.iter().filter(|(_, text)| !text.is_empty()) {
        match Field::labelled(key) {
            Some(field) => field.fill(&mut record, text),
            None => record.keep_tag(0, Dialect::Pgn, &key.replace(' ', "_"), text),
        }
    }
    record
}
