//! What the designs of the network have in common. The trainer knows no more of them than this.

use super::rows::Numbers;
use crate::board::Board;
use crate::board::kernel::Kernel;
use crate::eval::Mobility;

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
