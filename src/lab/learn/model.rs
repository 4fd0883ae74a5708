//! The network as it learns: rows with more bits than are stored, each moved at once by every position that
//! uses it.
//!
//! Fetching rows is most of the work, so a row is 16-bit integers in one cache line. No sum is reordered or
//! fused, so the same games and seed give the same weights on any processor.

use std::array::from_fn;

use bytemuck::Zeroable;
use rand::prelude::*;

use super::dataset::Sample;
use super::heads::{FloatHead, HeadBatch, Heads, Vector, dot};
use crate::board::kernel::Kernel;
use crate::board::{Board, Symmetry};
use crate::eval::network::design::{Design, MOST_FEATURES, Row};
use crate::eval::network::head::{HEADS, OUTPUT_DISCS, WIDTH, head_for};
use crate::eval::patterns::TURNS;
use crate::eval::{DISC, Network};
use crate::storage::Block;

type FineRow = [i16; WIDTH];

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
/// What stands for 1.0 in a view's gradient.
const GRADIENT_ONE: f32 = 32768.0;
/// A common pattern's steps are too small for a row's last bit. They are rounded to multiples of this, up or down
/// by chance, so that it moves seldom instead of never.
const LEAST_STEP: i16 = 2048;

/// The bits that a row has beyond those that are stored. The second design's sums then saturate where they do
/// in play, and the first's, which do not, have room.
const fn extra_bits(design: Design) -> u32 {
    match design {
        Design::First => 5,
        Design::Second => 8,
    }
}

/// What stands for 1.0 in a [`FineRow`].
const fn fine_one(design: Design) -> f32 {
    design.row_one() * (1 << extra_bits(design)) as f32
}

/// The nearest 16-bit integer, in a way that vectorises, which `as` does not.
#[inline(always)]
fn nearest(value: f32) -> i16 {
    const ROUNDER: f32 = (3 << 22) as f32;
    (value.clamp(-32767.0, 32767.0) + ROUNDER).to_bits() as i16
}

