use bytemuck::{Pod, Zeroable};

use super::Square;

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

    /// The mover's margin if the game ends here, with the empty squares going to the winner.
    #[inline(always)]
    pub const fn final_margin(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// A well-mixed hash. Folding the full product lets every square reach every bit.
    #[inline(always)]
    pub const fn key(self) -> u64 {
        #[inline(always)]
        const fn fold(bits: u64, odd: u64) -> u64 {
            bits.wrapping_mul(odd) ^ high_half_of_product(bits, odd)
        }
        fold(self.mover, 0x9e37_79b9_7f4a_7c15).wrapping_add(fold(self.opponent, 0xd1b5_4a32_d192_ed03))
    }
}

#[inline(always)]
pub(crate) const fn high_half_of_product(a: u64, b: u64) -> u64 {
    if usize::BITS == 64 {
        return ((a as u128 * b as u128) >> 64) as u64;
    }
    // In WebAssembly that would be a call of a slow library function.
    let (a_low, a_high, b_low, b_high) = (a as u32 as u64, a >> 32, b as u32 as u64, b >> 32);
    let middle = a_high * b_low + ((a_low * b_low) >> 32);
    a_high * b_high + (middle >> 32) + ((a_low * b_high + middle as u32 as u64) >> 32)
}
