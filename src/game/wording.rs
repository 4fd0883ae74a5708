//! Which message tells each fact of the board and the game.

use super::date::{DateDoubt, GameDate};
use super::info::{Contradiction, Ending, GameInfo, GameResult};
use super::tree::{MAX_MOVES, PlayError};
use crate::board::{Color, IllegalMove, Move, Square};
use crate::words::{Message, Phrase, Value, message};

impl From<Square> for Value {
    fn from(square: Square) -> Value {
        Value::Text(square.to_string())
    }
}

impl From<Move> for Value {
    fn from(action: Move) -> Value {
        action.square().map_or(message!("pass").into(), Value::from)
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

impl Phrase for Contradiction {
    fn phrase(&self) -> Message {
        message!("contradiction", stated = self.stated, counted = self.counted)
    }
}

impl GameInfo {
    /// Says so if the date cannot be read, or can be read in two ways.
    pub(crate) fn date_doubt(&self) -> Option<Message> {
        let text = format!("{:?}", self.date.chars().take(40).collect::<String>());
        Some(match GameDate::doubt_about(&self.date)? {
            DateDoubt::DayOrMonthFirst([one, other]) => {
                message!("date-day-or-month", text, one = one.to_string(), other = other.to_string())
            }
            DateDoubt::YearMayBeFirst { taken, other } => {
                message!("date-year-first", text, taken = taken.to_string(), other = other.to_string())
            }
            DateDoubt::Unreadable => message!("date-unreadable", text),
        })
    }
}
