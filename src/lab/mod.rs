//! Experiments on the engine: matches, comparisons, the parameter search, self-play and training.

pub(crate) mod book;
pub(crate) mod compose;
pub(crate) mod imitate;
pub(crate) mod learn;
pub(crate) mod matches;
pub(crate) mod openings;
pub(crate) mod sprt;
pub(crate) mod starts;
pub(crate) mod tally;
pub(crate) mod tree;
pub(crate) mod trial;
pub(crate) mod tune;

use rand::prelude::*;

/// The generator for one numbered part of a run, so that parts may run in any order.
pub(crate) fn seeded(seed: u64, part: u64) -> StdRng {
    let mut key = [0; 32];
    key[..16].copy_from_slice([seed, part].map(u64::to_le_bytes).as_flattened());
    StdRng::from_seed(key)
}
