//! The clocks. What a side has left follows from the times of its moves, so only the move that is due needs a watch.

use std::time::Duration;

use super::{Flow, Play};
use crate::app::activity::{Context, Presence};
use crate::board::Color;
use crate::game::{Ending, GameResult, NodeId, Step};

const SECOND: Duration = Duration::from_secs(1);
/// The computer's move is held back while discs turn, which is not its time. Its clock is shown this far behind,
/// so that it never has to jump back.
const COMPUTER_LAG: Duration = Duration::from_secs(2);

/// Times the move that is due at a node.
#[derive(Clone, Copy)]
pub(super) struct Stopwatch {
    pub node: NodeId,
    spent: Duration,
    /// When `spent` was brought up to date, if it is running.
    read_at: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped(node: NodeId, spent: Duration) -> Stopwatch {
        Stopwatch { node, spent, read_at: None }
    }

    pub fn spent_at(self, node: NodeId) -> Duration {
        if node == self.node { self.spent } else { Duration::ZERO }
    }
}

/// What a player's card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClockFace {
    /// Rounded up, so that 0 means that the time has run out.
    pub seconds: u64,
    pub is_running: bool,
}

impl Play {
    /// What a side had when the position at a node came up. The clocks of a game from elsewhere do not run here.
    pub(super) fn time_at(&self, node: NodeId, side: Color) -> Option<Duration> {
        let game = &self.open.game;
        let control = game.conditions().time_controls[side].filter(|_| self.open.was_played_here())?;
        let (mut granted, mut used) = (control.main, Duration::ZERO);
        for node in game.ancestry(node) {
            let is_own =
                game.parent(node).is_some_and(|parent| game.position_at(parent).side_to_move() == side);
            if let Some(time) = game.turn(node).and_then(|turn| turn.time).filter(|_| is_own) {
                used += time;
                granted += game.square(node).map_or(Duration::ZERO, |_| control.increment);
            }
        }
        Some(granted.saturating_sub(used))
    }

    pub fn has_clock(&self) -> bool {
        Color::BOTH.into_iter().any(|side| self.time_at(NodeId::ROOT, side).is_some())
    }

    fn timed_side(&self) -> Color {
        self.open.game.position_at(self.watch.node).side_to_move()
    }

    /// With the move that is due taken off.
    fn time_left(&self, side: Color) -> Option<Duration> {
        let lag = if self.open.is_human(side) { Duration::ZERO } else { COMPUTER_LAG };
        let spent =
            if side == self.timed_side() { self.watch.spent.saturating_sub(lag) } else { Duration::ZERO };
        Some(self.time_at(self.watch.node, side)?.saturating_sub(spent))
    }

    pub fn clock(&self, side: Color) -> Option<ClockFace> {
        let seconds = self.time_left(side)?.as_secs_f64().ceil() as u64;
        Some(ClockFace { seconds, is_running: self.watch.read_at.is_some() && side == self.timed_side() })
    }

    /// When a clock will next show another second.
    pub(in crate::app) fn next_second(&self) -> Option<Duration> {
        let left = self.time_left(self.timed_side()).filter(|left| !left.is_zero())?;
        let fraction = Duration::new(0, left.subsec_nanos());
        Some(self.watch.read_at? + if fraction.is_zero() { SECOND } else { fraction })
    }

    /// Charges the time since the last command, and ends the game if a person's has run out.
    pub(in crate::app) fn read_clock(&mut self, cx: &mut Context) {
        let Some(last) = self.watch.read_at else { return };
        self.watch.spent += cx.now.elapsed.saturating_sub(last);
        self.watch.read_at = Some(cx.now.elapsed);
        let side = self.timed_side();
        if self.open.is_human(side) && self.time_left(side) == Some(Duration::ZERO) {
            self.open.game.go_to(self.watch.node);
            self.lose_on_time(cx);
        }
    }

    /// Whether the computer's clock did not last for the move that it has made.
    pub(super) fn is_too_late(&self, thought: Duration) -> bool {
        let game = &self.open.game;
        self.time_at(game.cursor(), game.position().side_to_move()).is_some_and(|left| thought > left)
    }

    /// The side to move at the cursor does.
    pub(super) fn lose_on_time(&mut self, cx: &mut Context) {
        let (from, side) = (self.open.game.cursor(), self.open.game.position().side_to_move());
        self.watch = Stopwatch::stopped(from, self.time_at(from, side).unwrap_or_default());
        self.step(Step::Resign(side), None, cx);
        self.open.game.state_result(self.open.game.cursor(), GameResult::won_by(!side, Ending::Time));
    }

    /// Starts or stops the watch after a command. Looking back through a rated game stops no clock of the user's.
    pub(in crate::app) fn set_clock(&mut self, presence: Presence, cx: &Context) {
        let node = match self.flow {
            _ if self.is_at_stake() => self.open.main,
            Flow::Paused => self.watch.node,
            _ => self.open.game.cursor(),
        };
        self.watch = Stopwatch::stopped(node, self.watch.spent_at(node));
        let is_persons = self.open.is_human(self.timed_side());
        let goes_on = match self.flow {
            Flow::Running | Flow::Coaching => !self.coach_holds(cx.shared),
            Flow::Paused => self.is_at_stake() && is_persons,
            Flow::Dealing => false,
        };
        // The board may stand ready for days, so a clock starts with the first move.
        let has_begun = self.open.is_under_way() || !self.has_clock();
        let runs =
            goes_on && has_begun && presence != Presence::Hidden && self.open.game.result_at(node).is_none();
        self.watch.read_at = runs.then_some(cx.now.elapsed);
        if self.has_clock() {
            let spent = if is_persons { self.watch.spent_at(self.open.main) } else { Duration::ZERO };
            self.open.game.conditions_mut().thinking_time = spent;
        }
    }
}
