//! What was done on each day, and on how many days.

use super::Progress;
use super::day_state::DayState;
use crate::tutor::day::Day;

/// The days on which the user has practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streak {
    /// Those in a row, up to today or yesterday.
    pub in_a_row: usize,
    pub in_all: usize,
}

impl Progress {
    pub fn day(&self, day: Day) -> DayState {
        self.days.get(&day.0.to_string())
    }

    pub fn change_day(&mut self, day: Day, change: impl FnOnce(&mut DayState)) {
        let mut state = self.day(day);
        change(&mut state);
        self.unsaved.extend(self.days.set(day.0.to_string(), state));
    }

    /// A day's work is a round of puzzles, and a lesson while the course has one left.
    pub fn is_day_done(&self, day: Day) -> bool {
        self.day(day).has_round() && (self.day(day).lesson.is_some() || self.next_lesson(true).is_none())
    }

    pub fn streak(&self, today: Day) -> Streak {
        let has_practised = |day: &i32| self.days.items.contains_key(&day.to_string());
        let latest = today.0 - i32::from(!has_practised(&today.0));
        Streak {
            in_a_row: (0..=latest).rev().take_while(has_practised).count(),
            in_all: self.days.items.len(),
        }
    }
}
