//! Watching the depth-limited search node by node. It is the same code as any other search, compiled once more for
//! an evaluation that asks for the reports, so no other search pays for them.

use super::searcher::Searcher;
use super::{Analysis, Engine, Limits, Monitor, stack};
use crate::board::kernel::{Kernel, Portable};
use crate::board::{Board, Position};
use crate::eval::{Classic, Evaluate, Mobility, Spread};

/// Scores are for the side to move at the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    /// The search enters a position. Only a score between the two bounds will be exact.
    Enter {
        board: Board,
        alpha: i32,
        beta: i32,
    },
    Leave {
        score: i32,
    },
}

impl Engine {
    /// Searches with the classic evaluation, and reports every node below the root.
    pub(crate) fn trace(
        &mut self,
        position: Position,
        classic: Classic,
        limits: &Limits,
        monitor: &mut dyn Monitor,
        report: &dyn Fn(Visit),
    ) -> Analysis {
        let (caches, stack) = (self.table.begin_search(), &mut self.stack[..]);
        stack::reset(stack);
        Searcher::new(Portable, Traced { classic, report }, caches, &mut self.gains, limits, monitor).run(
            stack,
            position.board(),
            limits,
        )
    }
}

#[derive(Clone, Copy)]
struct Traced<'a> {
    classic: Classic,
    report: &'a dyn Fn(Visit),
}

impl Evaluate for Traced<'_> {
    const PREDICTS_MARGIN: bool = Classic::PREDICTS_MARGIN;

    fn estimate<K: Kernel>(&self, kernel: K, board: Board, mobility: Mobility) -> i32 {
        self.classic.estimate(kernel, board, mobility)
    }

    fn spread(&self) -> Option<&Spread> {
        self.classic.spread()
    }

    fn entered(&self, board: Board, alpha: i32, beta: i32) {
        (self.report)(Visit::Enter { board, alpha, beta });
    }

    fn left(&self, score: i32) -> i32 {
        (self.report)(Visit::Leave { score });
        score
    }
}
