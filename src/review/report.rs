//! The judgements of a whole game, and what can be said of them together.

use std::collections::HashMap;

use super::judge::Judgement;
use super::mark::Mark;
use crate::board::{Color, Position, Square};
use crate::game::{Game, NodeId};
use crate::words::{Message, Phrase, message};

const TURNING_POINTS: usize = 3;

/// Judgements by position and move, so that they serve every line and variation that comes there.
#[derive(Clone, Debug, Default)]
pub(crate) struct Verdicts(HashMap<(Position, Square), Judgement>);

impl Verdicts {
    pub fn insert(&mut self, judgement: Judgement) {
        self.0.insert((judgement.position, judgement.played.square), judgement);
    }

    pub fn get(&self, placement: (Position, Square)) -> Option<&Judgement> {
        self.0.get(&placement)
    }

    /// The judgement of the move that leads to a node.
    pub fn of(&self, game: &Game, node: NodeId) -> Option<&Judgement> {
        self.get(game.placement(node)?)
    }

    /// A copy of the game with marks and reasons as comments.
    pub fn annotate(&self, game: &Game) -> Game {
        let mut annotated = game.clone();
        for (node, comment) in game.nodes().filter_map(|node| Some((node, self.of(game, node)?.comment()?))) {
            annotated.add_comment(node, &comment.to_string());
        }
        annotated
    }
}

/// The moves of one line that have been judged so far.
pub(crate) struct Report<'a> {
    pub moves: Vec<(NodeId, &'a Judgement)>,
}

/// How one side played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub moves: usize,
    pub best_moves: usize,
    pub discs_lost: f64,
    /// In the order of [`Mark::ALL`].
    pub marks: [usize; 3],
}

impl<'a> Report<'a> {
    pub fn new(game: &Game, line: impl IntoIterator<Item = NodeId>, verdicts: &'a Verdicts) -> Report<'a> {
        Report { moves: line.into_iter().filter_map(|node| Some((node, verdicts.of(game, node)?))).collect() }
    }

    pub fn summary(&self, side: Color) -> Summary {
        let own = || {
            self.moves
                .iter()
                .map(|(_, judgement)| judgement)
                .filter(move |judgement| judgement.side() == side)
        };
        Summary {
            moves: own().count(),
            best_moves: own().filter(|judgement| judgement.best == judgement.played).count(),
            discs_lost: own().fold(0.0, |lost, judgement| lost + judgement.loss().discs()),
            marks: Mark::ALL.map(|mark| own().filter(|judgement| judgement.mark == Some(mark)).count()),
        }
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
        message!("review-summary", best, moves, lost, inaccuracies, mistakes, blunders)
    }
}
