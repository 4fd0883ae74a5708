use std::path::PathBuf;
use std::sync::Arc;

use super::numbers::share;
use crate::cli::output::{Outcome, progress_bar};
use crate::eval::{Evaluation, Network};
use crate::tools::learn::selfplay::SelfPlay;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The folder for the games. A run that was stopped goes on from the files there
    folder: PathBuf,
    /// The weights that play [default: none, so that it knows only the rules]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// How many games to play
    #[arg(long, default_value_t = 100_000, value_name = "N")]
    games: u64,
    /// The depth of each search
    #[arg(long, default_value_t = 4, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: u32,
    /// The number of empty squares from which positions are solved
    #[arg(long, default_value_t = 12, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=60))]
    exact: u32,
    /// How much of a label comes from the rest of the game, from 0 to 1
    #[arg(long, default_value_t = 0.7, value_parser = share)]
    lambda: f64,
    /// The chance of a random move by the side that is ahead, from 0 to 1
    #[arg(long, default_value_t = 0.2, value_parser = share)]
    explore: f64,
    /// The chance that a side plays as a novice does for a whole game, from 0 to 1
    #[arg(long, default_value_t = 0.0, value_parser = share)]
    novices: f64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub(super) fn run(args: Args) -> Outcome {
    let Args { folder, weights, games, depth, exact, lambda, explore, novices, seed } = args;
    let evaluation = match weights {
        Some(path) => Evaluation::load(&path)?,
        None => Evaluation::Learned(Arc::new(Network::blank())),
    };
    let bar = progress_bar(games, "games");
    SelfPlay { evaluation, games, depth, exact, lambda, explore, novices, seed }
        .run(&folder, &|played| bar.inc(played))?;
    bar.finish_and_clear();
    say!("{games} games are in {}", folder.display())
}
