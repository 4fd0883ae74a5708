//! The network as it learns: rows in floating point, each moved at once by every position that uses it.
//!
//! Sixteen bits a value will not do, since most steps are smaller than the last of them. No sum is reordered or
//! fused, so the same games and seed give the same weights on any processor.

use std::array::from_fn;

use bytemuck::Zeroable;
use rand::prelude::*;

use super::dataset::Sample;
use super::heads::{FloatHead, HeadBatch, Heads, Vector, add_scaled, dot};
use crate::board::kernel::Kernel;
use crate::board::{Board, Symmetry};
use crate::eval::network::design::Design;
use crate::eval::network::head::{HEADS, OUTPUT_DISCS, WIDTH, head_for};
use crate::eval::network::rows::{MOST_FEATURES, Row};
use crate::eval::patterns::TURNS;
use crate::eval::{DISC, Network};
use crate::platform::system::Block;

/// For each feature and view, a row among all tables.
type Places<const VIEWS: usize> = [[u32; VIEWS]; MOST_FEATURES];

/// Errors beyond this many discs count linearly, so that a few wild positions do not dominate.
const HUBER_DISCS: f32 = 8.0;
const ROW_RATE: f32 = 0.2;
/// Added to a row's squared gradients, so that a pattern seen only a few times stays near zero.
const ROW_PRIOR: f32 = 0.3;
/// The shares of a row's past gradients that [`Model::relax`] keeps, and of the row that it takes away.
const ENERGY_KEPT: f32 = 0.9;
const SHRINKING: f32 = 0.004;

/// The largest value that a stored row holds. The second design's views saturate there too.
const fn limit(design: Design) -> f32 {
    i8::MAX as f32 / design.row_one()
}

fn stored(row: &Vector, design: Design) -> Row {
    row.map(|value| (value * design.row_one()).round() as i8)
}

fn unstored(row: Row, design: Design) -> Vector {
    row.map(|value| f32::from(value) / design.row_one())
}

/// How fast each part learns, as a share of its usual rate.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub rows: f32,
    pub heads: f32,
}

pub(super) struct Model {
    design: Design,
    rows: Block<Vector>,
    /// For each row, its recent squared gradients.
    energies: Block<f32>,
    heads: Box<Heads>,
    batch: Box<[HeadBatch; HEADS]>,
}

impl Model {
    fn zeroed(design: Design) -> Model {
        let enough = "a few megabytes of memory are free";
        Model {
            design,
            rows: Block::zeroed(design.rows()).expect(enough),
            energies: Block::zeroed(design.rows()).expect(enough),
            heads: bytemuck::zeroed_box(),
            batch: Box::new([HeadBatch::zeroed(); HEADS]),
        }
    }

    pub fn random(rng: &mut StdRng) -> Model {
        let design = Design::Second;
        let mut model = Model::zeroed(design);
        // The patterns start at zero. The last table, which every position uses, starts the lanes alive.
        let alive = from_fn(|_| rng.random_range(0.08..0.24));
        model.rows.items_mut()[design.offsets()[MOST_FEATURES - 1]..].fill(alive);
        model.heads.weights.fill(FloatHead::random(rng));
        model
    }

    pub fn from_network(network: &Network) -> Model {
        let design = network.design();
        let mut model = Model::zeroed(design);
        for (row, stored) in model.rows.items_mut().iter_mut().zip(network.rows()) {
            *row = unstored(stored, design);
        }
        model.heads.weights = network.heads.map(|head| FloatHead::from_stored(&head, design));
        model
    }

    pub fn to_network(&self) -> Network {
        let rows: Vec<_> = self.rows.items().iter().map(|row| stored(row, self.design)).collect();
        Network::new(self.design, &rows, self.heads.weights.map(|head| head.to_stored(self.design)))
    }

    /// Rounds the rows as storing will.
    pub fn round_rows(&mut self) {
        let design = self.design;
        self.rows.items_mut().iter_mut().for_each(|row| *row = unstored(stored(row, design), design));
    }

