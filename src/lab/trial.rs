//! One measured search of one position, for comparing the search's ideas side by side.

use std::time::{Duration, Instant};

use crate::board::{Move, Position};
use crate::eval::{Evaluation, Score};
use crate::search::{Engine, Limits, Monitor, OutOfMemory, Stats, TableSize, Techniques};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub depth: u32,
    pub pruning: bool,
    pub ordering: bool,
    pub table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Searches with the classic evaluation and an empty table. `None` if it was stopped.
    pub fn run(
        self,
        position: Position,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Measurement>, OutOfMemory> {
        let mut engine =
            Engine::new(if self.table { TableSize::mib(1) } else { TableSize::OFF })?.warmed_up();
        // Shallower searches only serve to order the moves.
        let deepening = self.ordering && self.pruning;
        let techniques =
            Techniques { pruning: self.pruning, ordering: self.ordering, deepening, probcut: false };
        let started = Instant::now();
        let analysis = engine.search(
            position,
            &Evaluation::classic(),
            &Limits { techniques, ..Limits::depth(self.depth) },
            &mut Until(stop),
        );
        let best = analysis.best().map(|rated| rated.action);
        Ok((!stop()).then(|| Measurement {
            best,
            score: analysis.score,
            stats: analysis.stats,
            time: started.elapsed(),
        }))
    }
}
