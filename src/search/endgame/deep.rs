//! The top of the solver, where a subtree is large enough to repay the table and careful ordering.

use super::{Expect, LIGHT_EMPTIES, MIDDLE_EMPTIES, NO_SCORE, divide};
use crate::board::kernel::{Kernel, Node};
use crate::board::{Board, Square, Squares};
use crate::eval::guide::Candidate;
use crate::eval::{DISC, Evaluate};
use crate::search::Certainty;
use crate::search::searcher::{Searched, Searcher, Stopped};
use crate::search::stack::{Frame, MoveList, split};
use crate::search::table::{Entry, Finding, TO_THE_END};

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Solves with an open window, and leaves the best line in the first frame.
    #[inline(always)]
    pub(in crate::search) fn solve(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        alpha: i32,
        beta: i32,
    ) -> Searched {
        self.kernel.enter(
            #[inline(always)]
            move || self.solve_node(stack, board, alpha, beta),
        )
    }

    #[inline(always)]
    fn solve_node(&mut self, stack: &mut [Frame], board: Board, alpha: i32, beta: i32) -> Searched {
        self.poll()?;
        let (frame, below) = split(stack);
        frame.line.clear();
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.passed()) == 0 {
                return Ok(board.final_margin());
            }
            let score = -self.solve(below, board.passed(), -beta, -alpha)?;
            frame.adopt_line(None, below);
            return Ok(score);
        }

        // A stored score inside the window is not taken, because it would cut the best line short.
        let (guesses, entry) = (self.guesses, self.probe(board));
        if let Some(score) =
            self.settled_by(entry, alpha, beta).filter(|&score| score <= alpha || score >= beta)
        {
            return Ok(score);
        }
        let count = self.order_deep(&mut frame.moves, board, moves, alpha)?;
        if let Some(square) = entry.and_then(|entry| entry.best()).filter(|_| self.techniques.ordering) {
            frame.moves.promote(square, count);
        }
        let (mut best_score, mut best) = (NO_SCORE, Square::A1);
        for next in 0..count {
            let (square, child) = frame.moves.take(next, count);
            let floor = alpha.max(best_score);
            self.stats.nodes += 1;
            let mut score =
                if next > 0 { -self.prove(below, child, -floor - 1, Expect::Cut)? } else { NO_SCORE };
            if next == 0 || (score > floor && score < beta) {
                score = -self.solve(below, child, -beta, -floor)?;
            }
            if score > best_score {
                (best_score, best) = (score, square);
                frame.adopt_line(Some(square), below);
                if score >= beta {
                    break;
                }
            }
        }
        self.remember(board, guesses, (alpha, beta), best_score, best);
        Ok(best_score)
    }

    #[inline(always)]
    pub(super) fn deep(&mut self, stack: &mut [Frame], node: &Node, alpha: i32, expect: Expect) -> Searched {
        self.kernel.enter_with(
            self,
            stack,
            node,
            alpha,
            expect,
            #[inline(always)]
            |this, stack, node, alpha, expect| this.deep_node(stack, node, alpha, expect),
        )
    }

    #[inline(always)]
    fn deep_node(&mut self, stack: &mut [Frame], node: &Node, alpha: i32, expect: Expect) -> Searched {
        self.poll()?;
        let board = node.board;

        // 1. With no move, pass or count the discs.
        if node.moves == 0 {
            let passed = node.passed(self.kernel);
            return Ok(match passed.moves {
                0 => board.final_margin(),
                _ => -self.deep(split(stack).1, &passed, -alpha - 1, expect.after_move(true))?,
            });
        }

        // 2. The table may know the answer.
        let (guesses, entry) = (self.guesses, self.probe(board));
        if let Some(score) = self.settled_by(entry, alpha, alpha + 1) {
            return Ok(score);
        }

        // 3. A selective pass may trust a forecast.
        if let Some(above) = self.forecast(stack, board, None, divide(alpha))? {
            self.guesses += 1;
            return Ok((divide(alpha) / DISC + if above { 1 } else { -1 }).clamp(-64, 64));
        }

        // 4. Search the moves.
        let stored = entry
            .filter(|entry| entry.reaches_the_end() && self.techniques.ordering)
            .and_then(|entry| entry.best());
        let (score, best) = if board.empties() <= MIDDLE_EMPTIES {
            self.try_few_moves(stack, node, stored, alpha, expect)?
        } else {
            self.try_many_moves(stack, node, stored, alpha, expect)?
        };
        self.remember(board, guesses, (alpha, alpha + 1), score, best);
        Ok(score)
    }

    /// Searches the moves until one cuts. Returns the best with its score.
    #[inline(always)]
    fn try_many_moves(
        &mut self,
        stack: &mut [Frame],
        node: &Node,
        stored: Option<Square>,
        alpha: i32,
        expect: Expect,
    ) -> Result<(i32, Square), Stopped> {
        let Node { board, mut moves, .. } = *node;
        for square in Squares(moves) {
            self.prefetch(board.play(self.kernel, square));
        }
        for square in Squares(moves) {
            if let Some(score) = self.known_cut(board.play(self.kernel, square), alpha) {
                return Ok((score, square));
            }
        }

        // The stored move often cuts, and then the others need no ordering.
        let (frame, below) = split(stack);
        let (mut best_score, mut best) = (NO_SCORE, Square::A1);
        if let Some(square) = stored {
            self.stats.nodes += 1;
            let child = board.play(self.kernel, square);
            (best_score, best) = (-self.prove(below, child, -alpha - 1, expect.after_move(true))?, square);
            moves = if best_score > alpha { 0 } else { moves ^ square.bit() };
        }
        let count = self.order_deep(&mut frame.moves, board, moves, alpha)?;
        for next in 0..count {
            let (square, child) = frame.moves.take(next, count);
            self.stats.nodes += 1;
            let score = -self.prove(below, child, -alpha - 1, expect.after_move(best_score == NO_SCORE))?;
            if score > best_score {
                (best_score, best) = (score, square);
                if score > alpha {
                    break;
                }
            }
        }
        Ok((best_score, best))
    }

    #[inline(always)]
    fn settled_by(&mut self, entry: Option<Entry>, alpha: i32, beta: i32) -> Option<i32> {
        let entry = entry?;
        let score = entry.verdict(TO_THE_END, self.certainty, alpha * DISC, beta * DISC)?;
        self.guesses += u64::from(!entry.is_proof());
        Some(score / DISC)
    }

    /// The enhanced transposition cut-off: the score of the move to `child`, if it is known to be above `alpha`.
    #[inline(always)]
    pub(super) fn known_cut(&mut self, child: Board, alpha: i32) -> Option<i32> {
        let entry = self.caches.find(self.caches.bucket(child)?, child);
        self.settled_by(entry, -alpha - 1, -NO_SCORE).map(|score| -score).filter(|&score| score > alpha)
    }

    /// Stores a result: as a proof if no guess has been counted since `guesses_before`.
    #[inline(always)]
    fn remember(
        &mut self,
        board: Board,
        guesses_before: u64,
        (alpha, beta): (i32, i32),
        score: i32,
        best: Square,
    ) {
        let certainty = if self.guesses == guesses_before { Certainty::Full } else { self.certainty };
        let (alpha, beta, score) = (alpha * DISC, beta * DISC, score * DISC);
        self.caches.store(board, Finding { depth: TO_THE_END, certainty, alpha, beta, score, best });
    }

    /// Fills the list and returns its length.
    #[inline(always)]
    fn order_deep(
        &mut self,
        list: &mut MoveList,
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> Result<usize, Stopped> {
        let count = moves.count_ones() as usize;
        if self.techniques.ordering && count > 1 && E::PREDICTS_MARGIN && board.empties() > LIGHT_EMPTIES {
            self.order_by_effort(list, board, moves, divide(alpha))?;
            return Ok(count);
        }
        for (slot, square) in Squares(moves).enumerate() {
            let child = board.play(self.kernel, square);
            let candidate = Candidate::new(self.kernel, square, child, alpha);
            list.put(slot, square, child, self.guide.appeal(self.kernel, board.empties(), candidate));
        }
        Ok(count)
    }
}
