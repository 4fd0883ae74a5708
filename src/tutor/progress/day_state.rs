//! What was done on one day.

use serde::{Deserialize, Serialize};

use crate::tutor::programme::PUZZLES_A_ROUND;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DayState {
    pub lesson: Option<String>,
    pub has_tried_daily: bool,
    pub puzzles: usize,
    pub mistakes: usize,
    #[serde(default)]
    pub lines: usize,
}

impl DayState {
    pub fn has_round(&self) -> bool {
        self.puzzles >= PUZZLES_A_ROUND
    }
}