pub(super) struct Model {
    design: Design,
    rows: Block<FineRow>,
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
        let alive = from_fn(|_| nearest(rng.random_range(0.16..0.48) * fine_one(design)));
        model.rows.items_mut()[design.offsets()[MOST_FEATURES - 1]..].fill(alive);
        model.heads.weights.fill(FloatHead::random(rng));
        model
    }

    pub fn from_network(network: &Network) -> Model {
        let design = network.design();
        let mut model = Model::zeroed(design);
        for (row, stored) in model.rows.items_mut().iter_mut().zip(network.rows()) {
            *row = stored.map(|value| i16::from(value) << extra_bits(design));
        }
        model.heads.weights = network.heads.map(|head| FloatHead::from_stored(&head, design));
        model
    }

    pub fn to_network(&self) -> Network {
        let unit = (1 << extra_bits(self.design)) as f32;
        let rows: Vec<Row> = self
            .rows
            .items()
            .iter()
            .map(|row| row.map(|value| (f32::from(value) / unit).round() as i8))
            .collect();
        Network::new(self.design, &rows, self.heads.weights.map(|head| head.to_stored(self.design)))
    }

    /// Everything that a checkpoint must hold.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts: [&[u8]; 4] = [
            &[self.design as u8],
            bytemuck::cast_slice(self.rows.items()),
            bytemuck::cast_slice(self.energies.items()),
            bytemuck::bytes_of(&*self.heads),
        ];
        parts.concat()
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Option<Model> {
        let mut model = Model::zeroed(Design::of_version(u32::from(*bytes.split_off_first()?)));
        fill(model.rows.items_mut(), &mut bytes)?;
        model.with_optimiser(bytes)
    }

    /// From a checkpoint of version 1, which has the first design with its rows in floating point.
    pub fn from_version_1(mut bytes: &[u8]) -> Option<Model> {
        let mut model = Model::zeroed(Design::First);
        for row in model.rows.items_mut() {
            let mut floats = [0.0; WIDTH];
            fill(&mut floats, &mut bytes)?;
            *row = floats.map(|value: f32| nearest(value * fine_one(Design::First)));
        }
        model.with_optimiser(bytes)
    }

    fn with_optimiser(mut self, mut bytes: &[u8]) -> Option<Model> {
        fill(self.energies.items_mut(), &mut bytes)?;
        fill(std::slice::from_mut(&mut *self.heads), &mut bytes)?;
        bytes.is_empty().then_some(self)
    }

    /// Forgets some of the rows' past gradients, so that they go on learning, and draws the rows towards zero,
    /// so that one which seldom counts does not keep its accidents.
    #[inline(always)]
    pub fn relax(&mut self, pace: f32) {
        self.energies.items_mut().iter_mut().for_each(|energy| *energy = ENERGY_KEPT * *energy + 1e-20);
        let kept = 1.0 - pace * SHRINKING;
        for value in self.rows.items_mut().as_flattened_mut() {
            *value = nearest(f32::from(*value) * kept);
        }
    }

    #[inline(always)]
    pub fn learn_batch(&mut self, kernel: impl Kernel, samples: &[Sample], pace: f32) {
        self.heads.begin_batch(&mut self.batch);
        match self.design {
            Design::First => self.learn_each::<TURNS>(kernel, Design::First, samples, pace),
            Design::Second => self.learn_each::<{ 2 * TURNS }>(kernel, Design::Second, samples, pace),
        }
        self.heads.end_batch(&self.batch, pace);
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

            let mut sums = [[0; WIDTH]; VIEWS];
            for (view, sum) in sums.iter_mut().enumerate() {
                *sum = sum_of_rows(rows, &used[..features], view);
            }
            let (inputs, steepness) = pool(design, &sums);
            let target = f32::from(sample.label) / DISC as f32 / OUTPUT_DISCS;
            let head = head_for(Board::empties(sample.board));
            let slope = |output: f32| (output - target).clamp(-huber, huber);
            let by_input = self.heads.learn(head, &inputs, slope, &mut self.batch[head]);

            let (mut gradients, mut sizes) = ([[0; WIDTH]; VIEWS], [0.0; VIEWS]);
            for view in 0..VIEWS {
                let mut gradient = steepness[view];
                for lane in 0..WIDTH {
                    gradient[lane] *= by_input[lane];
                    gradients[view][lane] = nearest(gradient[lane] * GRADIENT_ONE);
                }
                sizes[view] = dot(&gradient, &gradient);
            }

            let dither: [i16; VIEWS] =
                from_fn(|view| ((index * 1265 + view * 256) % LEAST_STEP as usize) as i16);
            // Adagrad, with one step size for a whole row. The next position's rows arrive meanwhile.
            for (used, next) in used[..features].iter().zip(&next) {
                let mut seen = [0.0; VIEWS];
                for view in 0..VIEWS {
                    kernel.prefetch(&rows[next[view] as usize]);
                    kernel.prefetch(&energies[next[view] as usize]);
                    let energy = &mut energies[used[view] as usize];
                    *energy += sizes[view];
                    seen[view] = *energy;
                }
                let mut steps = [0; VIEWS];
                for view in 0..VIEWS {
                    let step = nearest(rate * fine_one(design) * 4.0 / (seen[view] + ROW_PRIOR).sqrt());
                    steps[view] = step.saturating_add(dither[view]) & -LEAST_STEP;
                }
                for view in 0..VIEWS {
                    descend(&mut rows[used[view] as usize], &gradients[view], steps[view]);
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
fn sum_of_rows<const VIEWS: usize>(rows: &[FineRow], places: &[[u32; VIEWS]], view: usize) -> FineRow {
    let mut sum = [0_i16; WIDTH];
    for places in places {
        let row = rows[places[view] as usize];
        for lane in 0..WIDTH {
            sum[lane] = sum[lane].saturating_add(row[lane]);
        }
    }
    sum
}

/// A head's inputs, and how steeply each view's sum changes them.
#[inline(always)]
fn pool<const VIEWS: usize>(design: Design, sums: &[FineRow; VIEWS]) -> (Vector, [Vector; VIEWS]) {
    let (mut inputs, mut steepness) = ([0.0; WIDTH], [[0.0; WIDTH]; VIEWS]);
    for view in 0..VIEWS {
        for lane in 0..WIDTH {
            let value = f32::from(sums[view][lane].max(0)) * (1.0 / fine_one(design));
            let (input, slope) = match design {
                Design::First => (value, if value > 0.0 { 1.0 } else { 0.0 }),
                Design::Second => (value * value, 2.0 * value),
            };
            inputs[lane] += input;
            steepness[view][lane] = slope;
        }
    }
    (inputs, steepness)
}

/// Takes `gradient * step` from the row, rounded to its last bit. The high half of the product is twice that.
#[inline(always)]
fn descend(row: &mut FineRow, gradient: &FineRow, step: i16) {
    let mut moved = *row;
    for lane in 0..WIDTH {
        let doubled = ((i32::from(gradient[lane]) * i32::from(step)) >> 16) as i16;
        moved[lane] = moved[lane].saturating_sub((doubled + 1) >> 1);
    }
    *row = moved;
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
        let model = Model::from_version_1(&state).unwrap();
        assert!(model.to_network().to_bytes() == expected.to_bytes());
        assert!(model.energies.items().iter().all(|&energy| energy == 0.5));
        assert!(Model::from_version_1(&state[4..]).is_none());
    }
}
