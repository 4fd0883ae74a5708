//! The network in floating point, with its gradients and optimiser.
//!
//! No sum is reordered or fused, so the same games and seed give the same weights on any number of cores.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use rand::prelude::*;

use crate::board::kernel::Kernel;
use crate::eval::Network;
use crate::eval::features::{FEATURES, OFFSETS, ROWS, Rows, VIEWS};
use crate::eval::network::{DENSE_ONE, HEADS, OUTPUT_ONE, ROW_ONE, UNITS, WIDTH};
use crate::storage::Block;

pub(super) type Vector = [f32; WIDTH];

/// The largest value that a table row can hold.
const ROW_LIMIT: f32 = 127.0 / ROW_ONE;
/// The largest dense or output weight. It keeps the integer network from overflowing.
const HEAD_LIMIT: f32 = 4.0;
/// Added to a row's squared gradients, so that a pattern seen only a few times stays near zero.
const ROW_PRIOR: f32 = 0.3;
const ROW_MEMORY: f32 = 0.998;
const ROW_RATE: f32 = 0.2;
const ROW_DECAY: f32 = 0.005;
const HEAD_RATE: f32 = 0.002;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct FloatHead {
    dense: [[f32; UNITS]; WIDTH],
    bias: [f32; UNITS],
    output: [f32; UNITS],
}

pub(super) type Heads = [FloatHead; HEADS];

pub(super) fn numbers(heads: &mut Heads) -> &mut [f32] {
    bytemuck::cast_slice_mut(heads)
}

pub(super) struct Model {
    pub rows: Block<Vector>,
    /// For each row, its recent squared gradients.
    pub row_energy: Vec<f32>,
    /// The dense layers, then Adam's two moments for them.
    pub heads: Box<[Heads; 3]>,
}

/// What one position asks of the table rows that it used.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RowGradient {
    pub by_view: [Vector; VIEWS],
    pub rows: Rows,
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, values: &[f32; N]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

/// Summed in eight lanes, which vectorises without leave to reorder.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

impl Model {
    pub fn zeroed() -> Model {
        let rows = Block::zeroed(ROWS).expect("a few megabytes of memory are free");
        Model { rows, row_energy: vec![0.0; ROWS], heads: bytemuck::zeroed_box() }
    }

    pub fn random(rng: &mut StdRng) -> Model {
        let mut model = Model::zeroed();
        // The patterns start at zero. The last table, which every position uses, starts most lanes alive.
        let alive: Vector = from_fn(|_| rng.random_range(0.0..0.1));
        model.rows.items_mut()[OFFSETS[FEATURES - 1]..].fill(alive);
        let dense = from_fn(|_| from_fn(|_| rng.random_range(-0.2..0.2)));
        model.heads[0].fill(FloatHead {
            dense,
            bias: [0.0; UNITS],
            output: from_fn(|unit| [0.4, 0.2, -0.2][unit.min(2 - unit % 2)]),
        });
        model
    }

    pub fn from_network(network: &Network) -> Model {
        let mut model = Model::zeroed();
        for (row, stored) in model.rows.items_mut().iter_mut().zip(network.rows()) {
            *row = from_fn(|lane| f32::from(stored.as_flattened()[lane]) / ROW_ONE);
        }
        for (head, stored) in model.heads[0].iter_mut().zip(network.heads.iter()) {
            head.dense = from_fn(|input| {
                from_fn(|unit| f32::from(stored.dense[input / 2][unit][input % 2]) / DENSE_ONE)
            });
            head.bias = stored.bias.map(|bias| bias as f32 / (ROW_ONE * DENSE_ONE));
            head.output = stored.output.map(|weight| weight as f32 / OUTPUT_ONE);
        }
        model
    }

    pub fn to_network(&self) -> Network {
        let mut network = Network::blank();
        for (stored, row) in network.rows_mut().iter_mut().zip(self.rows.items()) {
            stored.as_flattened_mut().copy_from_slice(&row.map(|value| (value * ROW_ONE).round() as i8));
        }
        for (stored, head) in network.heads.iter_mut().zip(&self.heads[0]) {
            stored.dense = from_fn(|pair| {
                from_fn(|unit| from_fn(|half| (head.dense[2 * pair + half][unit] * DENSE_ONE).round() as i16))
            });
            stored.bias = head.bias.map(|bias| (bias * ROW_ONE * DENSE_ONE).round() as i32);
            stored.output = head.output.map(|weight| (weight * OUTPUT_ONE).round() as i32);
        }
        network
    }

