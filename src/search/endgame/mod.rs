//! The solver, in whole discs. Each tier spends less on a node than the one above it:
//!
//! | Tier | Orders moves by | Remembers in |
//! |---|---|---|
//! | `deep` | the `effort` of each proof, as the evaluation forecasts it | the table |
//! | `middle` | the guide with its patterns, and the evaluation of the likeliest | the table |
//! | `light` | the guide's counts | the leaf cache, down to seven empty squares |
//! | `last` | odd quadrants, unrolled | nothing |
//!
//! Below [`Searcher::solve`] every tier has a null window: it finds out only whether the margin is above
//! `alpha`, and returns a bound on that side.

mod deep;
mod effort;
mod last;
mod light;
mod middle;

use super::searcher::{Searched, Searcher};
use super::stack::Frame;
use crate::board::Board;
use crate::board::kernel::{Children, Kernel};
use crate::eval::{DISC, Evaluate};

/// Below every margin.
const NO_SCORE: i32 = -66;

/// From this many empty squares the guide counts in the quadrants too.
pub(crate) const QUADRANT_EMPTIES: u32 = 7;
/// The most empty squares that each tier handles.
pub(crate) const LIGHT_EMPTIES: u32 = 11;
const MIDDLE_EMPTIES: u32 = Children::MOST as u32;

/// Margins are even, so the odd number beside `alpha` divides those above it from the rest. It is in the
/// evaluation's hundredths.
#[inline(always)]
fn divide(alpha: i32) -> i32 {
    (alpha | 1) * DISC
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Hands a position to its tier.
    #[inline(always)]
    pub(super) fn prove(&mut self, stack: &mut [Frame], board: Board, alpha: i32) -> Searched {
        if board.empties() > LIGHT_EMPTIES {
            return self.deep(stack, board, alpha);
        }
        Ok(self.kernel.enter_with(
            self,
            board,
            alpha,
            stack,
            (),
            #[inline(always)]
            |this, board, alpha, stack, ()| {
                let moves = this.kernel.moves(board);
                match board.empties() {
                    QUADRANT_EMPTIES.. => this.light(stack, board, moves, alpha),
                    6 => this.small::<6>(stack, board, moves, alpha),
                    5 => this.small::<5>(stack, board, moves, alpha),
                    4 => this.four(board, moves, alpha),
                    _ => {
                        let mut finisher = this.finisher();
                        let score = finisher.few(board, alpha);
                        this.stats.nodes += finisher.nodes;
                        score
                    }
                }
            },
        ))
    }

    /// An upper bound of at most `alpha`, if the opponent's stable discs alone give one.
    #[inline(always)]
    fn stability_cut(&self, board: Board, alpha: i32) -> Option<i32> {
        // Counting them is worth it only when few would do.
        let hopeful =
            alpha >= 2 * board.empties() as i32 - 8 && 64 - 2 * board.opponent.count_ones() as i32 <= alpha;
        if !hopeful {
            return None;
        }
        let ceiling = 64 - 2 * self.edges.stable(board.opponent, board.mover).count_ones() as i32;
        (ceiling <= alpha).then_some(ceiling)
    }
}
