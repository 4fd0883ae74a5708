//! What can be said of each legal move with no games at hand.

use bincode::{Decode, Encode};

use super::book::Book;
use super::names::{Naming, naming};
use crate::board::{Position, Square};
use crate::eval::Score;
use crate::human;

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Candidate {
    pub square: Square,
    pub naming: Option<Naming>,
    /// The book's score for the side that moves.
    pub book: Option<Score>,
    /// The chance that a tournament player chooses it.
    pub likely: f32,
}

/// Describes each legal move, the likeliest first. It runs a few shallow searches.
pub(crate) fn candidates(position: Position) -> Vec<Candidate> {
    let book = Book::shipped().moves(position);
    let candidate = |(square, likely)| Candidate {
        square,
        naming: naming(position.advance(square)),
        book: book.iter().find(|it| it.square == square).map(|it| it.score),
        likely,
    };
    human::chances(position).iter().map(candidate).collect()
}
