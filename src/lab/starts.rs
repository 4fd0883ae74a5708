//! The list of even starts that the window deals from, and the search that makes it.

use std::collections::HashSet;

use rand::prelude::*;

use super::seeded;
use crate::board::{Position, Square, Symmetry};
use crate::eval::Evaluation;
use crate::search::{Engine, Limits, TableSize, Unwatched};

const SHIPPED: &str = include_str!("../../assets/starts.txt");
const PLIES: usize = 8;

/// Cheap searches that weed out most candidates: the depth, and the largest lead in discs that passes.
const SIEVES: [(u32, f64); 2] = [(3, 2.5), (8, LARGEST_LEAD)];
/// Well inside the two discs that are promised, so that another engine or a deeper search agrees.
const LARGEST_LEAD: f64 = 1.25;

/// One of the list, in any of the four orientations that keep the usual start as it is.
pub(crate) fn deal(seed: u64) -> Vec<Square> {
    let mut rng = seeded(seed, 0);
    let line = SHIPPED.lines().choose(&mut rng).expect("the list is not empty");
    let turns = Symmetry::all().filter(|&turn| Position::START.transformed(turn) == Position::START);
    let turn = turns.choose(&mut rng).expect("leaving it as it is is one");
    squares(line).map(|square| turn.square(square)).collect()
}

fn squares(line: &str) -> impl Iterator<Item = Square> {
    line.as_bytes().as_chunks().0.iter().filter_map(|&[letter, digit]| Square::from_ascii(letter, digit))
}

/// Every position after so many moves with no pass, once under symmetry, and a line that leads there.
fn all_after(plies: usize) -> Vec<(Position, Vec<Square>)> {
    let mut level = vec![(Position::START, Vec::new())];
    for _ in 0..plies {
        let mut seen = HashSet::new();
        let next = level.iter().flat_map(|(position, line)| {
            let after = move |square| Some((position.play(square).ok()?, [line, &[square][..]].concat()));
            position.legal_moves().filter_map(after)
        });
        level = next
            .filter(|(position, _)| !position.legal_moves().is_empty() && seen.insert(position.canonical()))
            .collect();
    }
    level
}

/// In random order, the openings of eight moves that a search to this depth finds even.
pub(crate) fn even(depth: u32, seed: u64) -> impl Iterator<Item = Vec<Square>> {
    let mut candidates = all_after(PLIES);
    candidates.shuffle(&mut seeded(seed, 0));
    let mut engine = Engine::new(TableSize::mib(4)).expect("a small table fits");
    let evaluation = Evaluation::learned();
    candidates.into_iter().filter_map(move |(position, line)| {
        engine.forget();
        let mut lead =
            |depth| engine.search(position, &evaluation, &Limits::depth(depth), &mut Unwatched).score;
        let mut tests = SIEVES.into_iter().chain([(depth, LARGEST_LEAD)]);
        tests.all(|(depth, largest)| lead(depth).discs().abs() <= largest).then_some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn the_list_has_thousands_of_different_positions_and_a_sample_is_even() {
        let games: Vec<_> = SHIPPED.lines().map(|line| Game::of(squares(line))).collect();
        let different: HashSet<_> = games.iter().map(|game| game.position().canonical()).collect();
        assert!(different.len() == games.len() && games.len() >= 3000);
        assert!(games.iter().all(|game| game.moves().count() == PLIES));

        let (mut engine, mut first_moves) = (Engine::new(TableSize::mib(1)).unwrap(), HashSet::new());
        for game in (0..24).map(|seed| Game::of(deal(seed))) {
            assert!(different.contains(&game.position().canonical()));
            first_moves.extend(game.moves().next());
            let found =
                engine.search(game.position(), &Evaluation::learned(), &Limits::depth(8), &mut Unwatched);
            assert!(found.score.discs().abs() < 4.0, "{} leads by {}", game.transcript(), found.score);
        }
        assert_eq!(first_moves.len(), 4);
    }

    #[test]
    fn the_candidates_are_the_known_numbers_of_positions() {
        assert_eq!([1, 2, 3, 4, 5].map(|plies| all_after(plies).len()), [1, 3, 14, 60, 322]);
    }
}
