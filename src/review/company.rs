//! How many tournament players would go wrong where a move was played.

use super::judgement::Judgement;
use super::reviewer::{Reviewer, choice};
use crate::board::Squares;
use crate::eval::Score;
use crate::human;

/// A move with a smaller chance is not searched, and is taken to be no mistake.
const LEAST_CHANCE: f32 = 0.03;
/// A good move is a find only if no more players than this choose it.
const RARE_CHANCE: f32 = 0.25;
/// With a larger lead or deficit, no one move deserves praise.
const OPEN_GAME: f64 = 20.0;
const GOOD_LOSS: Score = Score::from_discs(1);
const WRONG_LOSS: Score = Score::from_discs(4);

impl Reviewer {
    /// How many players out of a hundred would go wrong here. It is asked only about a fault, and about a good move
    /// that few choose.
    pub(super) fn would_err(&mut self, judgement: &Judgement, stop: &dyn Fn() -> bool) -> Option<u8> {
        let Judgement { position, played, best, .. } = judgement;
        let is_good = judgement.loss() < GOOD_LOSS && best.score.discs().abs() < OPEN_GAME;
        if judgement.is_forced() || !(judgement.is_costly() || is_good) {
            return None;
        }
        let chances = human::chances(*position);
        if !judgement.is_costly() && chances.of(played.square) > RARE_CHANCE {
            return None;
        }
        let likely: Squares =
            chances.iter().filter(|&(_, chance)| chance >= LEAST_CHANCE).map(|(square, _)| square).collect();
        let others = likely - played.square.into() - best.square.into();
        let mut share = if judgement.is_costly() { chances.of(played.square) } else { 0.0 };
        if !others.is_empty() {
            let analysis =
                self.search(*position, others | best.square.into(), self.budget.for_evidence(), stop);
            let standard = choice(&analysis, best.square)?;
            for square in others {
                let other =
                    Judgement::new(*position, choice(&analysis, square)?, standard.clone(), analysis.stage);
                if goes_wrong(&other, judgement) {
                    share += chances.of(square);
                }
            }
        }
        Some((100.0 * share).round() as u8)
    }
}

/// A small slip is no company for a large one, so the other move must do half the harm of the played one.
fn goes_wrong(other: &Judgement, played: &Judgement) -> bool {
    let loses_discs = other.loss() >= WRONG_LOSS && other.loss().discs() >= played.loss().discs() / 2.0;
    loses_discs
        || (other.mark.is_some() && other.damage() >= played.damage() / 2.0 && other.mark >= played.mark)
}