    pub fn design(&self) -> Design {
        self.design
    }

    /// Everything that a checkpoint must hold, besides the design.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts: [&[u8]; 3] = [
            bytemuck::cast_slice(self.rows.items()),
            bytemuck::cast_slice(self.energies.items()),
            bytemuck::bytes_of(&*self.heads),
        ];
        parts.concat()
    }

    pub fn from_bytes(design: Design, mut bytes: &[u8]) -> Option<Model> {
        let mut model = Model::zeroed(design);
        fill(model.rows.items_mut(), &mut bytes)?;
        fill(model.energies.items_mut(), &mut bytes)?;
        fill(std::slice::from_mut(&mut *model.heads), &mut bytes)?;
        bytes.is_empty().then_some(model)
    }

    /// Forgets some of the rows' past gradients, so that they go on learning, and draws the rows towards zero,
    /// so that one which seldom counts does not keep its accidents.
    #[inline(always)]
    pub fn relax(&mut self, pace: f32) {
        // The small constants keep values out of the slow subnormal range.
        self.energies.items_mut().iter_mut().for_each(|energy| *energy = ENERGY_KEPT * *energy + 1e-20);
        let (kept, limit) = (1.0 - pace * SHRINKING, limit(self.design));
        for value in self.rows.items_mut().as_flattened_mut() {
            *value = (*value * kept + 1e-15).clamp(-limit, limit);
        }
    }

    #[inline(always)]
    pub fn learn_batch(&mut self, kernel: impl Kernel, samples: &[Sample], pace: Pace) {
        self.heads.begin_batch(&mut self.batch);
        match self.design {
            Design::First => self.learn_each::<TURNS>(kernel, Design::First, samples, pace.rows),
            Design::Second => self.learn_each::<{ 2 * TURNS }>(kernel, Design::Second, samples, pace.rows),
        }
        self.heads.end_batch(&self.batch, pace.heads);
    }

    #[inline(always)]
    fn learn_each<const VIEWS: usize>(
        &mut self,
        kernel: impl Kernel,
        design: Design,
        samples: &[Sample],
        pace: f32,
    ) {
        let (rows, energies) = (self.rows.items_mut(), self.energies.items_mut());
        let features = design.offsets().len() - 1;
        let (rate, huber) = (pace * ROW_RATE, HUBER_DISCS / OUTPUT_DISCS);
        let mut next = places::<VIEWS>(kernel, design, samples[0].board);
        for (index, sample) in samples.iter().enumerate() {
            let used = next;
            next = places(kernel, design, samples[(index + 1) % samples.len()].board);

            let mut sums = [[0.0; WIDTH]; VIEWS];
            for (view, sum) in sums.iter_mut().enumerate() {
                *sum = sum_of_rows(rows, &used[..features], view);
            }
            let (inputs, mut gradients) = pool(design, &sums);
            let target = f32::from(sample.label) / DISC as f32 / OUTPUT_DISCS;
            let head = head_for(Board::empties(sample.board));
            let slope = |output: f32| (output - target).clamp(-huber, huber);
            let by_input = self.heads.learn(head, &inputs, slope, &mut self.batch[head]);

            let mut sizes = [0.0; VIEWS];
            for (gradient, size) in gradients.iter_mut().zip(&mut sizes) {
                for lane in 0..WIDTH {
                    gradient[lane] *= by_input[lane];
                }
                *size = dot(gradient, gradient);
            }

            // Adagrad, with one step size for a whole row. The next position's rows arrive meanwhile.
            for (used, next) in used[..features].iter().zip(&next) {
                let mut steps = [0.0; VIEWS];
                for view in 0..VIEWS {
                    kernel.prefetch(&rows[next[view] as usize][0]);
                    kernel.prefetch(&rows[next[view] as usize][WIDTH / 2]);
                    kernel.prefetch(&energies[next[view] as usize]);
                    let energy = &mut energies[used[view] as usize];
                    *energy += sizes[view];
                    steps[view] = *energy;
                }
                for step in &mut steps {
                    *step = -rate / (*step + ROW_PRIOR).sqrt();
                }
                for view in 0..VIEWS {
                    let mut row = rows[used[view] as usize];
                    add_scaled(&mut row, steps[view], &gradients[view]);
                    rows[used[view] as usize] = row;
                }
            }
        }
    }
}

