//! The numbers by which positions and games are recognised. They are stored, and so must never change.

use std::hash::Hasher;

use crate::board::{Color, Position, Square};
use crate::game::Game;

/// The same for all eight images of a position.
pub(super) type Key = u32;

/// Where a game has no position with so many empty squares.
pub(super) const NO_KEY: Key = 0;

pub(super) fn key(position: Position) -> Key {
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
pub(super) struct Trail(pub [Key; 65]);

impl Trail {
    pub fn of(game: &Game) -> Trail {
        let mut keys = [NO_KEY; 65];
        for position in game.line().map(|node| game.position_at(node)) {
            keys[position.empties() as usize] = key(position);
        }
        Trail(keys)
    }

    /// The same for a game in any format, orientation and letter case, however its date is punctuated.
    pub fn fingerprint(&self, game: &Game) -> u64 {
        let (mut hasher, info) = (fnv::FnvHasher::default(), game.info());
        self.0.iter().for_each(|key| hasher.write(&key.to_le_bytes()));
        let date: String = info.date.chars().filter(char::is_ascii_digit).collect();
        let texts = [&info.names.black, &info.names.white, &info.event, &date];
        // A copy with notes or variations is worth keeping beside the bare game.
        for text in texts.into_iter().chain(game.comments().values()) {
            hasher.write(text.to_lowercase().as_bytes());
            hasher.write_u8(0);
        }
        hasher.write(&((game.nodes().len() - game.line().count()) as u64).to_le_bytes());
        hasher.finish()
    }
}

/// A position that games are searched for.
pub(super) struct Probe {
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

    /// From a game's keys here and one disc later. The second guards against another position with the first.
    pub fn is_reached(&self, here: Key, next: Key) -> bool {
        here == self.key && (next == NO_KEY || self.moves_to(next).next().is_some())
    }

    /// Several if the position is symmetrical.
    pub fn moves_to(&self, next: Key) -> impl Iterator<Item = Square> {
        self.moves.iter().filter(move |&&(_, key)| key == next).map(|&(square, _)| square)
    }
}
