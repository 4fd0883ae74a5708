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
    soft: Duration,
    /// On a clock, what a move of ordinary difficulty is worth. Time that it saves goes to later moves.
    fair: Option<Duration>,
    /// The search is stopped here.
    pub hard: Duration,
}

/// This is held back for each move to come. It covers the shortest search, and the delay in noticing a deadline.
const OVERHEAD: Duration = Duration::from_micros(400);

/// A game with 20 empty squares is decided in about this many seconds, and each square more multiplies that.
const SOLVE_SECONDS_AT_20: f64 = 0.02;
const SOLVE_GROWTH: f64 = 2.3;

/// A best move that has just changed gets twice its fair time, and each run of this many passes that agree
/// halves that, down to half the fair time.
const PASSES_TO_HALVE: f64 = 4.0;

impl Budget {
    pub fn for_move(limit: Duration) -> Budget {
        Budget { soft: limit.mul_f64(0.6), fair: None, hard: limit.mul_f64(0.96).saturating_sub(OVERHEAD) }
    }

    /// Gives a move its share of the clock. The moves after the game has been solved take no time, so they get none.
    pub fn from_clock(clock: Clock, empties: u32) -> Budget {
        let usable = clock.remaining.mul_f64(0.98).saturating_sub(OVERHEAD * empties.div_ceil(2));
        let solvable = 20.0 + (usable.as_secs_f64().max(1e-6) / 4.0 / SOLVE_SECONDS_AT_20).log(SOLVE_GROWTH);
        let to_plan_for = ((f64::from(empties) - solvable) / 2.0).max(0.0) + 3.0;
        let share =
            usable.div_f64(clock.moves.map_or(to_plan_for, |moves| to_plan_for.min(f64::from(moves) + 1.0)));
        let hard = share.mul_f64(3.0).min(usable.mul_f64(0.6));
        Budget { soft: hard, fair: Some(share.mul_f64(0.7)), hard }
    }

    pub fn tighter(self, other: Budget) -> Budget {
        let fair = self.fair.into_iter().chain(other.fair).min();
        Budget { soft: self.soft.min(other.soft), fair, hard: self.hard.min(other.hard) }
    }

    /// With one legal move, the search only has to fill in a score.
    pub fn for_only_move(self) -> Budget {
        Budget { soft: self.last_start(0) / 100, fair: None, hard: self.hard / 20 }
    }

    /// The latest time to start a pass, when so many in a row have kept the best move.
    pub fn last_start(self, agreeing_passes: u32) -> Duration {
        let stretch = (1.0 - f64::from(agreeing_passes) / PASSES_TO_HALVE).exp2().max(0.5);
        self.fair.map_or(self.soft, |fair| fair.mul_f64(stretch).min(self.soft))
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
                assert!(budget.last_start(0) <= budget.hard);
                remaining = remaining.checked_sub(budget.hard + OVERHEAD / 2).expect("the flag fell");
            }
        }
    }

    #[test]
    fn a_steady_best_move_saves_time_only_where_it_can_be_spent_later() {
        let on_clock = Budget::from_clock(Clock { remaining: Duration::from_secs(60), moves: None }, 50);
        assert!(on_clock.last_start(0) > 3 * on_clock.last_start(8));
        assert_eq!(on_clock.last_start(8), on_clock.last_start(30));
        let per_move = Budget::for_move(Duration::from_secs(2));
        assert_eq!(per_move.last_start(0), per_move.last_start(30));
    }

    #[test]
    fn the_last_move_of_a_period_gets_more_than_a_share_of_the_game() {
        let budget = |moves| Budget::from_clock(Clock { remaining: Duration::from_secs(10), moves }, 50);
        assert!(budget(Some(1)).last_start(4) > 4 * budget(None).last_start(4));
        assert!(budget(Some(1)).hard < Duration::from_secs(10));
    }
}
