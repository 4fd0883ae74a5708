//! Repeatable random numbers.

use rand::prelude::*;

/// The generator for one numbered part of a run, so that parts may run in any order.
pub(crate) fn seeded(seed: u64, part: u64) -> StdRng {
    let mut key = [0; 32];
    key[..16].copy_from_slice([seed, part].map(u64::to_le_bytes).as_flattened());
    StdRng::from_seed(key)
}
