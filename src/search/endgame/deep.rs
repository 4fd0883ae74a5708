//! The top of the solver, where a subtree is large enough to repay the table and careful ordering.

use super::parity::odd_quadrants;
use super::{LIGHT_EMPTIES, NO_SCORE};
use crate::board::kernel::Kernel;
use crate::board::{Board, Square, Squares};
use crate::eval::{DISC, Evaluate};
use crate::search::Certainty;
use crate::search::searcher::{INFINITY, Searched, Searcher, Stopped};
use crate::search::stack::{Frame, MoveList, split};
use crate::search::table::{Entry, Finding, TO_THE_END};

/// From this many empty squares the table is asked about every child before any is searched.
const LOOK_AHEAD_EMPTIES: u32 = 13;
/// From this many a shallow search orders the moves, one ply deeper for every few squares more.
const SEARCHED_ORDER_EMPTIES: u32 = 18;
const EMPTIES_PER_ORDER_PLY: u32 = 2;
/// What each reply costs a move's priority, in hundredths of a disc.
const REPLY_COST: i32 = 150;
/// A move this far above the window cuts for sure, so that only the size of its tree still matters.
const SURE_CUT: i32 = 800;
/// A move this far below the window is not worth a shallow search.
const HOPELESS: i32 = 1000;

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
        let count = self.order_deep(
            &mut frame.moves,
            below,
            board,
            moves,
            entry.and_then(|entry| entry.best()),
            alpha,
        )?;
        let (mut best_score, mut best) = (NO_SCORE, Square::A1);
        for next in 0..count {
            let (square, flips) = frame.moves.take(next, count);
            let (child, floor) = (board.after(square, flips), alpha.max(best_score));
            self.stats.nodes += 1;
            let mut score = if next > 0 { -self.prove(below, child, -floor - 1)? } else { NO_SCORE };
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
    pub(super) fn deep(&mut self, stack: &mut [Frame], board: Board, alpha: i32) -> Searched {
        self.kernel.enter(
            #[inline(always)]
            move || self.deep_node(stack, board, alpha),
        )
    }

    #[inline(always)]
    fn deep_node(&mut self, stack: &mut [Frame], board: Board, alpha: i32) -> Searched {
        self.poll()?;

        // 1. The opponent's stable discs may settle it.
        if let Some(ceiling) = self.stability_cut(board, alpha) {
            return Ok(ceiling);
        }

        // 2. With no move, pass or count the discs.
        let mut moves = self.kernel.moves(board);
        if moves == 0 {
            return Ok(match self.kernel.moves(board.passed()) {
                0 => board.final_margin(),
                _ => -self.deep(split(stack).1, board.passed(), -alpha - 1)?,
            });
        }

        // 3. The table may know the answer, or a child that cuts.
        let (guesses, entry) = (self.guesses, self.probe(board));
        if let Some(score) = self.settled_by(entry, alpha, alpha + 1) {
            return Ok(score);
        }
        if board.empties() >= LOOK_AHEAD_EMPTIES
            && let Some((score, square)) = self.known_cut(board, moves, alpha)
        {
            self.remember(board, guesses, (alpha, alpha + 1), score, square);
            return Ok(score);
        }

        // 4. A selective pass may trust a forecast. Margins are even, so the odd number beside `alpha` divides them.
        let divide = alpha | 1;
        if let Some(above) = self.forecast(stack, board, None, divide * DISC)? {
            self.guesses += 1;
            return Ok(if above { divide + 1 } else { divide - 1 }.clamp(-64, 64));
        }

        // 5. The stored move often cuts, and then the others need no ordering.
        let (frame, below) = split(stack);
        let (mut best_score, mut best) = (NO_SCORE, Square::A1);
        let stored = entry
            .filter(|entry| entry.reaches_the_end() && self.techniques.ordering)
            .and_then(|entry| entry.best());
        if let Some(square) = stored {
            self.stats.nodes += 1;
            (best_score, best) = (-self.prove(below, board.play(self.kernel, square), -alpha - 1)?, square);
            moves = if best_score > alpha { 0 } else { moves ^ square.bit() };
        }

        // 6. The other moves, by priority.
        let count = self.order_deep(&mut frame.moves, below, board, moves, None, alpha)?;
        for next in 0..count {
            let (square, flips) = frame.moves.take(next, count);
            self.stats.nodes += 1;
            let score = -self.prove(below, board.after(square, flips), -alpha - 1)?;
            if score > best_score {
                (best_score, best) = (score, square);
                if score > alpha {
                    break;
                }
            }
        }
        self.remember(board, guesses, (alpha, alpha + 1), best_score, best);
        Ok(best_score)
    }

    #[inline(always)]
    fn settled_by(&mut self, entry: Option<Entry>, alpha: i32, beta: i32) -> Option<i32> {
        let entry = entry?;
        let score = entry.verdict(TO_THE_END, self.certainty, alpha * DISC, beta * DISC)?;
        self.guesses += u64::from(!entry.is_proof());
        Some(score / DISC)
    }

    /// The enhanced transposition cut-off: a move to a position that is already known to be good enough.
    #[inline(always)]
    fn known_cut(&mut self, board: Board, moves: u64, alpha: i32) -> Option<(i32, Square)> {
        for square in Squares(moves) {
            self.prefetch(board.play(self.kernel, square));
        }
        for square in Squares(moves) {
            let child = board.play(self.kernel, square);
            let entry = self.caches.find(self.caches.bucket(child)?, child);
            if let Some(score) = self.settled_by(entry, -alpha - 1, -NO_SCORE).filter(|&score| -score > alpha)
            {
                return Some((-score, square));
            }
        }
        None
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
        below: &mut [Frame],
        board: Board,
        moves: u64,
        stored: Option<Square>,
        alpha: i32,
    ) -> Result<usize, Stopped> {
        let (empties, count) = (board.empties(), moves.count_ones() as usize);
        for (slot, square) in Squares(moves).enumerate() {
            let flips = self.kernel.flips(board, square);
            let child = board.after(square, flips);
            if empties > LIGHT_EMPTIES + 1 {
                self.prefetch(child);
            } else if let Some(entry) = self.caches.leaf(child.key()) {
                self.kernel.prefetch(entry);
            }
            let priority = if !self.techniques.ordering || count == 1 {
                -(slot as i32)
            } else if stored == Some(square) {
                2 * INFINITY
            } else if E::PREDICTS_MARGIN && empties > LIGHT_EMPTIES {
                self.promise(below, child, (alpha | 1) * DISC)? - REPLY_COST * self.weighted_mobility(child)
            } else {
                self.quick_priority(square, child, odd_quadrants(board))
            };
            list.put(slot, square, flips, priority);
        }
        Ok(count)
    }

    /// How far above `target` the move to `child` seems to score, counting little beyond a sure cut.
    #[inline(always)]
    fn promise(&mut self, below: &mut [Frame], child: Board, target: i32) -> Searched {
        let mut lead = -self.evaluate(child) - target;
        let depth = (child.empties() + 1 + EMPTIES_PER_ORDER_PLY).saturating_sub(SEARCHED_ORDER_EMPTIES)
            / EMPTIES_PER_ORDER_PLY;
        if depth > 0 && lead > -HOPELESS {
            let pass = self.certainty;
            if self.techniques.probcut {
                self.certainty = Certainty::Rough;
            }
            let searched = self.principal(
                below,
                child,
                depth,
                (-target - 2 * SURE_CUT).max(-INFINITY),
                (-target + HOPELESS).min(INFINITY),
            );
            self.certainty = pass;
            lead = -searched? - target;
        }
        Ok(lead.min(SURE_CUT + (lead - SURE_CUT) / 4))
    }
}
