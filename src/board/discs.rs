use bytemuck::{Pod, Zeroable};

use super::kernel::Kernel;
use super::{Square, Squares};

/// The discs as the side to move sees them, without colours. This is what the engine searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Board {
    pub mover: u64,
    pub opponent: u64,
}

impl Board {
    #[inline(always)]
    pub const fn empty(self) -> u64 {
        !(self.mover | self.opponent)
    }

    #[inline(always)]
    pub const fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub const fn passed(self) -> Board {
        Board { mover: self.opponent, opponent: self.mover }
    }

    /// The board after a move whose flips are known.
    #[inline(always)]
    pub const fn after(self, square: Square, flips: u64) -> Board {
        Board { mover: self.opponent ^ flips, opponent: self.mover ^ flips ^ square.bit() }
    }

    /// The board after a legal move.
    #[inline(always)]
    pub fn play(self, kernel: impl Kernel, square: Square) -> Board {
        self.after(square, kernel.flips(self, square))
    }

    /// The mover's margin if the game ends here, with the empty squares going to the winner.
    #[inline(always)]
    pub const fn final_margin(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// A well-mixed hash. Folding the full product lets every square reach every bit.
    #[inline(always)]
    pub const fn key(self) -> u64 {
        const fn fold(bits: u64, odd: u64) -> u64 {
            let product = bits as u128 * odd as u128;
            product as u64 ^ (product >> 64) as u64
        }
        fold(self.mover, 0x9e37_79b9_7f4a_7c15).wrapping_add(fold(self.opponent, 0xd1b5_4a32_d192_ed03))
    }

    /// The leaves of the game tree `depth` plies down. A pass is a ply and a finished game is a leaf.
    pub fn perft<K: Kernel>(self, kernel: K, depth: u32) -> u64 {
        kernel.enter(
            #[inline(always)]
            move || {
                let moves = Squares(kernel.moves(self));
                match depth {
                    0 => 1,
                    1 => moves.len().max(1) as u64,
                    _ if moves.is_empty() && kernel.moves(self.passed()) == 0 => 1,
                    _ if moves.is_empty() => self.passed().perft(kernel, depth - 1),
                    _ => {
                        let mut leaves = 0;
                        for square in moves {
                            leaves += self.play(kernel, square).perft(kernel, depth - 1);
                        }
                        leaves
                    }
                }
            },
        )
    }
}
