//! Fits the network to labelled positions by gradient descent.

use std::path::Path;

use bytemuck::Zeroable;
use rand::prelude::*;
use rayon::prelude::*;

use super::dataset::Sample;
use super::model::{Heads, Model, RowGradient, TableUpdate, numbers};
use crate::board::kernel::{Cpu, Kernel, with_kernel};
use crate::board::{Board, Symmetry};
use crate::eval::features::{FEATURES, INDEXER};
use crate::eval::network::{OUTPUT_DISCS, head_for};
use crate::eval::{DISC, Evaluate, Mobility, Network};
use crate::lab::seeded;
use crate::storage::{Envelope, EnvelopeError, FileError, read_limited, write_atomically};

const CHECKPOINT: Envelope = Envelope { magic: *b"\x89RVTRAIN", version: 1 };

const BATCH: usize = 2048;
/// A batch is cut into this many parts for the cores, however many of those there are.
const PARTS: usize = 4;
/// Errors beyond this many discs count linearly, so that a few wild positions do not dominate.
const HUBER_DISCS: f32 = 8.0;

pub(crate) struct Trainer<'a> {
    samples: &'a [Sample],
    model: Model,
    step: u64,
    steps: u64,
    rate: f32,
    seed: u64,
    /// Tells this run's checkpoints from those of a run with other games or settings.
    identity: u32,
    gradients: Vec<RowGradient>,
    head_gradients: Vec<Heads>,
    updates: Vec<TableUpdate>,
}

impl<'a> Trainer<'a> {
    /// `samples` must not be empty.
    pub fn new(
        samples: &'a [Sample],
        start: Option<&Network>,
        epochs: f64,
        rate: f32,
        seed: u64,
    ) -> Trainer<'a> {
        let steps = (samples.len() as f64 * epochs / BATCH as f64).ceil() as u64;
        let labels = samples.iter().fold(0_u64, |sum, sample| sum.rotate_left(1) ^ sample.label as u64);
        let origin = start.map(|network| crc32fast::hash(&network.to_bytes()));
        Trainer {
            samples,
            model: start.map_or_else(|| Model::random(&mut seeded(seed, 0)), Model::from_network),
            step: 0,
            steps,
            rate,
            seed,
            identity: crc32fast::hash(format!("{labels} {origin:?} {steps} {rate} {seed}").as_bytes()),
            gradients: vec![RowGradient::zeroed(); BATCH],
            head_gradients: vec![Heads::zeroed(); PARTS],
            updates: (0..FEATURES).map(TableUpdate::new).collect(),
        }
    }

    /// The batches done, and their total.
    pub fn progress(&self) -> (u64, u64) {
        (self.step, self.steps)
    }

    pub fn network(&self) -> Network {
        self.model.to_network()
    }

    /// Trains on at most `batches` more batches.
    pub fn advance(&mut self, batches: u64) {
        // Entering the pool once keeps its threads awake between batches.
        rayon::scope(|_| {
            for _ in 0..batches.min(self.steps - self.step) {
                with_kernel!(Cpu::chosen(), |kernel| self.train_batch(kernel));
            }
        });
    }

    fn train_batch<K: Kernel + Sync>(&mut self, kernel: K) {
        let Trainer { samples, model, step, seed, .. } = self;
        let parts = self.gradients.par_chunks_mut(BATCH / PARTS).zip(&mut self.head_gradients).enumerate();
        parts.for_each(|(part, (gradients, head_gradients))| {
            let first = *step * BATCH as u64 + (part * BATCH / PARTS) as u64;
            let drawn = draw(samples, first, &mut seeded(*seed, first + 1));
            kernel.enter(
                #[inline(always)]
                || differentiate(kernel, model, &drawn, gradients, head_gradients),
            );
        });

        // The pace rises briefly, then falls to nothing.
        let done = self.step as f32 / self.steps as f32;
        let pace = self.rate * (1.0 - done).min((self.step + 1) as f32 / 200.0);
        let (mut rows, mut energies) = (self.model.rows.items_mut(), &mut self.model.row_energy[..]);
        let tables: Vec<_> = (self.updates.iter_mut())
            .filter_map(|update| {
                Some((rows.split_off_mut(..update.rows())?, energies.split_off_mut(..update.rows())?, update))
            })
            .collect();
        tables.into_par_iter().for_each(|(table, energies, update)| {
            kernel.enter(
                #[inline(always)]
                || update.apply(kernel, &self.gradients, table, energies, pace),
            );
        });
        if let [total, parts @ ..] = &mut self.head_gradients[..] {
            for part in parts {
                numbers(total).iter_mut().zip(numbers(part)).for_each(|(total, part)| *total += *part);
            }
            self.model.update_heads(total, pace);
        }
        self.step += 1;
    }

    pub fn save_checkpoint(&mut self, path: &Path) -> Result<(), FileError> {
        let payload =
            [&self.identity.to_le_bytes()[..], &self.step.to_le_bytes(), &self.model.state().concat()]
                .concat();
        write_atomically(path, &CHECKPOINT.seal(&payload))
    }

    pub fn resume(&mut self, path: &Path) -> Result<(), FileError> {
        let bytes = read_limited(path, 256 << 20)?;
        self.restore(&bytes).map_err(|cause| {
            FileError::new(path, format_args!("cannot resume: {cause}; delete it to start afresh"))
        })
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), EnvelopeError> {
        let other_run = || EnvelopeError::damaged("it is from a run with other games or settings");
        let payload =
            CHECKPOINT.open(bytes)?.strip_prefix(&self.identity.to_le_bytes()).ok_or_else(other_run)?;
        let (step, mut rest) = payload.split_first_chunk().ok_or_else(other_run)?;
        for part in self.model.state() {
            part.copy_from_slice(rest.split_off(..part.len()).ok_or_else(other_run)?);
        }
        self.step = u64::from_le_bytes(*step).min(self.steps);
        Ok(())
    }
}

