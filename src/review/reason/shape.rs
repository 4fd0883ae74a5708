//! What players see in one position: edges, diagonals, the frontier, safe moves.

use crate::board::{Color, Position, Square, Squares};

/// The four edges, each with its two corners.
pub(super) const EDGES: [Squares; 4] =
    [Squares(0xff), Squares(0xff << 56), Squares(0x0101_0101_0101_0101), Squares(0x8080_8080_8080_8080)];
const DIAGONALS: [Squares; 2] = [Squares(0x8040_2010_0804_0201), Squares(0x0102_0408_1020_4080)];

pub(super) fn meet(some: Squares, others: Squares) -> bool {
    !(some & others).is_empty()
}

pub(super) fn around(square: Square) -> Squares {
    Squares::from(square).grown() - square.into()
}

/// The edge of a square that is on exactly one.
pub(super) fn edge_of(square: Square) -> Option<Squares> {
    EDGES.into_iter().find(|edge| (*edge - Squares::CORNERS).contains(square))
}

/// The long diagonal from a corner, without the corners.
pub(super) fn diagonal_from(corner: Square) -> Squares {
    DIAGONALS[usize::from(!DIAGONALS[0].contains(corner))] - Squares::CORNERS
}

pub(super) fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    (around(square) & Squares::CORNERS & position.empty_squares()).next()
}

/// Where a side could play if it were its turn.
pub(super) fn moves_of(position: Position, side: Color) -> Squares {
    position.with_side(side).legal_moves()
}

/// The moves that offer no corner: they open none, and are not on the X-square of an empty one.
pub(in crate::review) fn safe_moves(position: Position, side: Color) -> Squares {
    let (position, open) = (position.with_side(side), moves_of(position, !side));
    let is_safe = |&square: &Square| {
        let is_x = Squares::X_SQUARES.contains(square) && empty_corner_beside(position, square).is_some();
        !is_x && position.play(square).is_ok_and(|after| !meet(after.legal_moves() - open, Squares::CORNERS))
    };
    position.legal_moves().filter(is_safe).collect()
}

/// A side's discs that touch an empty square. Those on an edge give the other side little to play against.
pub(super) fn frontier(position: Position, side: Color) -> Squares {
    (position.discs(side) & position.empty_squares().grown()) - Squares::EDGES
}

/// The discs of `set` that are joined to `seed` side by side.
pub(super) fn run_of(set: Squares, seed: Square) -> Squares {
    let beside = |square: Square| {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(move |(x, y)| square.offset(x, y))
    };
    let mut run = set & seed.into();
    loop {
        let longer = run | (set & run.flat_map(beside).collect());
        if longer == run {
            return run;
        }
        run = longer;
    }
}

/// The corner beside the gap, if a side has five discs in a row on this edge, from one C-square, and nothing
/// else is there.
pub(super) fn unbalanced(position: Position, side: Color, edge: Squares) -> Option<Square> {
    let gap = (edge - position.discs(side)) - Squares::CORNERS;
    let is_five =
        gap.len() == 1 && meet(gap, Squares::C_SQUARES) && (edge & position.empty_squares()).len() == 3;
    (gap.grown() & Squares::CORNERS).next().filter(|_| is_five)
}
