use std::fmt;

use bincode::{Decode, Encode};

use crate::board::{ByColor, Color};

/// Who played, where and when. What is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[non_exhaustive]
pub struct GameInfo {
    /// The players' names.
    pub names: ByColor<String>,
    /// The tournament or the site.
    pub event: String,
    /// The date, as its source wrote it.
    pub date: String,
}

impl GameInfo {
    /// Black's name, White's, the event and the date.
    pub(crate) fn fields(&self) -> [&str; 4] {
        [&self.names.black, &self.names.white, &self.event, &self.date]
    }

    pub(crate) fn from_fields(fields: [&str; 4]) -> GameInfo {
        let [black, white, event, date] = fields.map(str::to_owned);
        GameInfo { names: ByColor { black, white }, event, date }
    }
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[non_exhaustive]
pub enum Ending {
    /// The game was decided by a score, counted or agreed.
    Score,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
}

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[non_exhaustive]
pub struct GameResult {
    /// The winner, or `None` for a draw.
    pub winner: Option<Color>,
    /// By how many discs, if that is known. A komi can make it a fraction.
    pub margin: Option<f64>,
    /// What decided it.
    pub ending: Ending,
}

impl GameResult {
    pub(crate) fn by_margin(for_black: f64, ending: Ending) -> GameResult {
        let winner = Color::BOTH.into_iter().find(|color| f64::from(color.sign()) * for_black > 0.0);
        GameResult { winner, margin: Some(for_black.abs()), ending }
    }

    pub(crate) fn won_by(winner: Color, ending: Ending) -> GameResult {
        GameResult { winner: Some(winner), margin: None, ending }
    }

    pub(crate) fn margin_for_black(self) -> Option<f64> {
        Some(self.margin? * f64::from(self.winner.map_or(0, Color::sign)))
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.winner, self.ending, self.margin) {
            (None, ..) => write!(f, "Draw"),
            (Some(winner), Ending::Resignation, _) => write!(f, "{winner} wins by resignation"),
            (Some(winner), Ending::Time, _) => write!(f, "{winner} wins on time"),
            (Some(winner), Ending::Score, Some(margin)) => write!(f, "{winner} wins by {margin}"),
            (Some(winner), Ending::Score, None) => write!(f, "{winner} wins"),
        }
    }
}

/// A file's result that names another winner than its own moves do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contradiction {
    pub stated: GameResult,
    pub counted: GameResult,
}
