//! The game as NBoard sees it: passes are moves, and the clocks follow from the times of the moves.

use std::time::Duration;

use crate::board::{ByColor, IllegalMove, Move, Position};
use crate::format::ggf::TimedPly;
use crate::game::{Game, TimeControl};
use crate::player::Clock;

/// One side's clock, kept as NBoard and the Generic Game Server keep it.
#[derive(Clone, Copy)]
struct SideClock {
    left: Duration,
    increment: Duration,
    /// Zero once it has been granted.
    grace: Duration,
}

impl SideClock {
    fn new(TimeControl { main, increment, grace }: TimeControl) -> SideClock {
        SideClock { left: main, increment, grace }
    }

    fn charge(&mut self, time: Duration) {
        if time > self.left {
            self.left += std::mem::take(&mut self.grace);
        }
        // A side whose flag has fallen for good earns nothing more.
        if time > self.left {
            self.increment = Duration::ZERO;
        }
        self.left = self.left.saturating_sub(time) + self.increment;
    }

    /// The grace period is no part of it, since a side that needs that can no longer win.
    fn to_plan_with(self) -> Clock {
        // After this many moves the increments have granted all the time again.
        let refill = self.left.as_nanos().checked_div(self.increment.as_nanos());
        Clock {
            remaining: self.left,
            moves: refill.and_then(|moves| u32::try_from(moves).ok()).map(|moves| moves.max(1)),
        }
    }
}

pub(super) struct NboardGame {
    /// Each position that has been left, and the move or pass that left it.
    history: Vec<(Position, Move)>,
    /// The position, in which the side to move may have to pass.
    position: Position,
    clocks: ByColor<Option<SideClock>>,
}

impl Default for NboardGame {
    fn default() -> NboardGame {
        NboardGame { history: Vec::new(), position: Position::START, clocks: ByColor::default() }
    }
}

impl NboardGame {
    /// `plies` are the game's own, as they were written.
    pub fn replay(game: &Game, plies: &[TimedPly]) -> NboardGame {
        let clocks = ByColor::from_fn(|side| game.conditions().time_controls[side].map(SideClock::new));
        let mut replayed = NboardGame { history: Vec::new(), position: game.start(), clocks };
        for &(action, time) in plies {
            // The game is legal, so all that can fail is a pass written after its end.
            let _ = replayed.play(action, time);
        }
        replayed
    }

    /// Makes a forced pass first if that was left out.
    pub fn play(&mut self, action: Move, time: Option<Duration>) -> Result<(), IllegalMove> {
        let before = if action == Move::Pass { self.position } else { self.position.settled() };
        let after = before.play(action)?;
        if before != self.position {
            self.play(Move::Pass, None)?;
        }
        self.history.push((before, action));
        self.position = after;
        if let Some(clock) = &mut self.clocks[before.side_to_move()] {
            clock.charge(time.unwrap_or_default());
        }
        Ok(())
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn history(&self) -> &[(Position, Move)] {
        &self.history
    }

    /// The clock of the side to move.
    pub fn clock(&self) -> Option<Clock> {
        self.clocks[self.position.side_to_move()].map(SideClock::to_plan_with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::ggf;

    /// Black's seconds left and the moves to plan for, after three moves that took so long each.
    fn black_clock(control: &str, seconds: u32) -> Option<(u64, Option<u32>)> {
        let moves = format!("B[F5//{seconds}]W[D6//1]B[C3//{seconds}]W[D3//1]B[C4//{seconds}]W[F4//1]");
        let (game, plies) = ggf::timed_plies(&format!("(;GM[Othello]{control}{moves};)")).unwrap();
        NboardGame::replay(&game, &plies).clock().map(|clock| (clock.remaining.as_secs(), clock.moves))
    }

    #[test]
    fn the_clock_has_its_increments_and_one_grace_period() {
        for (control, seconds, expected) in [
            ("TI[1:00/30/2:00]", 25, Some((75, Some(2)))),
            ("TI[5:00//02:00]", 25, Some((225, None))),
            ("TI[1:00]", 25, Some((105, None))),
            ("TI[1:00//0:20]", 25, Some((5, None))),
            ("TI[1:00//0]", 25, Some((0, None))),
            ("TI[0:10/5/0:10]", 25, Some((0, None))),
            ("TI[0/10]", 5, Some((135, Some(13)))),
            ("TB[2:00]TW[0:01]", 10, Some((90, None))),
            ("TI[0]", 25, None),
            ("TI[24:00:00]", 25, None),
        ] {
            assert_eq!(black_clock(control, seconds), expected, "{control}");
        }
    }
}
