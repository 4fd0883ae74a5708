//! The parameter search of the original program: a winner, one random change, and survival.

use rand::prelude::*;
use rayon::prelude::*;

use super::openings;
use super::tally::Tally;
use crate::board::{Color, Position};
use crate::eval::{Classic, Evaluation};
use crate::random::seeded;
use crate::search::{Engine, Limits, TableSize, Unwatched};

/// A change is at most this much, plus half the size of the parameter.
const BASE_STEP: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Survivor {
    pub parameters: Classic,
    /// The challenges that it has survived.
    pub survived: u32,
}

pub(crate) struct Tuner {
    winner: Survivor,
    /// The set that has survived the most tests. Of equals, the later has beaten the earlier.
    pub best: Survivor,
    pub replacements: u32,
    depth: u32,
    /// How many openings each challenge plays. With 0 it plays from the start, as the original did.
    openings_a_challenge: usize,
    openings: Box<dyn Iterator<Item = Position>>,
    rng: StdRng,
}

impl Tuner {
    pub fn new(start: Classic, depth: u32, openings_a_challenge: usize, seed: u64) -> Tuner {
        let winner = Survivor { parameters: start, survived: 0 };
        // Finding an opening takes longer than playing it, so a stock of them is used in rotation.
        let stock: Vec<_> =
            openings::balanced(seed).take(20 * openings_a_challenge).map(|game| game.position()).collect();
        Tuner {
            winner,
            best: winner,
            replacements: 0,
            depth,
            openings_a_challenge,
            openings: Box::new(stock.into_iter().cycle()),
            rng: seeded(seed, 0),
        }
    }

    /// Makes one challenger and tests it.
    pub fn challenge(&mut self) {
        let challenger = self.mutate();
        let starts = match self.openings_a_challenge {
            0 => vec![Position::START],
            count => self.openings.by_ref().take(count).collect(),
        };
        let (winner, depth) = (self.winner.parameters, self.depth);
        let pairs: Vec<_> = starts
            .into_par_iter()
            .map(|start| Color::BOTH.map(|side| play(start, side, challenger, winner, depth)))
            .collect();
        let mut tally = Tally::default();
        pairs.into_iter().for_each(|margins| tally.add_pair(margins));

        // Two games must both be won. Many must be won by more than their standard error.
        let beaten =
            if tally.games() == 2 { tally.wins == 2 } else { tally.score() - tally.standard_error() > 0.5 };
        if beaten {
            self.winner = Survivor { parameters: challenger, survived: 0 };
            self.replacements += 1;
        } else {
            self.winner.survived += 1;
        }
        if self.winner.survived >= self.best.survived {
            self.best = self.winner;
        }
    }

    fn mutate(&mut self) -> Classic {
        let mut challenger = self.winner.parameters;
        if let Some(value) = challenger.parameters().nth(self.rng.random_range(0..Classic::PARAMETER_COUNT)) {
            let step = self.rng.random_range(1..=BASE_STEP + value.abs() / 2);
            *value = (*value + if self.rng.random() { step } else { -step })
                .clamp(-Classic::LIMIT, Classic::LIMIT);
        }
        challenger
    }
}

/// The challenger's margin in one game, with no randomness in the search.
fn play(
    mut position: Position,
    challenger_plays: Color,
    challenger: Classic,
    winner: Classic,
    depth: u32,
) -> i32 {
    let mut engine = Engine::new(TableSize::OFF).expect("an engine without a table reserves nothing");
    let limits = Limits { exact: depth + 4, ..Limits::depth(depth) };
    loop {
        let parameters = if position.side_to_move() == challenger_plays { challenger } else { winner };
        match engine.search(position, &Evaluation::Classic(parameters), &limits, &mut Unwatched).best_square()
        {
            Some(square) => position = position.advance(square),
            None => return position.final_margin(challenger_plays),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_winner_falls_only_to_one_change_that_wins_both_games() {
        let mut tuner = Tuner::new(Classic::untuned(), 1, 0, 5);
        let mut longest = 0;
        for _ in 0..150 {
            let mut before = tuner.winner;
            tuner.challenge();
            let mut after = tuner.winner;
            if after.parameters == before.parameters {
                assert_eq!(after.survived, before.survived + 1);
            } else {
                assert!(Color::BOTH.into_iter().all(|side| play(
                    Position::START,
                    side,
                    after.parameters,
                    before.parameters,
                    1
                ) > 0));
                assert_eq!(
                    after
                        .parameters
                        .parameters()
                        .zip(before.parameters.parameters())
                        .filter(|(a, b)| a != b)
                        .count(),
                    1
                );
                assert_eq!(after.survived, 0);
            }
            longest = longest.max(after.survived);
        }
        assert!(tuner.replacements > 0);
        assert_eq!(tuner.best.survived, longest);
    }
}
