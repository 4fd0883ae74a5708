//! The depth-limited search: principal variation search, in hundredths of a disc. A pass costs no depth.

use super::Certainty;
use super::likely_moves::GAINS_DEPTH;
use super::searcher::{INFINITY, Searched, Searcher};
use super::stack::{Frame, MoveList, split};
use super::table::Finding;
use crate::board::kernel::Kernel;
use crate::board::{Board, Square, Squares};
use crate::eval::{DISC, Evaluate};

/// What each reply costs a move's priority under the classic evaluation: of two moves that cut, the one with
/// the smaller tree is better. The learned one plays worse for it.
const REPLY_COST: i32 = 25;

/// From this depth a selective search tries an unpromising move at less depth first.
const REDUCE_FROM_DEPTH: u32 = 6;
/// An even number, so that the same side makes the last move.
const REDUCTION: u32 = 2;

const NEAR_CORNERS: u64 = Squares::X_SQUARES.0 | Squares::C_SQUARES.0;

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Searches with an open window, and leaves the best line in the first frame.
    #[inline(always)]
    pub(super) fn principal(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Searched {
        self.evaluation.entered(board, alpha, beta);
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.principal_node(stack, board, depth, alpha, beta).map(|score| self.evaluation.left(score))
            },
        )
    }

    #[inline(always)]
    fn principal_node(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Searched {
        let (frame, below) = split(stack);
        frame.line.clear();
        if depth == 0 {
            return Ok(self.evaluate(board));
        }
        if let Some(score) = self.recall(board, depth, (alpha, beta)) {
            return Ok(score);
        }
        self.poll()?;

        // 1. With no move, pass or count the discs.
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.passed()) == 0 {
                return Ok(board.final_margin() * DISC);
            }
            let score = -self.principal(below, board.passed(), depth, -beta, -alpha)?;
            frame.adopt_line(None, below);
            return Ok(score);
        }

        // 2. Taking a stored score would cut the best line short, so only plain minimax does, which has
        //    no other nodes for the table to serve.
        let pruning = self.techniques.pruning;
        let (alpha, beta) = if pruning { (alpha, beta) } else { (-INFINITY, INFINITY) };
        let entry = self.probe(board);
        if !pruning
            && let Some(score) = entry.and_then(|entry| entry.verdict(depth, self.certainty, alpha, beta))
        {
            return Ok(score);
        }

        // 3. The first move gets the window. Each other one only has to show that it is no better.
        let count =
            self.order_midgame(&mut frame.moves, board, moves, depth, entry.and_then(|entry| entry.best()));
        let (mut best_score, mut best) = (-INFINITY, Square::A1);
        for next in 0..count {
            let (square, child) = frame.moves.take(next, count);
            let floor = alpha.max(best_score);
            self.stats.nodes += 1;
            let scouted = next > 0 && pruning && depth > 1;
            let mut score =
                if scouted { -self.scout(below, child, depth - 1, -floor - 1)? } else { INFINITY };
            if !scouted || (score > floor && score < beta) {
                score = -self.principal(below, child, depth - 1, -beta, -floor)?;
            }
            if score > best_score {
                (best_score, best) = (score, square);
                frame.adopt_line(Some(square), below);
                if score >= beta {
                    break;
                }
            }
        }
        self.caches
            .store(board, Finding { depth, certainty: self.certainty, alpha, beta, score: best_score, best });
        Ok(self.note(board, depth, (alpha, beta), best_score))
    }

    /// Finds out only whether the score is above `alpha`. The result is a bound on that side.
    #[inline(always)]
    pub(super) fn scout(&mut self, stack: &mut [Frame], board: Board, depth: u32, alpha: i32) -> Searched {
        if depth == 0 {
            return Ok(self.leaf(board, alpha));
        }
        self.evaluation.entered(board, alpha, alpha + 1);
        self.kernel.enter_with(
            self,
            board,
            depth,
            alpha,
            stack,
            #[inline(always)]
            |this, board, depth, alpha, stack| {
                let window = (alpha, alpha + 1);
                if let Some(score) = this.recall(board, depth, window) {
                    return Ok(score);
                }
                let score = this.scout_node(stack, board, depth, alpha)?;
                this.note(board, depth, window, score);
                Ok(this.evaluation.left(score))
            },
        )
    }

    #[inline(always)]
    fn leaf(&mut self, board: Board, alpha: i32) -> i32 {
        self.evaluation.entered(board, alpha, alpha + 1);
        let score = self.evaluate(board);
        self.evaluation.left(score)
    }

    #[inline(always)]
    fn scout_node(&mut self, stack: &mut [Frame], board: Board, depth: u32, alpha: i32) -> Searched {
        self.poll()?;

        // 1. With no move, pass or count the discs.
        let mut moves = self.kernel.moves(board);
        if moves == 0 {
            return Ok(match self.kernel.moves(board.passed()) {
                0 => board.final_margin() * DISC,
                _ => -self.scout(split(stack).1, board.passed(), depth, -alpha - 1)?,
            });
        }

        // 2. The table may have the answer. Just above the leaves a look-up costs more than it saves.
        let entry = if depth > 1 { self.probe(board) } else { None };
        if let Some(score) = entry.and_then(|entry| entry.verdict(depth, self.certainty, alpha, alpha + 1)) {
            return Ok(score);
        }

        // 3. A shallower search may be sure enough of it.
        if let Some(above) = self.forecast(stack, board, Some(depth), alpha)? {
            return Ok(alpha + i32::from(above));
        }
        if E::PREDICTS_MARGIN
            && depth <= GAINS_DEPTH
            && self.certainty == Certainty::Rough
            && self.techniques.ordering
        {
            return self.likely_moves(stack, board, moves, depth, alpha);
        }
        let (frame, below) = split(stack);
        if depth == 1 {
            return Ok(self.frontier(frame, board, moves, alpha));
        }

        // 4. The stored move often cuts, and then the others need no ordering. A forecast may have left one.
        let entry = entry.or_else(|| self.caches.find(self.caches.bucket(board)?, board));
        let (mut best_score, mut best) = (-INFINITY, Square::A1);
        if let Some(square) = entry.and_then(|entry| entry.best()).filter(|_| self.techniques.ordering) {
            self.stats.nodes += 1;
            (best_score, best) =
                (-self.scout(below, board.play(self.kernel, square), depth - 1, -alpha - 1)?, square);
            moves = if best_score > alpha { 0 } else { moves ^ square.bit() };
        }

        // 5. The other moves, by priority. A late one gets its full depth only if it shows promise.
        let reducing = depth >= REDUCE_FROM_DEPTH && self.certainty == Certainty::Rough;
        let count = self.order_midgame(&mut frame.moves, board, moves, depth, None);
        for next in 0..count {
            let (square, child) = frame.moves.take(next, count);
            self.stats.nodes += 1;
            let mut score = INFINITY;
            if reducing && next > 0 && -self.evaluate(child) < alpha {
                score = -self.scout(below, child, depth - 1 - REDUCTION, -alpha - 1)?;
            }
            if score > alpha {
                score = -self.scout(below, child, depth - 1, -alpha - 1)?;
            }
            if score > best_score {
                (best_score, best) = (score, square);
                if score > alpha {
                    break;
                }
            }
        }
        let certainty = self.certainty;
        self.caches
            .store(board, Finding { depth, certainty, alpha, beta: alpha + 1, score: best_score, best });
        Ok(best_score)
    }

    /// Searches the last ply. Judging a move would cost as much as searching it, so the squares alone give the order.
    #[inline(always)]
    fn frontier(&mut self, frame: &mut Frame, board: Board, mut moves: u64, alpha: i32) -> i32 {
        let early = if self.techniques.ordering {
            [frame.killer.bit(), Squares::CORNERS.0, !NEAR_CORNERS]
        } else {
            [0; 3]
        };
        let mut best_score = -INFINITY;
        while moves != 0 {
            let mut group = moves;
            for preferred in early.into_iter().rev() {
                group = if moves & preferred != 0 { moves & preferred } else { group };
            }
            let square = Square::first_of(group);
            moves ^= square.bit();
            self.stats.nodes += 1;
            best_score = best_score.max(-self.leaf(board.play(self.kernel, square), -alpha - 1));
            if best_score > alpha {
                frame.killer = square;
                break;
            }
        }
        best_score
    }

    /// Fills the list and returns its length.
    #[inline(always)]
    fn order_midgame(
        &mut self,
        list: &mut MoveList,
        board: Board,
        moves: u64,
        depth: u32,
        stored: Option<Square>,
    ) -> usize {
        for (slot, square) in Squares(moves).enumerate() {
            let child = board.play(self.kernel, square);
            if depth > 2 {
                self.prefetch(child);
            }
            let priority = if !self.techniques.ordering {
                -(slot as i32)
            } else if stored == Some(square) {
                2 * INFINITY
            } else if depth == 1 {
                i32::from(Squares::CORNERS.contains(square))
                    - i32::from(Squares(NEAR_CORNERS).contains(square))
            } else if E::PREDICTS_MARGIN {
                -self.evaluate(child)
            } else {
                -self.evaluate(child) - REPLY_COST * self.weighted_mobility(child)
            };
            list.put(slot, square, child, priority);
        }
        moves.count_ones() as usize
    }
}
