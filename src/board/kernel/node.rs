//! A position as the solver hands it from move to move.

use super::Kernel;
use super::stability::{ByLine, closed_after, closed_lines, held};
use crate::board::{Board, Square};

/// How many squares stability spreads after a move. What that leaves out is found after the next.
pub(super) const STABILITY_ROUNDS: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Node {
    pub board: Board,
    pub moves: u64,
    /// Some of the stable discs, of both sides. Each node adds to its parent's, which is cheaper than starting anew.
    pub stable: u64,
}

/// A node with what all its moves have in common.
#[derive(Clone, Copy)]
pub struct Parent {
    pub(super) node: Node,
    pub(super) closed: ByLine,
}

impl Node {
    #[inline(always)]
    pub fn passed(self, kernel: impl Kernel) -> Node {
        Node { board: self.board.passed(), moves: kernel.moves(self.board.passed()), ..self }
    }

    #[inline(always)]
    pub fn parent(self) -> Parent {
        Parent { node: self, closed: closed_lines(self.board.empty()) }
    }
}

impl Parent {
    /// Gives what [`Node::parent`] would for the child after a move on `square`, but faster.
    #[inline(always)]
    pub(super) fn followed_by(&self, child: Node, square: Square) -> Parent {
        Parent { node: child, closed: closed_after(self.closed, child.board.empty(), square) }
    }

    /// [`Kernel::child`], from the kernel's other operations.
    #[inline(always)]
    pub(super) fn child(&self, kernel: impl Kernel, square: Square) -> Node {
        let board = self.node.board.play(kernel, square);
        let closed = closed_after(self.closed, board.empty(), square);
        let spread = |kept| board.opponent & held(kept, closed);
        const { assert!(STABILITY_ROUNDS == 4) };
        let kept = spread(spread(spread(spread(self.node.stable & self.node.board.mover))));
        Node { board, moves: kernel.moves(board), stable: self.node.stable | kept }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::kernel::{Cpu, Portable, with_kernel};
    use crate::board::{Color, Squares, oracle};

    #[test]
    fn every_kernel_finds_the_children_that_the_naive_rules_do() {
        for board in (0..2000).map(|seed| oracle::scattered(seed, 1 + seed as usize % 20).board()) {
            let stable = Squares::CORNERS.0 & !board.empty();
            let parent = Node { board, moves: oracle::moves(board).0, stable }.parent();
            for square in oracle::moves(board) {
                let board = board.after(square, oracle::flips(board, square));
                let expected =
                    Node { board, moves: oracle::moves(board).0, ..Portable.child(&parent, square) };
                for cpu in Cpu::available() {
                    assert_eq!(
                        with_kernel!(cpu, |kernel| kernel.child(&parent, square)),
                        expected,
                        "{cpu:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_stable_discs_that_are_handed_down_never_turn_and_are_most_of_those_there_are() {
        let (mut handed_down, mut from_scratch) = (0, 0);
        for game in (0..400).map(oracle::random_game) {
            let mut stable = 0;
            for (ply, [before, after]) in game.array_windows().enumerate() {
                let (before, played) = (before.settled(), before.empty_squares() - after.empty_squares());
                for square in played {
                    let node = Node { board: before.board(), moves: before.legal_moves().0, stable };
                    stable = Portable.child(&node.parent(), square).stable;
                }
                for color in Color::BOTH {
                    let kept = Squares(stable) & after.discs(color);
                    assert!(
                        game[ply + 1..].iter().all(|later| (kept - later.discs(color)).is_empty()),
                        "{after}"
                    );
                    handed_down += kept.len();
                    from_scratch += after.stable_discs(color).len();
                }
            }
        }
        assert!(handed_down > from_scratch * 3 / 4, "{handed_down} of {from_scratch}");
    }
}
