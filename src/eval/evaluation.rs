//! An evaluation chosen at run time.

use std::path::Path;
use std::sync::Arc;

use super::{Classic, Evaluate, Network, Score, network};
use crate::board::Position;
use crate::board::kernel::{Cpu, Kernel, with_kernel};
use crate::platform::system::{FileError, read_limited};

/// An evaluation chosen at run time. Clones share their tables.
#[derive(Clone)]
pub enum Evaluation {
    Classic(Classic),
    Learned(Arc<Network>),
}

impl Evaluation {
    /// The parameters that the classic levels ship with.
    pub fn classic() -> Evaluation {
        Evaluation::Classic(Classic::tuned())
    }

    /// The network that `master` ships with.
    pub fn learned() -> Evaluation {
        Evaluation::Learned(Network::embedded())
    }

    /// Reads parameters from `tune` or weights from `train`, whichever the file holds.
    pub(crate) fn load(path: &Path) -> Result<Evaluation, FileError> {
        let bytes = read_limited(path, 16 << 20)?;
        let loaded = if network::FILE.matches(&bytes) {
            Network::from_bytes(&bytes)
                .map(|network| Evaluation::Learned(Arc::new(network)))
                .map_err(|cause| format!("these weights cannot be used: {cause}"))
        } else {
            str::from_utf8(&bytes)
                .map_err(|_| {
                    "this is neither a TOML file from `tune` nor a weights file from `train`".to_owned()
                })
                .and_then(Classic::from_toml)
                .map(Evaluation::Classic)
        };
        loaded.map_err(|cause| FileError::new(path, cause))
    }

    /// The worth of a position to the side to move, without any search.
    pub fn score(&self, cpu: Cpu, position: Position) -> Score {
        let board = position.board();
        Score::new(with_kernel!(cpu, |kernel| kernel.enter(
            #[inline(always)]
            || match self {
                Evaluation::Classic(classic) => classic.evaluate(kernel, board),
                Evaluation::Learned(network) => network.view().evaluate(kernel, board),
            }
        )))
    }
}
