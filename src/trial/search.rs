//! One measured search of one position, for comparing the search's ideas side by side.

use std::time::Duration;

use bincode::{Decode, Encode};
use rand::prelude::*;

use crate::board::{Move, Position};
use crate::eval::{Classic, Evaluation, Score};
use crate::platform::system::Instant;
use crate::random::seeded;
use crate::search::{Engine, GrowingMap, Limits, Monitor, OutOfMemory, Stats, TableSize, Techniques};

/// The pace of the classic evaluation on a desktop, and how many random lines measure a tree.
const NODES_A_SECOND: f64 = 15e6;
const SAMPLES: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Trial {
    pub depth: u32,
    pub pruning: bool,
    pub ordering: bool,
    pub cache: Option<Cache>,
}

/// Where a search remembers positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Cache {
    Table,
    /// A map that keeps every position, as the original program did.
    GrowingMap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Measurement {
    pub best: Option<Move>,
    pub score: Score,
    pub stats: Stats,
    pub time: Duration,
}

struct Until<'a>(&'a dyn Fn() -> bool);

impl Monitor for Until<'_> {
    fn must_stop(&mut self, _: u64) -> bool {
        self.0()
    }
}

impl Trial {
    /// Plain minimax.
    pub const fn plain(depth: u32) -> Trial {
        Trial { depth, pruning: false, ordering: false, cache: None }
    }

    pub const fn with(self, pruning: bool, ordering: bool, table: bool) -> Trial {
        Trial { pruning, ordering, cache: if table { Some(Cache::Table) } else { None }, ..self }
    }

    pub fn has_table(self) -> bool {
        self.cache == Some(Cache::Table)
    }

    /// Makes an engine with an empty cache.
    pub(super) fn engine(self) -> Result<Engine, OutOfMemory> {
        Ok(match self.cache {
            None => Engine::new(TableSize::OFF)?,
            Some(Cache::Table) => Engine::new(TableSize::mib(1))?.warmed_up(),
            Some(Cache::GrowingMap) => Engine::with_growing_map(GrowingMap::ordered()),
        })
    }

    pub(super) fn limits(self) -> Limits {
        // Shallower searches only serve to order the moves.
        let deepening = self.ordering && self.pruning;
        let techniques = Techniques {
            pruning: self.pruning,
            ordering: self.ordering,
            deepening,
            probcut: false,
            forced_ends: false,
        };
        Limits { techniques, ..Limits::depth(self.depth) }
    }

    /// Returns `None` if it was stopped.
    pub fn run(
        self,
        position: Position,
        weights: Classic,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Measurement>, OutOfMemory> {
        let mut engine = self.engine()?;
        let started = Instant::now();
        let analysis =
            engine.search(position, &Evaluation::Classic(weights), &self.limits(), &mut Until(stop));
        let best = analysis.best().map(|rated| rated.action);
        Ok((!stop()).then(|| Measurement {
            best,
            score: analysis.score,
            stats: analysis.stats,
            time: started.elapsed(),
        }))
    }

    /// Good to a factor of ten or so, and found at once.
    pub fn expected_seconds(self, position: Position) -> f64 {
        self.expected_nodes(position) / NODES_A_SECOND
    }

    /// The numbers of moves along a random line, multiplied, are on average the size of the whole tree. Pruning
    /// leaves about the square root of that if the best moves come first.
    fn expected_nodes(self, start: Position) -> f64 {
        let mut rng = seeded(0, 0);
        let sample = |_| {
            let next = |at: &Position| Some(at.advance(at.legal_moves().choose(&mut rng)?));
            let line = std::iter::successors(Some(start.settled()), next).take(self.depth as usize);
            line.map(|at| at.legal_moves().len().max(1) as f64).product::<f64>()
        };
        let whole = (0..SAMPLES).map(sample).sum::<f64>() / f64::from(SAMPLES);
        match (self.pruning, self.ordering) {
            (false, _) => whole,
            (true, false) => 2.0 * whole.powf(0.7),
            (true, true) => 5.0 * whole.sqrt(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;

    #[test]
    fn the_size_of_a_search_is_foretold_to_a_factor_of_ten() {
        for position in [Position::START, oracle::random_position(1, 40), oracle::random_position(2, 20)] {
            for trial in [
                Trial::plain(5),
                Trial::plain(7).with(true, false, false),
                Trial::plain(8).with(true, true, true),
            ] {
                let nodes = trial.run(position, Classic::tuned(), &|| false).unwrap().unwrap().stats.nodes;
                let ratio = trial.expected_nodes(position) / nodes as f64;
                assert!((0.1..10.0).contains(&ratio), "{ratio} for {trial:?}");
            }
        }
    }
}
