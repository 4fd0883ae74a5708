//! Multi-ProbCut: a shallow search that lands far enough outside the window stands in for a deep one.

use super::Certainty;
use super::searcher::{Searcher, Stopped};
use super::stack::Frame;
use crate::board::Board;
use crate::board::kernel::Kernel;
use crate::eval::{DISC, ESTIMATE_LIMIT, Evaluate, Forecast};

/// A subtree that the evaluation alone cuts is not looked at again however deep the search goes, so above the
/// last two plies that takes this many times the usual margin.
const UNSEARCHED_CAUTION: f32 = 2.2;

/// A position is written off more warily than it is called good enough, since any one of its moves may save it. The
/// margin is this much wider below the window and narrower above: for the evaluation alone, and for a search.
const UNSEARCHED_SKEW: f32 = 0.2;
const PROBE_SKEW: f32 = 0.3;

/// A shallow search seldom succeeds unless the evaluation is already this share of the margin out.
const WORTH_PROBING: f32 = 0.5;

impl Certainty {
    /// How many standard deviations outside the window a forecast must be.
    #[inline(always)]
    fn deviations(self) -> Option<f32> {
        match self {
            Certainty::Rough => Some(1.3),
            Certainty::Likely => Some(1.8),
            Certainty::VeryLikely => Some(2.6),
            Certainty::Full => None,
        }
    }

    /// The share of a normal distribution within those deviations, by which the NBoard protocol and the store name a pass.
    /// It is not the chance that a score is right.
    pub(crate) fn percent(self) -> u32 {
        [81, 93, 99, 100][self as usize]
    }
}

/// The depth that forecasts a search of `depth`: about half, with the same side making the last move.
#[inline(always)]
pub(crate) fn midgame_probe_depth(depth: u32) -> u32 {
    if depth < 3 { 0 } else { depth / 4 * 2 + depth % 2 }
}

/// The depth that forecasts a search to the end.
#[inline(always)]
pub(crate) fn endgame_probe_depth(empties: u32) -> u32 {
    empties.saturating_sub(13) / 2
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Whether a search of depth `deep` would come out above `alpha`, if a forecast is sure enough to say.
    #[inline(always)]
    pub(super) fn forecast(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        deep: Option<u32>,
        alpha: i32,
    ) -> Result<Option<bool>, Stopped> {
        let (Some(deviations), Some(&spread)) = (self.certainty.deviations(), self.evaluation.spread())
        else {
            return Ok(None);
        };
        let empties = board.empties();
        let margin =
            |shallow| spread.deviation(Forecast { empties, shallow, deep }) * deviations * DISC as f32;

        // 1. The evaluation alone may be far enough out.
        let lead = self.evaluate(board) - alpha;
        let (above, distance) = (lead > 0, lead.abs() as f32);
        let side = if above { 1.0 } else { -1.0 };
        let caution = if deep.is_some_and(|depth| depth > 2) { UNSEARCHED_CAUTION } else { 1.0 };
        if distance > margin(0) * caution * (1.0 - side * UNSEARCHED_SKEW) {
            return Ok(Some(above));
        }

        // 2. Otherwise a shallow search tries the side that the evaluation leans to.
        let shallow = deep.map_or_else(|| endgame_probe_depth(empties), midgame_probe_depth);
        if shallow == 0 {
            return Ok(None);
        }
        let margin = margin(shallow);
        let threshold = alpha + (margin * (side - PROBE_SKEW)) as i32;
        if distance < margin * WORTH_PROBING || threshold.abs() >= ESTIMATE_LIMIT {
            return Ok(None);
        }
        Ok(((self.scout(stack, board, shallow, threshold)? > threshold) == above).then_some(above))
    }
}
