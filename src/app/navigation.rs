//! Moving the cursor through the tree.

use std::iter::successors;

use super::{App, Tab};
use crate::board::Color;
use crate::game::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Go {
    /// To the last human decision, and the game goes on from there.
    Undo,
    Redo,
    /// One move, and the computer waits.
    Back,
    Forward,
    Start,
    End,
    PreviousVariation,
    NextVariation,
    PreviousMistake,
    NextMistake,
    To(NodeId),
}

impl App {
    pub(super) fn go(&mut self, go: Go) {
        if self.editor.is_some() {
            return;
        }
        if matches!(go, Go::PreviousMistake | Go::NextMistake) {
            if self.retry.is_some() {
                return self.retry_neighbour(go == Go::NextMistake);
            }
            self.enter_review();
        }
        let Some(target) = self.target(go) else { return };
        self.retry = None;
        self.demonstration.iter_mut().for_each(|demonstration| demonstration.remaining.clear());
        // A review that comes back to the game follows the game again, and not the variation that it left.
        let returns = self.is_on_main_line(target);
        if returns && self.tab == Tab::Review && !matches!(go, Go::Back | Go::Undo) {
            self.game.go_to(self.main);
        }
        self.demonstration.take_if(|_| returns);
        self.game.go_to(target);
        // Undo comes to rest where a human decides. Between two computers there is no such place.
        let resumes =
            matches!(go, Go::Undo | Go::Redo) && Color::BOTH.into_iter().any(|side| self.is_human(side));
        self.paused = !resumes || self.tab == Tab::Review;
    }

    /// Where a step would lead, unless it would go nowhere.
    pub fn target(&self, go: Go) -> Option<NodeId> {
        let (game, cursor) = (&self.game, self.game.cursor());
        let by_decisions = self.tab != Tab::Review && self.sole_human().is_some();
        let is_stop = |node: &NodeId| {
            !by_decisions
                || (self.is_human(game.position_at(*node).side_to_move()) && game.result_at(*node).is_none())
        };
        let resigned = game.parent(cursor).filter(|_| game.square(cursor).is_none());
        let target = match go {
            Go::Undo => resigned.or_else(|| game.ancestry(cursor).skip(1).find(is_stop)),
            Go::Redo => successors(game.chosen_child(cursor), |&node| game.chosen_child(node))
                .find(is_stop)
                .or(Some(game.end())),
            Go::Back => game.parent(cursor),
            Go::Forward => game.chosen_child(cursor),
            Go::Start => Some(NodeId::ROOT),
            Go::End => Some(game.end()),
            Go::PreviousVariation | Go::NextVariation => self.other_variation(go == Go::NextVariation),
            Go::PreviousMistake => {
                self.mistakes().rfind(|&node| game.move_number(node) < game.move_number(cursor))
            }
            Go::NextMistake => {
                self.mistakes().find(|&node| game.move_number(node) > game.move_number(cursor))
            }
            Go::To(node) => Some(node).filter(|node| node.index() < game.nodes().len()),
        };
        target.filter(|&target| target != cursor)
    }

    /// The neighbouring branch of the nearest fork: behind the cursor, or else just ahead of it.
    fn other_variation(&self, next: bool) -> Option<NodeId> {
        let game = &self.game;
        let ahead = game.chosen_child(game.cursor());
        let mut forks =
            game.ancestry(game.cursor()).take(1).chain(ahead).chain(game.ancestry(game.cursor()).skip(1));
        forks.find_map(|node| {
            let siblings: Vec<_> = game.children(game.parent(node)?).collect();
            let place =
                siblings.iter().position(|&sibling| sibling == node).filter(|_| siblings.len() > 1)?;
            Some(siblings[(place + if next { 1 } else { siblings.len() - 1 }) % siblings.len()])
        })
    }

    /// The game proper, from the start.
    pub fn main_line(&self) -> Vec<NodeId> {
        let mut line: Vec<_> = self.game.ancestry(self.main).collect();
        line.reverse();
        line
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.game.ancestry(self.main).any(|main| main == node)
    }

    /// The marked moves of the game proper, in order.
    pub(super) fn mistakes(&self) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        self.main_line().into_iter().filter(|&node| {
            self.verdicts.of(&self.game, node).is_some_and(|judgement| judgement.mark.is_some())
        })
    }
}