    /// Everything that a checkpoint must hold.
    pub fn state(&mut self) -> [&mut [u8]; 3] {
        [
            bytemuck::cast_slice_mut(self.rows.items_mut()),
            bytemuck::cast_slice_mut(&mut self.row_energy),
            bytemuck::cast_slice_mut(&mut self.heads[..]),
        ]
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, rows: &Rows) {
        let table = self.rows.items();
        for (rows, offset) in rows.iter().zip(OFFSETS) {
            for &row in rows {
                for line in table[offset + usize::from(row)].as_chunks::<16>().0 {
                    kernel.prefetch(line);
                }
            }
        }
    }

    /// Runs one position forwards and backwards. `slope` turns the output into the loss's derivative.
    #[inline(always)]
    pub fn learn(
        &self,
        head: usize,
        slope: impl FnOnce(f32) -> f32,
        gradient: &mut RowGradient,
        head_gradients: &mut Heads,
    ) {
        let table = self.rows.items();
        let mut pooled = [0.0; WIDTH];
        for (view, stored) in gradient.by_view.iter_mut().enumerate() {
            let mut sum = [0.0; WIDTH];
            for (rows, offset) in gradient.rows.iter().zip(OFFSETS) {
                add_scaled(&mut sum, 1.0, &table[offset + usize::from(rows[view])]);
            }
            for (pooled, &sum) in pooled.iter_mut().zip(&sum) {
                *pooled += if sum > 0.0 { sum } else { 0.0 };
            }
            *stored = sum;
        }
        let (weights, wanted) = (&self.heads[0][head], &mut head_gradients[head]);
        let mut units = weights.bias;
        for (&input, row) in pooled.iter().zip(&weights.dense) {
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
        add_scaled(&mut wanted.output, slope, &units);
        add_scaled(&mut wanted.bias, 1.0, &by_unit);
        let mut by_input = [0.0; WIDTH];
        for input in 0..WIDTH {
            add_scaled(&mut wanted.dense[input], pooled[input], &by_unit);
            by_input[input] = dot(&weights.dense[input], &by_unit);
        }
        for sums in &mut gradient.by_view {
            for (sum, &slope) in sums.iter_mut().zip(&by_input) {
                *sum = if *sum > 0.0 { slope } else { 0.0 };
            }
        }
    }

    /// One step of Adam.
    #[inline(always)]
    pub fn update_heads(&mut self, gradients: &mut Heads, pace: f32) {
        let [weights, means, variances] = self.heads.each_mut().map(numbers);
        for (((weight, mean), variance), &gradient) in
            weights.iter_mut().zip(means).zip(variances).zip(&*numbers(gradients))
        {
            // The small constants keep the moments of a dead unit out of the slow subnormal range.
            *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
            *variance = 0.995 * *variance + 0.005 * gradient * gradient + 1e-12;
            *weight = (*weight - pace * HEAD_RATE * *mean / variance.sqrt()).clamp(-HEAD_LIMIT, HEAD_LIMIT);
        }
    }
}

/// Adds up a batch's gradients for one feature's table, so that each row is updated once.
pub(super) struct TableUpdate {
    feature: usize,
    /// For each row, one more than its place in `touched`, or zero.
    places: Vec<u16>,
    touched: Vec<(u16, Vector)>,
}

impl TableUpdate {
    pub fn new(feature: usize) -> TableUpdate {
        TableUpdate { feature, places: vec![0; OFFSETS[feature + 1] - OFFSETS[feature]], touched: Vec::new() }
    }

    pub fn rows(&self) -> usize {
        self.places.len()
    }

    #[inline(always)]
    pub fn apply(
        &mut self,
        kernel: impl Kernel,
        batch: &[RowGradient],
        table: &mut [Vector],
        energies: &mut [f32],
        pace: f32,
    ) {
        for gradient in batch {
            for (&row, wanted) in gradient.rows[self.feature].iter().zip(&gradient.by_view) {
                match &mut self.places[usize::from(row)] {
                    place @ 0 => {
                        table[usize::from(row)]
                            .as_chunks::<16>()
                            .0
                            .iter()
                            .for_each(|line| kernel.prefetch(line));
                        self.touched.push((row, *wanted));
                        *place = self.touched.len() as u16;
                    }
                    place => add_scaled(&mut self.touched[usize::from(*place) - 1].1, 1.0, wanted),
                }
            }
        }
        for (row, gradient) in &self.touched {
            let row = usize::from(*row);
            self.places[row] = 0;
            energies[row] = ROW_MEMORY * energies[row] + dot(gradient, gradient) + 1e-20;
            let step = pace * ROW_RATE / (energies[row] + ROW_PRIOR).sqrt();
            for (weight, gradient) in table[row].iter_mut().zip(gradient) {
                *weight =
                    (*weight - step * (gradient + ROW_DECAY * *weight) + 1e-20).clamp(-ROW_LIMIT, ROW_LIMIT);
            }
        }
        self.touched.clear();
    }
}
