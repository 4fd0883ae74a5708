//! The dense layers that turn the pooled views into a final margin.

use bytemuck::{Pod, Zeroable};

use crate::board::kernel::{Kernel, LANES};
use crate::eval::DISC;

/// The values in a table row, and so the inputs of a head.
pub const WIDTH: usize = 2 * LANES;
/// The units of the dense layer. The first is linear, and the others drop what is negative.
pub const UNITS: usize = LANES;
/// The number of heads: eight stages, each with odd and even empties apart.
pub const HEADS: usize = 16;

/// What stands for 1.0 among the dense weights.
pub const DENSE_ONE: f32 = 1024.0;
/// What stands for 1.0 among the output weights.
pub const OUTPUT_ONE: f32 = 512.0;
/// The discs that an output of 1.0 means.
pub const OUTPUT_DISCS: f32 = 16.0;
/// The bits dropped from each unit, so that the output fits 32 bits.
const UNIT_SHIFT: u32 = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// The weights, indexed by the pair of inputs, the unit, and the input within the pair.
    pub dense: [[[i16; 2]; UNITS]; WIDTH / 2],
    pub bias: [i32; UNITS],
    pub output: [i32; UNITS],
}

#[inline(always)]
pub fn head_for(empties: u32) -> usize {
    (empties.min(63) / 8 * 2 + empties % 2) as usize
}

impl Head {
    /// Estimates the final margin in hundredths of a disc. Among the inputs, `input_one` stands for 1.0.
    #[inline(always)]
    pub(super) fn margin<K: Kernel>(&self, kernel: K, [low, high]: [K::Lanes; 2], input_one: f32) -> i32 {
        let units =
            kernel.dense([kernel.store(low), kernel.store(high)].as_flattened(), &self.dense, self.bias);
        let mut output = 0_i32;
        for (unit, (&sum, &weight)) in units.iter().zip(&self.output).enumerate() {
            let floor = if unit == 0 { i32::MIN } else { 0 };
            output = output.wrapping_add((sum.max(floor) >> UNIT_SHIFT).wrapping_mul(weight));
        }
        let per_disc = (input_one * DENSE_ONE * OUTPUT_ONE / OUTPUT_DISCS) as i64 >> UNIT_SHIFT;
        (i64::from(output) * i64::from(DISC) / per_disc) as i32
    }
}
