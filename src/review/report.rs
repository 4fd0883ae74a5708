//! The judgements of a whole game, and what can be said of them together.

use super::judgement::Judgement;
use super::mark::Mark;
use super::phase::Phase;
use super::verdicts::Verdicts;
use crate::board::Color;
use crate::game::{Game, NodeId};
use crate::words::{Message, Phrase, message};

const TURNING_POINTS: usize = 3;
/// Accuracy falls to a half for each this many discs that the average move loses.
const HALVING_LOSS: f64 = 4.0;
/// No one move counts for more than this, so that a single slip does not hide a good game.
const LARGEST_LOSS: f64 = 24.0;
/// A move counts half where one side leads by this much. In a rout, the loser has nothing left to lose.
const DECIDED_LEAD: f64 = 20.0;

/// The moves of one line that have been judged so far.
pub(crate) struct Report<'a> {
    pub moves: Vec<(NodeId, &'a Judgement)>,
}

/// How one side played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    /// The accuracy, from 0 to 100.
    pub accuracy: u32,
    pub moves: usize,
    pub best_moves: usize,
    pub discs_lost: f64,
    pub discs_lost_in_ending: f64,
    /// How many moves have each mark, in the order of [`Mark::ALL`].
    pub marks: [usize; 3],
}

impl<'a> Report<'a> {
    pub fn new(game: &Game, line: impl IntoIterator<Item = NodeId>, verdicts: &'a Verdicts) -> Report<'a> {
        Report { moves: line.into_iter().filter_map(|node| Some((node, verdicts.of(game, node)?))).collect() }
    }

    pub(super) fn moves_of(&self, side: Color) -> impl DoubleEndedIterator<Item = (NodeId, &'a Judgement)> {
        self.moves.iter().copied().filter(move |(_, judgement)| judgement.side() == side)
    }

    pub fn summary(&self, side: Color) -> Summary {
        let own = || self.moves_of(side).map(|(_, judgement)| judgement);
        let choices = || own().filter(|judgement| !judgement.is_forced());
        let weight =
            |judgement: &Judgement| 1.0 / (1.0 + (judgement.best.score.discs() / DECIDED_LEAD).powi(2));
        let lost: f64 = choices().map(|it| weight(it) * it.loss().discs().min(LARGEST_LOSS)).sum();
        let mean_loss = lost / choices().map(weight).sum::<f64>().max(f64::EPSILON);
        Summary {
            accuracy: (100.0 * (-mean_loss / HALVING_LOSS).exp2()).round() as u32,
            moves: own().count(),
            best_moves: own().filter(|judgement| judgement.best == judgement.played).count(),
            discs_lost: own().fold(0.0, |lost, judgement| lost + judgement.loss().discs()),
            discs_lost_in_ending: own()
                .filter(|it| Phase::of(it.position) == Phase::Ending)
                .fold(0.0, |lost, it| lost + it.loss().discs()),
            marks: Mark::ALL.map(|mark| own().filter(|judgement| judgement.mark == Some(mark)).count()),
        }
    }

    /// The move with which the game left the opening book for good.
    pub fn departure(&self) -> Option<(NodeId, &'a Judgement)> {
        let last = self.moves.iter().copied().rfind(|(_, judgement)| judgement.is_from_book_position());
        last.filter(|(_, judgement)| judgement.leaves_book())
    }

    /// The marked moves that did the most damage, in the order of the game.
    pub fn turning_points(&self) -> Vec<(NodeId, &'a Judgement)> {
        let mut marked: Vec<_> =
            self.moves.iter().copied().filter(|(_, judgement)| judgement.mark.is_some()).collect();
        marked.sort_by(|(_, a), (_, b)| b.damage().total_cmp(&a.damage()).then(b.loss().cmp(&a.loss())));
        marked.truncate(TURNING_POINTS);
        marked.sort_by_key(|&(node, _)| node);
        marked
    }
}

impl Phrase for Summary {
    fn phrase(&self) -> Message {
        let [inaccuracies, mistakes, blunders] = self.marks;
        let (best, moves, lost) = (self.best_moves, self.moves, self.discs_lost.round() as u64);
        message!(
            "review-summary",
            best,
            moves,
            lost,
            inaccuracies,
            mistakes,
            blunders,
            accuracy = self.accuracy
        )
    }
}
