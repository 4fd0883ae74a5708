//! What each move would have cost at the nodes of a real proof: the data that the guide is fitted to.

use arrayvec::ArrayVec;

use super::endgame::Expect;
use super::searcher::Searcher;
use super::{Engine, Limits, Unwatched};
use crate::board::kernel::{Kernel, Portable, with_kernel};
use crate::board::{Board, Position, Square, Squares};
use crate::eval::{Classic, Evaluation};

#[derive(Clone, Copy)]
pub(crate) struct MoveCost {
    pub square: Square,
    /// Whether it settles the position.
    pub cuts: bool,
    /// The nodes that it takes to find that out.
    pub nodes: u32,
}

/// A position in which some move scores above `alpha`.
#[derive(Clone, Copy)]
pub(crate) struct CutNode {
    pub board: Board,
    pub alpha: i32,
}

impl Engine {
    /// Solves a position, and lists the cut nodes that are left in the table.
    pub(crate) fn cut_nodes(&mut self, position: Position, evaluation: &Evaluation) -> Vec<CutNode> {
        self.forget();
        let margin = self.search(position, evaluation, &Limits::SOLVE, &mut Unwatched).score.whole_discs();
        let proven = self.table.proven_lower_bounds().filter_map(|(board, lower)| {
            // The table does not hold the window. Short of a pass, it is the root's, as the mover sees it.
            let same_side = board.empties() % 2 == position.empties() % 2;
            let alpha = if same_side { margin } else { -margin } - 1;
            (lower > alpha).then_some(CutNode { board, alpha })
        });
        proven.collect()
    }

    /// Searches each move from empty caches. The node must be too near the end to need an evaluation.
    pub(crate) fn move_costs(&mut self, node: CutNode) -> ArrayVec<MoveCost, 16> {
        let costs = Squares(Portable.moves(node.board)).map(|square| {
            self.forget();
            let (child, caches, monitor) =
                (node.board.play(Portable, square), self.table.begin_search(), &mut Unwatched);
            with_kernel!(self.cpu, |kernel| {
                let mut searcher =
                    Searcher::new(kernel, Classic::tuned(), caches, &mut self.gains, &Limits::SOLVE, monitor);
                let cuts = searcher
                    .prove(&mut self.stack, child, -node.alpha - 1, Expect::NoCut)
                    .is_ok_and(|score| -score > node.alpha);
                MoveCost { square, cuts, nodes: searcher.stats.nodes as u32 + 1 }
            })
        });
        costs.collect()
    }
}
