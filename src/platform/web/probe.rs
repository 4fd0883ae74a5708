//! Lets the browser tests hold this build's kernels against each other and against the desktop's.

use wasm_bindgen::prelude::*;

use crate::board::Position;
use crate::board::kernel::Cpu;
use crate::eval::Evaluation;
use crate::search::{Engine, Limits, TableSize, Unwatched};

/// Searches with the named kernel, to a depth or else to the end. Returns the score in hundredths, and the nodes.
#[wasm_bindgen]
pub fn probe(kernel: &str, position: &str, depth: Option<u32>, table_mib: u32) -> Result<Vec<f64>, JsError> {
    let cpu = Cpu::available()
        .find(|cpu| cpu.name() == kernel)
        .ok_or(JsError::new("this build lacks that kernel"))?;
    let mut engine = Engine::new(TableSize::mib(table_mib))?.with_cpu(cpu);
    let limits = depth.map_or(Limits::SOLVE, Limits::depth);
    let analysis =
        engine.search(position.parse::<Position>()?, &Evaluation::learned(), &limits, &mut Unwatched);
    Ok(vec![analysis.score.hundredths().into(), analysis.stats.nodes as f64])
}
