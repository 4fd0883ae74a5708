//! Counting the leaves of the game tree, which tests and times the move generator.

use super::kernel::{Cpu, Kernel, with_kernel};
use super::{Board, Position, Squares};

impl Cpu {
    pub fn perft(self, position: Position, depth: u32) -> u64 {
        with_kernel!(self, |kernel| position.board().perft(kernel, depth))
    }
}

impl Board {
    /// The leaves of the game tree `depth` plies down. A pass is a ply and a finished game is a leaf.
    fn perft<K: Kernel>(self, kernel: K, depth: u32) -> u64 {
        kernel.enter(
            #[inline(always)]
            move || {
                let moves = Squares(kernel.moves(self));
                match depth {
                    0 => 1,
                    1 => moves.len().max(1) as u64,
                    _ if moves.is_empty() && kernel.moves(self.passed()) == 0 => 1,
                    _ if moves.is_empty() => self.passed().perft(kernel, depth - 1),
                    _ => {
                        let mut leaves = 0;
                        for square in moves {
                            leaves += self.play(kernel, square).perft(kernel, depth - 1);
                        }
                        leaves
                    }
                }
            },
        )
    }
}
