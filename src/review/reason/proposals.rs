//! The reasons that have been proposed for one move.

use super::case::Case;
use super::fact::{Fact, Reason};
use crate::board::Squares;
use crate::review::Concept;

/// A reason that weighs less is more likely to mislead than to help.
const LEAST_WEIGHT: f64 = 0.16;

pub(super) struct Proposals<'a> {
    case: &'a Case,
    /// A weight is the share of the loss that a reason accounts for, times how much it tells a player.
    weighed: Vec<(f64, Reason)>,
}

impl Proposals<'_> {
    pub fn new(case: &Case) -> Proposals<'_> {
        Proposals { case, weighed: Vec::new() }
    }

    /// `plies` is how many discs of the played line it takes to see the fact. The caller may change both lines.
    pub fn add(
        &mut self,
        weight: f64,
        concept: Concept,
        fact: Fact,
        squares: Squares,
        plies: usize,
    ) -> &mut Reason {
        let (line, best_line) = (self.case.played[0].first(plies), self.case.best[0].first(1));
        &mut self.weighed.push_mut((weight, Reason { concept, fact, squares, line, best_line })).1
    }

    pub fn weightiest(self) -> Option<Reason> {
        let enough = self.weighed.into_iter().filter(|&(weight, _)| weight >= LEAST_WEIGHT);
        enough.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, reason)| reason)
    }
}
