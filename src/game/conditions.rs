//! The terms on which a game was played: its clocks, its given opening, and the help that was taken.

use std::collections::BTreeSet;
use std::time::Duration;

use bincode::{Decode, Encode};

use crate::board::{ByColor, Color};

/// What one side's clock allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TimeControl {
    /// The time on the clock at the start.
    pub main: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// Granted once when the time runs out, as on the Generic Game Server. The side plays on, but cannot win.
    pub grace: Duration,
}

/// Something that makes a game less than a fair test of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Help {
    Undo,
    Hint,
    Coach,
    /// A side changed hands during the game.
    Swap,
    /// The engine's scores or a review were shown before the end.
    Analysis,
}

/// How a game has ended for one side. Its number is the half points that it scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub(crate) enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    pub const ALL: [Outcome; 3] = [Outcome::Loss, Outcome::Draw, Outcome::Win];

    pub fn of(side: Color, winner: Option<Color>) -> Outcome {
        winner.map_or(Outcome::Draw, |winner| if winner == side { Outcome::Win } else { Outcome::Loss })
    }
}

/// What a game that was begun as a rated one is played for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stake {
    /// The side that the user plays.
    pub side: Color,
    /// The opponent's name as on the command line.
    pub opponent: String,
    pub opponent_rating: u32,
    /// Once there is one it stands, whatever is undone afterwards.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conditions {
    /// Each side's clock. It is `None` for a side that plays without one.
    pub time_controls: ByColor<Option<TimeControl>>,
    /// Time already spent on the move that is due at the end of the current line, so that a restart does
    /// not give it back.
    pub thinking_time: Duration,
    /// How many moves from the start were dealt, as in XOT, and not chosen by the players.
    pub given_moves: u32,
    pub help: BTreeSet<Help>,
    pub stake: Option<Stake>,
    /// The side that the user says was theirs, in a game from elsewhere.
    pub claimed_side: Option<Color>,
}

impl Conditions {
    /// The stake, unless help before the end has made the game practice.
    pub fn rated(&self) -> Option<&Stake> {
        self.stake.as_ref().filter(|stake| stake.outcome.is_some() || self.help.is_empty())
    }

    /// The time control, if both sides have the same.
    pub fn shared_time_control(&self) -> Option<TimeControl> {
        self.time_controls.black.filter(|_| self.time_controls.black == self.time_controls.white)
    }
}
