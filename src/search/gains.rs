//! What each move has lately done to the evaluation. The same move among the same neighbours recurs all over a
//! tree, and is about as good each time, so most bad moves can be left out without being evaluated again.

use std::hint::select_unpredictable;

use crate::board::{Board, Square};
use crate::eval::DISC;

const SLOTS: usize = 1 << 13;

/// A move that has not been seen is taken to gain this much more than most on its square, so that it gets a look.
const BENEFIT_OF_THE_DOUBT: i32 = 3 * DISC / 2;

/// For each square, those beside it and those on the same edge.
static SURROUNDINGS: [u64; 64] = {
    let mut surroundings = [0; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (square, other): (usize, usize) = (pair / 64, pair % 64);
        let (columns, rows) = ((square % 8).abs_diff(other % 8), (square / 8).abs_diff(other / 8));
        let same_edge = (columns == 0 && square % 8 % 7 == 0) || (rows == 0 && square / 8 % 7 == 0);
        if same_edge || (columns <= 1 && rows <= 1) {
            surroundings[square] |= 1 << other;
        }
        pair += 1;
    }
    surroundings
};

/// A hash of a move's square, flips and surroundings, and then its side and square in the lowest seven bits.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveKey(u64);

impl MoveKey {
    #[inline(always)]
    pub fn of(board: Board, square: Square, child: Board) -> MoveKey {
        let around = SURROUNDINGS[square.index()];
        let changed = (board.mover ^ child.opponent).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = Board { mover: changed ^ (board.mover & around), opponent: board.empty() & around }.key();
        MoveKey(hash << 7 | u64::from(board.empties() % 2) << 6 | square.index() as u64)
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 >> (64 - SLOTS.ilog2())) as usize
    }

    /// The check is never zero, which marks an empty slot.
    #[inline(always)]
    fn check(self) -> u16 {
        (self.0 >> 32) as u16 | 1
    }

    #[inline(always)]
    fn side_and_square(self) -> usize {
        self.0 as usize % 128
    }
}

pub(super) struct Gains {
    /// A move's check and its running mean, in hundredths of a disc.
    by_move: [(u16, i16); SLOTS],
    by_square: [i16; 128],
}

impl Gains {
    pub fn new() -> Box<Gains> {
        Box::new(Gains { by_move: [(0, 0); SLOTS], by_square: [0; 128] })
    }

    pub fn clear(&mut self) {
        self.by_move.fill((0, 0));
        self.by_square.fill(0);
    }

    #[inline(always)]
    pub fn expected(&self, key: MoveKey) -> i32 {
        let (check, gain) = self.by_move[key.slot()];
        let unseen = i32::from(self.by_square[key.side_and_square()]) * 3 / 4 + BENEFIT_OF_THE_DOUBT;
        select_unpredictable(check == key.check(), i32::from(gain), unseen)
    }

    #[inline(always)]
    pub fn record(&mut self, key: MoveKey, gain: i32) {
        let (check, mean) = self.by_move[key.slot()];
        let mean = select_unpredictable(check == key.check(), i32::from(mean), gain);
        // It rises faster than it falls, because a move that is left out has no chance to recover.
        let sixteenths = if gain > mean { 8 } else { 5 };
        self.by_move[key.slot()] = (key.check(), (mean + (gain - mean) * sixteenths / 16) as i16);
        let usual = &mut self.by_square[key.side_and_square()];
        *usual += ((gain - i32::from(*usual)) / 8) as i16;
    }
}
