use std::path::PathBuf;

use crate::cli::output::{Failure, Outcome, progress_bar};
use crate::platform::system::write_atomically;
use crate::tools::learn::dataset::Dataset;
use crate::tools::learn::guide::{ROOT_EMPTIES, fit_guide};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Folders of games from `selfplay`
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// The file to write. The program is built with assets/solver.guide
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many of the games' endings to solve
    #[arg(long, default_value_t = 2000, value_name = "N")]
    positions: usize,
    /// The same seed and games give the same guide
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub(super) fn run(args: Args) -> Outcome {
    let samples = Dataset::load(&args.folders)?.training;
    let roots: Vec<_> = (samples.iter())
        .filter_map(|sample| sample.position().filter(|position| position.empties() == ROOT_EMPTIES))
        .take(args.positions)
        .collect();
    if roots.is_empty() {
        return Err(Failure::new(format_args!(
            "none of these games gets as far as {ROOT_EMPTIES} empty squares"
        )));
    }
    let bar = progress_bar(roots.len() as u64, "positions");
    let guide = fit_guide(&roots, args.seed, &|| bar.inc(1))?;
    bar.finish_and_clear();
    write_atomically(&args.out, &guide.to_bytes())?;
    say!("The guide in {} is fitted to the proofs of {} positions", args.out.display(), roots.len())
}
