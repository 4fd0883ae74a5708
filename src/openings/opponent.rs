//! What one person plays in the opening, counted from their games.

use std::collections::HashMap;

use bincode::{Decode, Encode};

use super::own_line::from_f5;
use crate::board::{Color, Position, Square};
use crate::game::Game;

/// Later moves are seldom played twice.
const OPENING_MOVES: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Opponent {
    pub games: u32,
    /// How often they were to move in each position, which is in its canonical orientation.
    visits: HashMap<Position, u32>,
    /// Their moves, by the canonical positions before and after.
    moves: HashMap<[Position; 2], OpponentsMove>,
}

/// A move of theirs.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct OpponentsMove {
    /// The moves from f5 in the first game that had it. It is the last of them.
    pub line: Vec<Square>,
    /// The position before it.
    pub position: Position,
    pub games: u32,
}

impl Opponent {
    /// Counts the moves of the side that they had. A game from another start is passed over.
    pub fn add(&mut self, game: &Game, side: Color) {
        let moves: Vec<_> = game.moves().take(OPENING_MOVES).collect();
        let Some(line) = from_f5(game.start(), &moves) else { return };
        let mut position = Position::START;
        self.games += 1;
        for (index, &square) in line.iter().enumerate() {
            let after = position.advance(square);
            if position.side_to_move() == side {
                *self.visits.entry(position.canonical()).or_default() += 1;
                let new = || OpponentsMove { line: line[..=index].to_vec(), position, games: 0 };
                self.moves.entry([position.canonical(), after.canonical()]).or_insert_with(new).games += 1;
            }
            position = after;
        }
    }

    /// In how many games they were to move here.
    pub fn visits(&self, position: Position) -> u32 {
        self.visits.get(&position.canonical()).copied().unwrap_or(0)
    }

    /// The moves that they have played here, each with its share, the commonest first.
    pub fn replies(&self, position: Position) -> Vec<(Square, f32)> {
        let games = |square| self.moves.get(&[position.canonical(), position.advance(square).canonical()]);
        let mut replies: Vec<_> =
            position.legal_moves().filter_map(|square| Some((square, games(square)?.games as f32))).collect();
        let total: f32 = replies.iter().map(|(_, games)| games).sum();
        replies.iter_mut().for_each(|(_, games)| *games /= total);
        replies.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        replies
    }

    /// All their moves: the commonest first, and then the earliest.
    pub fn commonest_moves(&self) -> Vec<&OpponentsMove> {
        let mut all: Vec<_> = self.moves.values().collect();
        all.sort_by_key(|it| {
            (
                std::cmp::Reverse(it.games),
                it.line.len(),
                it.line.iter().map(|it| it.index()).collect::<Vec<_>>(),
            )
        });
        all
    }
}
