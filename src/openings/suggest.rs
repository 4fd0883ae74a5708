//! Lines worth learning: the book's moves for the user, against those that people are likeliest to play.

use std::collections::HashSet;

use super::book::Book;
use super::opponent::Opponent;
use super::own_line::{OwnLine, positions_of};
use super::preparation::Preparation;
use crate::board::{Color, Position, Square};
use crate::eval::Score;
use crate::human;

const NEW_LINES: usize = 10;
/// A line has this many moves, or so many after those that it has to begin with, unless the book ends first.
const LENGTH: usize = 14;
const FURTHER: usize = 8;
/// Among the moves that are this near the best, the user gets the most usual.
const AS_GOOD: Score = Score::new(70);
/// A line that fewer of the games would follow is not worth its time.
const LEAST_SHARE: f32 = 0.002;

/// Lines that begin with the `stem`, which is from f5, and that the user does not have yet. Where the user has
/// chosen a move, they keep to it. Where the `opponent` has been before, the replies are theirs, and `best_move` is
/// asked for an answer that the book lacks.
pub(crate) fn suggest(
    side: Color,
    stem: &[Square],
    known: &Preparation,
    opponent: &Opponent,
    best_move: &mut dyn FnMut(Position) -> Option<Square>,
) -> Vec<OwnLine> {
    let stem = if stem.is_empty() { Vec::from_iter(Square::from_ascii(b'f', b'5')) } else { stem.to_vec() };
    let length = LENGTH.max(stem.len() + FURTHER);
    let (mut branches, mut visited, mut lines) = (vec![(1.0_f32, stem.clone())], HashSet::new(), Vec::new());
    while lines.len() < NEW_LINES {
        branches.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        let Some((mut share, mut moves)) = branches.pop() else { break };
        let mut position = positions_of(&moves)[moves.len()];
        let (mut last_own, mut is_new) = (0, false);
        // A line that joins another ends there.
        while moves.len() <= length && visited.insert(position.canonical()) {
            let square = if position.side_to_move() == side {
                let prepared = own_move(position, known, opponent);
                let Some(square) = prepared.or_else(|| (opponent.games > 0).then(|| best_move(position))?)
                else {
                    break;
                };
                is_new |= !known.moves(side, position).contains(square);
                last_own = moves.len() + 1;
                square
            } else {
                let mut replies = replies(position, opponent).into_iter().filter(|_| moves.len() < length);
                let Some((likeliest, chance)) = replies.next() else { break };
                let others =
                    replies.map(|(square, chance)| (share * chance, [&moves[..], &[square]].concat()));
                branches.extend(others.filter(|&(share, _)| share >= LEAST_SHARE));
                share *= chance;
                likeliest
            };
            moves.push(square);
            position = position.advance(square);
        }
        lines.extend(OwnLine::new(side, Position::START, &moves[..last_own]).filter(|_| is_new));
    }
    lines
}

fn own_move(position: Position, known: &Preparation, opponent: &Opponent) -> Option<Square> {
    let (book, prepared) = (Book::shipped().moves(position), known.moves(position.side_to_move(), position));
    let is_good = |square| book.iter().any(|it| it.square == square && book[0].score - it.score <= AS_GOOD);
    let is_wanted =
        |&square: &Square| if prepared.is_empty() { is_good(square) } else { prepared.contains(square) };
    // Of those, the one that the opponent has met most often, as their reply to it is known best.
    let met = |&square: &Square| std::cmp::Reverse(opponent.visits(position.advance(square)));
    human::chances(position).iter().map(|(square, _)| square).filter(is_wanted).min_by_key(met)
}

/// The moves that the opponent has played here, or else people's moves that the book has an answer to. The likeliest
/// comes first.
fn replies(position: Position, opponent: &Opponent) -> Vec<(Square, f32)> {
    if opponent.visits(position) > 0 {
        return opponent.replies(position);
    }
    let is_answered = |&(square, _): &(Square, f32)| Book::shipped().contains(position.advance(square));
    human::chances(position).iter().filter(is_answered).collect()
}
