//! The network's heads in floating point, with their gradients and optimiser.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use rand::prelude::*;

use crate::eval::network::design::Design;
use crate::eval::network::head::{DENSE_ONE, HEADS, Head, OUTPUT_DISCS, OUTPUT_ONE, UNITS, WIDTH};

pub(super) type Vector = [f32; WIDTH];

/// The largest dense or output weight. It keeps the integer network from overflowing.
const LIMIT: f32 = 4.0;
const RATE: f32 = 0.002;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct FloatHead {
    dense: [[f32; UNITS]; WIDTH],
    bias: [f32; UNITS],
    output: [f32; UNITS],
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, values: &[f32; N]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

/// Summed in eight lanes, which vectorises without leave to reorder.
#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

impl FloatHead {
    pub fn random(rng: &mut StdRng) -> FloatHead {
        FloatHead {
            // Large enough that the views need not grow to where they saturate.
            dense: from_fn(|_| from_fn(|_| rng.random_range(-0.6..0.6))),
            bias: [0.0; UNITS],
            output: from_fn(|unit| [0.4, 0.2, -0.2][unit.min(2 - unit % 2)]),
        }
    }

    pub fn from_stored(stored: &Head, design: Design) -> FloatHead {
        FloatHead {
            dense: from_fn(|input| {
                from_fn(|unit| f32::from(stored.dense[input / 2][unit][input % 2]) / DENSE_ONE)
            }),
            bias: stored.bias.map(|bias| bias as f32 / (design.input_one() * DENSE_ONE)),
            output: stored.output.map(|weight| weight as f32 / OUTPUT_ONE),
        }
    }

    /// The head whose margin is `gain` times this one's, plus `offset` discs.
    pub fn corrected(mut self, gain: f32, offset: f32) -> FloatHead {
        // The units are scaled, because the output's weights are stored too coarsely for a small gain.
        self.dense = self.dense.map(|weights| weights.map(|weight| (weight * gain).clamp(-LIMIT, LIMIT)));
        self.bias = self.bias.map(|bias| bias * gain);
        // The output has no bias of its own, but the first unit is linear.
        if self.output[0] != 0.0 {
            self.bias[0] += offset / OUTPUT_DISCS / self.output[0];
        }
        self
    }

    pub fn to_stored(self, design: Design) -> Head {
        Head {
            dense: from_fn(|pair| {
                from_fn(|unit| from_fn(|half| (self.dense[2 * pair + half][unit] * DENSE_ONE).round() as i16))
            }),
            bias: self.bias.map(|bias| (bias * design.input_one() * DENSE_ONE).round() as i32),
            output: self.output.map(|weight| (weight * OUTPUT_ONE).round() as i32),
        }
    }
}

/// All heads as they learn. They move once a batch, by Adam.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Heads {
    pub weights: [FloatHead; HEADS],
    means: [FloatHead; HEADS],
    variances: [FloatHead; HEADS],
}

/// What a batch has worked out so far for one head.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct HeadBatch {
    /// The dense weights by unit, which is the order that the way back reads them in.
    transposed: [Vector; UNITS],
    gradient: FloatHead,
}

impl Heads {
    pub fn begin_batch(&self, batches: &mut [HeadBatch; HEADS]) {
        for (batch, weights) in batches.iter_mut().zip(&self.weights) {
            let transposed = from_fn(|unit| from_fn(|input| weights.dense[input][unit]));
            *batch = HeadBatch { transposed, gradient: FloatHead::zeroed() };
        }
    }

    /// Runs one head forwards and backwards, and returns the gradient of its inputs. `slope` turns the output
    /// into the loss's derivative.
    #[inline(always)]
    pub fn learn(
        &self,
        head: usize,
        inputs: &Vector,
        slope: impl FnOnce(f32) -> f32,
        batch: &mut HeadBatch,
    ) -> Vector {
        let weights = &self.weights[head];
        let mut units = weights.bias;
        for (&input, row) in inputs.iter().zip(&weights.dense) {
            add_scaled(&mut units, input, row);
        }
        let mut passes = [0.0; UNITS];
        for unit in 0..UNITS {
            passes[unit] = if units[unit] > 0.0 || unit == 0 { 1.0 } else { 0.0 };
            units[unit] *= passes[unit];
        }
        let slope = slope(dot(&units, &weights.output));

        let mut by_unit = [0.0; UNITS];
        for unit in 0..UNITS {
            by_unit[unit] = slope * weights.output[unit] * passes[unit];
        }
        add_scaled(&mut batch.gradient.output, slope, &units);
        add_scaled(&mut batch.gradient.bias, 1.0, &by_unit);
        for (row, &input) in batch.gradient.dense.iter_mut().zip(inputs) {
            add_scaled(row, input, &by_unit);
        }
        let mut by_input = [0.0; WIDTH];
        for (row, &unit) in batch.transposed.iter().zip(&by_unit) {
            add_scaled(&mut by_input, unit, row);
        }
        by_input
    }

    #[inline(always)]
    pub fn end_batch(&mut self, batches: &[HeadBatch; HEADS], pace: f32) {
        type Numbers = [f32; size_of::<FloatHead>() / size_of::<f32>()];
        let rate = pace * RATE;
        for (head, batch) in batches.iter().enumerate() {
            let gradients: &Numbers = bytemuck::cast_ref(&batch.gradient);
            let [weights, means, variances]: [&mut Numbers; 3] =
                [&mut self.weights[head], &mut self.means[head], &mut self.variances[head]]
                    .map(bytemuck::cast_mut);
            for (((weight, mean), variance), &gradient) in
                weights.iter_mut().zip(means).zip(variances).zip(gradients)
            {
                // The small constants keep the moments of a dead unit out of the slow subnormal range.
                *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
                *variance = 0.995 * *variance + 0.005 * gradient * gradient + 1e-12;
                *weight = (*weight - rate * *mean / variance.sqrt()).clamp(-LIMIT, LIMIT);
            }
        }
    }
}
