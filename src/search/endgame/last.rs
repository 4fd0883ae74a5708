//! The last four empty squares, with no move list: each square is simply tried.

use std::hint::select_unpredictable;

use crate::board::kernel::{Kernel, LastFlips};
use crate::board::{Board, Square};

/// This is lower than every margin.
pub(super) const NO_SCORE: i32 = -66;

const QUADRANT_A1: u64 = 0x0f0f_0f0f;

/// All squares of the quadrants that hold an odd number of empty ones.
#[inline(always)]
fn odd_quadrants(board: Board) -> u64 {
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
    let chosen = *squares & preferred;
    let square = Square::first_of(select_unpredictable(chosen != 0, chosen, *squares));
    *squares ^= square.bit();
    square
}

/// What these steps need of a search, small enough to stay in registers.
pub(super) struct Finisher<K> {
    pub kernel: K,
    pub last_flips: &'static LastFlips,
    pub nodes: u64,
}

impl<K: Kernel> Finisher<K> {
    #[inline(always)]
    fn two(&mut self, start: Board, squares: [Square; 2]) -> i32 {
        let mut end = self.kernel.last_two(start, squares, self.last_flips);
        if end.moves == 0 {
            end = self.kernel.last_two(start.passed(), squares, self.last_flips);
            end.margin = if end.moves == 0 { start.final_margin() } else { -end.margin };
        }
        self.nodes += 2 * u64::from(end.moves);
        end.margin
    }

    #[inline(always)]
    fn three(&mut self, start: Board, mut alpha: i32, [a, b, c]: [Square; 3]) -> i32 {
        let (mut board, mut sign) = (start, 1);
        loop {
            let mut best = NO_SCORE;
            let cut = self.cuts(board, a, [b, c], alpha, &mut best)
                || self.cuts(board, b, [a, c], alpha, &mut best)
                || self.cuts(board, c, [a, b], alpha, &mut best);
            if cut || best != NO_SCORE {
                return sign * best;
            } else if sign < 0 {
                return start.final_margin();
            }
            (board, alpha, sign) = (board.passed(), -alpha - 1, -1);
        }
    }

    /// Tries one of three squares, and raises `best` to its score if it is legal.
    #[inline(always)]
    fn cuts(&mut self, board: Board, square: Square, rest: [Square; 2], alpha: i32, best: &mut i32) -> bool {
        let flips = self.kernel.flips(board, square);
        flips != 0 && {
            self.nodes += 1;
            *best = (*best).max(-self.two(board.after(square, flips), rest));
            *best > alpha
        }
    }

    /// Squares in quadrants with an odd number of them come first, because whoever opens such a quadrant tends
    /// to get its last move too.
    #[inline(always)]
    pub fn four(&mut self, mut board: Board, mut moves: u64, mut alpha: i32) -> i32 {
        let mut sign = 1;
        if moves == 0 {
            moves = self.kernel.moves(board.passed());
            if moves == 0 {
                return board.final_margin();
            }
            (board, alpha, sign) = (board.passed(), -alpha - 1, -1);
        }
        let (odd, mut best) = (odd_quadrants(board), NO_SCORE);
        loop {
            let square = take_first(&mut moves, odd);
            let mut rest = board.empty() ^ square.bit();
            let first = take_first(&mut rest, odd ^ square.quadrant());
            let rest = [first, Square::first_of(rest), Square::first_of(rest & rest.wrapping_sub(1))];
            self.nodes += 1;
            best = best.max(-self.three(board.play(self.kernel, square), -alpha - 1, rest));
            if (best > alpha) | (moves == 0) {
                return sign * best;
            }
        }
    }

    /// Solves any position with up to three empty squares.
    #[inline(always)]
    pub fn few(&mut self, board: Board, alpha: i32) -> i32 {
        let mut empty = board.empty();
        let mut next = || take_first(&mut empty, 0);
        match board.empties() {
            0 => board.final_margin(),
            1 => self.last_flips.margin(self.kernel, board.mover, next()),
            2 => self.two(board, [next(), next()]),
            _ => self.three(board, alpha, [next(), next(), next()]),
        }
    }
}
