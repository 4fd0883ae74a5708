//! Joining two records of one item, as when a backup is restored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::kept_line::LineState;
use super::{Attempt, DayState, LessonState, ProgressRow, topics};
use crate::tutor::drill::DrillLevel;
use crate::tutor::mistake::Recall;

impl ProgressRow {
    /// The further of the two states of this item. Joining with the same row again changes nothing.
    pub fn joined_with(self, other: &ProgressRow) -> ProgressRow {
        let joined = match self.topic.as_str() {
            topics::LESSON => join(&self, other, |a: LessonState, b| LessonState {
                step: a.step.max(b.step),
                is_done: a.is_done || b.is_done,
                misses: a.misses.max(b.misses),
                stars: a.stars.max(b.stars),
            }),
            // Only the first attempt counts.
            topics::PUZZLE => join(&self, other, |a: Attempt, b| if b.time < a.time { b } else { a }),
            topics::RECALL => join(&self, other, more_practised),
            topics::DRILL => {
                join(&self, other, |a: DrillLevel, b| if b.empties() > a.empties() { b } else { a })
            }
            topics::LINE => join(&self, other, |a: LineState, b| LineState {
                is_kept: a.is_kept || b.is_kept,
                recall: more_practised(a.recall, b.recall),
            }),
            topics::DAY => join(&self, other, |a: DayState, b| DayState {
                lesson: a.lesson.or(b.lesson),
                has_tried_daily: a.has_tried_daily || b.has_tried_daily,
                puzzles: a.puzzles.max(b.puzzles),
                mistakes: a.mistakes.max(b.mistakes),
                lines: a.lines.max(b.lines),
            }),
            // A kept mistake, a solved position and a first win never change.
            _ => None,
        };
        ProgressRow { state: joined.unwrap_or(self.state), ..self }
    }
}

fn more_practised(a: Recall, b: Recall) -> Recall {
    if b.times > a.times { b } else { a }
}

/// Joins two states of one item, and returns `None` if either cannot be read.
fn join<T: Serialize + DeserializeOwned>(
    a: &ProgressRow,
    b: &ProgressRow,
    rule: fn(T, T) -> T,
) -> Option<String> {
    let read = |row: &ProgressRow| serde_json::from_str::<T>(&row.state).ok();
    let joined = serde_json::to_string(&rule(read(a)?, read(b)?)).ok()?;
    // A row that an older release wrote keeps its text, if that says the same.
    let is_same = |row: &&ProgressRow| {
        read(row).and_then(|state| serde_json::to_string(&state).ok()).as_ref() == Some(&joined)
    };
    Some([a, b].into_iter().find(is_same).map_or(joined.clone(), |row| row.state.clone()))
}
