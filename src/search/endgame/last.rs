//! The last four empty squares, with no move generation: each square is simply tried.

use super::NO_SCORE;
use crate::board::kernel::Kernel;
use crate::board::{Board, Square};

/// The margin with one empty square. Only the number of flips matters.
#[inline(always)]
pub(super) fn last_one(kernel: impl Kernel, mover: u64, square: Square) -> i32 {
    let lead = 2 * mover.count_ones() as i32 - 63;
    let gained = kernel.last_flip_count(mover, square);
    if gained > 0 {
        return lead + 2 * gained + 1;
    }
    match kernel.last_flip_count(!mover, square) {
        0 => lead + lead.signum(),
        lost => lead - 2 * lost - 1,
    }
}

/// Tries the squares for the mover and, if none is legal, for the opponent. Each item is a square and the
/// mover's score after it, given the name of the board after the move and of the window's lower end.
macro_rules! try_squares {
    ($kernel:ident, $board:ident, $alpha:ident, $nodes:ident, |$child:ident| $($square:ident => $score:expr),+) => {{
        let (mut board, mut $alpha, mut sign) = ($board, $alpha, 1);
        loop {
            let mut best = NO_SCORE;
            $(
                let flips = $kernel.flips(board, $square);
                if flips != 0 {
                    let $child = board.after($square, flips);
                    *$nodes += 1;
                    best = best.max($score);
                    if best > $alpha {
                        break sign * best;
                    }
                }
            )+
            if best != NO_SCORE {
                break sign * best;
            }
            if sign < 0 {
                break $board.final_margin();
            }
            (board, $alpha, sign) = (board.passed(), -$alpha - 1, -1);
        }
    }};
}

#[inline(always)]
pub(super) fn last_two(
    kernel: impl Kernel,
    board: Board,
    alpha: i32,
    [a, b]: [Square; 2],
    nodes: &mut u64,
) -> i32 {
    try_squares!(kernel, board, alpha, nodes, |child|
        a => { *nodes += 1; -last_one(kernel, child.mover, b) },
        b => { *nodes += 1; -last_one(kernel, child.mover, a) })
}

#[inline(always)]
pub(super) fn last_three(
    kernel: impl Kernel,
    board: Board,
    alpha: i32,
    [a, b, c]: [Square; 3],
    nodes: &mut u64,
) -> i32 {
    try_squares!(kernel, board, alpha, nodes, |child|
        a => -last_two(kernel, child, -alpha - 1, [b, c], nodes),
        b => -last_two(kernel, child, -alpha - 1, [a, c], nodes),
        c => -last_two(kernel, child, -alpha - 1, [a, b], nodes))
}

/// The squares come with those alone in their quadrant first, and the others in pairs. After a move in a
/// pair its partner is alone, so that goes first.
#[inline(always)]
pub(super) fn last_four(
    kernel: impl Kernel,
    board: Board,
    alpha: i32,
    [a, b, c, d]: [Square; 4],
    nodes: &mut u64,
) -> i32 {
    try_squares!(kernel, board, alpha, nodes, |child|
        a => -last_three(kernel, child, -alpha - 1, [b, c, d], nodes),
        b => -last_three(kernel, child, -alpha - 1, [a, c, d], nodes),
        c => -last_three(kernel, child, -alpha - 1, [d, a, b], nodes),
        d => -last_three(kernel, child, -alpha - 1, [c, a, b], nodes))
}
