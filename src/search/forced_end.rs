//! A full-width search for a game that one side can force to an end within a few moves, as by a wipe-out.
//!
//! A selective search drops lines that look bad, and the way to a wipe-out often does. This search drops nothing
//! and evaluates nothing, so what it finds is proven, and a node costs a small part of what an evaluated one does.

use super::Line;
use super::searcher::{LEAST_REACH, Searched, Searcher, Stopped};
use super::stack::{Frame, split};
use crate::board::kernel::Kernel;
use crate::board::{Board, Move, Squares};
use crate::eval::Evaluate;

const MOST_REACH: u32 = 12;
/// The reach grows by a disc whenever this search has had less than one node for so many of the main search's.
const MAIN_NODES_FOR_ONE: u64 = 16;
const NODES_BETWEEN_POLLS: u64 = 1 << 14;

/// Worse than any margin. It is what a game that goes on is worth to the side that wants to end it.
const UNFINISHED: i32 = -65;

/// The margin that one side can force after a move of the root, as far as that has been looked into.
#[derive(Default)]
pub(super) struct ForcedEnd {
    /// The margin for the side that forces the end, and the play after the root's move.
    pub found: Option<(i32, Line)>,
    /// How many discs have been looked ahead, counting the root's move as one.
    reach: u32,
}

impl ForcedEnd {
    pub fn margin(&self) -> Option<i32> {
        self.found.as_ref().map(|&(margin, _)| margin)
    }
}

/// The side that tries to force an end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forcer {
    RootMover,
    Opponent,
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Looks further from now on, if the main search has grown large enough to afford that.
    pub(super) fn extend_forced_reach(&mut self) {
        if self.forced_reach < MOST_REACH && self.forced_nodes * MAIN_NODES_FOR_ONE < self.stats.nodes {
            self.forced_reach += 1;
        }
    }

    /// Brings `end` up to the present reach. `child` is the position after the root's move.
    pub(super) fn look_for_end(
        &mut self,
        stack: &mut [Frame],
        child: Board,
        action: Move,
        forcer: Forcer,
        end: &mut ForcedEnd,
    ) -> Result<(), Stopped> {
        // A pass places no disc, which leaves one more for the play after it.
        let reach = self.forced_reach + u32::from(action == Move::Pass);
        let sign = if forcer == Forcer::Opponent { 1 } else { -1 };
        // One disc at a time, so that of equal margins the shortest line is found.
        while end.reach < reach {
            let known = end.margin().unwrap_or(UNFINISHED);
            let (alpha, beta) = if sign > 0 { (known, -UNFINISHED) } else { (UNFINISHED, -known) };
            if known < 64 {
                let margin =
                    sign * self.forced_margin(stack, child, end.reach, sign * UNFINISHED, (alpha, beta))?;
                if margin > known {
                    end.found = Some((margin, stack[0].line.clone()));
                }
            }
            end.reach += 1;
        }
        Ok(())
    }

    /// Plain alpha-beta, in which a game that is not over after `discs` more is worth `unfinished` to the mover.
    #[inline(always)]
    fn forced_margin(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        discs: u32,
        unfinished: i32,
        (mut alpha, beta): (i32, i32),
    ) -> Searched {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let (frame, below) = split(stack);
                frame.line.clear();
                let moves = self.kernel.moves(board);
                if moves == 0 && self.kernel.moves(board.passed()) == 0 {
                    return Ok(board.final_margin());
                } else if discs == 0 {
                    return Ok(unfinished);
                } else if moves == 0 {
                    let margin =
                        -self.forced_margin(below, board.passed(), discs, -unfinished, (-beta, -alpha))?;
                    frame.adopt_line(None, below);
                    return Ok(margin);
                }
                for square in Squares(moves) {
                    self.count_forced_node()?;
                    let child = board.play(self.kernel, square);
                    let margin = match discs {
                        1 if self.kernel.moves(child) != 0 => unfinished,
                        _ => -self.forced_margin(below, child, discs - 1, -unfinished, (-beta, -alpha))?,
                    };
                    if margin >= beta {
                        return Ok(margin);
                    } else if margin > alpha {
                        alpha = margin;
                        frame.adopt_line(Some(square), below);
                    }
                }
                Ok(alpha)
            },
        )
    }

    #[inline(always)]
    fn count_forced_node(&mut self) -> Result<(), Stopped> {
        self.forced_nodes += 1;
        let is_due = self.forced_nodes.is_multiple_of(NODES_BETWEEN_POLLS) && self.forced_reach > LEAST_REACH;
        if is_due && self.monitor.must_stop(self.stats.nodes) { Err(Stopped) } else { Ok(()) }
    }
}
