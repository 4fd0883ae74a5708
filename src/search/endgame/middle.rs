//! From twelve to sixteen empty squares. Evaluating every move would take most of the time here, so a move is
//! evaluated only when it is next in line, and then falls back by as much as it disappoints.

use super::effort::{Effort, ease, effort_of_replies};
use super::{LIGHT_EMPTIES, NO_SCORE, divide};
use crate::board::kernel::{Children, Kernel, Rank};
use crate::board::{Board, Square};
use crate::eval::{DISC, Evaluate};
use crate::search::searcher::{Searcher, Stopped};
use crate::search::stack::{Frame, split};

/// With fewer empty squares the guide alone orders the moves.
const EVALUATED_EMPTIES: u32 = 13;
/// This far below its target a position is likely to have every move searched, in whatever order.
const HOPELESS: i32 = 10 * DISC;
/// How much better than the position itself a move is taken to be until it has been evaluated.
const HOPE: i32 = 2 * DISC;

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Searches the moves, of which there is at least one, until one cuts. Returns the best with its score.
    #[inline(always)]
    pub(super) fn try_few_moves(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        moves: u64,
        stored: Option<Square>,
        alpha: i32,
    ) -> Result<(i32, Square), Stopped> {
        let (Frame { children, .. }, below) = split(stack);
        let (count, target) = (moves.count_ones() as Rank, divide(alpha));
        let move_to = |child: Board| Square::first_of(board.empty() ^ child.empty());
        let evaluating = E::PREDICTS_MARGIN
            && self.techniques.ordering
            && count > 1
            && board.empties() >= EVALUATED_EMPTIES;

        // 1. Rank the moves by the guide, while what is known of their positions arrives from memory.
        self.kernel.expand::<true>(board, moves, self.guide.costs(board.empties()), children);
        for slot in 0..count {
            self.prefetch_child(children.get(slot).0);
            if evaluating {
                self.prefetch_estimate(children.get(slot).0);
            }
        }
        let lead = if evaluating { self.evaluate(board) - target } else { -HOPELESS };
        let evaluating = lead > -HOPELESS;
        for slot in 0..count {
            let (child, replies) = children.get(slot);
            let mut cost = 0;
            if self.techniques.ordering && count > 1 {
                cost = i32::from(children.cost(slot)) + self.guide.pattern_cost(self.kernel, child);
            }
            children.set_cost(slot, cost + if evaluating { effort_of_replies(replies) * 3 / 4 } else { 0 });
        }

        // 2. The table may know a child that cuts.
        if board.empties() > LIGHT_EMPTIES + 1 {
            for slot in 0..count {
                let child = children.get(slot).0;
                if let Some(score) = self.known_cut(child, alpha) {
                    return Ok((score, move_to(child)));
                }
            }
        }

        // 3. Take the cheapest move: to evaluate it, or if that has been done, to search it.
        let mut unevaluated: u32 = if evaluating { u32::MAX } else { 0 };
        if let Some(square) = stored {
            let slot = (moves & (square.bit() - 1)).count_ones() as Rank;
            children.set_cost(slot, 0);
            unevaluated &= !(1 << slot);
        }
        let (mut best_score, mut best, mut left) = (NO_SCORE, Square::A1, count);
        while left > 0 && best_score <= alpha {
            let slot = children.least_from(0) % Children::MOST as Rank;
            let child = children.get(slot).0;
            if unevaluated >> slot & 1 == 1 && left > 1 {
                unevaluated ^= 1 << slot;
                let disappointment: Effort = ease(lead + HOPE) - ease(-self.evaluate(child) - target);
                children.set_cost(slot, i32::from(children.cost(slot)) + disappointment);
            } else {
                self.stats.nodes += 1;
                let score = -self.prove(below, child, -alpha - 1)?;
                if score > best_score {
                    (best_score, best) = (score, move_to(child));
                }
                children.remove(slot);
                left -= 1;
            }
        }
        Ok((best_score, best))
    }

    /// Starts to load whatever the child's tier remembers of it.
    #[inline(always)]
    pub(super) fn prefetch_child(&mut self, child: Board) {
        if child.empties() > LIGHT_EMPTIES {
            self.prefetch(child);
        } else if let Some(entry) = self.caches.leaf(child.key()) {
            self.kernel.prefetch(entry);
        }
    }
}
