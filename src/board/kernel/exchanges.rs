//! Two plies at once: several moves of one node, and every answer to each.
//!
//! Near the end, a side that is behind has all its moves refuted. Finding the answers to all of them before any is
//! searched fills the lanes of a vector, and leaves the processor few branches to guess.

use super::{Kernel, Node};
use crate::board::{Board, Squares};

/// The moves that are taken at once, and the answers to one of them that can be ranked.
pub const MOST_MOVES: usize = 8;
/// Room for the answers to all moves, in a position with up to seventeen empty squares.
pub(super) const MOST_ANSWERS: usize = 128;
/// An answer with no appeal has this cost, which leaves room on both sides for two weights.
pub(super) const NEUTRAL_COST: i32 = 256;

/// What the answering side wants.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    /// An answer that leaves it this many stable discs needs no search.
    pub stable_discs: i32,
    /// The appeal of an answer, by the number of stable discs that it lacks.
    pub by_shortfall: &'a [i8; 64],
    /// The appeal of an answer, by the [`reply_class`] of the moves that it allows.
    pub by_replies: &'a [i8; 64],
}

/// Sorts sets of moves by their size and their corners.
#[inline(always)]
pub fn reply_class(replies: u64) -> u32 {
    (replies & Squares::CORNERS.0).count_ones() * 16 + replies.count_ones()
}

/// An answer's cost times [`MOST_ANSWERS`], plus its slot. The least is tried first.
pub type AnswerRank = u16;

/// Nodes stored field by field, so that one vector holds the same field of several.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Nodes<const COUNT: usize> {
    pub mover: [u64; COUNT],
    pub opponent: [u64; COUNT],
    pub moves: [u64; COUNT],
    pub stable: [u64; COUNT],
}

impl<const COUNT: usize> Nodes<COUNT> {
    const EMPTY: Self =
        Nodes { mover: [0; COUNT], opponent: [0; COUNT], moves: [0; COUNT], stable: [0; COUNT] };

    #[inline(always)]
    fn get(&self, slot: usize) -> Node {
        let slot = slot % COUNT;
        let board = Board { mover: self.mover[slot], opponent: self.opponent[slot] };
        Node { board, moves: self.moves[slot], stable: self.stable[slot] }
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, Node { board, moves, stable }: Node) {
        let slot = slot % COUNT;
        (self.mover[slot], self.opponent[slot]) = (board.mover, board.opponent);
        (self.moves[slot], self.stable[slot]) = (moves, stable);
    }
}

/// What [`Kernel::exchanges`] found. Moves and answers are in the order of their squares.
#[derive(Clone)]
pub struct Exchanges {
    pub(super) after_moves: Nodes<MOST_MOVES>,
    pub(super) after_answers: Nodes<MOST_ANSWERS>,
    /// The ranks of the answers, indexed like `after_answers`. The spare ones let eight be read from any slot.
    pub(super) ranks: [AnswerRank; MOST_ANSWERS + MOST_MOVES],
    /// For each move, the slot of its first answer.
    pub(super) first_answers: [u8; MOST_MOVES],
}

impl Exchanges {
    pub const EMPTY: Exchanges = Exchanges {
        after_moves: Nodes::EMPTY,
        after_answers: Nodes::EMPTY,
        ranks: [0; MOST_ANSWERS + MOST_MOVES],
        first_answers: [0; MOST_MOVES],
    };

    #[inline(always)]
    pub fn after_move(&self, index: usize) -> Node {
        self.after_moves.get(index)
    }

    #[inline(always)]
    pub fn after_answer(&self, rank: AnswerRank) -> Node {
        self.after_answers.get(rank.into())
    }

    /// The least rank from `floor` up, among the answers to a move that has from one to [`MOST_MOVES`] of them.
    #[inline(always)]
    pub fn best_answer(&self, index: usize, floor: AnswerRank) -> AnswerRank {
        /// A window into this array masks out the ranks that belong to the next move.
        static MASKS: [[AnswerRank; MOST_MOVES]; 2] = [[0; MOST_MOVES], [AnswerRank::MAX; MOST_MOVES]];
        let count = (self.after_move(index).moves.count_ones() as usize).min(MOST_MOVES);
        let first = usize::from(self.first_answers[index % MOST_MOVES]) % MOST_ANSWERS;
        let ranks = &self.ranks[first..][..MOST_MOVES];
        let masks = &MASKS.as_flattened()[MOST_MOVES - count..][..MOST_MOVES];
        let mut least = AnswerRank::MAX;
        for (rank, mask) in ranks.iter().zip(masks) {
            least = least.min(rank.wrapping_sub(floor) | mask);
        }
        least.wrapping_add(floor)
    }

