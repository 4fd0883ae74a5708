use indicatif::ProgressBar;
use serde_json::json;

use super::{Outcome, progress_bar};
use crate::lab::compose::Composer;
use crate::review::Concept;
use crate::tutor::{Puzzle, puzzles};
use crate::words::line;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only those of one theme, such as parity
    #[arg(long, value_name = "NAME", value_parser = theme)]
    theme: Option<Concept>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(super) struct ComposeArgs {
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
}

fn theme(name: &str) -> Result<Concept, String> {
    let all = || Concept::ALL.map(Concept::name).join(", ");
    Concept::named(&name.to_ascii_lowercase()).ok_or_else(|| format!("the themes are {}", all()))
}

pub(super) fn list(args: Args) -> Outcome {
    for puzzle in puzzles().iter().filter(|puzzle| args.theme.is_none_or(|theme| theme == puzzle.theme)) {
        let (Puzzle { position, rating, answers, .. }, theme) = (puzzle, puzzle.theme.name());
        if args.json {
            let object = json!({
                "position": position.to_string(),
                "theme": theme,
                "rating": rating,
                "answers": answers.map(|square| square.to_string()).collect::<Vec<_>>(),
                "line": puzzle.transcript(),
                "exact": puzzle.is_exact(),
            });
            say!("{object}")?;
        } else {
            let kind = if puzzle.is_exact() { "exact" } else { "" };
            say!("{position}  {theme:<15} {rating:>4} {kind:<5} {}", line(*answers))?;
        }
    }
    Ok(())
}

pub(super) fn compose(args: ComposeArgs) -> Outcome {
    let mut composer = Composer::new(args.quota)?;
    if args.recheck {
        let bar = progress_bar(puzzles().len() as u64, "puzzles");
        print(&bar, bar.wrap_iter(puzzles().iter()).filter_map(|puzzle| composer.recheck(puzzle)))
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
