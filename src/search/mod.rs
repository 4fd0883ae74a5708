//! The search. It is synchronous and single-threaded, does no I/O, and allocates only in [`Engine::new`].

mod endgame;
mod midgame;
mod probcut;
mod request;
mod root;
mod searcher;
mod stack;
mod table;
#[cfg(test)]
mod tests;
mod trace;

pub(crate) use probcut::{endgame_probe_depth, midgame_probe_depth};
pub use request::{Analysis, Certainty, Limits, Line, Monitor, Rated, Stage, Stats, Techniques, Unwatched};
pub use table::{OutOfMemory, TableSize};
pub(crate) use trace::Visit;

use std::sync::LazyLock;

use crate::board::Position;
use crate::board::kernel::{Cpu, with_kernel};
use crate::board::stability::EDGES;
use crate::eval::Evaluation;
use crate::eval::features::INDEXER;
use searcher::Searcher;
use stack::Frame;
use table::Table;

/// The memory that searches run in: one contiguous stack and the transposition table.
pub struct Engine {
    stack: Box<[Frame]>,
    table: Table,
    cpu: Cpu,
}

impl Engine {
    pub fn new(table: TableSize) -> Result<Engine, OutOfMemory> {
        // The shared look-up tables are built now, so that not even the first search allocates.
        LazyLock::force(&EDGES);
        LazyLock::force(&INDEXER);
        Ok(Engine { stack: stack::allocate(), table: Table::new(table)?, cpu: Cpu::chosen() })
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
            Evaluation::Classic(classic) =>
                Searcher::new(kernel, *classic, caches, limits, monitor).run(stack, board, limits),
            Evaluation::Learned(network) =>
                Searcher::new(kernel, network.view(), caches, limits, monitor).run(stack, board, limits),
        })
    }
}
