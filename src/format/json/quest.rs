//! Othello Quest's JSON.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::objects::{self, text_of, value_of};
use crate::board::{Color, Move};
use crate::format::error::{Fault, FileFault, OtherGame, excerpt};
use crate::format::fields::Field;
use crate::format::index::Index;
use crate::format::lexer::parse_move;
use crate::format::record::Record;
use crate::format::runs::Line;
use crate::game::{Dialect, Ending, GameResult};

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
    #[serde(rename = "m", alias = "move")]
    action: Option<String>,
    #[serde(rename = "t")]
    milliseconds: Option<Value>,
    #[serde(rename = "s")]
    status: Option<Value>,
}

/// Where the JSON begins, if the text has a position and a list of moves in Quest's shape.
pub(in crate::format) fn find(text: &str) -> Option<usize> {
    let start = text.find('{')?;
    let is_list = |(at, _)| {
        let list = value_of(&text[at..], "\"moves\"").and_then(|value| value.strip_prefix('['));
        list.is_some_and(|list| list.trim_start().starts_with(['{', ']']))
    };
    let has_game = || text.match_indices("\"position\"").any(|(at, _)| marks_a_game(&text[at..]));
    (text.match_indices("\"moves\"").any(is_list) && has_game()).then_some(start)
}

/// Whether the text begins with a member that only a game has.
fn marks_a_game(text: &str) -> bool {
    let members = [("\"position\"", '{'), ("\"players\"", '[')];
    members
        .into_iter()
        .any(|(key, opening)| value_of(text, key).is_some_and(|value| value.starts_with(opening)))
}

pub(in crate::format) fn index(text: &str) -> Result<Index, FileFault> {
    objects::index(text, marks_a_game)
}

pub(in crate::format) fn parse(object: &str) -> Record {
    let game: QuestGame = match objects::parse(object) {
        Ok(game) => game,
        Err(fault) => return Record::refused(fault),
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
    record.stated =
        result(&text_of(&last_status), &record).or_else(|| result(&text_of(&game.final_status), &record));
    for (name, value) in [("QuestId", game.id), ("QuestStatus", game.final_status.or(last_status))] {
        if value.is_some() {
            record.keep_tag(0, Dialect::Pgn, name, &text_of(&value));
        }
    }
    record
}

/// Reads `LOSE:RESIGN` and the like, which is said of the side to move. `SCORE` leaves the result to the board.
fn result(status: &str, record: &Record) -> Option<GameResult> {
    let status = status.trim().to_ascii_uppercase();
    let (outcome, cause) = status.split_once(':').unwrap_or((&status, ""));
    let mover = record.final_position().settled().side_to_move();
    let winner = match outcome {
        "WIN" => mover,
        "LOSE" => !mover,
        _ => return None,
    };
    let ending = match cause {
        "RESIGN" => Ending::Resignation,
        "TIMEUP" => Ending::Time,
        _ => Ending::Score,
    };
    Some(GameResult::won_by(winner, ending))
}

fn read_play(play: &Play, record: &mut Record) {
    let size = text_of(&play.size);
    if !matches!(size.as_str(), "" | "8") {
        record.refuse(Fault::BoardSize(excerpt(&size)));
    }
    if let Some(start) = play.start.as_deref().filter(|start| !start.trim().is_empty()) {
        read_start(start, record);
    }
    for (Entry { action, milliseconds, status }, number) in play.moves.iter().zip(1..) {
        let name = action.as_deref().unwrap_or_default();
        match if name.trim() == "-" { Some(Move::Pass) } else { parse_move(name) } {
            Some(action) => record.push(action, None),
            None if name.is_empty() && (status.is_some() || number == play.moves.len()) => continue,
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
