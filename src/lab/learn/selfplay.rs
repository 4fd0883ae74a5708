//! Games of the engine against itself, with each position labelled by what followed.

use std::fs;
use std::path::Path;

use rand::prelude::*;
use rayon::prelude::*;

use super::dataset::{Ply, shard_path, write_shard};
use crate::board::{Position, Square};
use crate::eval::{DISC, Evaluation};
use crate::lab::seeded;
use crate::search::{Engine, Limits, TableSize, Unwatched};
use crate::storage::FileError;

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
    pub seed: u64,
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
        let (mut position, mut steps) = (Position::START, Vec::new());
        while let Some(random) = position.legal_moves().choose(rng) {
            let sign = f64::from(position.side_to_move().sign());
            let mut step = Step { square: random, value: None, followed: false, sign };
            if steps.len() >= opening {
                let limits =
                    Limits { exact: self.exact, variety: Some(rng.random()), ..Limits::depth(self.depth) };
                let analysis = engine.search(position, &self.evaluation, &limits, &mut Unwatched);
                let ahead = analysis.score.hundredths() > 2 * DISC;
                step.value = Some(sign * f64::from(analysis.score.hundredths()));
                if !rng.random_bool(if ahead { self.explore } else { self.explore / 4.0 }) {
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