/// The samples from number `first` of the endless shuffled sequence. Half are mirrored, which teaches the
/// network the symmetries that its four views do not build in.
fn draw(samples: &[Sample], first: u64, rng: &mut StdRng) -> Vec<Sample> {
    // A stride near the golden section visits each position once an epoch, far from its neighbours.
    let golden = (samples.len() as f64 * 0.618_034) as usize;
    let stride = (golden..).find(|&stride| coprime(stride, samples.len())).unwrap_or(1);
    let mut index = (u128::from(first) * stride as u128 % samples.len() as u128) as usize;
    let mut drawn: Vec<_> = (0..BATCH / PARTS)
        .map(|_| {
            index = (index + stride) % samples.len();
            samples[index]
        })
        .collect();
    for sample in &mut drawn {
        if rng.random() {
            sample.board = Symmetry::MIRROR_COLUMNS.board(sample.board);
        }
    }
    drawn
}

fn coprime(a: usize, b: usize) -> bool {
    if b == 0 { a == 1 } else { coprime(b, a % b) }
}

#[inline(always)]
fn differentiate<K: Kernel>(
    kernel: K,
    model: &Model,
    samples: &[Sample],
    gradients: &mut [RowGradient],
    head_gradients: &mut Heads,
) {
    *head_gradients = Heads::zeroed();
    for (sample, gradient) in samples.iter().zip(&mut *gradients) {
        gradient.rows = INDEXER.rows(kernel, sample.board, Mobility::of(kernel, sample.board));
    }
    for (index, sample) in samples.iter().enumerate() {
        if let Some(next) = gradients.get(index + 1) {
            model.prefetch(kernel, &next.rows);
        }
        let target = f32::from(sample.label) / DISC as f32 / OUTPUT_DISCS;
        let slope =
            |output: f32| (output - target).clamp(-HUBER_DISCS / OUTPUT_DISCS, HUBER_DISCS / OUTPUT_DISCS);
        model.learn(head_for(Board::empties(sample.board)), slope, &mut gradients[index], head_gradients);
    }
}

/// The error of a network on the positions of one stage of the game.
pub(crate) struct PhaseError {
    pub empties: std::ops::RangeInclusive<u32>,
    pub positions: usize,
    /// Root mean square, in discs.
    pub error: f64,
}

pub(crate) fn errors_by_phase(network: &Network, samples: &[Sample]) -> Vec<PhaseError> {
    let view = network.view();
    let phases = (0..6).map(|phase| phase * 10 + 1..=phase * 10 + 10).map(|empties| {
        let within = samples.iter().filter(|sample| empties.contains(&Board::empties(sample.board)));
        let misses = within.map(|sample| {
            view.evaluate(crate::board::kernel::Portable, sample.board) - i32::from(sample.label)
        });
        let (positions, squares) =
            misses.fold((0, 0.0), |(count, sum), miss| (count + 1, sum + f64::from(miss).powi(2)));
        PhaseError { empties, positions, error: (squares / positions as f64).sqrt() / f64::from(DISC) }
    });
    phases.filter(|phase| phase.positions > 0).collect()
}
