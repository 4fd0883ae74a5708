//! Numbers for patterns of squares, in all four quarter turns of the board at once.
//!
//! A pattern's number is a sum over its squares, so it is also a sum over the eight bytes of a bitboard.
//! Looking those up finds every pattern with no state to update from move to move.

use crate::board::kernel::{Kernel, LANES};
use crate::board::{Board, Square};

/// The board is seen from each of its four corners, through the same tables.
pub const TURNS: usize = 4;

/// The quadrant that each turn has in the place of a1's.
const QUADRANTS: [u64; TURNS] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0xf0f0_f0f0 << 32, 0x0f0f_0f0f << 32];

/// The named squares after some quarter turns clockwise.
pub(super) fn turned(names: &str, turns: usize) -> impl Iterator<Item = Square> {
    names.as_bytes().chunks(2).filter_map(move |name| {
        (0..turns).try_fold(Square::from_ascii(name[0], name[1])?, |square, _| {
            Square::new(7 - square.row(), square.column())
        })
    })
}

/// How many patterns the named squares have, when each can be in so many states.
pub(super) const fn pattern_count(names: &str, states: usize) -> usize {
    states.pow(names.len() as u32 / 2)
}

/// The bytes that have `square` in its row.
fn bytes_with(square: Square) -> impl Iterator<Item = usize> {
    (0..256).filter(move |byte| byte >> square.column() & 1 == 1)
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Sums<const VECTORS: usize>([[i16; LANES]; VECTORS]);

/// Reads four shapes for each vector. A shape's first square is its lowest digit in base three: 0 if it is
/// empty, 1 for the mover's disc and 2 for the opponent's.
pub(super) struct DiscPatterns<const VECTORS: usize>(Box<[[Sums<VECTORS>; 256]; 8]>);

impl<const VECTORS: usize> DiscPatterns<VECTORS> {
    pub fn new(shapes: &[&str]) -> DiscPatterns<VECTORS> {
        let mut tables = Box::new([[Sums([[0; LANES]; VECTORS]); 256]; 8]);
        let lanes = shapes.iter().flat_map(|names| (0..TURNS).map(|turns| turned(names, turns)));
        for (lane, squares) in lanes.enumerate() {
            for (square, digit) in squares.zip(0..) {
                for byte in bytes_with(square) {
                    tables[usize::from(square.row())][byte].0.as_flattened_mut()[lane] += 3_i16.pow(digit);
                }
            }
        }
        DiscPatterns(tables)
    }

    /// Writes the numbers, by shape and turn, at the start of `numbers`.
    #[inline(always)]
    pub fn read<K: Kernel>(&self, kernel: K, board: Board, numbers: &mut [[u16; TURNS]]) {
        let mut sums = [kernel.load(&[0; LANES]); VECTORS];
        self.add(kernel, &mut sums, board.opponent);
        for sum in &mut sums {
            *sum = kernel.add(*sum, *sum);
        }
        self.add(kernel, &mut sums, board.mover);
        for (lanes, sum) in numbers.as_flattened_mut().as_chunks_mut::<LANES>().0.iter_mut().zip(sums) {
            *lanes = bytemuck::cast(kernel.store(sum));
        }
    }

    #[inline(always)]
    fn add<K: Kernel>(&self, kernel: K, sums: &mut [K::Lanes; VECTORS], discs: u64) {
        for (table, byte) in self.0.iter().zip(discs.to_le_bytes()) {
            for (sum, digits) in sums.iter_mut().zip(&table[usize::from(byte)].0) {
                *sum = kernel.add(*sum, kernel.load(digits));
            }
        }
    }
}

/// Reads one shape from a set of squares, such as a side's moves, with a bit for each square.
pub(super) struct SetPattern(Box<[[u64; 256]; 8]>);

impl SetPattern {
    pub fn new(shape: &str) -> SetPattern {
        let mut tables = Box::new([[0; 256]; 8]);
        for turns in 0..TURNS {
            for (digit, square) in turned(shape, turns).enumerate() {
                for byte in bytes_with(square) {
                    tables[usize::from(square.row())][byte] |= 1 << (16 * turns + digit);
                }
            }
        }
        SetPattern(tables)
    }

    #[inline(always)]
    pub fn read(&self, squares: u64) -> [u16; TURNS] {
        let mut bits = 0;
        for (table, byte) in self.0.iter().zip(squares.to_le_bytes()) {
            bits |= table[usize::from(byte)];
        }
        bytemuck::cast(bits)
    }
}

pub(super) const STAGE_NUMBERS: usize = 65 * 17;

/// The number of empty squares, and of those in each quadrant.
#[inline(always)]
pub(super) fn stage_numbers(board: Board) -> [u16; TURNS] {
    let mut numbers = [0; TURNS];
    for (number, quadrant) in numbers.iter_mut().zip(QUADRANTS) {
        *number = (board.empties() * 17 + (board.empty() & quadrant).count_ones()) as u16;
    }
    numbers
}

pub(super) const COUNT_NUMBERS: usize = 16 * 16;

/// The sizes of two sets of squares, which are the same from every side.
#[inline(always)]
pub(super) fn count_numbers(first: u64, second: u64) -> [u16; TURNS] {
    [(first.count_ones().min(15) * 16 + second.count_ones().min(15)) as u16; TURNS]
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::board::kernel::{Cpu, with_kernel};
    use crate::board::oracle;

    #[test]
    fn numbers_match_reading_the_squares_one_by_one() {
        let shapes = ["a1b1c1d1e1f1g1h1b2g2", "c1d2e3f4g5h6h1", "a1a2a3a4a5b1b2b3b4", "h8"];
        let (discs, set) = (DiscPatterns::<1>::new(&shapes), SetPattern::new(shapes[2]));
        let number = |names, turns, base: u16, bits: u64| -> u16 {
            let digits = turned(names, turns).zip(0..).filter(|(square, _)| bits & square.bit() != 0);
            digits.map(|(_, digit)| base.pow(digit)).sum()
        };
        for seed in 0..300 {
            let board = oracle::scattered(seed, seed as usize % 64).board();
            assert_eq!(set.read(board.mover), from_fn(|turns| number(shapes[2], turns, 2, board.mover)));
            let expected = shapes.map(|names| {
                from_fn(|turns| {
                    number(names, turns, 3, board.mover) + 2 * number(names, turns, 3, board.opponent)
                })
            });
            for cpu in Cpu::available() {
                let mut numbers = [[0; TURNS]; 4];
                with_kernel!(cpu, |kernel| discs.read(kernel, board, &mut numbers));
                assert_eq!(numbers, expected);
            }
        }
    }
}
