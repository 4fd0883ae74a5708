//! Discs that can never be flipped. The answer is safe: it may miss some, and never includes a wrong one.

use std::sync::LazyLock;

use super::rays::{RAYS, STEPS};
use crate::board::{Square, Squares};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// Some squares for each direction of line, in the order of [`STEPS`].
pub(super) type ByLine = [u64; 4];

/// Where each direction's lines end. No disc is flipped along a line that ends at it.
const LINE_ENDS: ByLine = [COLUMN_A | COLUMN_A << 7, 0xff << 56 | 0xff, Squares::EDGES.0, Squares::EDGES.0];

/// The four whole lines through each square. The functions below spell out all four, as a build for size keeps loops.
static LINES: [ByLine; 64] = {
    let mut lines = [[0; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, line) = (index / 4, index % 4);
        lines[square][line] = RAYS[square].up[line] | RAYS[square].down[line] | 1 << square;
        index += 1;
    }
    lines
};

/// For each pair of bytes (own discs, other discs) along an edge, the own discs that stay.
pub(crate) struct EdgeTable(Box<[[u8; 256]; 256]>);

pub(crate) static EDGES: LazyLock<EdgeTable> = LazyLock::new(EdgeTable::new);

impl EdgeTable {
    fn new() -> EdgeTable {
        let mut stable = Box::new([[0; 256]; 256]);
        // Either side might fill any empty square, thanks to discs off the edge. A move only adds to
        // `filled`, so counting down finds each successor already solved.
        for filled in (0..=255_u8).rev() {
            for own in (0..=filled).filter(|own| own & !filled == 0) {
                let other = filled ^ own;
                let mut stays = own;
                for cell in (0..8).filter(|cell| filled >> cell & 1 == 0) {
                    let (gained, lost) = (line_flips(own, other, cell), line_flips(other, own, cell));
                    stays &= stable[usize::from(own | gained | 1 << cell)][usize::from(other ^ gained)];
                    stays &= stable[usize::from(own ^ lost)][usize::from(other | lost | 1 << cell)];
                }
                stable[usize::from(own)][usize::from(other)] = stays;
            }
        }
        EdgeTable(stable)
    }

    #[inline(always)]
    fn on_edges(&self, own: u64, other: u64) -> u64 {
        let row = |shift: u32| {
            u64::from(self.0[usize::from((own >> shift) as u8)][usize::from((other >> shift) as u8)]) << shift
        };
        let column = |shift: u32| {
            let pack =
                |bits: u64| (((bits >> shift) & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
            let stable = u64::from(self.0[pack(own)][pack(other)]);
            // Copies the byte to every row, keeps bit n of row n, and carries that bit to the row's top.
            let diagonal = stable.wrapping_mul(COLUMN_A) & 0x8040_2010_0804_0201;
            ((diagonal + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & COLUMN_A) << shift
        };
        row(0) | row(56) | column(0) | column(7)
    }

    /// The stable discs among `own`.
    #[inline(always)]
    pub fn stable(&self, own: u64, other: u64) -> u64 {
        let closed = closed_lines(!(own | other));
        let mut stable = self.on_edges(own, other);
        loop {
            let grown = stable | own & held(stable, closed);
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }
}

/// The discs that a move at `cell` flips within one line of eight.
pub(super) const fn line_flips(mover: u8, opponent: u8, cell: u32) -> u8 {
    let (mut up, mut down) = (0, 0);
    let (mut above, mut below) = ((1_u8 << cell) << 1, (1_u8 << cell) >> 1);
    while above & opponent != 0 {
        up |= above;
        above <<= 1;
    }
    while below & opponent != 0 {
        down |= below;
        below >>= 1;
    }
    (if above & mover != 0 { up } else { 0 }) | (if below & mover != 0 { down } else { 0 })
}

/// The squares that cannot be flipped along each line, because it is full or ends there.
#[inline(always)]
pub(super) fn closed_lines(empty: u64) -> ByLine {
    let [mut a, mut b, mut c, mut d] = [0; 4];
    for square in Squares(empty) {
        let lines = &LINES[square.index()];
        (a, b, c, d) = (a | lines[0], b | lines[1], c | lines[2], d | lines[3]);
    }
    [!a | LINE_ENDS[0], !b | LINE_ENDS[1], !c | LINE_ENDS[2], !d | LINE_ENDS[3]]
}

/// Updates the closed lines after a move on `square`, which leaves the squares of `empty` free.
#[inline(always)]
pub(super) fn closed_after(closed: ByLine, empty: u64, square: Square) -> ByLine {
    let lines = &LINES[square.index()];
    let after = |line: usize| closed[line] | if lines[line] & empty == 0 { lines[line] } else { 0 };
    [after(0), after(1), after(2), after(3)]
}

/// Where a disc would stay: each line through it is closed, or has a neighbour among its side's `stable` discs.
#[inline(always)]
pub(super) fn held(stable: u64, closed: ByLine) -> u64 {
    let along = |line: usize| closed[line] | stable << STEPS[line] | stable >> STEPS[line];
    along(0) & along(1) & along(2) & along(3)
}

/// The least margin that a side with these stable discs can end with.
#[inline(always)]
pub(crate) fn floor_of_margin(stable: u64) -> i32 {
    2 * stable.count_ones() as i32 - 64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Color, Position, oracle};

    #[test]
    fn a_stable_disc_keeps_its_colour_to_the_end() {
        let mut found = 0;
        for seed in 0..400 {
            let game = oracle::random_game(seed);
            for (ply, position) in game.iter().enumerate() {
                for color in Color::BOTH {
                    let stable = position.stable_discs(color);
                    found += (stable - Squares::EDGES).len();
                    assert!(
                        game[ply..].iter().all(|later| (stable - later.discs(color)).is_empty()),
                        "{position}"
                    );
                }
            }
        }
        assert!(found > 10_000, "only {found} inner discs were found stable");
    }

    #[test]
    fn a_run_from_a_corner_is_stable_and_a_loose_disc_is_not() {
        let position: Position = format!("XXX--X--X{} O", "-".repeat(55)).parse().unwrap();
        assert_eq!(format!("{:?}", position.stable_discs(Color::Black)), "{a1, b1, c1, a2}");
    }
}
