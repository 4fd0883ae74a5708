//! The search. It is synchronous and single-threaded, does no I/O, and allocates only in [`Engine::new`], the
//! growing map aside.

mod costs;
mod doubt;
mod endgame;
mod forced_end;
mod gains;
mod growing_map;
mod likely_moves;
mod midgame;
mod probcut;
mod request;
mod root;
mod searcher;
mod stack;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod trace;

use std::sync::LazyLock;

pub(crate) use costs::{CutNode, MoveCost};
use gains::Gains;
pub use growing_map::GrowingMap;
pub(crate) use probcut::{endgame_probe_depth, midgame_probe_depth};
pub use request::{Analysis, Certainty, Limits, Line, Monitor, Rated, Stage, Stats, Techniques, Unwatched};
use searcher::Searcher;
use stack::Frame;
use table::Table;
pub use table::{OutOfMemory, TableSize};
pub(crate) use trace::Visit;

use crate::board::Position;
use crate::board::kernel::stability::EDGES;
use crate::board::kernel::{Cpu, LAST_FLIPS, with_kernel};
use crate::eval::{BLANK_GUIDE, Evaluation, GUIDE};

/// The memory that searches run in: one contiguous stack and the transposition table.
pub struct Engine {
    stack: Box<[Frame]>,
    table: Table,
    gains: Box<Gains>,
    growing_map: Option<GrowingMap>,
    cpu: Cpu,
}

impl Engine {
    pub fn new(table: TableSize) -> Result<Engine, OutOfMemory> {
        // The shared look-up tables are built now, so that not even the first search allocates.
        LazyLock::force(&EDGES);
        LazyLock::force(&LAST_FLIPS);
        LazyLock::force(&GUIDE);
        LazyLock::force(&BLANK_GUIDE);
        Ok(Engine {
            stack: stack::allocate(),
            table: Table::new(table)?,
            gains: Gains::new(),
            growing_map: None,
            cpu: Cpu::chosen(),
        })
    }

    /// An engine that has, in place of the table, a map of every position that it has searched.
    pub fn with_growing_map(map: GrowingMap) -> Engine {
        let engine = Engine::new(TableSize::OFF).expect("an engine without a table reserves nothing");
        Engine { growing_map: Some(map), ..engine }
    }

    /// How many entries the growing map has.
    pub fn remembered(&self) -> Option<usize> {
        self.growing_map.as_ref().map(GrowingMap::len)
    }

    pub fn with_cpu(self, cpu: Cpu) -> Engine {
        Engine { cpu, ..self }
    }

    /// Touches all of the table's memory, so that a search that is timed does not pay for its first use.
    pub fn warmed_up(mut self) -> Engine {
        self.table.clear();
        self
    }

    /// Makes the next search run as it would on a new engine. This takes no time, and must be called before
    /// searching with another evaluation.
    pub fn forget(&mut self) {
        self.table.forget();
        self.growing_map.iter_mut().for_each(GrowingMap::clear);
    }

    pub fn search(
        &mut self,
        position: Position,
        evaluation: &Evaluation,
        limits: &Limits,
        monitor: &mut dyn Monitor,
    ) -> Analysis {
        let (board, caches, stack) = (position.board(), self.table.begin_search(), &mut self.stack[..]);
        stack::reset(stack);
        with_kernel!(self.cpu, |kernel| match evaluation {
            Evaluation::Classic(classic) => {
                let mut searcher = Searcher::new(kernel, *classic, caches, &mut self.gains, limits, monitor);
                searcher.growing_map = self.growing_map.as_mut();
                searcher.run(stack, board, limits)
            }
            Evaluation::Learned(network) =>
                Searcher::new(kernel, network.view(), caches, &mut self.gains, limits, monitor)
                    .run(stack, board, limits),
        })
    }
}
