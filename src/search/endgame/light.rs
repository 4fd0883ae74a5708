//! Around ten empty squares: the move that leaves the fewest replies goes first.

use super::parity::odd_quadrants;
use super::{NO_SCORE, PARITY_EMPTIES};
use crate::board::kernel::Kernel;
use crate::board::{Board, Square, Squares};
use crate::eval::Evaluate;
use crate::search::searcher::Searcher;
use crate::search::stack::{Frame, split};
use crate::search::table::LeafEntry;

const REPLY_COST: i32 = 16;
const ODD_QUADRANT_BONUS: i32 = 8;
const CORNER_BONUS: i32 = 4;
const FRONTIER_COST: i32 = 3;
const STORED_MOVE_BONUS: i32 = 1000;

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    #[inline(always)]
    pub(super) fn light(&mut self, stack: &mut [Frame], board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.light_node(stack, board, alpha),
        )
    }

    #[inline(always)]
    fn light_node(&mut self, stack: &mut [Frame], board: Board, alpha: i32) -> i32 {
        // 1. The opponent's stable discs may settle it.
        if let Some(ceiling) = self.stability_cut(board, alpha) {
            return ceiling;
        }

        // 2. With no move, pass or count the discs.
        let (frame, below) = split(stack);
        let moves = self.kernel.moves(board);
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => board.final_margin(),
                _ => -self.light(below, board.passed(), -alpha - 1),
            };
        }

        // 3. So may the cache.
        let (key, epoch) = (board.key(), self.caches.epoch);
        let mut known = LeafEntry { board, epoch, lower: -64, upper: 64, best: 64 };
        if let Some(entry) = self.caches.leaf(key) {
            self.stats.probes += 1;
            if entry.board == board && entry.epoch == epoch {
                self.stats.hits += 1;
                known = *entry;
                if i32::from(known.lower) > alpha {
                    return known.lower.into();
                } else if i32::from(known.upper) <= alpha {
                    return known.upper.into();
                }
            }
        }

        // 4. Order the moves.
        let (odd, last_of_tier) = (odd_quadrants(board), board.empties() == PARITY_EMPTIES + 1);
        let count = moves.count_ones() as usize;
        for (slot, square) in Squares(moves).enumerate() {
            let flips = self.kernel.flips(board, square);
            let child = board.after(square, flips);
            if !last_of_tier && let Some(entry) = self.caches.leaf(child.key()) {
                self.kernel.prefetch(entry);
            }
            let stored = STORED_MOVE_BONUS * i32::from(usize::from(known.best) == square.index());
            let priority = if self.techniques.ordering {
                stored + self.quick_priority(square, child, odd)
            } else {
                -(slot as i32)
            };
            frame.moves.put(slot, square, flips, priority);
        }

        // 5. Search them until one cuts.
        let mut best = NO_SCORE;
        for next in 0..count {
            let (square, flips) = frame.moves.take(next, count);
            let child = board.after(square, flips);
            self.stats.nodes += 1;
            best = best.max(-if last_of_tier {
                self.parity(child, -alpha - 1)
            } else {
                self.light(below, child, -alpha - 1)
            });
            if best > alpha {
                (known.lower, known.best) = (best as i8, square.index() as u16);
                break;
            }
        }
        if best <= alpha {
            known.upper = best as i8;
        }
        if let Some(entry) = self.caches.leaf(key) {
            *entry = known;
        }
        best
    }

    /// Judges a move without the evaluation.
    #[inline(always)]
    pub(super) fn quick_priority(&self, square: Square, child: Board, odd: u64) -> i32 {
        let is_in = |squares: u64| (squares >> square.index() & 1) as i32;
        let frontier = (Squares(child.opponent).grown().0 & child.empty()).count_ones() as i32;
        ODD_QUADRANT_BONUS * is_in(odd) + CORNER_BONUS * is_in(Squares::CORNERS.0)
            - FRONTIER_COST * frontier
            - REPLY_COST * self.weighted_mobility(child)
    }
}
