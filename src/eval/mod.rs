//! Estimates of a position's worth. This module knows nothing of search.

mod classic;
pub(crate) mod guide;
pub(crate) mod network;
pub(crate) mod patterns;
mod score;
mod spread;

use std::path::Path;
use std::sync::Arc;

pub use classic::Classic;
pub(crate) use guide::{BLANK_GUIDE, GUIDE, Guide};
pub use network::Network;
pub(crate) use score::DISC;
pub use score::Score;
pub(crate) use spread::{Forecast, Spread};

use crate::board::kernel::{Cpu, Kernel, with_kernel};
use crate::board::{Board, Position};
use crate::storage::{FileError, read_limited};

/// No estimate is larger than this, so that a real wipe-out outranks them all.
pub(crate) const ESTIMATE_LIMIT: i32 = 63 * DISC;

/// The legal moves of both sides, which the search has at hand and every evaluation uses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mobility {
    pub mover: u64,
    pub opponent: u64,
}

impl Mobility {
    #[inline(always)]
    pub fn of(kernel: impl Kernel, board: Board) -> Mobility {
        Mobility { mover: kernel.moves(board), opponent: kernel.moves(board.passed()) }
    }

    #[inline(always)]
    pub fn passed(self) -> Mobility {
        Mobility { mover: self.opponent, opponent: self.mover }
    }
}

pub(crate) trait Evaluate {
    /// Whether estimates predict the final margin. Only then are they worth caching and ordering a solve by.
    const PREDICTS_MARGIN: bool;

    /// The worth of the position to a mover who has a move, in hundredths of a disc.
    fn estimate<K: Kernel>(&self, kernel: K, board: Board, mobility: Mobility) -> i32;

    /// How far shallow searches stray from deep ones, if that has been measured.
    fn spread(&self) -> Option<&Spread>;

    /// Told of each position that the depth-limited search enters, with its window. Only a trace listens.
    #[inline(always)]
    fn entered(&self, _: Board, _alpha: i32, _beta: i32) {}

    /// Told of the score that the position was left with, and hands it back.
    #[inline(always)]
    fn left(&self, score: i32) -> i32 {
        score
    }

    /// The worth of any position: a finished game counts its discs, and a forced pass is made first.
    #[inline(always)]
    fn evaluate<K: Kernel>(&self, kernel: K, board: Board) -> i32 {
        let mobility = Mobility::of(kernel, board);
        let (sign, board, mobility) = match mobility {
            Mobility { mover: 0, opponent: 0 } => return board.final_margin() * DISC,
            Mobility { mover: 0, .. } => (-1, board.passed(), mobility.passed()),
            _ => (1, board, mobility),
        };
        sign * self.estimate(kernel, board, mobility).clamp(-ESTIMATE_LIMIT, ESTIMATE_LIMIT)
    }
}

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
