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
pub(crate) use comments::own_words;
pub(crate) use concept::Concept;
pub(crate) use evidence::Evidence;
pub(crate) use habits::{Cost, Habits, Trend};
pub(crate) use judgement::{Company, Judgement};
pub(crate) use mark::Mark;
pub(crate) use phase::Phase;
pub(crate) use praise::Praise;
pub(crate) use reason::Merit;
pub(crate) use report::{Report, Verdicts};
pub(crate) use reviewer::{Budget, Reviewer};
pub(crate) use story::Story;
pub(crate) use survey::{Finding, Goal, Progress, Rating, Survey};
pub(crate) use wording::{PlainScore, short_line};
