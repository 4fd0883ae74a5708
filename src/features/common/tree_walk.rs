//! Stepping through the tree of a search, in the Lab or in a lesson.

use std::ops::RangeInclusive;

use crate::app::{BoardView, Go, Input};
use crate::board::{Move, Position};
use crate::eval::Classic;
use crate::trial::Trial;
use crate::trial::tree::{Event, Knowledge, ROOT, Tree, Value};
use crate::words::{Message, Phrase, message};

/// The table finds a position again only from four moves on. A deeper tree could not be taken in.
pub(crate) const TREE_DEPTHS: RangeInclusive<u32> = 2..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreeCommand {
    Choose(Trial),
    /// Shows a node's board.
    Select(usize),
}

pub(crate) struct TreeWalk {
    pub trial: Trial,
    pub tree: Tree,
    /// How many of its moments have happened.
    pub moments: usize,
    pub knowledge: Vec<Knowledge>,
    pub is_running: bool,
    selected: Option<usize>,
    classic: Classic,
}

impl TreeWalk {
    /// Returns `None` if the game is too near its end. The search is of some thousands of nodes, and needs no job.
    pub fn new(position: Position, trial: Trial, classic: Classic) -> Option<TreeWalk> {
        let deepest = position.empties().saturating_sub(1).min(*TREE_DEPTHS.end());
        if position.is_over() || deepest < *TREE_DEPTHS.start() {
            return None;
        }
        let trial = Trial { depth: trial.depth.clamp(*TREE_DEPTHS.start(), deepest), ..trial };
        let tree = Tree::of(position, trial, classic).ok()?;
        let knowledge = tree.knowledge(0);
        Some(TreeWalk { trial, tree, moments: 0, knowledge, is_running: false, selected: None, classic })
    }

    pub fn is_finished(&self) -> bool {
        self.moments == self.tree.moments.len()
    }

    fn go_to(&mut self, moments: usize) {
        self.moments = moments.min(self.tree.moments.len());
        (self.knowledge, self.selected) = (self.tree.knowledge(self.moments), None);
        self.is_running &= !self.is_finished();
    }

    pub fn apply(&mut self, command: TreeCommand) {
        match command {
            TreeCommand::Select(node) if node < self.tree.nodes.len() => {
                (self.selected, self.is_running) = (Some(node), false)
            }
            TreeCommand::Select(_) => {}
            TreeCommand::Choose(trial) => {
                let Some(mut other) = TreeWalk::new(self.tree.nodes[ROOT].position, trial, self.classic)
                else {
                    return;
                };
                // Whoever has seen one search to its end wants to compare the ends.
                other.go_to(if self.is_finished() { usize::MAX } else { 0 });
                *self = other;
            }
        }
    }

    pub fn input(&mut self, input: Input) {
        let was_running = std::mem::take(&mut self.is_running);
        match input {
            Input::Tick if was_running => {
                self.is_running = true;
                self.go_to(self.moments + 1);
            }
            Input::MoveNow => {
                self.go_to(if self.is_finished() { 0 } else { self.moments });
                self.is_running = !was_running;
            }
            Input::Go(Go::Forward | Go::Redo) => self.go_to(self.moments + 1),
            Input::Go(Go::Back | Go::Undo) => self.go_to(self.moments.saturating_sub(1)),
            Input::Go(Go::Start) => self.go_to(0),
            Input::Go(Go::End) => self.go_to(usize::MAX),
            Input::Go(go @ (Go::NextVariation | Go::PreviousVariation)) => {
                let mut order: Vec<_> = (0..self.tree.nodes.len()).collect();
                order.sort_by_key(|&node| (self.tree.nodes[node].row, self.tree.nodes[node].ply));
                let place = order.iter().position(|&node| node == self.shown()).unwrap_or(0);
                let next = if go == Go::NextVariation { place + 1 } else { place.saturating_sub(1) };
                self.selected = order.get(next).copied().or(self.selected);
            }
            Input::Go(Go::PreviousMistake | Go::NextMistake | Go::To(_)) => {}
            Input::Click(_)
            | Input::Hint
            | Input::Swap
            | Input::PlayFromHere
            | Input::Cancel
            | Input::Tick => {}
        }
    }

