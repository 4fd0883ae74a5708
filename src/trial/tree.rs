//! The tree of one small search, from a trace of it, and how much of it is known at each moment.

use std::cell::RefCell;

use super::search::Trial;
use crate::board::{Color, Move, Position};
use crate::eval::{Classic, Score};
use crate::search::{Analysis, Monitor, OutOfMemory, Visit};

pub(crate) const ROOT: usize = 0;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub position: Position,
    /// The parent, and the move that leads here from it.
    pub parent: Option<(usize, Move)>,
    /// The children in the order of the search, followed by those that it never tried.
    pub children: Vec<usize>,
    /// The moves from the root, passes included.
    pub ply: usize,
    /// The node's row in a drawing of the tree, which it shares with its first child.
    pub row: usize,
    /// The last line of all that is below it.
    pub last_row: usize,
}

/// Scores are for the side to move at the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Exact(Score),
    AtLeast(Score),
    AtMost(Score),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Tried,
    /// A quick test has shown it to be the best so far, and now its value is wanted.
    TriedAgain,
    /// The node was valued at the depth of the search, or at the end of the game.
    Estimated(Value),
    /// The node's search has ended, and this many of its moves were never tried.
    Finished(Value, usize),
    /// The table had its value.
    Recalled(Value),
}

/// What is known of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Knowledge {
    #[default]
    Nothing,
    /// The node is being searched, and this is its best score so far.
    Open(Option<Score>),
    Valued(Value),
    Pruned,
}

pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    /// What the search did in its last pass, and at which node.
    pub moments: Vec<(usize, Event)>,
    pub best: Option<Move>,
}

/// Keeps the visits of the last pass. The earlier ones only serve to order its moves.
struct LastPass<'a> {
    visits: &'a RefCell<Vec<Visit>>,
    kept: Vec<Visit>,
}

impl Monitor for LastPass<'_> {
    fn must_stop(&mut self, _: u64) -> bool {
        false
    }

    fn go_deeper(&mut self, _: &Analysis) -> bool {
        self.kept = self.visits.take();
        true
    }
}

/// A node that the search is in.
struct Open {
    node: usize,
    window: (i32, i32),
    tried: Vec<usize>,
    /// Whether anything below it was left out, without which its score is exact.
    is_cut: bool,
}

impl Value {
    pub fn score(self) -> Score {
        let (Value::Exact(score) | Value::AtLeast(score) | Value::AtMost(score)) = self;
        score
    }
}

impl Tree {
    /// The depth has to be less than the number of empty squares, or the solver would take over.
    pub fn of(position: Position, trial: Trial, classic: Classic) -> Result<Tree, OutOfMemory> {
        let visits = RefCell::new(Vec::new());
        let mut last_pass = LastPass { visits: &visits, kept: Vec::new() };
        let report = |visit| visits.borrow_mut().push(visit);
        let analysis = trial.engine()?.trace(position, classic, &trial.limits(), &mut last_pass, &report);

        let mut tree =
            Tree { nodes: Vec::new(), moments: Vec::new(), best: analysis.best().map(|it| it.action) };
        tree.grow(position, None, trial.depth);
        tree.follow(&last_pass.kept, trial.pruning);
        tree.moments.push((ROOT, Event::Finished(Value::Exact(analysis.score), 0)));
        tree.arrange();
        Ok(tree)
    }

    /// Adds a node with all that plain minimax would see below it. A pass costs no depth.
    fn grow(&mut self, position: Position, parent: Option<(usize, Move)>, depth: u32) -> usize {
        let (node, ply) = (self.nodes.len(), parent.map_or(0, |(parent, _)| self.nodes[parent].ply + 1));
        self.nodes.push(Node { position, parent, children: Vec::new(), ply, row: 0, last_row: 0 });
        let actions =
            position.legal_moves().map(Move::Place).chain(position.must_pass().then_some(Move::Pass));
        for action in actions.filter(|_| depth > 0) {
            let after = position.play(action).expect("it is legal");
            let child = self.grow(after, Some((node, action)), depth - u32::from(action != Move::Pass));
            self.nodes[node].children.push(child);
        }
        node
    }

