//! The search stack. A call takes the first frame and passes the rest down.

use super::Line;
use super::endgame::Children;
use super::gains::MoveKey;
use crate::board::kernel::Exchanges;
use crate::board::{Board, Square};

/// Every square can take a disc and be followed by a pass, and the root has a frame of its own.
const FRAMES: usize = 2 * 64 + 2;

#[derive(Clone)]
pub(super) struct Frame {
    pub moves: MoveList,
    /// What the midgame knows those moves by, for each square.
    pub keys: [MoveKey; 64],
    /// The solver's list near the end.
    pub children: Children,
    /// The moves and their answers, for a side that is expected to have every move refuted.
    pub exchanges: Exchanges,
    /// The best play from this frame's position, kept by searches with an open window.
    pub line: Line,
    /// The move that last refuted a position at this distance from the root.
    pub killer: Square,
}

pub(super) fn allocate() -> Box<[Frame]> {
    let moves = MoveList { ranks: [0; 64], children: [Board::default(); 64] };
    vec![
        Frame {
            moves,
            keys: [MoveKey::default(); 64],
            children: Children::default(),
            exchanges: Exchanges::EMPTY,
            line: Line::new(),
            killer: Square::A1
        };
        FRAMES
    ]
    .into_boxed_slice()
}

/// Keeps one search from steering the next.
pub(super) fn reset(stack: &mut [Frame]) {
    stack.iter_mut().for_each(|frame| frame.killer = Square::A1);
}

#[inline(always)]
pub(super) fn split(stack: &mut [Frame]) -> (&mut Frame, &mut [Frame]) {
    stack.split_first_mut().expect("the stack outlasts the longest game")
}

impl Frame {
    /// Sets the best line to `first`, if any, and then the line of the frame below.
    #[inline]
    pub fn adopt_line(&mut self, first: Option<Square>, below: &[Frame]) {
        self.line.clear();
        self.line.extend(first.into_iter().chain(below[0].line.iter().copied()));
    }
}

/// Moves with priorities, sorted only as far as they are taken, since most nodes need just the first.
/// The caller keeps the count, so that it stays in a register.
#[derive(Clone)]
pub(super) struct MoveList {
    /// The priority, with the square in the six lowest bits.
    ranks: [i32; 64],
    /// The board after each move, indexed by its square.
    children: [Board; 64],
}

impl MoveList {
    #[inline(always)]
    pub fn put(&mut self, slot: usize, square: Square, child: Board, priority: i32) {
        self.ranks[slot % 64] = priority << 6 | square.index() as i32;
        self.children[square.index()] = child;
    }

    /// Puts the move on `square` before the rest of the first `count`.
    pub fn promote(&mut self, square: Square, count: usize) {
        for rank in self.ranks[..count].iter_mut().filter(|rank| **rank as usize % 64 == square.index()) {
            *rank = i32::MAX - 63 + square.index() as i32;
        }
    }

    /// The most promising move in slots `next..count`, and the position after it. The others remain in `next + 1..count`.
    #[inline(always)]
    pub fn take(&mut self, next: usize, count: usize) -> (Square, Board) {
        let mut best = self.ranks[next % 64];
        for slot in next + 1..count {
            let rank = &mut self.ranks[slot % 64];
            (best, *rank) = (best.max(*rank), best.min(*rank));
        }
        let square = Square::first_of(1 << (best & 63));
        (square, self.children[square.index()])
    }
}
