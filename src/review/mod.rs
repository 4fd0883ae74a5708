//! Judging a game: what each move cost, how much that mattered, and why.

mod choice;
mod judge;
mod mark;
pub(crate) mod openings;
mod praise;
mod reason;
mod report;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use choice::Choice;
pub(crate) use judge::{Judgement, Reviewer};
pub(crate) use mark::Mark;
pub(crate) use praise::{Praise, why_best};
pub(crate) use report::{Report, Verdicts};
pub(crate) use wording::{PlainScore, short_line};
