//! What there is to learn from, and what a user has done of it: lessons, puzzles, drills, their own mistakes and openings.

// A file uses only those listed above it.
mod day;
mod position_file;
mod puzzle;

mod course;
mod drill;
mod mistake;
mod programme;

mod progress;

#[cfg(test)]
mod tests;
mod wording;

pub(crate) use course::{FIRST_STEPS, Lesson, Search, Step, StepKind, chapters, course};
pub(crate) use day::Day;
pub(crate) use drill::{Ending, Sum};
pub(crate) use mistake::Mistake;
pub(crate) use position_file::PositionFile;
pub(crate) use programme::{
    LESSON_PUZZLES, LINES_AT_ONCE, MISTAKES_AT_ONCE, PUZZLES_A_ROUND, Programme, ROUND_EASE, stars,
};
pub(crate) use progress::{KeptLine, MOST_LINES, Progress, ProgressRow};
pub(crate) use puzzle::{Aim, Puzzle, daily_puzzle, puzzles};
