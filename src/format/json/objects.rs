//! Finds the objects that are games without parsing the whole text, so that a bad one does not spoil the others.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::format::error::{Fault, FileFault};
use crate::format::index::{Index, Span};
use crate::format::limits::MAX_NESTING;
use crate::format::strays;
use crate::format::text::LineCounter;

/// The text from a key's value on, if it begins with that key.
pub(super) fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    Some(text.strip_prefix(key)?.trim_start().strip_prefix(':')?.trim_start())
}

pub(super) fn parse<T: DeserializeOwned>(object: &str) -> Result<T, Fault> {
    serde_json::from_str(object).map_err(|cause| match cause.is_eof() {
        true => Fault::Unclosed,
        false => Fault::Json(cause.to_string().chars().take(200).collect()),
    })
}

/// The objects that are games, in order. One that is never closed is listed too, so that it is refused with
/// its line.
fn game_objects(text: &str, marks_a_game: fn(&str) -> bool) -> Result<Vec<Range<usize>>, FileFault> {
    let mut games = Index::default();
    // For each open object, where it begins and whether it is a game.
    let mut open: Vec<(usize, bool)> = Vec::new();
    let (mut signs, mut in_string) = (text.bytes().enumerate(), false);
    while let Some((at, sign)) = signs.next() {
        match sign {
            b'\\' if in_string => drop(signs.next()),
            b'"' | b'\n' if in_string => in_string = false,
            _ if in_string => {}
            b'"' => {
                in_string = true;
                if let Some((_, is_game)) = open.last_mut() {
                    *is_game |= marks_a_game(&text[at..]);
                }
            }
            b'{' if open.len() == MAX_NESTING => return Err(FileFault::Whole(Fault::TooDeep)),
            b'{' => open.push((at, false)),
            b'}' => {
                if let Some((start, true)) = open.pop() {
                    games.add(start..at + 1)?;
                }
            }
            _ => {}
        }
    }
    open.iter().filter(|(_, is_game)| *is_game).try_for_each(|&(start, _)| games.add(start..text.len()))?;
    games.games.sort_by_key(|bytes| bytes.start);
    Ok(games.games)
}

/// `marks_a_game` says whether a text begins with a member that only a game has.
pub(super) fn index(text: &str, marks_a_game: fn(&str) -> bool) -> Result<Index, FileFault> {
    let (mut index, mut lines, mut covered) = (Index::default(), LineCounter::new(text), 0);
    for bytes in game_objects(text, marks_a_game)? {
        if covered < bytes.start {
            index.report(strays::find(&text[covered..bytes.start], lines.line_at(covered)))?;
        }
        covered = covered.max(bytes.end);
        index.add(Span { line: lines.line_at(bytes.start), bytes })?;
    }
    index.report(strays::find(&text[covered..], lines.line_at(covered)))?;
    Ok(index)
}

/// A string or a number as text. Anything else is empty.
pub(super) fn text_of<'a>(value: impl Into<Option<&'a Value>>) -> String {
    match value.into() {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    }
}
