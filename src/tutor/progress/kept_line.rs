//! One of the user's opening lines, with its record of practice.

use serde::{Deserialize, Serialize};

use crate::openings::OwnLine;
use crate::tutor::day::Day;
use crate::tutor::mistake::Recall;

/// A line that is removed keeps its row, and so its record if it is put back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LineState {
    pub is_kept: bool,
    pub recall: Recall,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeptLine {
    pub line: OwnLine,
    pub(super) recall: Recall,
}

impl KeptLine {
    /// The days until it is due, or `None` if it has never been practised.
    pub fn wait(&self, today: Day) -> Option<u32> {
        (self.recall.times > 0).then(|| self.recall.due.0.saturating_sub(today.0).max(0) as u32)
    }
}
