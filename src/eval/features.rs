//! What the network sees: for each quarter turn of the board, one table row for each feature.

use std::sync::LazyLock;

use super::Mobility;
use crate::board::kernel::{Kernel, LANES};
use crate::board::{Board, Square};

/// The board is seen from each of its four corners, through the same tables.
pub const VIEWS: usize = 4;

/// The patterns of discs, as seen from a1.
const SHAPES: [&str; 12] = [
    "a1b1c1d1e1f1g1h1b2g2",
    "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",
    "a4b4c4d4e4f4g4h4",
    "a1b1c1a2b2c2a3b3c3",
    "a1b2c3d4e5f6g7h8",
    "a1a2a3a4a5b1b2b3b4",
    "b1c2d3e4f5g6h7",
    "c1d2e3f4g5h6h1",
    "d1e2f3g4h5e1f2g3h4",
    "c1d1e1f1c2d2e2f2",
    "b2c2d2b3c3d3b4c4d4",
];

/// The squares near a1 on which each side's legal moves form a pattern too.
const ACCESS: &str = "a1b1c1d1a2b2c2d2a3b3a4b4";

/// The shapes, each side's access, the stage of the game, and both sides' number of moves.
pub const FEATURES: usize = SHAPES.len() + 4;

/// Where each feature's table starts, and last where they all end.
pub const OFFSETS: [usize; FEATURES + 1] = {
    let access = 1 << (ACCESS.len() / 2);
    let others = [access, access, 65 * 17, 16 * 16];
    let mut offsets = [0; FEATURES + 1];
    let mut feature = 0;
    while feature < FEATURES {
        let rows = if feature < SHAPES.len() {
            3_usize.pow(SHAPES[feature].len() as u32 / 2)
        } else {
            others[feature - SHAPES.len()]
        };
        offsets[feature + 1] = offsets[feature] + rows;
        feature += 1;
    }
    offsets
};

/// The rows of all tables together.
pub const ROWS: usize = OFFSETS[FEATURES];

/// For each feature and view, a row within that feature's table.
pub type Rows = [[u16; VIEWS]; FEATURES];

const QUADRANTS: [u64; VIEWS] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0xf0f0_f0f0 << 32, 0x0f0f_0f0f << 32];
const VECTORS: usize = SHAPES.len() * VIEWS / LANES;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Digits([[i16; LANES]; VECTORS]);

/// A pattern's number is a sum over its squares, so it is also a sum over the eight bytes of a bitboard.
/// Looking those up finds all patterns at once, with no state to update from move to move.
pub struct Indexer {
    shapes: [[Digits; 256]; 8],
    /// Four 16-bit numbers in each word, one for each view.
    access: [[u64; 256]; 8],
}

pub static INDEXER: LazyLock<Box<Indexer>> = LazyLock::new(|| {
    let mut indexer =
        Box::new(Indexer { shapes: [[Digits([[0; LANES]; VECTORS]); 256]; 8], access: [[0; 256]; 8] });
    let bytes_with = |square: Square| (0..256).filter(move |byte| byte >> square.column() & 1 == 1);
    for view in 0..VIEWS {
        for (shape, names) in SHAPES.into_iter().enumerate() {
            for (digit, square) in turned(names, view).enumerate() {
                for byte in bytes_with(square) {
                    let lanes = indexer.shapes[usize::from(square.row())][byte].0.as_flattened_mut();
                    lanes[shape * VIEWS + view] += 3_i16.pow(digit as u32);
                }
            }
        }
        for (digit, square) in turned(ACCESS, view).enumerate() {
            for byte in bytes_with(square) {
                indexer.access[usize::from(square.row())][byte] |= 1 << (16 * view + digit);
            }
        }
    }
    indexer
});

/// The named squares after some quarter turns clockwise.
fn turned(names: &str, turns: usize) -> impl Iterator<Item = Square> {
    names.as_bytes().chunks(2).filter_map(move |name| {
        (0..turns).try_fold(Square::from_ascii(name[0], name[1])?, |square, _| {
            Square::new(7 - square.row(), square.column())
        })
    })
}

