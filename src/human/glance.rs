//! What a player sees of a move without looking ahead: the inputs of the first network.

use super::network::Input;
use crate::board::kernel::Kernel;
use crate::board::kernel::stability::EDGES;
use crate::board::{Board, Square, Squares, Symmetry};

/// The number of sets of squares that the network sees. Each has a row for every square, and that again for each
/// [`Square::class`] of move.
const PLANES: usize = 7;
const CLASSES: usize = 10;
/// Small numbers, each with a row for every value.
const COUNTS: usize = 14;
const VALUES: usize = 16;

pub(crate) const INPUTS: usize = CLASSES * PLANES * 64 + COUNTS * VALUES;

/// Adds the inputs for a legal move. The board is turned so that the move lies in the triangle a1, d1, d4.
#[inline(always)]
pub(crate) fn describe(kernel: impl Kernel, board: Board, square: Square, inputs: &mut Vec<Input>) {
    let is_in_triangle = |square: Square| square.column() < 4 && square.row() <= square.column();
    let turn =
        Symmetry::all().find(|turn| is_in_triangle(turn.square(square))).expect("one image lies there");
    let (board, square) = (turn.board(board), turn.square(square));

    let flips = kernel.flips(board, square);
    let after = board.after(square, flips);
    let (own_before, theirs_before) = (kernel.moves(board), kernel.moves(board.passed()));
    let (own, theirs) = (kernel.moves(after.passed()), kernel.moves(after));
    let (given, taken) = (theirs & !theirs_before, theirs_before & !theirs & !square.bit());
    let planes: [u64; PLANES] = [board.mover, after.mover, flips, theirs, given, taken, own];
    let on = |row: usize| Input { row: row as u16, value: 1.0 };
    for (plane, squares) in planes.into_iter().enumerate() {
        for at in Squares(squares) {
            inputs.push(on((square.class() * PLANES + plane) * 64 + at.index()));
        }
    }

    let (empty, count) = (Squares(after.empty()), |bits: u64| bits.count_ones() as usize);
    let region = Squares(board.empty()).region_of(square);
    let risky = (empty & Squares::CORNERS).grown().0 & !Squares::CORNERS.0;
    let stable = count(EDGES.stable(after.opponent, after.mover))
        .saturating_sub(count(EDGES.stable(board.mover, board.opponent)));
    let counts: [usize; COUNTS] = [
        square.class(),
        empty.len() / 4,
        if empty.len() < 14 { empty.len() } else { 14 + empty.len() % 2 },
        count(flips),
        count(flips & Squares::from(square).grown().0) + 8 * usize::from(theirs_before & square.bit() != 0),
        (Squares(flips).grown() & empty).len(),
        count(flips & empty.grown().0),
        count(theirs & !risky),
        count(own & !risky),
        count(given & !risky),
        count(own_before & !own),
        if region.len() < 7 { region.len() } else { 7 } + 8 * usize::from(theirs & region.0 == 0),
        stable,
        count(theirs & Squares::CORNERS.0).min(3) * 4
            + count(given & Squares::CORNERS.0).min(1) * 2
            + count(own & Squares::CORNERS.0).min(1),
    ];
    for (index, value) in counts.into_iter().enumerate() {
        inputs.push(on(CLASSES * PLANES * 64 + index * VALUES + value.min(VALUES - 1)));
    }
}
