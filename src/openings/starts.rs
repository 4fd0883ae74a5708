//! The list of even starts that the window deals from.

use rand::prelude::*;

use crate::board::{Position, Square, Symmetry};
use crate::format::Document;
use crate::game::Game;
use crate::random::seeded;
use crate::words::{Message, Phrase, message};

const SHIPPED: &str = include_str!("../../assets/starts.txt");

/// Draws a start from the list, in any of the four orientations that keep the usual start as it is.
pub(crate) fn deal_start(seed: u64) -> Vec<Square> {
    let mut rng = seeded(seed, 0);
    let line = SHIPPED.lines().choose(&mut rng).expect("the list is not empty");
    let turns = Symmetry::all().filter(|&turn| Position::START.transformed(turn) == Position::START);
    let turn = turns.choose(&mut rng).expect("the identity is one of them");
    squares(line).map(|square| turn.square(square)).collect()
}

/// More moves than this make a game, not a start.
const MOST_MOVES: usize = 40;

/// One game of the user's own list of starts, such as XOT, if it can be played on from.
pub(crate) fn own_start(list: &Document, index: usize) -> Result<Game, Message> {
    let game = list.game(index).map_err(|fault| fault.phrase())?;
    let is_short = (1..=MOST_MOVES).contains(&game.moves().count()) && !game.final_position().is_over();
    if game.start() == Position::START && is_short {
        Ok(game)
    } else {
        Err(message!("starts-unfit", number = index + 1, most = MOST_MOVES))
    }
}

fn squares(line: &str) -> impl Iterator<Item = Square> {
    line.as_bytes().as_chunks().0.iter().filter_map(|&[letter, digit]| Square::from_ascii(letter, digit))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::eval::Evaluation;
    use crate::search::{Engine, Limits, TableSize, Unwatched};

    #[test]
    fn the_list_has_thousands_of_different_positions_and_a_sample_is_even() {
        let games: Vec<_> = SHIPPED.lines().map(|line| Game::of(squares(line))).collect();
        let different: HashSet<_> = games.iter().map(|game| game.position().canonical()).collect();
        assert!(different.len() == games.len() && games.len() >= 3000);
        assert!(games.iter().all(|game| game.moves().count() == 8));

        let (mut engine, mut first_moves) = (Engine::new(TableSize::mib(1)).unwrap(), HashSet::new());
        for game in (0..24).map(|seed| Game::of(deal_start(seed))) {
            assert!(different.contains(&game.position().canonical()));
            first_moves.extend(game.moves().next());
            let found =
                engine.search(game.position(), &Evaluation::learned(), &Limits::depth(8), &mut Unwatched);
            assert!(found.score.discs().abs() < 4.0, "{} leads by {}", game.transcript(), found.score);
        }
        assert_eq!(first_moves.len(), 4);
    }
}