/// Changes whenever the meaning of a row does, so that weights for other features are refused.
pub fn fingerprint() -> u32 {
    crc32fast::hash(format!("{SHAPES:?}{ACCESS}{OFFSETS:?}").as_bytes())
}

impl Indexer {
    #[inline(always)]
    pub fn rows<K: Kernel>(&self, kernel: K, board: Board, mobility: Mobility) -> Rows {
        let mut rows = [[0; VIEWS]; FEATURES];

        // A digit is 0 for an empty square, 1 for the mover's disc and 2 for the opponent's.
        let mut sums = [kernel.load(&[0; LANES]); VECTORS];
        self.add_digits(kernel, &mut sums, board.opponent);
        for sum in &mut sums {
            *sum = kernel.add(*sum, *sum);
        }
        self.add_digits(kernel, &mut sums, board.mover);
        for (lanes, sum) in rows.as_flattened_mut().as_chunks_mut::<LANES>().0.iter_mut().zip(sums) {
            *lanes = bytemuck::cast(kernel.store(sum));
        }

        let move_count = |moves: u64| moves.count_ones().min(15) as u16;
        let (own_access, other_access) = (self.access(mobility.mover), self.access(mobility.opponent));
        for (view, quadrant) in QUADRANTS.into_iter().enumerate() {
            rows[SHAPES.len()][view] = (own_access >> (16 * view)) as u16;
            rows[SHAPES.len() + 1][view] = (other_access >> (16 * view)) as u16;
            rows[SHAPES.len() + 2][view] =
                (board.empties() * 17 + (board.empty() & quadrant).count_ones()) as u16;
            rows[SHAPES.len() + 3][view] = move_count(mobility.mover) * 16 + move_count(mobility.opponent);
        }
        rows
    }

    #[inline(always)]
    fn add_digits<K: Kernel>(&self, kernel: K, sums: &mut [K::Lanes; VECTORS], discs: u64) {
        for (table, byte) in self.shapes.iter().zip(discs.to_le_bytes()) {
            for (sum, digits) in sums.iter_mut().zip(&table[usize::from(byte)].0) {
                *sum = kernel.add(*sum, kernel.load(digits));
            }
        }
    }

    #[inline(always)]
    fn access(&self, moves: u64) -> u64 {
        let mut bits = 0;
        for (table, byte) in self.access.iter().zip(moves.to_le_bytes()) {
            bits |= table[usize::from(byte)];
        }
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::kernel::{Cpu, Portable, with_kernel};
    use crate::board::oracle;

    #[test]
    fn rows_match_reading_the_squares_one_by_one() {
        for seed in 0..300 {
            let board = oracle::scattered(seed, seed as usize % 64).board();
            let mobility = Mobility::of(Portable, board);
            let number = |names, view, base: u32, bits: u64| -> u32 {
                turned(names, view)
                    .zip(0..)
                    .filter(|(square, _)| bits & square.bit() != 0)
                    .map(|(_, n)| base.pow(n))
                    .sum()
            };
            for cpu in Cpu::available() {
                let rows = with_kernel!(cpu, |kernel| INDEXER.rows(kernel, board, mobility));
                for (view, (shape, names)) in
                    (0..VIEWS).flat_map(|view| std::iter::repeat(view).zip(SHAPES.into_iter().enumerate()))
                {
                    let expected =
                        number(names, view, 3, board.mover) + 2 * number(names, view, 3, board.opponent);
                    assert_eq!(u32::from(rows[shape][view]), expected);
                    assert_eq!(u32::from(rows[SHAPES.len()][view]), number(ACCESS, view, 2, mobility.mover));
                }
                for (feature, rows) in rows.iter().enumerate() {
                    assert!(
                        rows.iter().all(|&row| OFFSETS[feature] + usize::from(row) < OFFSETS[feature + 1])
                    );
                }
            }
        }
    }
}
