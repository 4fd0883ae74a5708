//! The clocks. What a side has left follows from the times of its moves, so only the move that is due is timed.

use std::time::Duration;

use crate::app::OpenGame;
use crate::board::Color;
use crate::game::{Game, NodeId, Route};

const SECOND: Duration = Duration::from_secs(1);
/// The computer's move is held back while discs turn, which is not its time. Its clock is shown this far behind,
/// so that it never has to jump back.
const COMPUTER_LAG: Duration = Duration::from_secs(2);

/// A clock warns when it has no more seconds than this.
const FEW_SECONDS: u64 = 20;

/// Times the move that is due at one node.
#[derive(Clone, Default)]
pub(super) struct Stopwatch {
    at: Route,
    spent: Duration,
    /// When `spent` was last brought up to date. This is `None` while the watch is stopped.
    read_at: Option<Duration>,
}

/// What a player's card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClockFace {
    /// The seconds are rounded up, so that 0 means that the time has run out.
    pub seconds: u64,
    pub is_running: bool,
}

impl ClockFace {
    pub fn is_low(self) -> bool {
        self.seconds <= FEW_SECONDS
    }
}

/// The time that a side had when the position at a node came up. The clocks of a game from elsewhere do not run here.
pub(super) fn time_at(open: &OpenGame, node: NodeId, side: Color) -> Option<Duration> {
    let game = &open.game;
    let control = game.conditions().time_controls[side].filter(|_| open.was_played_here())?;
    let (mut granted, mut used) = (control.main, Duration::ZERO);
    for node in game.ancestry(node) {
        let is_own = game.parent(node).is_some_and(|parent| game.position_at(parent).side_to_move() == side);
        if let Some(time) = game.turn(node).and_then(|turn| turn.time).filter(|_| is_own) {
            used += time;
            granted += game.square(node).map_or(Duration::ZERO, |_| control.increment);
        }
    }
    Some(granted.saturating_sub(used))
}

pub(crate) fn has_clock(open: &OpenGame) -> bool {
    Color::BOTH.into_iter().any(|side| time_at(open, NodeId::ROOT, side).is_some())
}

impl Stopwatch {
    pub fn stopped(game: &Game, node: NodeId, spent: Duration) -> Stopwatch {
        Stopwatch { at: game.route_to(node), spent, read_at: None }
    }

    pub fn node(&self, game: &Game) -> NodeId {
        game.follow(&self.at)
    }

    pub fn spent_at(&self, game: &Game, node: NodeId) -> Duration {
        if self.at == game.route_to(node) { self.spent } else { Duration::ZERO }
    }

    pub fn timed_side(&self, game: &Game) -> Color {
        game.position_at(self.node(game)).side_to_move()
    }

    /// Has the watch run from this time on, or stops it.
    pub fn run_from(&mut self, now: Option<Duration>) {
        self.read_at = now;
    }

    /// Counts the time since the watch was last read, and returns whether a person's time has run out.
    pub fn read(&mut self, now: Duration, open: &OpenGame) -> bool {
        let Some(last) = &mut self.read_at else { return false };
        self.spent += now.saturating_sub(std::mem::replace(last, now));
        let side = self.timed_side(&open.game);
        open.is_human(side) && self.time_left(side, open) == Some(Duration::ZERO)
    }

    fn time_left(&self, side: Color, open: &OpenGame) -> Option<Duration> {
        let lag = if open.is_human(side) { Duration::ZERO } else { COMPUTER_LAG };
        let spent =
            if side == self.timed_side(&open.game) { self.spent.saturating_sub(lag) } else { Duration::ZERO };
        Some(time_at(open, self.node(&open.game), side)?.saturating_sub(spent))
    }

    pub fn face(&self, side: Color, open: &OpenGame) -> Option<ClockFace> {
        let seconds = self.time_left(side, open)?.as_secs_f64().ceil() as u64;
        Some(ClockFace { seconds, is_running: self.read_at.is_some() && side == self.timed_side(&open.game) })
    }

    /// When the running clock will next show another second.
    pub fn next_second(&self, open: &OpenGame) -> Option<Duration> {
        let read_at = self.read_at?;
        let left = self.time_left(self.timed_side(&open.game), open).filter(|left| !left.is_zero())?;
        let fraction = Duration::new(0, left.subsec_nanos());
        Some(read_at + if fraction.is_zero() { SECOND } else { fraction })
    }
}
