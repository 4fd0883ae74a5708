//! The search that makes the list of even starts.

use std::collections::HashSet;

use rand::prelude::*;

use crate::board::{Position, Square};
use crate::eval::Evaluation;
use crate::random::seeded;
use crate::search::{Engine, Limits, TableSize, Unwatched};

const PLIES: usize = 8;

/// Cheap searches that weed out most candidates: the depth, and the largest lead in discs that passes.
const SIEVES: [(u32, f64); 2] = [(3, 2.5), (8, LARGEST_LEAD)];
/// Well inside the two discs that are promised, so that another engine or a deeper search agrees.
const LARGEST_LEAD: f64 = 1.25;

/// Every position after this many moves with no pass, once under symmetry, and a line that leads there.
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

/// Yields, in random order, the openings of eight moves that a search to this depth finds even.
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

    #[test]
    fn the_candidates_are_the_known_numbers_of_positions() {
        assert_eq!([1, 2, 3, 4, 5].map(|plies| all_after(plies).len()), [1, 3, 14, 60, 322]);
    }
}
