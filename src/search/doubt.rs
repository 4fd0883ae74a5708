//! How far a score may be from the truth. `reversi assess search` measures how often this holds.

use super::{Certainty, Stage};
use crate::eval::Score;

/// With more empty squares than this, a large lead is much less certain than an even game.
const LATE_GAME: u32 = 32;

impl Stage {
    /// The true score is within so many whole discs of `score`, nine times in ten. It is 0 only for a proven one.
    pub(crate) fn doubt(self, empties: u32, score: Score) -> u32 {
        let lead = score.whole_discs().unsigned_abs();
        let for_lead = if empties > LATE_GAME { lead / 8 } else { (lead / 10).min(2) };
        match self {
            Stage::EXACT => 0,
            Stage::End(Certainty::Likely | Certainty::VeryLikely) if empties < 24 => 2,
            Stage::End(_) if empties <= LATE_GAME => 4,
            Stage::End(_) | Stage::Depth(13..) => 4 + for_lead,
            Stage::Depth(7..) => 5 + for_lead,
            Stage::Depth(3..) => 7 + for_lead,
            Stage::Depth(_) => 9 + for_lead,
        }
    }
}
