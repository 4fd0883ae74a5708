//! Words for the facts of the board and the game, which every part of the program speaks of.

use super::message::{Message, Phrase, Value, message};
use crate::board::{Color, IllegalMove, Square};
use crate::eval::Score;
use crate::game::{Ending, GameResult, MAX_MOVES, PlayError};
use crate::search::Stage;
use crate::storage::FileError;

/// Squares with spaces between them.
pub(crate) fn line(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

/// A large number, with its thousands set apart.
pub(crate) struct Grouped(pub u64);

impl From<Grouped> for Value {
    fn from(number: Grouped) -> Value {
        Value::Text(indicatif::HumanCount(number.0).to_string())
    }
}

/// A score with the precision that it deserves: whole if it is exact, and to a tenth if it is an estimate.
#[derive(Clone, Copy)]
pub(crate) struct PlainScore {
    pub score: Score,
    pub exact: bool,
}

impl std::fmt::Display for PlainScore {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{:.*}", usize::from(!self.exact), self.score))
    }
}

impl From<PlainScore> for Value {
    fn from(score: PlainScore) -> Value {
        Value::Text(score.to_string())
    }
}

impl Phrase for Color {
    fn phrase(&self) -> Message {
        match self {
            Color::Black => message!("black"),
            Color::White => message!("white"),
        }
    }
}

impl Phrase for GameResult {
    fn phrase(&self) -> Message {
        match (self.winner, self.ending, self.margin) {
            (None, ..) => message!("result-draw"),
            (Some(winner), Ending::Resignation, _) => message!("result-resignation", winner),
            (Some(winner), Ending::Time, _) => message!("result-time", winner),
            (Some(winner), Ending::Score, Some(margin)) => {
                message!("result-margin", winner, margin = margin.to_string())
            }
            (Some(winner), Ending::Score, None) => message!("result-win", winner),
        }
    }
}

impl Phrase for IllegalMove {
    fn phrase(&self) -> Message {
        match *self {
            IllegalMove::Occupied(square) => message!("illegal-occupied", square),
            IllegalMove::NoFlips(square, side) => message!("illegal-no-flips", square, side),
            IllegalMove::MustMove(side) => message!("illegal-pass", side),
            IllegalMove::GameOver => message!("illegal-game-over"),
        }
    }
}

impl Phrase for PlayError {
    fn phrase(&self) -> Message {
        match self {
            PlayError::Illegal(illegal) => illegal.phrase(),
            PlayError::TooLarge => message!("too-many-moves", limit = MAX_MOVES),
        }
    }
}

impl Phrase for FileError {
    fn phrase(&self) -> Message {
        message!("file-error", path = self.path.as_path(), cause = &self.cause)
    }
}

impl Phrase for Stage {
    fn phrase(&self) -> Message {
        match *self {
            Stage::Depth(depth) => message!("stage-depth", depth),
            Stage::EXACT => message!("stage-exact"),
            Stage::End(certainty) => message!("stage-selective", percent = certainty.percent()),
        }
    }
}
