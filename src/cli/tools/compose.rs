//! `reversi compose`, which makes puzzles.

use indicatif::ProgressBar;

use crate::cli::output::{Outcome, progress_bar};
use crate::tools::compose::Composer;
use crate::tutor::{Puzzle, puzzles};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// How many games to look through
    #[arg(long, default_value_t = 4000, value_name = "N")]
    games: u64,
    /// The most endings, and the most other puzzles, of any one theme
    #[arg(long, default_value_t = 160, value_name = "N")]
    quota: usize,
    /// The same seed and engine give the same puzzles
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Make none, but print those that ship and are still clear, rated afresh
    #[arg(long, conflicts_with_all = ["games", "quota", "seed"])]
    recheck: bool,
    /// Make none, but print those that ship, with the themes that the review now gives them
    #[arg(long, conflicts_with_all = ["games", "quota", "seed", "recheck"])]
    themes: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let mut composer = Composer::new(args.quota)?;
    if args.recheck {
        let bar = progress_bar(puzzles().len() as u64, "puzzles");
        print(&bar, bar.wrap_iter(puzzles().iter()).filter_map(|puzzle| composer.recheck(puzzle)))
    } else if args.themes {
        let bar = progress_bar(puzzles().len() as u64, "puzzles");
        print(&bar, bar.wrap_iter(puzzles().iter()).map(|puzzle| composer.with_fresh_theme(puzzle)))
    } else {
        let bar = progress_bar(args.games, "games");
        print(&bar, bar.wrap_iter(0..args.games).flat_map(|game| composer.compose(args.seed, game)))
    }
}

fn print(bar: &ProgressBar, puzzles: impl Iterator<Item = Puzzle>) -> Outcome {
    for puzzle in puzzles {
        bar.suspend(|| say!("{puzzle}"))?;
    }
    bar.finish_and_clear();
    Ok(())
}
