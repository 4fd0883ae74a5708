use super::{Board, Square};

/// One of the eight rotations and reflections of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// Swaps columns a and h, b and g, and so on.
    pub const MIRROR_COLUMNS: Symmetry = Symmetry(1);
    /// Mirrors in the a1-h8 diagonal.
    pub const TRANSPOSE: Symmetry = Symmetry(4);

    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(Symmetry)
    }

    #[inline]
    fn bits(self, mut bits: u64) -> u64 {
        if self.0 & 1 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & 2 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & 4 != 0 {
            // Transposes by swapping the off-diagonal blocks of size 4, 2 and 1.
            for (distance, block) in
                [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)]
            {
                let changed = (bits ^ bits >> distance) & block;
                bits ^= changed | changed << distance;
            }
        }
        bits
    }

    pub fn square(self, square: Square) -> Square {
        Square::first_of(self.bits(square.bit()))
    }

    #[inline]
    pub fn board(self, board: Board) -> Board {
        Board { mover: self.bits(board.mover), opponent: self.bits(board.opponent) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::square;

    #[test]
    fn a_square_has_its_eight_images() {
        let images: Vec<_> =
            Symmetry::all().map(|symmetry| symmetry.square(square("c2")).to_string()).collect();
        assert_eq!(images, ["c2", "f2", "c7", "f7", "b3", "b6", "g3", "g6"]);
    }
}
