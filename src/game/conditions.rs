//! The terms on which a game was played: its clocks, its given opening, and the help that was taken.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::board::ByColor;

/// What one side's clock allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TimeControl {
    /// On the clock at the start.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conditions {
    /// `None` for a side that plays without a clock.
    pub time_controls: ByColor<Option<TimeControl>>,
    /// Time already spent on the move that is due at the end of the current line, so that a restart does
    /// not give it back.
    pub thinking_time: Duration,
    /// How many moves from the start were dealt, as in XOT, and not chosen by the players.
    pub given_moves: u32,
    pub help: BTreeSet<Help>,
}

impl Conditions {
    /// The time control, if both sides have the same.
    pub fn shared_time_control(&self) -> Option<TimeControl> {
        self.time_controls.black.filter(|_| self.time_controls.black == self.time_controls.white)
    }
}
