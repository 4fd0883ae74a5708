use std::path::PathBuf;
use std::sync::atomic::Ordering;

use crate::cli::interrupt::catch_interrupt;
use crate::cli::output::{Outcome, progress_bar};
use crate::eval::{Classic, Evaluation};
use crate::platform::system::{FileError, write_atomically};
use crate::tools::tune::Tuner;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The TOML file to write, for a player's weights=FILE. It holds the best set so far at every moment
    #[arg(long, default_value = "tuned.toml", value_name = "FILE")]
    out: PathBuf,
    /// Parameters to start from [default: the built-in untuned parameters]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many challengers to try. Ctrl+C ends the search early and keeps its result
    #[arg(long, default_value_t = 1000, value_name = "N")]
    rounds: u32,
    /// Play this many balanced openings with both colours in each challenge. With 0, two games from the start
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=2000))]
    openings: u16,
    /// The depth of each search
    #[arg(long, default_value_t = 2, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10))]
    depth: u32,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub(super) fn run(args: Args) -> Outcome {
    let start = match &args.from {
        None => Classic::untuned(),
        Some(path) => match Evaluation::load(path)? {
            Evaluation::Classic(parameters) => parameters,
            Evaluation::Learned(_) => {
                Err(FileError::new(path, "holds weights from `train`, not classic parameters"))?
            }
        },
    };
    let interrupted = catch_interrupt()?;
    let mut tuner = Tuner::new(start, args.depth, args.openings.into(), args.seed);
    let from = args.from.as_ref().map(|path| format!(" --from {path:?}")).unwrap_or_default();
    let save = |tuner: &Tuner, rounds: u32| {
        let command = format!(
            "reversi tune --rounds {rounds} --openings {} --depth {} --seed {}{from}",
            args.openings, args.depth, args.seed
        );
        let text = format!(
            "# Made by: {command}\n# This set survived {} challenges.\n{}",
            tuner.best.survived,
            tuner.best.parameters.to_toml()
        );
        write_atomically(&args.out, text.as_bytes())
    };
    save(&tuner, 0)?;

    let (bar, mut rounds) = (progress_bar(args.rounds.into(), "challenges"), 0);
    while rounds < args.rounds && !interrupted.load(Ordering::Relaxed) {
        let before = tuner.best.parameters;
        tuner.challenge();
        rounds += 1;
        if tuner.best.parameters != before {
            save(&tuner, rounds)?;
        }
        bar.inc(1);
        bar.set_message(format!(
            "{} new winners; the best survived {}",
            tuner.replacements, tuner.best.survived
        ));
    }
    bar.finish_and_clear();
    save(&tuner, rounds)?;
    say!(
        "{rounds} challenges gave {} new winners. The best survived {}, and is in {}",
        tuner.replacements,
        tuner.best.survived,
        args.out.display()
    )
}
