//! From five to eleven empty squares, where a few counts order the moves.

use super::last::Finisher;
use super::{NO_SCORE, QUADRANT_EMPTIES};
use crate::board::Board;
use crate::board::kernel::{Children, Kernel, Rank};
use crate::eval::Evaluate;
use crate::search::searcher::Searcher;
use crate::search::stack::{Frame, split};
use crate::search::table::LeafEntry;

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Seven or more empty squares. The caller has the moves at hand.
    #[inline(always)]
    pub(super) fn light(&mut self, stack: &mut [Frame], board: Board, moves: u64, alpha: i32) -> i32 {
        self.kernel.enter_with(
            self,
            board,
            moves,
            alpha,
            stack,
            #[inline(always)]
            |this, board, moves, alpha, stack| this.light_node(stack, board, moves, alpha),
        )
    }

    #[inline(always)]
    fn light_node(&mut self, stack: &mut [Frame], board: Board, moves: u64, alpha: i32) -> i32 {
        let (key, epoch, empties) = (board.key(), self.caches.epoch, board.empties());
        if let Some(entry) = self.caches.leaf(key) {
            self.kernel.prefetch(entry);
        }

        // 1. The opponent's stable discs may settle it.
        if let Some(ceiling) = self.stability_cut(board, alpha) {
            return ceiling;
        }

        // 2. With no move, pass or count the discs.
        let (Frame { children, .. }, below) = split(stack);
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => board.final_margin(),
                moves => -self.light(below, board.passed(), moves, -alpha - 1),
            };
        }

        // 3. Rank the moves, which takes about as long as the cache's entry does to arrive.
        let mut rank = self.kernel.expand::<true>(board, moves, self.guide.costs(empties), children);

        // 4. The cache may know the answer, or the move that cut before.
        let mut known = LeafEntry { board, epoch, lower: -64, upper: 64, best: Children::NO_RANK };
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
        if !self.techniques.ordering {
            (0..moves.count_ones() as Rank).for_each(|slot| children.set_cost(slot, 0));
            rank = children.least_from(0);
        } else if known.best != Children::NO_RANK {
            children.set_cost(known.best, 0);
            rank = children.least_from(0);
        }

        // 5. Search the moves until one cuts.
        let (mut best, mut left) = (NO_SCORE, moves);
        loop {
            let ((child, replies), next) = (children.get(rank), children.least_from(rank + 1));
            self.stats.nodes += 1;
            best = best.max(-if empties == QUADRANT_EMPTIES {
                self.small::<6>(below, child, replies, -alpha - 1)
            } else {
                if let Some(entry) = self.caches.leaf(children.get(next).0.key()) {
                    self.kernel.prefetch(entry);
                }
                self.light(below, child, replies, -alpha - 1)
            });
            left &= left - 1;
            if (best > alpha) | (left == 0) {
                break;
            }
            rank = next;
        }
        if best > alpha {
            (known.lower, known.best) = (best as i8, rank);
        } else {
            known.upper = best as i8;
        }
        if let Some(entry) = self.caches.leaf(key) {
            *entry = known;
        }
        best
    }

    /// Five or six empty squares, which are not worth remembering.
    #[inline(always)]
    pub(super) fn small<const EMPTIES: u32>(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> i32 {
        self.kernel.enter_with(
            self,
            board,
            moves,
            alpha,
            stack,
            #[inline(always)]
            |this, board, moves, alpha, stack| this.small_node::<EMPTIES>(stack, board, moves, alpha),
        )
    }

    #[inline(always)]
    fn small_node<const EMPTIES: u32>(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> i32 {
        if let Some(ceiling) = self.stability_cut(board, alpha) {
            return ceiling;
        }
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => board.final_margin(),
                moves => -self.small::<EMPTIES>(stack, board.passed(), moves, -alpha - 1),
            };
        }
        let (Frame { children, .. }, below) = split(stack);
        let mut rank = self.kernel.expand::<false>(board, moves, self.guide.costs(EMPTIES), children);
        let (mut best, mut left) = (NO_SCORE, moves);
        loop {
            let (child, replies) = children.get(rank);
            self.stats.nodes += 1;
            best = best.max(-if const { EMPTIES == 5 } {
                self.four(child, replies, -alpha - 1)
            } else {
                self.small::<5>(below, child, replies, -alpha - 1)
            });
            left &= left - 1;
            if (best > alpha) | (left == 0) {
                return best;
            }
            rank = children.least_from(rank + 1);
        }
    }

    #[inline(always)]
    pub(super) fn four(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        if let Some(ceiling) = self.stability_cut(board, alpha) {
            return ceiling;
        }
        let mut finisher = self.finisher();
        let score = finisher.four(board, moves, alpha);
        self.stats.nodes += finisher.nodes;
        score
    }

    #[inline(always)]
    pub(super) fn finisher(&self) -> Finisher<K> {
        Finisher { kernel: self.kernel, last_flips: self.last_flips, nodes: 0 }
    }
}
