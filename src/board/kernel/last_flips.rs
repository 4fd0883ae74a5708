//! The end of a game, by a table of how many discs either side flips on the last empty square.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::stability::line_flips;
use super::{Kernel, Portable};
use crate::board::{Board, Square, Squares};

/// How a position with two empty squares ends.
#[derive(Clone, Copy)]
pub struct LastTwo {
    /// The mover's legal moves. With none, the margin means nothing.
    pub moves: u32,
    pub margin: i32,
}

/// Counts the flips of a last move, indexed by the square, a line through it and the mover's discs in that line. The
/// low byte has the mover's flips, and the high byte the opponent's. One sum then counts both, which spares the
/// solver a branch that it could not predict.
pub struct LastFlips(Box<[[[u16; 256]; 4]; 64]>);

pub static LAST_FLIPS: LazyLock<LastFlips> = LazyLock::new(LastFlips::new);

impl LastFlips {
    fn new() -> LastFlips {
        let mut counts: Box<[[[u16; 256]; 4]; 64]> = bytemuck::zeroed_box();
        for (square, by_line) in Squares::ALL.zip(counts.iter_mut()) {
            let lines = Portable.lines(!square.bit(), square);
            let cells = [square.column(), square.row(), square.row(), square.row()];
            for ((counts, line), cell) in by_line.iter_mut().zip(lines).zip(cells) {
                let flipped = |own: u8| line_flips(own & line, !own & line, cell.into()).count_ones() as u16;
                for (count, mover) in counts.iter_mut().zip(0..=u8::MAX) {
                    *count = flipped(mover) | flipped(!mover) << 8;
                }
            }
        }
        LastFlips(counts)
    }

    /// The mover's margin when all squares but one are filled.
    #[inline(always)]
    pub fn margin(&self, kernel: impl Kernel, mover: u64, square: Square) -> i32 {
        let (counts, lines) = (&self.0[square.index()], kernel.lines(mover, square));
        let along = |line: usize| i32::from(counts[line][usize::from(lines[line])]);
        let both = along(0) + along(1) + along(2) + along(3);
        let (gained, lost, lead) = (both & 0xff, both >> 8, 2 * mover.count_ones() as i32 - 63);
        let without_move = select_unpredictable((lost > 0) | (lead < 0), -2 * lost - 1, 1);
        lead + select_unpredictable(gained > 0, 2 * gained + 1, without_move)
    }

    /// Trying both squares costs less than a wrong guess at whether the first will do.
    #[inline(always)]
    pub(super) fn both_orders(&self, kernel: impl Kernel, board: Board, [a, b]: [Square; 2]) -> LastTwo {
        let (one, other) = (self.in_order(kernel, board, a, b), self.in_order(kernel, board, b, a));
        LastTwo { moves: one.moves + other.moves, margin: one.margin.max(other.margin) }
    }

    #[inline(always)]
    fn in_order(&self, kernel: impl Kernel, board: Board, first: Square, last: Square) -> LastTwo {
        let flips = kernel.flips(board, first);
        let margin = -self.margin(kernel, board.opponent ^ flips, last);
        LastTwo { moves: u32::from(flips != 0), margin: select_unpredictable(flips != 0, margin, -64) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::kernel::{Cpu, with_kernel};
    use crate::board::oracle;

    #[test]
    fn the_last_square_and_the_last_two_match_plain_minimax() {
        for (seed, cpu) in (0..4000).flat_map(|seed| Cpu::available().map(move |cpu| (seed, cpu))) {
            let board = oracle::scattered(seed, 1).board();
            let margin =
                with_kernel!(cpu, |k| LAST_FLIPS.margin(k, board.mover, Square::first_of(board.empty())));
            assert_eq!(margin, oracle::solve(board), "{cpu:?} {board:?}");

            let board = oracle::scattered(seed, 2).board();
            let squares = Squares(board.empty()).collect::<Vec<_>>().try_into().unwrap();
            let end = with_kernel!(cpu, |kernel| kernel.last_two(board, squares, &LAST_FLIPS));
            assert_eq!(end.moves as usize, oracle::moves(board).len(), "{cpu:?} {board:?}");
            assert!(end.moves == 0 || end.margin == oracle::solve(board), "{cpu:?} {board:?}");
        }
    }
}
