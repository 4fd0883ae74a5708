//! Picks positions from training games and searches them, to measure a network.

use rayon::prelude::*;

use crate::board::Position;
use crate::search::{Engine, OutOfMemory, TableSize};

const POSITIONS_PER_ENGINE: usize = 50;

/// Picks up to `most` of the positions, at equal distances.
pub(super) fn pick_evenly(positions: impl Iterator<Item = Position> + Clone, most: usize) -> Vec<Position> {
    let stride = (positions.clone().count() / most.max(1)).max(1);
    positions.step_by(stride).take(most).collect()
}

/// What `probe` finds in each position, in their order. It runs on every core, from an empty table each time.
pub(super) fn probe_each<T: Send>(
    positions: &[Position],
    table: TableSize,
    progress: &(dyn Fn() + Sync),
    probe: impl Fn(&mut Engine, Position) -> T + Sync,
) -> Result<Vec<T>, OutOfMemory> {
    let chunks = positions.par_chunks(POSITIONS_PER_ENGINE).map(|positions| {
        let mut engine = Engine::new(table)?;
        let found = positions.iter().map(|&position| {
            progress();
            engine.forget();
            probe(&mut engine, position)
        });
        Ok(found.collect())
    });
    Ok(chunks.collect::<Result<Vec<Vec<T>>, OutOfMemory>>()?.into_iter().flatten().collect())
}
