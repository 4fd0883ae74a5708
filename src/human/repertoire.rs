//! How often each well-known opening move has been played.

use crate::board::{Board, Position, Square};

/// A weight is kept as its logarithm, in so many steps to each doubling.
const STEPS_TO_DOUBLE: f32 = 12.0;
const LEAST_WEIGHT: f32 = 0.25;

/// A hash of a position and a move, and the move's weight there. Sorted by the hash.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Repertoire(Vec<(u32, u8)>);

/// A key for a move, which is equal in every orientation and for moves that mirror each other.
pub(crate) fn move_key(position: Position, square: Square) -> u64 {
    let key = |position: Position| position.canonical().board().key();
    Board { mover: key(position), opponent: key(position.advance(square)) }.key()
}

impl Repertoire {
    /// Takes the weight of each move by its [`move_key`].
    pub fn new(weights: impl IntoIterator<Item = (u64, f32)>) -> Repertoire {
        let steps = |weight: f32| ((weight / LEAST_WEIGHT).log2() * STEPS_TO_DOUBLE).round() as u8;
        let mut moves: Vec<_> =
            weights.into_iter().map(|(key, weight)| (key as u32, steps(weight))).collect();
        moves.sort_unstable();
        Repertoire(moves)
    }

    /// The weight of each legal move, in the order of the squares. Mirror images share their weight.
    pub fn weights(&self, position: Position) -> Vec<f32> {
        let keys: Vec<_> = position.legal_moves().map(|square| move_key(position, square) as u32).collect();
        let weight = |key: &u32| {
            let index = self.0.binary_search_by_key(key, |&(key, _)| key).ok()?;
            let images = keys.iter().filter(|&other| other == key).count();
            Some(LEAST_WEIGHT * (f32::from(self.0[index].1) / STEPS_TO_DOUBLE).exp2() / images as f32)
        };
        keys.iter().map(|key| weight(key).unwrap_or(0.0)).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|&(key, steps)| key.to_le_bytes().into_iter().chain([steps])).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Repertoire> {
        let (moves, []) = bytes.as_chunks() else { return None };
        Some(Repertoire(
            moves.iter().map(|&[a, b, c, d, steps]| (u32::from_le_bytes([a, b, c, d]), steps)).collect(),
        ))
    }
}
