//! Judging a game: what each move cost, how much that mattered, and why.

// A file uses only those listed above it.
mod choice;
mod concept;
mod evidence;
mod mark;
mod phase;

mod reason;

mod judgement;
mod reviewer;

mod company;
mod theory;

mod hindsight;
mod verdicts;

mod habits;
mod praise;
mod report;
mod survey;

mod comments;
mod story;
mod wording;

#[cfg(test)]
mod tests;

pub(crate) use choice::Choice;
pub(crate) use comments::remarks;
pub(crate) use concept::{Concept, KnownConcepts};
pub(crate) use evidence::Evidence;
pub(crate) use habits::{Cost, Habits, Trend};
pub(crate) use hindsight::Hindsight;
pub(crate) use judgement::{Basis, Judgement};
pub(crate) use mark::Mark;
pub(crate) use phase::Phase;
pub(crate) use praise::Praise;
pub(crate) use reason::{Arrow, Merit};
pub(crate) use report::{Report, Summary};
pub(crate) use reviewer::{Budget, Reviewer};
pub(crate) use story::Story;
pub(crate) use survey::{Correction, Rating, Survey};
pub(crate) use verdicts::Verdicts;
pub(crate) use wording::PlainScore;
