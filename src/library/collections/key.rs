//! The numbers by which positions are recognised. They are stored, and so must never change.

use crate::board::{Color, Position, Square};
use crate::game::Game;

/// A hash that is equal for all eight orientations of a position.
pub(crate) type Key = u32;

/// Where a game has no position with this many empty squares.
pub(crate) const NO_KEY: Key = 0;

pub(crate) fn key(position: Position) -> Key {
    let mix = |bits: u64| {
        let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    let turned = position.canonical();
    let [black, white] = Color::BOTH.map(|side| turned.discs(side).0);
    let side = u64::from(turned.side_to_move() == Color::White);
    ((mix(mix(mix(black) ^ white) ^ side) >> 32) as Key).max(NO_KEY + 1)
}

/// The keys of a game's current line, by the number of empty squares.
pub(crate) struct Trail(pub [Key; 65]);

impl Trail {
    pub fn of(game: &Game) -> Trail {
        let mut keys = [NO_KEY; 65];
        for position in game.line().map(|node| game.position_at(node)) {
            keys[position.empties() as usize] = key(position);
        }
        Trail(keys)
    }
}

/// A position that games are searched for.
pub(crate) struct Probe {
    pub empties: usize,
    key: Key,
    moves: Vec<(Square, Key)>,
}

impl Probe {
    pub fn new(position: Position) -> Probe {
        let position = position.settled();
        let moves = position.legal_moves().map(|square| (square, key(position.advance(square)))).collect();
        Probe { empties: position.empties() as usize, key: key(position), moves }
    }

    /// Whether a game reaches the position, given its keys here and one disc later. The second key guards against a
    /// collision of the first.
    pub fn is_reached(&self, here: Key, next: Key) -> bool {
        here == self.key && (next == NO_KEY || self.moves_to(next).next().is_some())
    }

    /// Several if the position is symmetrical.
    pub fn moves_to(&self, next: Key) -> impl Iterator<Item = Square> {
        self.moves.iter().filter(move |&&(_, key)| key == next).map(|&(square, _)| square)
    }
}
