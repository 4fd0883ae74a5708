//! The solver, in whole discs. Each tier spends less on a node than the one above it:
//!
//! | Tier | Orders moves by | Remembers in |
//! |---|---|---|
//! | `deep` | the evaluation or a shallow search | the table |
//! | `light` | the opponent's replies | the leaf cache |
//! | `parity` | odd quadrants | nothing |
//! | `last` | odd quadrants, unrolled | nothing |
//!
//! Below [`Searcher::solve`] every tier has a null window: it finds out only whether the margin is above
//! `alpha`, and returns a bound on that side.

mod deep;
mod last;
mod light;
mod parity;

use super::searcher::{Searched, Searcher};
use super::stack::Frame;
use crate::board::Board;
use crate::board::kernel::Kernel;
use crate::eval::Evaluate;

/// Below every margin.
const NO_SCORE: i32 = -66;

/// The most empty squares that each tier handles.
const PARITY_EMPTIES: u32 = 6;
const LIGHT_EMPTIES: u32 = 11;

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Hands a position to its tier.
    #[inline(always)]
    pub(super) fn prove(&mut self, stack: &mut [Frame], board: Board, alpha: i32) -> Searched {
        match board.empties() {
            empties if empties > LIGHT_EMPTIES => self.deep(stack, board, alpha),
            empties if empties > PARITY_EMPTIES => Ok(self.light(stack, board, alpha)),
            _ => Ok(self.prove_few(board, alpha)),
        }
    }

    /// An upper bound of at most `alpha`, if the opponent's stable discs alone give one.
    #[inline(always)]
    fn stability_cut(&self, board: Board, alpha: i32) -> Option<i32> {
        // Counting them is worth it only when few would do.
        let hopeful =
            alpha >= 2 * board.empties() as i32 - 4 && 64 - 2 * board.opponent.count_ones() as i32 <= alpha;
        if !hopeful {
            return None;
        }
        let ceiling = 64 - 2 * self.edges.stable(board.opponent, board.mover).count_ones() as i32;
        (ceiling <= alpha).then_some(ceiling)
    }
}
