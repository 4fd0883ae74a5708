//! When a player answers from the opening book, and with which move.

use rand::prelude::*;

use crate::board::{Position, Squares};
use crate::eval::Score;
use crate::openings::{Book, BookMove};
use crate::search::Analysis;

/// At the edge of the book a score has seen less far than a search would.
const TRUSTED_REACH: u32 = 17;
/// Moves this close to the best count as equal. It is well under the gap between two final scores.
const TOLERANCE: Score = Score::new(70);

fn trusted(position: Position) -> Vec<BookMove> {
    let (book, mut moves) = (Book::shipped(), Book::shipped().moves(position));
    let best = moves.first().copied().filter(|&best| book.line(position, best).1 >= TRUSTED_REACH);
    moves.retain(|&it| {
        best.is_some_and(|best| {
            best.score - it.score <= TOLERANCE && book.line(position, it).1 >= TRUSTED_REACH
        })
    });
    moves
}

/// Chooses the book's best move. With a generator, it chooses at random among equal moves.
pub(super) fn choose(position: Position, rng: Option<&mut StdRng>) -> Option<Analysis> {
    let moves = trusted(position);
    let chosen = rng.map_or(moves.first(), |rng| moves.choose(rng))?;
    Book::shipped().analysis(position, |it| it == chosen)
}

/// The best move, and those that are to be rated.
pub(super) fn analyse(position: Position, rate: Squares) -> Option<Analysis> {
    let best = *trusted(position).first()?;
    Book::shipped().analysis(position, |it| *it == best || rate.contains(it.square))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::player::{Player, Request};

    #[test]
    fn master_varies_among_the_books_equal_lines_without_a_search() {
        let opening = |spec: &str, seed| {
            let (mut player, mut position) =
                (Player::new(&spec.parse().unwrap(), seed).unwrap(), Position::START);
            for _ in 0..10 {
                let (action, analysis) = player.decide(position, Request::default(), &|| false).unwrap();
                let (analysis, best) = (analysis.unwrap(), Book::shipped().moves(position)[0]);
                assert!(analysis.stats.nodes == 0 && best.score - analysis.score <= TOLERANCE);
                position = position.play(action).unwrap();
            }
            position.canonical()
        };
        let different = |spec| (0..20).map(|seed| opening(spec, seed)).collect::<HashSet<_>>().len();
        assert!(different("master,table=off") >= 4);
        assert_eq!(different("master,table=off,vary=off"), 1);

        let mut searching = Player::new(&"master,depth=2,book=off".parse().unwrap(), 1).unwrap();
        assert!(
            searching.decide(Position::START, Request::default(), &|| false).unwrap().1.unwrap().stats.nodes
                > 0
        );
    }
}
