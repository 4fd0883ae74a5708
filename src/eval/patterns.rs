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

/// The names of some squares, and the states that each can be in, which is the base of the shape's numbers.
pub(super) type Shape = (&'static str, usize);

pub(super) const fn pattern_count((names, states): Shape) -> usize {
    states.pow(names.len() as u32 / 2)
}

/// The bytes that have `square` in its row.
fn bytes_with(square: Square) -> impl Iterator<Item = usize> {
    (0..256).filter(move |byte| byte >> square.column() & 1 == 1)
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Sums<const VECTORS: usize>([[i16; LANES]; VECTORS]);

/// Reads four shapes for each vector. A shape's first square is the lowest digit of its number.
pub(super) struct Patterns<const VECTORS: usize>(Box<[[Sums<VECTORS>; 256]; 8]>);

impl<const VECTORS: usize> Patterns<VECTORS> {
    pub fn new(shapes: &[Shape]) -> Patterns<VECTORS> {
        let mut tables = Box::new([[Sums([[0; LANES]; VECTORS]); 256]; 8]);
        let lanes = shapes.iter().flat_map(|&shape| (0..TURNS).map(move |turns| (shape, turns)));
        for (lane, ((names, base), turns)) in lanes.enumerate() {
            for (square, digit) in turned(names, turns).zip(0..) {
                for byte in bytes_with(square) {
                    let sums = tables[usize::from(square.row())][byte].0.as_flattened_mut();
                    sums[lane] += base.pow(digit) as i16;
                }
            }
        }
        Patterns(tables)
    }

    /// Writes the numbers, by shape and turn, at the start of `numbers`. A digit is 0 for an empty square, 1 for
    /// the mover's disc and 2 for the opponent's.
    #[inline(always)]
    pub fn read_discs(&self, kernel: impl Kernel, board: Board, numbers: &mut [[u16; TURNS]]) {
        let read = self.read(kernel, [board.opponent, board.mover]);
        numbers[..read.as_flattened().len()].copy_from_slice(read.as_flattened());
    }

    /// The numbers by vector, shape and turn. Each set of squares is one bit of every digit, from the highest.
    #[inline(always)]
    pub fn read<K: Kernel, const SETS: usize>(
        &self,
        kernel: K,
        sets: [u64; SETS],
    ) -> [[[u16; TURNS]; LANES / TURNS]; VECTORS] {
        let mut totals = [kernel.load(&[0; LANES]); VECTORS];
        for squares in sets {
            for (total, sum) in totals.iter_mut().zip(self.sums(kernel, squares)) {
                *total = kernel.add(kernel.add(*total, *total), sum);
            }
        }
        let mut numbers = [[[0; TURNS]; LANES / TURNS]; VECTORS];
        for (numbers, total) in numbers.iter_mut().zip(totals) {
            *numbers = bytemuck::cast(kernel.store(total));
        }
        numbers
    }

    #[inline(always)]
    fn sums<K: Kernel>(&self, kernel: K, squares: u64) -> [K::Lanes; VECTORS] {
        let mut sums = [kernel.load(&[0; LANES]); VECTORS];
        for (table, byte) in self.0.iter().zip(squares.to_le_bytes()) {
            for (sum, digits) in sums.iter_mut().zip(&table[usize::from(byte)].0) {
                *sum = kernel.add(*sum, kernel.load(digits));
            }
        }
        sums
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
        let shapes = [("a1b1c1d1e1f1g1h1b2g2", 3), ("c1d2e3f4g5h6h1", 4), ("a1b1c1a2b2a3", 6), ("h8", 3)];
        let patterns = Patterns::<1>::new(&shapes);
        let number = |(names, base): Shape, turns, bits: u64| -> u16 {
            let digits = turned(names, turns).zip(0..).filter(|(square, _)| bits & square.bit() != 0);
            digits.map(|(_, digit)| base.pow(digit) as u16).sum()
        };
        for seed in 0..300 {
            let board = oracle::scattered(seed, seed as usize % 64).board();
            let expected = shapes.map(|shape| {
                from_fn(|turns| number(shape, turns, board.mover) + 2 * number(shape, turns, board.opponent))
            });
            for cpu in Cpu::available() {
                let mut numbers = [[0; TURNS]; 4];
                with_kernel!(cpu, |kernel| patterns.read_discs(kernel, board, &mut numbers));
                assert_eq!(numbers, expected);
                let [alone] = with_kernel!(cpu, |kernel| patterns.read(kernel, [board.mover]));
                assert_eq!(alone, shapes.map(|shape| from_fn(|turns| number(shape, turns, board.mover))));
            }
        }
    }
}
