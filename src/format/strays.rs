//! Looks for games in the text that a structured reader has passed over.

use super::runs::{CONVINCING, LONGEST_QUOTATION, Line, Run, has_two_squares};
use super::text::narrowed;
use super::unread::{Place, Unread};
use crate::board::Position;

/// The lines of the text that look like a game.
pub(super) fn find(text: &str, first_line: usize) -> impl Iterator<Item = Unread> + '_ {
    text.lines()
        .zip(first_line..)
        .filter_map(|(line, number)| Some(Unread::text(number, line, place_of(&narrowed(line))?)))
}

fn place_of(line: &str) -> Option<Place> {
    if has_move_property(line) || is_board_string(line) {
        return Some(Place::Outside);
    }
    if !has_two_squares(line) {
        return None;
    }
    let Line { runs, asides, .. } = Line::split(line);
    let is_game = |run: &Run| {
        let alone = (!run.in_prose() || run.number == Some(1))
            && (run.len() >= CONVINCING || run.legal_from_the_start() == 2);
        alone || run.len() >= LONGEST_QUOTATION
    };
    if runs.iter().any(is_game) {
        Some(Place::Outside)
    } else if runs.iter().any(|run| run.len() >= CONVINCING) {
        Some(Place::Prose)
    } else {
        asides.iter().any(|run| run.len() >= CONVINCING).then_some(Place::Aside)
    }
}

/// Whether the line has a move as SGF and GGF write it, such as `B[fe]`.
fn has_move_property(line: &str) -> bool {
    line.as_bytes().windows(5).any(|window| {
        matches!(
            window,
            [b'B' | b'W', b'[', b'a'..=b'h' | b'A'..=b'H', b'a'..=b'h' | b'1'..=b'8', b']' | b'/']
        )
    })
}

fn is_board_string(line: &str) -> bool {
    let board = line.split(';').next().unwrap_or(line);
    board.len() > 64 && board.parse::<Position>().is_ok()
}