    /// Plain minimax takes no notice of the windows.
    fn follow(&mut self, visits: &[Visit], is_pruning: bool) {
        let mut path = vec![Open { node: ROOT, window: (0, 0), tried: Vec::new(), is_cut: false }];
        for &visit in visits {
            let parent = path.last_mut().expect("the root is never left");
            match visit {
                Visit::Enter { board, alpha, beta } => {
                    let mut children = self.nodes[parent.node].children.iter().copied();
                    let node =
                        children.find(|&it| self.nodes[it].position.board() == board).expect("it is a child");
                    let is_new = !parent.tried.contains(&node);
                    parent.tried.extend(is_new.then_some(node));
                    if !self.nodes[node].children.is_empty() {
                        self.moments.push((node, if is_new { Event::Tried } else { Event::TriedAgain }));
                    }
                    path.push(Open { node, window: (alpha, beta), tried: Vec::new(), is_cut: false });
                }
                Visit::Leave { score } => {
                    let Open { node, window, tried, is_cut } = path.pop().expect("it was entered");
                    let untried = self.nodes[node].children.len() - tried.len();
                    let is_cut = is_cut || untried > 0;
                    let value = self.value(node, score, Some(window).filter(|_| is_cut && is_pruning));
                    let event = match (tried.len(), untried) {
                        (0, 0) => Event::Estimated(value),
                        (0, _) => Event::Recalled(value),
                        _ => Event::Finished(value, untried),
                    };
                    self.moments.push((node, event));
                    path.last_mut().expect("the root is never left").is_cut |= is_cut;
                }
            }
        }
    }

    /// A score outside its window is only a bound, which turns round with the side.
    fn value(&self, node: usize, score: i32, window: Option<(i32, i32)>) -> Value {
        let is_own = self.is_roots_turn(node);
        let for_root = Score::new(if is_own { score } else { -score });
        match window.map(|(alpha, beta)| (score <= alpha, score >= beta)) {
            None | Some((false, false)) => Value::Exact(for_root),
            Some((_, is_high)) if is_high == is_own => Value::AtLeast(for_root),
            Some(_) => Value::AtMost(for_root),
        }
    }

    /// Puts children in the order of the search, and gives each node its line.
    fn arrange(&mut self) {
        let mut first_seen = vec![usize::MAX; self.nodes.len()];
        self.moments.iter().enumerate().rev().for_each(|(moment, &(node, _))| first_seen[node] = moment);
        self.nodes.iter_mut().for_each(|node| node.children.sort_by_key(|&child| first_seen[child]));
        self.place(ROOT, 0);
    }

    /// Returns the next free line.
    fn place(&mut self, node: usize, row: usize) -> usize {
        let below =
            self.nodes[node].children.clone().into_iter().fold(row, |row, child| self.place(child, row));
        (self.nodes[node].row, self.nodes[node].last_row) = (row, below.max(row + 1) - 1);
        below.max(row + 1)
    }

    pub fn side(&self) -> Color {
        self.nodes[ROOT].position.side_to_move()
    }

    pub fn is_roots_turn(&self, node: usize) -> bool {
        self.nodes[node].position.side_to_move() == self.side()
    }

    /// What is known of each node after this many moments.
    pub fn knowledge(&self, moments: usize) -> Vec<Knowledge> {
        let mut known = vec![Knowledge::Nothing; self.nodes.len()];
        known[ROOT] = Knowledge::Open(None);
        for &(node, event) in &self.moments[..moments] {
            let value = match event {
                Event::Tried | Event::TriedAgain => {
                    self.mark(node, Knowledge::Nothing, &mut known);
                    known[node] = Knowledge::Open(None);
                    continue;
                }
                Event::Estimated(value) | Event::Finished(value, _) | Event::Recalled(value) => value,
            };
            known[node] = Knowledge::Valued(value);
            for &child in &self.nodes[node].children {
                if known[child] == Knowledge::Nothing {
                    self.mark(child, Knowledge::Pruned, &mut known);
                }
            }
            if let Some((parent, _)) = self.nodes[node].parent {
                known[parent] = Knowledge::Open(self.best_so_far(parent, &known));
            }
        }
        known
    }