fn fill<T: bytemuck::Pod>(target: &mut [T], bytes: &mut &[u8]) -> Option<()> {
    let target: &mut [u8] = bytemuck::cast_slice_mut(target);
    bytes.split_off(..target.len()).map(|part| target.copy_from_slice(part))
}

/// The mirrored views are simply the quarter turns of the mirrored board.
#[inline(always)]
fn places<const VIEWS: usize>(kernel: impl Kernel, design: Design, mut board: Board) -> Places<VIEWS> {
    let mut places = [[0; VIEWS]; MOST_FEATURES];
    for first_view in (0..VIEWS).step_by(TURNS) {
        for ((places, numbers), &offset) in
            places.iter_mut().zip(design.numbers(kernel, board)).zip(design.offsets())
        {
            for turn in 0..TURNS {
                places[first_view + turn] = offset as u32 + u32::from(numbers[turn]);
            }
        }
        board = Symmetry::TRANSPOSE.board(board);
    }
    places
}

#[inline(always)]
fn sum_of_rows<const VIEWS: usize>(rows: &[Vector], places: &[[u32; VIEWS]], view: usize) -> Vector {
    let mut sum = [0.0; WIDTH];
    for places in places {
        add_scaled(&mut sum, 1.0, &rows[places[view] as usize]);
    }
    sum
}

/// A head's inputs, and how steeply each view's sum changes them.
#[inline(always)]
fn pool<const VIEWS: usize>(design: Design, sums: &[Vector; VIEWS]) -> (Vector, [Vector; VIEWS]) {
    let (mut inputs, mut steepness) = ([0.0; WIDTH], [[0.0; WIDTH]; VIEWS]);
    for view in 0..VIEWS {
        for lane in 0..WIDTH {
            let value = if sums[view][lane] > 0.0 { sums[view][lane] } else { 0.0 };
            let (input, slope) = match design {
                Design::First => (value, if value > 0.0 { 1.0 } else { 0.0 }),
                Design::Second if value < limit(design) => (value * value, 2.0 * value),
                Design::Second => (limit(design) * limit(design), 0.0),
            };
            inputs[lane] += input;
            steepness[view][lane] = slope;
        }
    }
    (inputs, steepness)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_state_of_a_version_1_checkpoint_comes_back_as_the_same_network() {
        let (design, mut rng) = (Design::First, StdRng::seed_from_u64(1));
        let mut rows: Vec<Row> = bytemuck::zeroed_vec(design.rows());
        rng.fill(rows.as_flattened_mut());
        let mut heads: Box<Heads> = bytemuck::zeroed_box();
        heads.weights = from_fn(|_| FloatHead::random(&mut rng));
        let floats: Vec<f32> = rows.as_flattened().iter().map(|&value| f32::from(value) / 128.0).collect();
        let state = [
            bytemuck::cast_slice(&floats),
            bytemuck::cast_slice(&vec![0.5_f32; rows.len()]),
            bytemuck::bytes_of(&*heads),
        ]
        .concat();

        let expected = Network::new(design, &rows, heads.weights.map(|head| head.to_stored(design)));
        let model = Model::from_bytes(design, &state).unwrap();
        assert!(model.to_network().to_bytes() == expected.to_bytes());
        assert!(model.energies.items().iter().all(|&energy| energy == 0.5));
        assert!(Model::from_bytes(design, &state[4..]).is_none());
    }
}
