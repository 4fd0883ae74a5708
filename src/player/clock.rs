//! How much time to spend on a move.

use std::time::Duration;

/// The time that a side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub remaining: Duration,
    /// The moves after which more time is granted, if it ever is.
    pub moves: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Budget {
    /// No pass starts after this, since it would hardly finish.
    pub soft: Duration,
    /// The search is stopped here.
    pub hard: Duration,
}

/// Held back for each move to come: the shortest search, and the delay in noticing a deadline.
const OVERHEAD: Duration = Duration::from_micros(400);

/// A game with 20 empty squares is decided in about this many seconds, and each square more multiplies that.
const SOLVE_SECONDS_AT_20: f64 = 0.02;
const SOLVE_GROWTH: f64 = 2.3;

impl Budget {
    pub fn for_move(limit: Duration) -> Budget {
        Budget { soft: limit.mul_f64(0.6), hard: limit.mul_f64(0.96).saturating_sub(OVERHEAD) }
    }

    /// A share of the clock. The moves after the game has been solved take no time, so they get none.
    pub fn from_clock(clock: Clock, empties: u32) -> Budget {
        let usable = clock.remaining.mul_f64(0.98).saturating_sub(OVERHEAD * empties.div_ceil(2));
        let solvable = 20.0 + (usable.as_secs_f64().max(1e-6) / 4.0 / SOLVE_SECONDS_AT_20).log(SOLVE_GROWTH);
        let to_plan_for = ((f64::from(empties) - solvable) / 2.0).max(0.0) + 3.0;
        let share =
            usable.div_f64(clock.moves.map_or(to_plan_for, |moves| to_plan_for.min(f64::from(moves) + 1.0)));
        Budget { soft: share.mul_f64(0.65), hard: share.mul_f64(2.5).min(usable.mul_f64(0.6)) }
    }

    pub fn tighter(self, other: Budget) -> Budget {
        Budget { soft: self.soft.min(other.soft), hard: self.hard.min(other.hard) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_lasts_even_if_every_move_takes_its_hard_limit_and_more() {
        for (milliseconds, discs_a_turn) in [(50, 2), (300, 2), (300, 1), (60_000, 2), (900_000, 1)] {
            let mut remaining = Duration::from_millis(milliseconds);
            for empties in (1..=60).rev().step_by(discs_a_turn) {
                let budget = Budget::from_clock(Clock { remaining, moves: None }, empties);
                assert!(budget.soft <= budget.hard);
                remaining = remaining.checked_sub(budget.hard + OVERHEAD / 2).expect("the flag fell");
            }
        }
    }

    #[test]
    fn the_last_move_of_a_period_gets_more_than_a_share_of_the_game() {
        let budget = |moves| Budget::from_clock(Clock { remaining: Duration::from_secs(10), moves }, 50);
        assert!(budget(Some(1)).soft > 4 * budget(None).soft);
        assert!(budget(Some(1)).hard < Duration::from_secs(10));
    }
}