    /// A node and all that is below it.
    fn mark(&self, node: usize, knowledge: Knowledge, known: &mut [Knowledge]) {
        known[node] = knowledge;
        self.nodes[node].children.iter().for_each(|&child| self.mark(child, knowledge, known));
    }

    fn best_so_far(&self, node: usize, known: &[Knowledge]) -> Option<Score> {
        let score = |&child: &usize| {
            if let Knowledge::Valued(value) = known[child] { Some(value.score()) } else { None }
        };
        let scores = self.nodes[node].children.iter().filter_map(score);
        if self.is_roots_turn(node) { scores.max() } else { scores.min() }
    }

    /// How many positions the search estimated, and how many plain minimax does.
    pub fn estimates(&self) -> (usize, usize) {
        let estimated = self.moments.iter().filter(|(_, event)| matches!(event, Event::Estimated(_)));
        // A move that is searched again has its boards estimated twice, but the tree shows them once.
        (
            estimated.map(|(node, _)| node).collect::<std::collections::HashSet<_>>().len(),
            self.nodes[ROOT].last_row + 1,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::kernel::Portable;
    use crate::board::oracle;
    use crate::eval::{DISC, Evaluate};

    #[test]
    fn every_value_in_a_trace_is_true_and_the_search_is_the_untraced_one() {
        let (classic, mut recalled, mut passes) = (Classic::tuned(), 0, 0);
        for (seed, empties, depth) in
            [(1, 50, 2), (2, 30, 3), (3, 6, 3), (4, 5, 4), (5, 58, 4), (6, 7, 4), (7, 8, 3)]
        {
            let position = oracle::random_position(seed, empties);
            for switches in 0..8 {
                let trial = Trial::plain(depth).with(switches & 1 > 0, switches & 2 > 0, switches & 4 > 0);
                let tree = Tree::of(position, trial, classic).unwrap();
                let untraced = trial.run(position, classic, &|| false).unwrap().unwrap();
                let known = tree.knowledge(tree.moments.len());
                assert_eq!(
                    (tree.best, known[ROOT]),
                    (untraced.best, Knowledge::Valued(Value::Exact(untraced.score)))
                );
                assert!(!known.contains(&Knowledge::Nothing));
                assert!(switches > 0 || !known.contains(&Knowledge::Pruned));
                assert!(switches != 3 || empties != 30 || 2 * tree.estimates().0 < tree.estimates().1);

                for (node, knowledge) in known.into_iter().enumerate() {
                    let (Knowledge::Valued(value), at) = (knowledge, tree.nodes[node].position) else {
                        continue;
                    };
                    let left = depth - (position.empties() - at.empties());
                    let truth =
                        oracle::minimax(at.board(), left, DISC, &|board| classic.evaluate(Portable, board));
                    let truth = Score::new(if tree.is_roots_turn(node) { truth } else { -truth });
                    assert!(
                        match value {
                            Value::Exact(score) => truth == score,
                            Value::AtLeast(score) => truth >= score,
                            Value::AtMost(score) => truth <= score,
                        },
                        "{value:?} for {truth} in {trial:?} of {position}"
                    );
                }
                recalled +=
                    tree.moments.iter().filter(|(_, event)| matches!(event, Event::Recalled(_))).count();
                passes +=
                    tree.nodes.iter().filter(|node| matches!(node.parent, Some((_, Move::Pass)))).count();
            }
        }
        assert!(recalled > 0 && passes > 0, "{recalled} {passes}");
    }
}
