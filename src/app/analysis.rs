//! What the analysis board has found, for every page that shows scores.

use std::collections::HashMap;

use crate::board::Position;
use crate::review::Survey;

pub(crate) struct Analysis {
    /// A position is here once the store has been asked for its scores.
    pub surveys: HashMap<Position, Survey>,
    pub is_paused: bool,
    /// Whether the window cannot be seen.
    pub is_hidden: bool,
    /// How many searches may run at once.
    pub searches: usize,
}

impl Default for Analysis {
    fn default() -> Analysis {
        Analysis { surveys: HashMap::new(), is_paused: false, is_hidden: false, searches: 1 }
    }
}
