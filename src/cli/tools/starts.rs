use crate::cli::output::{Failure, Outcome, progress_bar};
use crate::tools::starts;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// How many to find
    #[arg(long, default_value_t = 3200, value_name = "N")]
    count: usize,
    /// The depth of the search that confirms each
    #[arg(long, default_value_t = 18, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=40))]
    depth: u32,
    /// The same seed and weights give the same list
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub(super) fn run(args: Args) -> Outcome {
    let (bar, mut found) = (progress_bar(args.count as u64, "starts"), 0);
    for line in bar.wrap_iter(starts::even(args.depth, args.seed).take(args.count)) {
        bar.suspend(|| say!("{}", line.iter().map(ToString::to_string).collect::<String>()))?;
        found += 1;
    }
    bar.finish_and_clear();
    if found < args.count {
        Err(Failure::new(format_args!("there are only {found} even starts")))
    } else {
        Ok(())
    }
}
