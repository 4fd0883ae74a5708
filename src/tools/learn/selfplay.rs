//! Games of the engine against itself, with each position labelled by what followed.

use std::fs;
use std::path::Path;

use rand::prelude::*;
use rayon::prelude::*;

use super::dataset::{Ply, shard_path, write_shard};
use crate::board::{ByColor, Position, Square};
use crate::eval::{DISC, Evaluation};
use crate::platform::system::FileError;
use crate::random::seeded;
use crate::search::{Engine, Limits, TableSize, Techniques, Unwatched};

/// Each file is a checkpoint: a run that starts again skips those that exist.
const GAMES_PER_FILE: u64 = 1000;
const LONGEST_RANDOM_OPENING: usize = 12;

pub(crate) struct SelfPlay {
    pub evaluation: Evaluation,
    pub games: u64,
    pub depth: u32,
    pub exact: u32,
    /// How much of a label comes from the rest of the game, against the position's own search.
    pub lambda: f64,
    /// The chance that a side which is ahead plays a random move. One that is not does so a quarter as often,
    /// which keeps games close while showing the network the bad moves that a search must judge too.
    pub explore: f64,
    /// The chance that a side is a novice for the whole game, which leads to lopsided boards and wipe-outs.
    pub novices: f64,
    pub seed: u64,
}

/// A side that often moves without a search.
#[derive(Clone, Copy)]
struct Novice {
    /// The chance of a careless move.
    carelessness: f64,
    /// How much it likes each disc that a move flips. One that flips few is soon left with very few.
    greed: f64,
}

impl Novice {
    fn random(rng: &mut StdRng) -> Novice {
        Novice { carelessness: rng.random_range(0.2..1.0), greed: rng.random_range(-1.5..2.5) }
    }

    fn careless_move(self, position: Position, rng: &mut StdRng) -> Option<Square> {
        let moves: Vec<_> = position.legal_moves().collect();
        let appeal = |&square: &Square| (self.greed * position.flips(square).len() as f64).exp();
        moves.choose_weighted(rng, appeal).ok().copied().filter(|_| rng.random_bool(self.carelessness))
    }
}

struct Step {
    square: Square,
    /// The search's score for Black, if there was one.
    value: Option<f64>,
    /// Whether what follows says anything more about this position.
    followed: bool,
    sign: f64,
}

impl SelfPlay {
    /// Fills `folder` with games, and tells `progress` of each batch that is finished or found.
    pub fn run(&self, folder: &Path, progress: &(dyn Fn(u64) + Sync)) -> Result<(), FileError> {
        fs::create_dir_all(folder).map_err(|cause| FileError::new(folder, cause))?;
        (0..self.games.div_ceil(GAMES_PER_FILE)).par_bridge().try_for_each(|index| {
            let games = index * GAMES_PER_FILE..((index + 1) * GAMES_PER_FILE).min(self.games);
            let path = shard_path(folder, self.seed, index);
            if !path.exists() {
                let mut engine =
                    Engine::new(TableSize::mib(1)).map_err(|cause| FileError::new(&path, cause))?;
                let played: Vec<_> =
                    games.clone().map(|game| self.play(&mut engine, &mut seeded(self.seed, game))).collect();
                write_shard(&path, &played)?;
            }
            progress(games.end - games.start);
            Ok(())
        })
    }

    fn play(&self, engine: &mut Engine, rng: &mut StdRng) -> Vec<Ply> {
        engine.forget();
        let opening = rng.random_range(1..=LONGEST_RANDOM_OPENING);
        // Without novices no number is drawn, so that a seed keeps its games.
        let novices = ByColor::from_fn(|_| {
            (self.novices > 0.0 && rng.random_bool(self.novices)).then(|| Novice::random(rng))
        });
        // Looking for wipe-outs would double the time of a game, and only a novice allows one.
        let techniques =
            Techniques { forced_ends: novices.black.or(novices.white).is_some(), ..Techniques::ALL };
        let (mut position, mut steps) = (Position::START, Vec::new());
        while let Some(random) = position.legal_moves().choose(rng) {
            let sign = f64::from(position.side_to_move().sign());
            let mut step = Step { square: random, value: None, followed: false, sign };
            if steps.len() >= opening {
                let variety = Some(rng.random());
                let limits = Limits { exact: self.exact, variety, techniques, ..Limits::depth(self.depth) };
                let analysis = engine.search(position, &self.evaluation, &limits, &mut Unwatched);
                let ahead = analysis.score.hundredths() > 2 * DISC;
                step.value = Some(sign * f64::from(analysis.score.hundredths()));
                let novice = novices[position.side_to_move()];
                if let Some(square) = novice.and_then(|novice| novice.careless_move(position, rng)) {
                    step.square = square;
                } else if !rng.random_bool(if ahead { self.explore } else { self.explore / 4.0 }) {
                    step.square = analysis.best_square().unwrap_or(random);
                    step.followed = !analysis.is_exact();
                }
            }
            position = position.advance(step.square);
            steps.push(step);
        }
        self.label(&steps, f64::from(position.final_margin(crate::board::Color::Black) * DISC))
    }

    /// Works back from the result, blending each search with the label after it: TD(lambda).
    fn label(&self, steps: &[Step], result: f64) -> Vec<Ply> {
        let mut later = result;
        let labelled = steps.iter().rev().map(|step| {
            let label = step.value.map(|value| {
                later = if step.followed { value + self.lambda * (later - value) } else { value };
                (later * step.sign).round() as i16
            });
            Ply { square: step.square, label }
        });
        let mut plies: Vec<_> = labelled.collect();
        plies.reverse();
        plies
    }
}
