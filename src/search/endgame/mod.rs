//! The solver, in whole discs. Each tier spends less on a node than the one above it:
//!
//! | Tier | Orders moves by | Remembers in |
//! |---|---|---|
//! | `deep` | the `effort` of each proof, as the evaluation forecasts it | the table |
//! | `middle` | the guide, and the evaluation of the likeliest | the table |
//! | `light` | the guide, for the side that is expected to cut | the leaf cache, for that side |
//! | `last` | odd quadrants, unrolled | nothing |
//!
//! Below [`Searcher::solve`] every tier has a null window: it finds out only whether the margin is above
//! `alpha`, and returns a bound on that side.

mod children;
mod deep;
mod effort;
mod last;
mod light;
mod middle;

pub(super) use children::Children;
use last::{Finisher, NO_SCORE};

use super::searcher::{Searched, Searcher};
use super::stack::Frame;
use crate::board::Board;
use crate::board::kernel::stability::{EDGES, floor_of_margin};
use crate::board::kernel::{Kernel, Node};
use crate::eval::{DISC, Evaluate};

/// The most empty squares that each tier handles.
const LIGHT_EMPTIES: u32 = 11;
const MIDDLE_EMPTIES: u32 = Children::MOST as u32;

/// Whether the mover is likely to score above `alpha`. A wrong guess costs only time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    Cut,
    NoCut,
}

impl Expect {
    /// What is expected of the opponent after a move. Once the move that should have cut has failed, the others are
    /// likely to fail too.
    #[inline(always)]
    fn after_move(self, first: bool) -> Expect {
        if self == Expect::Cut && first { Expect::NoCut } else { Expect::Cut }
    }
}

/// Margins are even, so the odd number beside `alpha` divides those above it from the rest. It is in the
/// evaluation's hundredths.
#[inline(always)]
fn divide(alpha: i32) -> i32 {
    (alpha | 1) * DISC
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Hands a position to its tier.
    #[inline(always)]
    pub(super) fn prove(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        alpha: i32,
        expect: Expect,
    ) -> Searched {
        self.kernel.enter_with(
            self,
            stack,
            board,
            alpha,
            expect,
            #[inline(always)]
            |this, stack, board, alpha, expect| this.prove_node(stack, board, alpha, expect),
        )
    }

    #[inline(always)]
    fn prove_node(&mut self, stack: &mut [Frame], board: Board, alpha: i32, expect: Expect) -> Searched {
        let theirs = EDGES.stable(board.opponent, board.mover);
        let ceiling = -floor_of_margin(theirs);
        if ceiling <= alpha {
            return Ok(ceiling);
        }
        let empties = board.empties();
        if empties < 4 {
            return Ok(self.finish(
                #[inline(always)]
                |finisher| finisher.few(board, alpha),
            ));
        }
        let stable = theirs | EDGES.stable(board.mover, board.opponent);
        let node = Node { board, moves: self.kernel.moves(board), stable };
        match empties {
            ..=LIGHT_EMPTIES => Ok(self.light(stack, &node, empties, alpha, expect)),
            _ => self.deep(stack, &node, alpha, expect),
        }
    }

    /// Runs a step of the last tier, and counts its nodes.
    #[inline(always)]
    fn finish(&mut self, step: impl FnOnce(&mut Finisher<K>) -> i32) -> i32 {
        let mut finisher = Finisher { kernel: self.kernel, last_flips: self.last_flips, nodes: 0 };
        let score = step(&mut finisher);
        self.stats.nodes += finisher.nodes;
        score
    }
}
