//! What the search asks of an evaluation.

use super::{DISC, Spread};
use crate::board::Board;
use crate::board::kernel::Kernel;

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

    /// Called for each position that the depth-limited search enters, with its window. Only the Lab's trace uses it.
    #[inline(always)]
    fn entered(&self, _: Board, _alpha: i32, _beta: i32) {}

    /// Called with the score of each position that the search leaves. It returns that score.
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