    /// [`Kernel::exchanges`], one node at a time.
    #[inline(always)]
    pub(super) fn fill(&mut self, kernel: impl Kernel, node: &Node, aim: Aim) -> u8 {
        let (parent, mut slot, mut unsettled) = (node.parent(), 0, 0);
        'moves: for (index, square) in Squares(node.moves).enumerate() {
            // This side's stable discs will not matter, and dropping them spares the search for them.
            let child = Node { stable: node.stable, ..kernel.child(&parent, square) };
            self.after_moves.set(index, child);
            self.first_answers[index % MOST_MOVES] = slot as u8;
            let answering = parent.followed_by(child, square);
            for answer in Squares(child.moves) {
                let after = kernel.child(&answering, answer);
                let shortfall = aim.stable_discs - (after.stable & after.board.opponent).count_ones() as i32;
                if shortfall <= 0 {
                    continue 'moves;
                }
                let appeal = i32::from(aim.by_shortfall[shortfall as usize % 64])
                    + i32::from(aim.by_replies[reply_class(after.moves) as usize % 64]);
                self.after_answers.set(slot, after);
                self.ranks[slot % MOST_ANSWERS] =
                    ((NEUTRAL_COST - appeal) as usize * MOST_ANSWERS + slot) as u16;
                slot += 1;
            }
            unsettled |= 1 << index;
        }
        unsettled
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;
    use std::iter::successors;

    use super::*;
    use crate::board::kernel::{Cpu, Portable, with_kernel};
    use crate::board::oracle;

    #[test]
    fn every_kernel_finds_and_ranks_the_answers_that_single_moves_do() {
        let (by_shortfall, by_replies) =
            (from_fn(|place| (place * 37 % 200) as i8), from_fn(|place| -(place as i8)));
        let (mut settled, mut ranked) = (0, 0);
        for seed in 0..1500 {
            let board = oracle::random_position(seed, 6 + seed as usize % 6).board();
            let moves = oracle::moves(board).take(MOST_MOVES).collect::<Squares>();
            let node = Node { board, moves: moves.0, stable: Squares::CORNERS.0 & !board.empty() };
            let aim =
                Aim { stable_discs: seed as i32 % 30, by_shortfall: &by_shortfall, by_replies: &by_replies };
            let shortfall =
                |it: &Node| aim.stable_discs - (it.stable & it.board.opponent).count_ones() as i32;
            for cpu in Cpu::available() {
                let mut found = Exchanges::EMPTY;
                let unsettled = with_kernel!(cpu, |kernel| kernel.exchanges(&node, aim, &mut found));
                assert_eq!(u32::from(unsettled) >> moves.len(), 0);
                for (index, square) in moves.enumerate() {
                    let child = Node { stable: node.stable, ..Portable.child(&node.parent(), square) };
                    assert_eq!(found.after_move(index), child, "{cpu:?}");
                    let mut answers: Vec<_> =
                        Squares(child.moves).map(|answer| Portable.child(&child.parent(), answer)).collect();
                    let is_settled = answers.iter().any(|answer| shortfall(answer) <= 0);
                    assert_eq!(unsettled >> index & 1 == 0, is_settled, "{cpu:?}");
                    if is_settled || answers.len() > MOST_MOVES {
                        settled += 1;
                        continue;
                    }
                    answers.sort_by_key(|it| {
                        -i32::from(by_shortfall[shortfall(it) as usize])
                            - i32::from(by_replies[reply_class(it.moves) as usize % 64])
                    });
                    let next = |rank: &u16| Some(found.best_answer(index, rank.wrapping_add(1)));
                    let ranks = successors(Some(found.best_answer(index, 0)), next).take(answers.len());
                    assert!(ranks.map(|rank| found.after_answer(rank)).eq(answers), "{cpu:?}");
                    ranked += 1;
                }
            }
        }
        assert!(settled > 500 && ranked > 500, "{settled} {ranked}");
    }
}
