//! The positions after each move of a node near the end, ranked by a few counts that need no memory.

use super::Kernel;
use crate::board::{Board, Square, Squares};

/// What the solver holds against a move. Each table fits one vector register.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct MoveCosts(pub [[u8; 64]; 3]);

/// The kind of each square, spaced to leave room for a count.
pub(super) static KINDS: [u8; 64] = {
    let mut kinds = [0; 64];
    let mut index = 0;
    while let Some(square) = Square::from_index(index) {
        kinds[square.index()] = 6 * square.class() as u8;
        index += 1;
    }
    kinds
};

impl MoveCosts {
    /// The tables and places that a move pays for: its kind of square with the empty ones left in its quadrant,
    /// and the replies with the corners among them.
    #[inline(always)]
    pub fn of_move(square: Square, child: Board, replies: u64) -> [(usize, u32); 2] {
        let left = (child.empty() & square.quadrant()).count_ones().min(5);
        let corners = (replies & Squares::CORNERS.0).count_ones().min(3);
        [(0, u32::from(KINDS[square.index()]) + left), (1, corners * 16 + replies.count_ones())]
    }

    /// And for each quadrant, its empty squares with the replies among them.
    #[inline(always)]
    pub fn of_quadrants(child: Board, replies: u64) -> [(usize, u32); 4] {
        let mut terms = [(2, 0); 4];
        for ((_, place), shift) in terms.iter_mut().zip([0, 4, 32, 36]) {
            let count = |squares: u64| (squares >> shift & 0x0f0f_0f0f).count_ones();
            *place = (count(child.empty()) * 8 + count(replies)) % 64;
        }
        terms
    }

    #[inline(always)]
    pub fn sum<const N: usize>(&self, terms: [(usize, u32); N]) -> u16 {
        let mut sum = 0;
        for &(table, place) in &terms {
            sum += u16::from(self.0[table][place as usize % 64]);
        }
        sum
    }
}

/// A child's cost, and in the lowest four bits its slot. The least is tried first.
pub type Rank = u16;

/// By slot, which is the order of the moves' squares.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Children {
    pub(super) movers: [u64; Children::MOST],
    pub(super) opponents: [u64; Children::MOST],
    pub(super) replies: [u64; Children::MOST],
    pub(super) ranks: [Rank; Children::MOST],
}

impl Children {
    pub const MOST: usize = 16;
    /// The rank of a slot without a child.
    pub const NO_RANK: Rank = Rank::MAX;
    pub const NONE: Children = Children {
        movers: [0; Children::MOST],
        opponents: [0; Children::MOST],
        replies: [0; Children::MOST],
        ranks: [Children::NO_RANK; Children::MOST],
    };

    /// The position of a rank or a slot, and its mover's moves.
    #[inline(always)]
    pub fn get(&self, rank: Rank) -> (Board, u64) {
        let slot = usize::from(rank) % Children::MOST;
        (Board { mover: self.movers[slot], opponent: self.opponents[slot] }, self.replies[slot])
    }

    #[inline(always)]
    pub fn cost(&self, rank: Rank) -> u16 {
        self.ranks[usize::from(rank) % Children::MOST] >> 4
    }

    #[inline(always)]
    pub fn set_cost(&mut self, rank: Rank, cost: i32) {
        let slot = usize::from(rank) % Children::MOST;
        self.ranks[slot] = (cost.clamp(0, (Children::NO_RANK >> 4) as i32 - 1) as Rank) << 4 | slot as Rank;
    }

    #[inline(always)]
    pub fn remove(&mut self, rank: Rank) {
        self.ranks[usize::from(rank) % Children::MOST] = Children::NO_RANK;
    }

    /// The least rank from `floor` up. This compiles to a few vector instructions, with no branch to guess wrong.
    #[inline(always)]
    pub fn least_from(&self, floor: Rank) -> Rank {
        let mut least = Rank::MAX;
        for rank in self.ranks {
            least = least.min(rank.wrapping_sub(floor));
        }
        least.wrapping_add(floor)
    }

    /// [`Kernel::expand`], one move after another.
    #[inline(always)]
    pub(super) fn fill<const QUADRANTS: bool>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        costs: &MoveCosts,
    ) -> Rank {
        self.ranks = Children::NONE.ranks;
        let mut least = Children::NO_RANK;
        for (slot, square) in Squares(moves).enumerate() {
            let (slot, child) = (slot % Children::MOST, board.play(kernel, square));
            let replies = kernel.moves(child);
            let mut cost = costs.sum(MoveCosts::of_move(square, child, replies));
            if QUADRANTS {
                cost += costs.sum(MoveCosts::of_quadrants(child, replies));
            }
            (self.movers[slot], self.opponents[slot], self.replies[slot]) =
                (child.mover, child.opponent, replies);
            self.ranks[slot] = cost << 4 | slot as Rank;
            least = least.min(self.ranks[slot]);
        }
        least
    }
}
