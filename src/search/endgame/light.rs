//! From five to eleven empty squares, where most of a proof lies.
//!
//! By now one side is nearly always far ahead of its target. Almost any of its moves cuts, so it wants the one
//! that brings enough stable discs soonest. The other side has every move refuted, in whatever order.

use super::children::Ranking;
use super::{Expect, NO_SCORE};
use crate::board::Board;
use crate::board::kernel::{Exchanges, Kernel, MOST_MOVES, Node};
use crate::eval::Evaluate;
use crate::search::searcher::Searcher;
use crate::search::stack::{Frame, split};
use crate::search::table::LeafEntry;

/// Positions with fewer empty squares are not worth remembering, and each number of them has code of its own.
const CACHED_EMPTIES: u32 = 7;

/// The empty squares of a node in the code for `EMPTIES`, in a way that tells the compiler all that is known.
#[inline(always)]
fn empties_of<const EMPTIES: u32>(node: &Node) -> u32 {
    if EMPTIES < CACHED_EMPTIES { EMPTIES } else { node.board.empties().max(EMPTIES) }
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Four or more empty squares.
    #[inline(always)]
    pub(super) fn light(
        &mut self,
        stack: &mut [Frame],
        node: &Node,
        empties: u32,
        alpha: i32,
        expect: Expect,
    ) -> i32 {
        match empties {
            CACHED_EMPTIES.. => self.light_as::<CACHED_EMPTIES>(stack, node, alpha, expect),
            6 => self.light_as::<6>(stack, node, alpha, expect),
            5 => self.light_as::<5>(stack, node, alpha, expect),
            _ => self.finish(
                #[inline(always)]
                |finisher| finisher.four(node.board, node.moves, alpha),
            ),
        }
    }

    #[inline(always)]
    fn light_as<const EMPTIES: u32>(
        &mut self,
        stack: &mut [Frame],
        node: &Node,
        alpha: i32,
        expect: Expect,
    ) -> i32 {
        match expect {
            Expect::Cut => self.kernel.enter_with(
                self,
                stack,
                node,
                alpha,
                (),
                #[inline(always)]
                |this, stack, node, alpha, ()| this.attack::<EMPTIES>(stack, node, alpha),
            ),
            Expect::NoCut => self.kernel.enter_with(
                self,
                stack,
                node,
                alpha,
                (),
                #[inline(always)]
                |this, stack, node, alpha, ()| this.defend::<EMPTIES>(stack, node, alpha),
            ),
        }
    }

    /// Searches a node that is expected to cut.
    #[inline(always)]
    fn attack<const EMPTIES: u32>(&mut self, stack: &mut [Frame], node: &Node, alpha: i32) -> i32 {
        if node.moves == 0 {
            return self.pass::<EMPTIES>(stack, node, alpha, Expect::NoCut);
        }
        let ((Frame { children, .. }, below), empties) = (split(stack), empties_of::<EMPTIES>(node));
        let cached = EMPTIES >= CACHED_EMPTIES;

        // 1. Rank the moves, which takes about as long as the cache's entry does to arrive.
        if cached {
            self.prefetch_leaf(node.board);
        }
        self.stats.nodes += 1;
        let mut rank = match children.rank(self.kernel, self.guide, node, empties, alpha) {
            Ranking::Cut { score, .. } => return score,
            Ranking::Least(rank) => rank,
        };

        // 2. The cache may know the answer.
        if cached && let Some(score) = self.recall_leaf(node.board, alpha) {
            return score;
        }

        // 3. Search the moves until one cuts.
        let (mut best, mut left, mut expect) = (NO_SCORE, node.moves, Expect::NoCut);
        loop {
            best = best.max(-self.light(below, children.get(rank), empties - 1, -alpha - 1, expect));
            left &= left - 1;
            if (best > alpha) | (left == 0) {
                break;
            }
            self.stats.nodes += 1;
            (rank, expect) = (children.least_from(rank + 1), Expect::Cut);
        }
        if cached {
            self.note_leaf(node.board, alpha, best);
        }
        best
    }

    #[inline(always)]
    fn prefetch_leaf(&mut self, board: Board) {
        if let Some(entry) = self.caches.leaf(board) {
            self.kernel.prefetch(entry);
        }
    }

    #[inline(always)]
    fn note_leaf(&mut self, board: Board, alpha: i32, score: i32) {
        let epoch = self.caches.epoch;
        if let Some(entry) = self.caches.leaf(board) {
            let (lower, upper) = if score > alpha { (score as i16, 64) } else { (-64, score as i16) };
            *entry = LeafEntry { board, epoch, lower, upper };
        }
    }

    /// A bound from the leaf cache that settles which side of `alpha` the margin is on.
    #[inline(always)]
    fn recall_leaf(&mut self, board: Board, alpha: i32) -> Option<i32> {
        let entry = *self.caches.leaf(board)?;
        self.stats.probes += 1;
        if entry.board != board || entry.epoch != self.caches.epoch {
            return None;
        }
        self.stats.hits += 1;
        let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
        if lower > alpha { Some(lower) } else { (upper <= alpha).then_some(upper) }
    }

    /// Searches a node that is not. Its transpositions are found a move later, by the other side.
    #[inline(always)]
    fn defend<const EMPTIES: u32>(&mut self, stack: &mut [Frame], node: &Node, alpha: i32) -> i32 {
        if node.moves == 0 {
            return self.pass::<EMPTIES>(stack, node, alpha, Expect::Cut);
        } else if EMPTIES > 5 && node.moves.count_ones() as usize <= MOST_MOVES {
            return self.defend_two_plies::<EMPTIES>(stack, node, alpha);
        }
        let ((Frame { children, .. }, below), empties) = (split(stack), empties_of::<EMPTIES>(node));
        let mut best = NO_SCORE;
        for child in children.list(self.kernel, node) {
            self.stats.nodes += 1;
            best = best.max(-self.light(below, child, empties - 1, -alpha - 1, Expect::Cut));
            if best > alpha {
                break;
            }
        }
        best
    }

    /// Works like [`Searcher::defend`], with the first step of [`Searcher::attack`] taken for all the moves at once.
    #[inline(always)]
    fn defend_two_plies<const EMPTIES: u32>(&mut self, stack: &mut [Frame], node: &Node, alpha: i32) -> i32 {
        let ((Frame { exchanges, .. }, below), empties) = (split(stack), empties_of::<EMPTIES>(node));
        let mut unsettled = self.kernel.exchanges(node, self.guide.aim(empties - 1, -alpha - 1), exchanges);
        let cached = empties > CACHED_EMPTIES;
        if cached {
            let mut left = unsettled;
            while left != 0 {
                self.prefetch_leaf(exchanges.after_move(left.trailing_zeros() as usize).board);
                left &= left - 1;
            }
        }
        self.stats.nodes += 2 * u64::from(node.moves.count_ones());

        // A move that stable discs have settled scores no more than `alpha`, and margins are even.
        let mut best = if unsettled.count_ones() < node.moves.count_ones() { alpha & !1 } else { NO_SCORE };
        while unsettled != 0 {
            let index = unsettled.trailing_zeros() as usize;
            unsettled &= unsettled - 1;
            let child = exchanges.after_move(index);
            let answer = if !(1..=MOST_MOVES).contains(&(child.moves.count_ones() as usize)) {
                self.light(below, &child, empties - 1, -alpha - 1, Expect::Cut)
            } else if cached && let Some(score) = self.recall_leaf(child.board, -alpha - 1) {
                score
            } else {
                let score = self.try_answers(below, exchanges, index, empties - 1, -alpha - 1);
                if cached {
                    self.note_leaf(child.board, -alpha - 1, score);
                }
                score
            };
            best = best.max(-answer);
            if best > alpha {
                break;
            }
        }
        best
    }

    /// Searches the ranked answers to one move until one cuts.
    #[inline(always)]
    fn try_answers(
        &mut self,
        stack: &mut [Frame],
        exchanges: &Exchanges,
        index: usize,
        empties: u32,
        alpha: i32,
    ) -> i32 {
        let (mut best, mut left) = (NO_SCORE, exchanges.after_move(index).moves);
        let (mut rank, mut expect) = (exchanges.best_answer(index, 0), Expect::NoCut);
        loop {
            best =
                best.max(-self.light(stack, &exchanges.after_answer(rank), empties - 1, -alpha - 1, expect));
            left &= left - 1;
            if (best > alpha) | (left == 0) {
                return best;
            }
            self.stats.nodes += 1;
            (rank, expect) = (exchanges.best_answer(index, rank + 1), Expect::Cut);
        }
    }

    /// Scores a node without a move. The opponent is then expected to do as `expect` says.
    #[inline(always)]
    fn pass<const EMPTIES: u32>(
        &mut self,
        stack: &mut [Frame],
        node: &Node,
        alpha: i32,
        expect: Expect,
    ) -> i32 {
        let passed = node.passed(self.kernel);
        match passed.moves {
            0 => node.board.final_margin(),
            _ => -self.light_as::<EMPTIES>(stack, &passed, -alpha - 1, expect),
        }
    }
}
