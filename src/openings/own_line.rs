//! A line that the user means to play.

use bincode::{Decode, Encode};

use super::book::Book;
use super::names::last_name;
use crate::board::{Color, Position, Square, Symmetry};
use crate::eval::Score;
use crate::game::{Game, NodeId};
use crate::words::{Message, Phrase, message};

/// A move that loses more is worth a remark, and stops the trainer.
pub(crate) const TOLERATED_LOSS: Score = Score::from_discs(2);

/// Legal moves from the usual start, turned to begin with f5. The user has at least one choice in them.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct OwnLine {
    side: Color,
    moves: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weakness {
    pub number: usize,
    pub square: Square,
    loss: Score,
}

impl Phrase for Weakness {
    fn phrase(&self) -> Message {
        let loss = format!("{:.1}", self.loss.discs());
        message!("line-weakness", number = self.number, square = self.square, loss)
    }
}

impl OwnLine {
    /// Returns `None` for another start, an illegal move, or a line that ends before the side has had a choice.
    pub fn new(side: Color, start: Position, moves: &[Square]) -> Option<OwnLine> {
        let moves = from_f5(start, moves)?;
        // The four first moves are one and the same.
        let first_choice = if side == Color::White { 2 } else { 3 };
        (moves.len() >= first_choice).then_some(OwnLine { side, moves })
    }

    pub fn side(&self) -> Color {
        self.side
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        positions_of(&self.moves)
    }

    /// Whether the other line is this one, or a beginning of it.
    pub fn covers(&self, other: &OwnLine) -> bool {
        self.side == other.side && self.moves.starts_with(&other.moves)
    }

    pub fn name(&self) -> Option<&'static str> {
        last_name(self.positions().into_iter().rev())
    }

    /// The user's costliest move by the book, if it loses more than is tolerated.
    pub fn weakness(&self) -> Option<Weakness> {
        let own = self.positions().into_iter().zip(&self.moves).zip(1..);
        let own = own.filter(|((position, _), _)| position.side_to_move() == self.side);
        let losses = own.filter_map(|((position, &square), number)| {
            let moves = Book::shipped().moves(position);
            let played = moves.iter().find(|it| it.square == square)?;
            Some(Weakness { number, square, loss: moves[0].score - played.score })
        });
        losses.filter(|it| it.loss > TOLERATED_LOSS).max_by_key(|it| it.loss)
    }

    /// The line as a game, with the cursor at its end.
    pub fn game(&self) -> Game {
        game_of(self.moves.iter().copied())
    }
}

/// Turns moves so that they begin with f5 from the usual start. That needs legal moves, from some orientation of that
/// start.
pub(crate) fn from_f5(start: Position, moves: &[Square]) -> Option<Vec<Square>> {
    moves.iter().try_fold(start, |position, &square| Some(position.play(square).ok()?.settled()))?;
    let begins_with_f5 = |turn: &Symmetry| {
        moves.first().is_none_or(|&first| Some(turn.square(first)) == Square::from_ascii(b'f', b'5'))
    };
    let turn =
        Symmetry::all().filter(|&turn| start.transformed(turn) == Position::START).find(begins_with_f5)?;
    Some(moves.iter().map(|&square| turn.square(square)).collect())
}

/// From the usual start, as far as the moves are legal.
pub(crate) fn game_of(moves: impl IntoIterator<Item = Square>) -> Game {
    let mut game = Game::default();
    let _ = moves.into_iter().try_for_each(|square| game.play(square));
    game
}

pub(super) fn positions_of(moves: &[Square]) -> Vec<Position> {
    let later = moves.iter().scan(Position::START, |position, &square| {
        *position = position.advance(square);
        Some(*position)
    });
    [Position::START].into_iter().chain(later).collect()
}

pub(super) fn moves_to(game: &Game, node: NodeId) -> Vec<Square> {
    let mut moves: Vec<_> = game.ancestry(node).filter_map(|node| game.square(node)).collect();
    moves.reverse();
    moves
}
