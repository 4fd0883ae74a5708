//! Random openings that favour neither side.

use std::collections::HashSet;

use rand::prelude::*;

use crate::eval::{DISC, Evaluation};
use crate::game::Game;
use crate::random::seeded;
use crate::search::{Engine, Limits, TableSize, Unwatched};

const PLIES: usize = 8;
const DEPTH: u32 = 4;
const LARGEST_LEAD: i32 = 2 * DISC;

/// Eight plies give some ten thousand balanced positions. When repeats pile up, openings grow by a ply.
const REPEATS_PER_EXTRA_PLY: usize = 1000;

/// An endless series of eight random moves that `master` rates within two discs of even, with no position
/// twice, even under symmetry.
pub(crate) fn balanced(seed: u64) -> impl Iterator<Item = Game> {
    let (mut rng, evaluation) = (seeded(seed, u64::MAX), Evaluation::learned());
    let mut engine = Engine::new(TableSize::OFF).expect("an engine without a table reserves nothing");
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    std::iter::repeat_with(move || {
        let mut game = Game::default();
        for _ in 0..PLIES + repeats / REPEATS_PER_EXTRA_PLY {
            game.play(game.position().legal_moves().choose(&mut rng)?).ok()?;
        }
        let lead = engine
            .search(game.position(), &evaluation, &Limits::depth(DEPTH), &mut Unwatched)
            .score
            .hundredths();
        let is_new = lead.abs() <= LARGEST_LEAD && {
            let is_new = seen.insert(game.position().canonical());
            repeats += usize::from(!is_new);
            is_new
        };
        is_new.then_some(game)
    })
    .flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_differ_repeat_with_their_seed_and_stay_even_at_a_greater_depth() {
        let games: Vec<_> = balanced(1).take(30).collect();
        assert_eq!(games, balanced(1).take(30).collect::<Vec<_>>());
        assert_eq!(games.iter().map(|game| game.position().canonical()).collect::<HashSet<_>>().len(), 30);
        let mut engine = Engine::new(TableSize::mib(1)).unwrap();
        for game in games {
            assert_eq!(game.moves().count(), PLIES);
            let lead = engine
                .search(game.position(), &Evaluation::learned(), &Limits::depth(7), &mut Unwatched)
                .score;
            assert!(lead.discs().abs() < 6.0, "{} leads by {lead}", game.transcript());
        }
    }
}
