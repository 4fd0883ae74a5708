use std::fmt;
use std::ops::{BitAnd, BitOr, Not, Sub};

use bincode::{Decode, Encode};

use super::Square;

/// A set of squares. It iterates in the order a1, b1 ... h8.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Encode, Decode)]
pub struct Squares(pub(crate) u64);

impl Squares {
    pub(crate) const NONE: Squares = Squares(0);
    pub(crate) const ALL: Squares = Squares(u64::MAX);
    pub(crate) const CORNERS: Squares = Squares(0x8100_0000_0000_0081);
    pub(crate) const EDGES: Squares = Squares(0xff81_8181_8181_81ff);
    /// The diagonal neighbours of the corners.
    pub(crate) const X_SQUARES: Squares = Squares(0x0042_0000_0000_4200);
    /// The neighbours of the corners along the edges.
    pub(crate) const C_SQUARES: Squares = Squares(0x4281_0000_0000_8142);

    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The number of squares.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no squares.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These squares and all that touch them.
    #[inline(always)]
    pub(crate) const fn grown(self) -> Squares {
        let wide = self.0 | (self.0 << 1) & 0xfefe_fefe_fefe_fefe | (self.0 >> 1) & 0x7f7f_7f7f_7f7f_7f7f;
        Squares(wide | wide << 8 | wide >> 8)
    }

    /// The squares of this set that connect to `seed`, diagonals included.
    pub(crate) fn region_of(self, seed: Square) -> Squares {
        let mut region = self & seed.into();
        while region.grown() & self != region {
            region = region.grown() & self;
        }
        region
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::first_of(self.0);
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (Squares::len(*self), Some(Squares::len(*self)))
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Squares {
        Squares(square.bit())
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        Squares(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Squares;

    fn sub(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }
}

impl Not for Squares {
    type Output = Squares;

    fn not(self) -> Squares {
        Squares(!self.0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
