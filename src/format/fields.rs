//! The facts about a game that people label: in the columns of a table, in JSON, or in lines such as `Black: Ann`.

use super::record::Record;
use super::result::parse_result;
use super::text::{known, narrow};
use crate::board::Color;
use crate::game::{Dialect, Ending, GameResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Name(Color),
    Rating(Color),
    Discs(Color),
    Event,
    Site,
    Round,
    Date,
    Year,
    Result,
    Notes,
}

/// A label in lower case, without its spaces and signs.
pub(super) fn plain_label(label: &str) -> String {
    label.chars().map(narrow).filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What the column of the moves is usually called, in the form of `plain_label`.
const MOVES_LABELS: [&str; 14] = [
    "moves",
    "gamemoves",
    "movelist",
    "transcript",
    "game",
    "record",
    "gamerecord",
    "sequence",
    "line",
    "kifu",
    "棋譜",
    "coups",
    "partie",
    "züge",
];
const START_LABELS: [&str; 5] = ["start", "board", "position", "startposition", "setup"];

/// How strongly a heading says that its column holds the moves.
pub(super) fn moves_rank(heading: &str) -> u8 {
    let label = plain_label(heading);
    let hints = label.contains("moves") || label.contains("transcript");
    if MOVES_LABELS.contains(&label.as_str()) { 2 } else { u8::from(hints) }
}

/// Whether a heading says that its column holds a board to start from.
pub(super) fn is_start_label(heading: &str) -> bool {
    START_LABELS.contains(&plain_label(heading).as_str())
}

impl Field {
    pub fn labelled(label: &str) -> Option<Field> {
        let label = plain_label(label);
        let sides = [
            (Color::Black, ["black", "noirs", "noir", "schwarz", "黒", "先手"]),
            (Color::White, ["white", "blancs", "blanc", "weiss", "白", "後手"]),
        ];
        for (side, words) in sides {
            let rest = words.iter().find_map(|word| label.strip_prefix(word).or(label.strip_suffix(word)));
            match rest {
                Some("" | "name" | "player" | "playername" | "番") => return Some(Field::Name(side)),
                Some("elo" | "rating") => return Some(Field::Rating(side)),
                Some("disks" | "discs") => return Some(Field::Discs(side)),
                _ => {}
            }
        }
        Some(match label.as_str() {
            "pb" => Field::Name(Color::Black),
            "pw" | "weiß" => Field::Name(Color::White),
            "event" | "eventname" | "tournament" | "tournamentname" | "competition" | "tournoi"
            | "turnier" | "大会" | "大会名" => Field::Event,
            "site" | "place" => Field::Site,
            "round" => Field::Round,
            "date" | "gamedate" | "dateplayed" | "datetime" | "datum" | "日付" => Field::Date,
            "year" | "année" | "jahr" => Field::Year,
            "result" | "winner" => Field::Result,
            "notes" | "note" | "comment" | "comments" => Field::Notes,
            _ => return None,
        })
    }

    /// Puts a value into a record that has its moves already.
    pub fn fill(self, record: &mut Record, value: &str) {
        let value = known(value.trim());
        let by_side = |side, names: [&'static str; 2]| names[usize::from(side == Color::White)];
        match self {
            _ if value.is_empty() => {}
            Field::Name(side) => record.info.names[side] = value,
            Field::Event => record.info.event = value,
            Field::Date => record.info.date = value,
            Field::Year if record.info.date.is_empty() => record.info.date = value,
            Field::Year => {}
            Field::Site => record.keep_site(Dialect::Pgn, "Site", &value),
            Field::Round => record.keep_tag(0, Dialect::Pgn, "Round", &value),
            Field::Rating(side) => {
                record.keep_tag(0, Dialect::Pgn, by_side(side, ["BlackElo", "WhiteElo"]), &value)
            }
            Field::Notes => record.comment(0, &value),
            Field::Discs(side) => state_discs(record, side, &value),
            Field::Result => state_result(record, &value),
        }
    }
}

/// Othello Sensei always writes a score. For a game that is not over it makes one up: none, half or all.
fn state_discs(record: &mut Record, side: Color, value: &str) {
    let is_real =
        |discs: &u8| *discs <= 64 && (!discs.is_multiple_of(32) || record.final_position().is_over());
    if let Some(discs) = value.parse().ok().filter(is_real) {
        let margin = (2 * i32::from(discs) - 64) * side.sign();
        record.hinted.get_or_insert(GameResult::by_margin(margin.into(), Ending::Score));
    }
}

fn state_result(record: &mut Record, value: &str) {
    let named = Color::BOTH.into_iter().find(|&side| record.info.names[side] == value);
    // A bare number may be a code for either side, or a margin for either.
    let written = || parse_result(value).filter(|_| value.parse::<f64>().is_err());
    match named.map(|winner| GameResult::won_by(winner, Ending::Score)).or_else(written) {
        Some(result) => record.hinted = Some(result),
        None => record.keep_tag(0, Dialect::Pgn, "Outcome", value),
    }
}
