//! Othello Quest's JSON: one game, a list of games, or one a line, also inside other objects.

use std::ops::Range;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::error::{Fault, FileFault, OtherGame, excerpt};
use super::fields::Field;
use super::index::{Index, Span};
use super::lexer::parse_move;
use super::limits::MAX_NESTING;
use super::record::Record;
use super::runs::Line;
use super::strays;
use super::text::LineCounter;
use crate::board::{Color, Move};
use crate::game::Dialect;

#[derive(Deserialize)]
struct QuestGame {
    id: Option<Value>,
    gtype: Option<String>,
    created: Option<Value>,
    #[serde(rename = "finalStatus")]
    final_status: Option<Value>,
    /// Black, then White.
    players: Option<Vec<Player>>,
    position: Play,
}

#[derive(Deserialize)]
struct Player {
    id: Option<Value>,
    name: Option<Value>,
    #[serde(rename = "oldR")]
    rating: Option<Value>,
}

#[derive(Deserialize)]
struct Play {
    size: Option<Value>,
    #[serde(rename = "startPos")]
    start: Option<String>,
    moves: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    /// A square, or `-` for a pass. An entry that only says how the game ended has none.
    #[serde(rename = "m")]
    action: Option<String>,
    #[serde(rename = "t")]
    milliseconds: Option<Value>,
    #[serde(rename = "s")]
    status: Option<Value>,
}

/// Where the JSON begins, if the text has a list of moves in Quest's shape.
pub(super) fn find(text: &str) -> Option<usize> {
    let start = text.find('{')?;
    let is_list = |(at, _)| {
        let list = value_of(&text[at..], "\"moves\"").and_then(|value| value.strip_prefix('['));
        list.is_some_and(|list| list.trim_start().starts_with(['{', ']']))
    };
    text.match_indices("\"moves\"").any(is_list).then_some(start)
}

/// The text from a key's value on, if it begins with that key.
fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    Some(text.strip_prefix(key)?.trim_start().strip_prefix(':')?.trim_start())
}

/// Whether the text begins with a member that only a game has.
fn marks_a_game(text: &str) -> bool {
    let members = [("\"position\"", '{'), ("\"players\"", '[')];
    members
        .into_iter()
        .any(|(key, opening)| value_of(text, key).is_some_and(|value| value.starts_with(opening)))
}

/// The objects that are games, in order. One that is never closed is listed too, so that it is refused with
/// its line.
fn game_objects(text: &str) -> Result<Vec<Range<usize>>, FileFault> {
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

pub(super) fn index(text: &str) -> Result<Index, FileFault> {
    let (mut index, mut lines, mut covered) = (Index::default(), LineCounter::new(text), 0);
    for bytes in game_objects(text)? {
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
fn text_of(value: &Option<Value>) -> String {
    match value {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    }
}

pub(super) fn parse(object: &str) -> Record {
    let game: QuestGame = match serde_json::from_str(object) {
        Ok(game) => game,
        Err(cause) if cause.is_eof() => return Record::refused(Fault::Unclosed),
        Err(cause) => return Record::refused(Fault::Json(cause.to_string().chars().take(200).collect())),
    };
    let mut record = Record::default();
    // The same server runs shogi, Go and other games.
    if let Some(kind) = game
        .gtype
        .filter(|kind| !["reversi", "othello"].iter().any(|ours| kind.to_lowercase().contains(ours)))
    {
        record.refuse(Fault::OtherGame(OtherGame::Named(excerpt(&kind))));
    }
    read_play(&game.position, &mut record);
    for (player, side) in game.players.iter().flatten().zip(Color::BOTH) {
        Field::Name(side).fill(&mut record, &text_of(&player.id));
        Field::Name(side).fill(&mut record, &text_of(&player.name));
        Field::Rating(side).fill(&mut record, &text_of(&player.rating));
    }
    Field::Date.fill(&mut record, &text_of(&game.created));
    let last_status = game.position.moves.last().and_then(|entry| entry.status.clone());
    for (name, value) in [("QuestId", game.id), ("QuestStatus", game.final_status.or(last_status))] {
        if value.is_some() {
            record.keep_tag(0, Dialect::Pgn, name, &text_of(&value));
        }
    }
    record
}

fn read_play(play: &Play, record: &mut Record) {
    let size = text_of(&play.size);
    if !matches!(size.as_str(), "" | "8") {
        record.refuse(Fault::BoardSize(excerpt(&size)));
    }
    if let Some(start) = play.start.as_deref().filter(|start| !start.trim().is_empty()) {
        read_start(start, record);
    }
    for Entry { action, milliseconds, status } in &play.moves {
        let name = action.as_deref().unwrap_or_default();
        match if name.trim() == "-" { Some(Move::Pass) } else { parse_move(name) } {
            Some(action) => record.push(action, None),
            None if name.is_empty() && status.is_some() => continue,
            None => return record.refuse_move(name),
        }
        let time = text_of(milliseconds).parse().ok().map(Duration::from_millis);
        record.times.extend(time.map(|time| (record.plies.len(), time)));
    }
}

/// A start that was dealt: its moves, or a board string.
fn read_start(start: &str, record: &mut Record) {
    match (start.parse(), Line::split(start).runs.as_slice()) {
        (Ok(position), _) => record.start = Some(position),
        (_, [run]) if run.misspelt.is_none() && run.label.is_none() && !run.in_prose() => {
            run.moves.iter().for_each(|&action| record.push(action, None));
            record.given_moves = run.len() as u32;
        }
        (Err(cause), _) => record.refuse(Fault::Board(cause)),
    }
}
