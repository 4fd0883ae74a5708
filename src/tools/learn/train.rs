//! Fits the network to labelled positions by gradient descent.

use std::path::Path;

use rand::prelude::*;

use super::dataset::Sample;
use super::model::{Model, Pace};
use crate::board::kernel::{Cpu, Kernel, with_kernel};
use crate::board::{Board, Symmetry};
use crate::envelope::{Envelope, EnvelopeError};
use crate::eval::network::design::Design;
use crate::eval::{DISC, Evaluate, Network};
use crate::platform::system::{FileError, read_limited, write_atomically};
use crate::random::seeded;

/// A checkpoint's version is its network's design.
const CHECKPOINT: Envelope = Envelope { magic: *b"\x89RVTRAIN", version: Design::Second as u32 };

/// The positions that are drawn for each step of the heads.
const BATCH: usize = 2048;
const BATCHES_BETWEEN_RELAXING: u64 = 256;
/// A run has this many parts. In the last one the rows are rounded and fixed, and the heads make up for the rounding.
const PARTS: u64 = 100;

pub(crate) struct Trainer<'a> {
    samples: &'a [Sample],
    model: Model,
    step: u64,
    steps: u64,
    rate: f32,
    seed: u64,
    /// Tells this run's checkpoints from those of a run with other games or settings.
    identity: u32,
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
        for _ in 0..batches.min(self.steps - self.step) {
            let drawn = draw(self.samples, self.step * BATCH as u64, &mut seeded(self.seed, self.step + 1));
            // The pace rises briefly, then falls to nothing.
            let done = self.step as f32 / self.steps as f32;
            let pace = self.rate * (1.0 - done).min((self.step + 1) as f32 / 200.0);
            let rounded_from = self.steps - self.steps / PARTS;
            if self.step == rounded_from {
                self.model.round_rows();
            }
            let pace = Pace { rows: if self.step < rounded_from { pace } else { 0.0 }, heads: pace };
            self.step += 1;
            with_kernel!(Cpu::chosen(), |kernel| kernel.enter(
                #[inline(always)]
                || {
                    self.model.learn_batch(kernel, &drawn, pace);
                    if self.step.is_multiple_of(BATCHES_BETWEEN_RELAXING) {
                        self.model.relax(pace.rows);
                    }
                }
            ));
        }
    }

    pub fn save_checkpoint(&self, path: &Path) -> Result<(), FileError> {
        let payload =
            [&self.identity.to_le_bytes()[..], &self.step.to_le_bytes(), &self.model.to_bytes()].concat();
        write_atomically(path, &Envelope { version: self.model.design() as u32, ..CHECKPOINT }.seal(&payload))
    }

    pub fn resume(&mut self, path: &Path) -> Result<(), FileError> {
        let bytes = read_limited(path, 256 << 20)?;
        self.restore(&bytes).map_err(|cause| {
            FileError::new(path, format_args!("cannot resume: {cause}; delete it to start afresh"))
        })
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), EnvelopeError> {
        let other_run = || EnvelopeError::damaged("it is from a run with other games or settings");
        let (version, payload) = CHECKPOINT.open_any_version(bytes)?;
        let payload = payload.strip_prefix(&self.identity.to_le_bytes()).ok_or_else(other_run)?;
        let (step, state) = payload.split_first_chunk().ok_or_else(other_run)?;
        self.model = Model::from_bytes(Design::of_version(version), state).ok_or_else(other_run)?;
        self.step = u64::from_le_bytes(*step).min(self.steps);
        Ok(())
    }
}

/// The samples from number `first` of the endless shuffled sequence: at least one. Half are mirrored, which
/// teaches the first design the symmetries that it does not build in.
fn draw(samples: &[Sample], first: u64, rng: &mut StdRng) -> Vec<Sample> {
    // A stride near the golden section visits each position once an epoch, far from its neighbours.
    let golden = (samples.len() as f64 * 0.618_034) as usize;
    let stride = (golden..).find(|&stride| coprime(stride, samples.len())).unwrap_or(1);
    let mut index = (u128::from(first) * stride as u128 % samples.len() as u128) as usize;
    let mut drawn: Vec<_> = (0..BATCH)
        .map(|_| {
            index = (index + stride) % samples.len();
            samples[index]
        })
        .collect();
    let spare = drawn[0];
    drawn.retain(|sample| rng.random::<f32>() < usefulness(Board::empties(sample.board)));
    if drawn.is_empty() {
        drawn.push(spare);
    }
    for sample in &mut drawn {
        if rng.random() {
            sample.board = Symmetry::MIRROR_COLUMNS.board(sample.board);
        }
    }
    drawn
}

/// The share of the positions that are worth their time. The last moves are solved and not estimated, and the
/// first ones repeat.
fn usefulness(empties: u32) -> f32 {
    match empties {
        ..=5 => 0.1,
        6..=9 | 48.. => 0.3,
        10..=13 | 40..=47 => 0.6,
        _ => 1.0,
    }
}

fn coprime(a: usize, b: usize) -> bool {
    if b == 0 { a == 1 } else { coprime(b, a % b) }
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
