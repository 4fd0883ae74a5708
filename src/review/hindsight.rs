//! Judging a move again, once the rest of its game has shown what it was worth.

use bincode::{Decode, Encode};

use super::choice::Choice;
use super::judgement::{Basis, Judgement};
use super::reviewer::{Reviewer, choice};
use crate::board::{Position, Squares};
use crate::eval::Score;
use crate::search::{Limits, Stage};

/// Two estimates of one position always differ a little, since their searches end on different moves.
const TOLERANCE: Score = Score::new(150);
/// A proven score is taken over unless the estimate rounds to it.
const TOLERANCE_OF_A_PROOF: Score = Score::new(50);

/// A move, with the score and the best play that were found after it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Hindsight {
    pub position: Position,
    pub played: Choice,
    stage: Stage,
    /// The best of the other moves, if a deeper search than a review's own has found it.
    rival: Option<(Choice, Stage)>,
}

impl Hindsight {
    /// Returns `None` if a judgement agrees well enough with that of the next move, is proven, or has been
    /// searched much further than that one.
    pub(super) fn against(judgement: &Judgement, next: &Judgement) -> Option<Hindsight> {
        let (position, square) = (judgement.position, judgement.played.square);
        let score = if next.side() == judgement.side() { next.best.score } else { -next.best.score };
        let gap = (score - judgement.played.score).max(judgement.played.score - score);
        let tolerance = if next.is_exact() { TOLERANCE_OF_A_PROOF } else { TOLERANCE };
        let is_deeper = judgement.basis == Basis::Deeper;
        let stands = judgement.is_exact() || (is_deeper && judgement.stage.is_well_beyond(next.stage));
        (gap >= tolerance && !stands).then(|| Hindsight {
            rival: (is_deeper && judgement.best.square != square)
                .then(|| (judgement.best.clone(), judgement.stage)),
            position,
            played: Choice { square, score, line: [&[square], &next.best.line[..]].concat() },
            stage: next.stage,
        })
    }

    /// A judgement may have played the line on, and may show another reply that is as good.
    pub(super) fn has_led_to(&self, revised: &Judgement) -> bool {
        let has_rival =
            |(rival, _): &(Choice, Stage)| revised.best.score == rival.score.max(self.played.score);
        revised.main_line().starts_with(&self.played.line) && self.rival.as_ref().is_none_or(has_rival)
    }
}

impl Reviewer {
    /// Sets the played move against the best of the others. `None` if it was stopped.
    pub fn revise(&mut self, hindsight: &Hindsight, stop: &dyn Fn() -> bool) -> Option<Judgement> {
        let Hindsight { position, ref played, stage, ref rival } = *hindsight;
        self.engine.forget();
        // In a symmetric position, a mirror image of the move is the same move.
        let after = |square| position.advance(square).canonical();
        let same: Squares = position.legal_moves().filter(|&it| after(it) == after(played.square)).collect();
        let (best, stage) = match rival.clone().or_else(|| self.best_other(position, same, stop)) {
            Some((other, reached)) if other.score > played.score => (other, stage.min(reached)),
            Some((_, reached)) => (played.clone(), stage.min(reached)),
            None => (played.clone(), stage),
        };
        let judgement =
            Judgement { basis: Basis::Hindsight, ..Judgement::new(position, played.clone(), best, stage) };
        Some(self.explain(judgement, stop)).filter(|_| !stop())
    }

    fn best_other(
        &mut self,
        position: Position,
        leave_out: Squares,
        stop: &dyn Fn() -> bool,
    ) -> Option<(Choice, Stage)> {
        if position.legal_moves() == leave_out {
            return None;
        } else if let Some((choices, reach)) = self.book_choices(position, leave_out, Squares::NONE, stop) {
            return Some((choices.into_iter().next()?, Stage::Depth(reach)));
        }
        let analysis =
            self.search_within(position, &Limits { leave_out, ..Limits::SOLVE }, self.budget, stop);
        Some((choice(&analysis, analysis.best_square()?)?, analysis.stage))
    }
}