    fn last_moment(&self) -> Option<(usize, Event)> {
        self.tree.moments[..self.moments].last().copied()
    }

    /// The node whose board is shown.
    pub fn shown(&self) -> usize {
        self.selected.or(self.last_moment().map(|(node, _)| node)).unwrap_or(ROOT)
    }

    pub fn view(&self) -> BoardView {
        let node = &self.tree.nodes[self.shown()];
        let ring =
            self.tree.best.and_then(Move::square).filter(|_| self.is_finished() && self.shown() == ROOT);
        let last_move = node.parent.and_then(|(_, action)| action.square());
        BoardView {
            ring,
            last_move,
            dots: node.position.legal_moves(),
            ..BoardView::of_position(node.position)
        }
    }

    /// The moves that lead to a node, and what is known of it.
    pub fn describe(&self, node: usize) -> Message {
        let ancestry =
            std::iter::successors(self.tree.nodes[node].parent, |&(above, _)| self.tree.nodes[above].parent);
        let mut actions: Vec<_> = ancestry.map(|(_, action)| action).collect();
        actions.reverse();
        let place = match node {
            ROOT => message!("tree-root"),
            _ => message!("tree-after", line = crate::words::line(actions)),
        };
        match self.knowledge[node] {
            Knowledge::Nothing | Knowledge::Open(None) => message!("tree-unknown", place),
            Knowledge::Open(Some(score)) => {
                message!("tree-so-far", place, value = self.worth(Value::Exact(score)))
            }
            Knowledge::Valued(value) => message!("tree-valued", place, value = self.worth(value)),
            Knowledge::Pruned => message!("tree-pruned", place),
        }
    }

    fn worth(&self, value: Value) -> Message {
        let (score, side) = (value.score().to_string(), self.tree.side());
        match value {
            Value::Exact(_) => message!("tree-exactly", score, side),
            Value::AtLeast(_) => message!("tree-at-least", score, side),
            Value::AtMost(_) => message!("tree-at-most", score, side),
        }
    }
}

/// What has just happened.
impl Phrase for TreeWalk {
    fn phrase(&self) -> Message {
        let Some((node, event)) = self.last_moment().filter(|_| self.selected.is_none()) else {
            let start = || message!("tree-start", side = self.tree.side(), depth = self.trial.depth);
            return self.selected.map_or_else(start, |node| self.describe(node));
        };
        let mover = self.tree.nodes[node].position.side_to_move();
        let (side, action) =
            (!mover, self.tree.nodes[node].parent.map(|(_, action)| action).or(self.tree.best));
        let square = action.map(|action| action.to_string()).unwrap_or_default();
        match event {
            Event::Finished(value, _) if node == ROOT => {
                let (count, all) = self.tree.estimates();
                message!("tree-done", square, value = self.worth(value), count, all)
            }
            Event::Tried => message!("tree-tried", side, square, mover),
            Event::TriedAgain => message!("tree-tried-again", square),
            Event::Estimated(value) => message!("tree-estimated", side, square, value = self.worth(value)),
            Event::Finished(value, 0) => message!("tree-finished", mover, square, value = self.worth(value)),
            // Further down, a cut may only answer a quick test of whether a move is the best so far.
            Event::Finished(value, count) if self.tree.nodes[node].ply > 1 => {
                message!("tree-cut-deeper", square, value = self.worth(value), count)
            }
            Event::Finished(value, count) => {
                message!("tree-cut", side, square, value = self.worth(value), count)
            }
            Event::Recalled(value) => message!("tree-recalled", square, value = self.worth(value)),
        }
    }
}
