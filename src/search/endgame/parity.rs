//! A handful of empty squares. Moves in quadrants with an odd number of them come first, because whoever
//! opens such a quadrant tends to get its last move too.

use super::NO_SCORE;
use super::last::{last_four, last_one, last_three, last_two};
use crate::board::kernel::Kernel;
use crate::board::{Board, Square, Squares};
use crate::eval::Evaluate;
use crate::search::searcher::Searcher;

const QUADRANT_A1: u64 = 0x0f0f_0f0f;

#[inline(always)]
fn quadrant(square: Square) -> u64 {
    QUADRANT_A1 << (square.index() & 0b100_100)
}

/// All squares of the quadrants that hold an odd number of empty ones.
#[inline(always)]
pub(super) fn odd_quadrants(board: Board) -> u64 {
    // Folds each quadrant onto its first square, then spreads that bit back over it.
    let mut odd = board.empty();
    for distance in [1, 2, 8, 16] {
        odd ^= odd >> distance;
    }
    (odd & 0x0000_0011_0000_0011) * QUADRANT_A1
}

/// The first square of `preferred` among `squares`, or else the first of them all. It is removed.
#[inline(always)]
fn take_first(squares: &mut u64, preferred: u64) -> Square {
    let square = Square::first_of(if *squares & preferred != 0 { *squares & preferred } else { *squares });
    *squares ^= square.bit();
    square
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Any position that is too small for the light tier.
    #[inline(always)]
    pub(super) fn prove_few(&mut self, board: Board, alpha: i32) -> i32 {
        if board.empties() > 4 {
            return self.parity(board, alpha);
        }
        self.kernel.enter(
            #[inline(always)]
            move || {
                let (kernel, mut empty) = (self.kernel, board.empty());
                let mut next = || take_first(&mut empty, 0);
                match board.empties() {
                    0 => board.final_margin(),
                    1 => last_one(kernel, board.mover, next()),
                    2 => last_two(kernel, board, alpha, [next(), next()], &mut self.stats.nodes),
                    3 => last_three(kernel, board, alpha, [next(), next(), next()], &mut self.stats.nodes),
                    _ => self.four(board, alpha),
                }
            },
        )
    }

    #[inline(always)]
    fn four(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                if let Some(ceiling) = self.stability_cut(board, alpha) {
                    return ceiling;
                }
                let (odd, mut empty) = (odd_quadrants(board), board.empty());
                let a = take_first(&mut empty, odd);
                let b = take_first(&mut empty, odd | quadrant(a));
                let squares = [a, b, take_first(&mut empty, 0), Square::first_of(empty)];
                let mut nodes = 0;
                let score = last_four(self.kernel, board, alpha, squares, &mut nodes);
                self.stats.nodes += nodes;
                score
            },
        )
    }

    #[inline(always)]
    pub(super) fn parity(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                if let Some(ceiling) = self.stability_cut(board, alpha) {
                    return ceiling;
                }
                let mut moves = self.kernel.moves(board);
                if moves == 0 {
                    return match self.kernel.moves(board.passed()) {
                        0 => board.final_margin(),
                        _ => -self.parity(board.passed(), -alpha - 1),
                    };
                }
                let (odd, last_of_tier) = (odd_quadrants(board), board.empties() == 5);
                let mut best = NO_SCORE;
                while moves != 0 && best <= alpha {
                    let group = if moves & odd != 0 { moves & odd } else { moves };
                    let square = take_first(&mut { group }, Squares::CORNERS.0);
                    moves ^= square.bit();
                    let child = board.play(self.kernel, square);
                    self.stats.nodes += 1;
                    best = best.max(-if last_of_tier {
                        self.four(child, -alpha - 1)
                    } else {
                        self.parity(child, -alpha - 1)
                    });
                }
                best
            },
        )
    }
}
