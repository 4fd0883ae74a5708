//! The positions after each move of a node near the end, and the order in which to try them.

use crate::board::kernel::stability::floor_of_margin;
use crate::board::kernel::{Kernel, Node};
use crate::board::{Square, Squares};
use crate::eval::guide::{Candidate, Guide, discs_to_exceed};

/// A child's cost, and in the lowest four bits its slot. The least is tried first.
pub(super) type Rank = u16;
const NO_RANK: Rank = Rank::MAX;

/// The cost of a move that the guide has no opinion of, with room below for those that it likes.
const NEUTRAL_COST: i32 = 1024;

pub(super) enum Ranking {
    /// This move leaves the mover enough stable discs, so there is nothing to search.
    Cut { score: i32, square: Square },
    /// Every move is listed, and this one comes first.
    Least(Rank),
}

/// By slot, which is the order of the moves' squares.
#[derive(Clone, Default)]
pub(in crate::search) struct Children {
    nodes: [Node; Children::MOST],
    ranks: [Rank; Children::MOST],
}

impl Children {
    pub(super) const MOST: usize = 16;

    /// The children in any order.
    #[inline(always)]
    pub(super) fn list(&mut self, kernel: impl Kernel, node: &Node) -> &[Node] {
        let parent = node.parent();
        for (slot, square) in Squares(node.moves).enumerate() {
            // This side's stable discs will not matter, and dropping them spares the search for them.
            self.nodes[slot % Children::MOST] = Node { stable: node.stable, ..kernel.child(&parent, square) };
        }
        &self.nodes[..node.moves.count_ones() as usize]
    }

    /// Has the guide rank the moves of a side that is to score above `alpha`. The caller counts the parent's
    /// empty squares, since it may know them at compile time.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        kernel: impl Kernel,
        guide: &Guide,
        node: &Node,
        empties: u32,
        alpha: i32,
    ) -> Ranking {
        let (parent, needed) = (node.parent(), discs_to_exceed(alpha));
        let mut least = NO_RANK;
        self.ranks = [NO_RANK; Children::MOST];
        for (slot, square) in Squares(node.moves).enumerate() {
            let (slot, child) = (slot % Children::MOST, kernel.child(&parent, square));
            self.nodes[slot] = child;
            let kept = child.stable & child.board.opponent;
            let shortfall = needed - kept.count_ones() as i32;
            if shortfall <= 0 {
                return Ranking::Cut { score: floor_of_margin(kept), square };
            }
            let candidate = Candidate { square, child: child.board, replies: child.moves, shortfall };
            let appeal = guide.appeal(kernel, empties, candidate);
            let rank = ((NEUTRAL_COST - appeal) << 4) as Rank | slot as Rank;
            (self.ranks[slot], least) = (rank, least.min(rank));
        }
        Ranking::Least(least)
    }

    /// The child of a rank or a slot.
    #[inline(always)]
    pub(super) fn get(&self, rank: Rank) -> &Node {
        &self.nodes[usize::from(rank) % Children::MOST]
    }

    #[inline(always)]
    pub(super) fn add_cost(&mut self, rank: Rank, more: i32) {
        self.set_cost(rank, i32::from(self.ranks[usize::from(rank) % Children::MOST] >> 4) + more);
    }

    #[inline(always)]
    pub(super) fn set_cost(&mut self, rank: Rank, cost: i32) {
        let slot = usize::from(rank) % Children::MOST;
        self.ranks[slot] = (cost.clamp(0, i32::from(NO_RANK >> 4) - 1) as Rank) << 4 | slot as Rank;
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, rank: Rank) {
        self.ranks[usize::from(rank) % Children::MOST] = NO_RANK;
    }

    /// The least rank from `floor` up. This compiles to a few vector instructions, with no branch to guess wrong.
    #[inline(always)]
    pub(super) fn least_from(&self, floor: Rank) -> Rank {
        let mut least = Rank::MAX;
        for rank in self.ranks {
            least = least.min(rank.wrapping_sub(floor));
        }
        least.wrapping_add(floor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::kernel::Portable;
    use crate::board::oracle;
    use crate::eval::GUIDE;

    fn in_order(children: &Children, least: Rank) -> impl Iterator<Item = Node> {
        let ranks =
            std::iter::successors(Some(least), |rank| Some(children.least_from(rank.checked_add(1)?)));
        // With every slot in use, the ranks would come round again.
        ranks.take(Children::MOST).take_while(|&rank| rank != NO_RANK).map(|rank| *children.get(rank))
    }

    #[test]
    fn up_to_sixteen_moves_come_in_the_guides_order() {
        const NO_CUT: i32 = 64;
        let mut most = 0;
        for board in (0..3000).map(|seed| oracle::scattered(seed, 1 + seed as usize % 16).board()) {
            let node = Node { board, moves: oracle::moves(board).0, stable: 0 };
            let mut expected: Vec<_> =
                oracle::moves(board).map(|square| (square, Portable.child(&node.parent(), square))).collect();
            expected.sort_by_key(|&(square, child)| {
                let shortfall = discs_to_exceed(NO_CUT) - child.stable.count_ones() as i32;
                let candidate = Candidate { square, child: child.board, replies: child.moves, shortfall };
                -GUIDE.appeal(Portable, board.empties(), candidate)
            });
            most = most.max(expected.len());

            let mut children = Children::default();
            let Ranking::Least(least) = children.rank(Portable, &GUIDE, &node, board.empties(), NO_CUT)
            else {
                panic!("no margin is above 64: {board:?}");
            };
            assert!(in_order(&children, least).eq(expected.into_iter().map(|(_, child)| child)), "{board:?}");
        }
        assert!(most > 12);
    }

    #[test]
    fn a_ranking_lists_every_move_once_or_names_one_that_plain_minimax_confirms() {
        let (mut cuts, mut listed) = (0, 0);
        for seed in 0..600 {
            let board = oracle::random_position(seed, 3 + seed as usize % 5).board();
            let (node, alpha) =
                (Node { board, moves: oracle::moves(board).0, stable: 0 }, seed as i32 % 64 - 64);
            let after = |square| board.after(square, oracle::flips(board, square));
            let mut children = Children::default();
            match children.rank(Portable, &GUIDE, &node, board.empties(), alpha) {
                Ranking::Cut { score, square } => {
                    assert!(alpha < score && score <= -oracle::solve(after(square)), "{board:?}");
                    cuts += 1;
                }
                Ranking::Least(least) => {
                    let found: Vec<_> = in_order(&children, least).map(|child| child.board).collect();
                    assert_eq!(found.len(), oracle::moves(board).len(), "{board:?}");
                    assert!(oracle::moves(board).all(|square| found.contains(&after(square))), "{board:?}");
                    listed += 1;
                }
            }
        }
        assert!(cuts > 50 && listed > 50, "{cuts} {listed}");
    }
}
