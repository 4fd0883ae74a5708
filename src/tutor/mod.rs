//! What there is to learn from, and what a user has done of it: lessons, puzzles, drills, their own mistakes and openings.

// A file uses only those listed above it.
mod day;
mod puzzle;

mod course;
mod drill;
mod mistake;

mod progress;

mod plan;

#[cfg(test)]
mod tests;

pub(crate) use course::{FIRST_STEPS, Lesson, Search, Step, StepKind, course};
pub(crate) use day::Day;
pub(crate) use drill::Ending;
pub(crate) use mistake::Mistake;
pub(crate) use plan::{Assignment, LESSON_PUZZLES, LINES_AT_ONCE, MISTAKES_AT_ONCE, Programme, plan};
pub(crate) use progress::{KeptLine, MOST_LINES, Progress, ProgressRow};
pub(crate) use puzzle::{Aim, Puzzle, daily_puzzle, puzzles};
