//! What the designs of the network have in common. The trainer knows no more of them than this.

use super::head::WIDTH;
use crate::board::Board;
use crate::board::kernel::Kernel;
use crate::eval::Mobility;
use crate::eval::patterns::{Shape, TURNS, pattern_count};

/// What one pattern adds to a view's sum.
pub type Row = [i8; WIDTH];

/// The features of the design that has most.
pub const MOST_FEATURES: usize = 21;

/// For each feature and quarter turn, a row within that feature's table.
pub type Numbers = [[u16; TURNS]; MOST_FEATURES];

/// A way from a board to the inputs of a head. Its number is the version of its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    First = 1,
    Second = 2,
}

impl Design {
    pub fn of_version(version: u32) -> Design {
        if version == 1 { Design::First } else { Design::Second }
    }

    /// Where each feature's table starts, and last where they all end.
    #[inline(always)]
    pub const fn offsets(self) -> &'static [usize] {
        match self {
            Design::First => &super::first::OFFSETS,
            Design::Second => &super::second::OFFSETS,
        }
    }

    /// The rows of all tables together.
    pub const fn rows(self) -> usize {
        self.offsets()[self.offsets().len() - 1]
    }

    /// What stands for 1.0 in a row.
    #[inline(always)]
    pub const fn row_one(self) -> f32 {
        match self {
            Design::First => 128.0,
            Design::Second => 64.0,
        }
    }

    /// What stands for 1.0 among a head's inputs.
    #[inline(always)]
    pub const fn input_one(self) -> f32 {
        match self {
            Design::First => self.row_one(),
            Design::Second => {
                self.row_one() * self.row_one() / (1 << crate::board::kernel::SQUARE_SHIFT) as f32
            }
        }
    }

    /// Changes whenever the meaning of a row does, so that weights for other features are refused.
    pub(super) fn fingerprint(self) -> u32 {
        let features = match self {
            Design::First => super::first::description(),
            Design::Second => super::second::description(),
        };
        crc32fast::hash(format!("{features}{:?}", self.offsets()).as_bytes())
    }

    #[inline(always)]
    pub fn numbers(self, kernel: impl Kernel, board: Board) -> Numbers {
        let mobility = Mobility::of(kernel, board);
        match self {
            Design::First => super::first::READER.numbers(kernel, board, mobility),
            Design::Second => super::second::READER.numbers(kernel, board, mobility),
        }
    }
}

/// Lays the tables end to end: first those of the patterns, then others of the given sizes.
pub(super) const fn offsets<const ENDS: usize>(shapes: &[Shape], others: &[usize]) -> [usize; ENDS] {
    assert!(ENDS == shapes.len() + others.len() + 1);
    let mut offsets = [0; ENDS];
    let mut feature = 0;
    while feature + 1 < ENDS {
        let rows = if feature < shapes.len() {
            pattern_count(shapes[feature])
        } else {
            others[feature - shapes.len()]
        };
        offsets[feature + 1] = offsets[feature] + rows;
        feature += 1;
    }
    offsets
}

/// Spare rows after the last table let any 16-bit number be used without a bounds check.
pub(super) const SPARE_ROWS: usize = 1 << 16;

/// Each feature's table, with the rows that follow it.
pub(super) fn tables<'a, T, const FEATURES: usize>(
    rows: &'a [T],
    offsets: &[usize],
) -> [&'a [T; SPARE_ROWS]; FEATURES] {
    std::array::from_fn(|feature| rows[offsets[feature]..].first_chunk().expect("the block has spare rows"))
}
