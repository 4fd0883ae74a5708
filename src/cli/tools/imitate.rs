use std::path::PathBuf;

use crate::cli::input::read;
use crate::cli::output::{Failure, Outcome, progress_bar};
use crate::human::Model;
use crate::platform::system::{FileError, read_limited, write_atomically};
use crate::tools::imitate::{BANDS, Fit, Record, measure};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Files of games to learn from. With none, the model is only tested
    #[arg(requires = "out")]
    files: Vec<PathBuf>,
    /// The model to write
    #[arg(long, value_name = "FILE", requires = "files")]
    out: Option<PathBuf>,
    /// Files of games to test the model on. They are left out of the fit
    #[arg(long, value_name = "FILE", num_args = 1.., required_unless_present = "files")]
    test: Vec<PathBuf>,
    /// A model to test, or whose first network to keep: only the second depends on the engine
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many times the first network goes through the games
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    /// How many positions to search for the second network
    #[arg(long, default_value_t = 120_000, value_name = "N")]
    positions: usize,
    /// The same seed, games and engine give the same model
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

fn records<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Result<Vec<Record>, FileError> {
    let mut records = Vec::new();
    for file in files {
        let (name, document) = read(file)?;
        for index in 0..document.game_count() {
            records.push(Record::of(&document.game(index).map_err(|cause| FileError::new(&name, cause))?));
        }
    }
    Ok(records)
}

pub(super) fn run(args: Args) -> Outcome {
    let load = |path: &PathBuf| {
        Model::from_bytes(&read_limited(path, 16 << 20)?).map_err(|cause| FileError::new(path, cause))
    };
    let (mut model, tests) = (args.from.as_ref().map(load).transpose()?, records(&args.test)?);
    if let Some(out) = &args.out {
        let is_test =
            |file| args.test.iter().any(|test| same_file::is_same_file(test, file).unwrap_or(false));
        let games = records(args.files.iter().filter(|&file| !is_test(file)))?;
        if games.len() < 100 {
            return Err(Failure::new("there are too few games: the fit needs at least 100"));
        }
        let bar = progress_bar(1, "steps");
        let report = |what, done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message(what);
        };
        let fit = Fit { games: &games, seed: args.seed, report: &report };
        let glance = model.map_or_else(|| fit.glance(args.epochs.into()), |model| model.glance);
        write_atomically(out, &fit.complete(glance, args.positions).to_bytes())?;
        bar.finish_and_clear();
        say!("Fitted to {} games.", games.len())?;
        // What is tested is what was written, with its rounding.
        model = Some(load(out)?);
    }
    if tests.is_empty() { Ok(()) } else { test(model.as_ref().unwrap_or_else(|| Model::shipped()), &tests) }
}

fn test(model: &Model, games: &[Record]) -> Outcome {
    let bar = progress_bar(games.len() as u64, "games");
    let measured = measure(model, games, &|| bar.inc(1));
    bar.finish_and_clear();
    let positions = measured.times.len();
    if positions == 0 {
        return Err(Failure::new("the test games have no choice of moves from move 11 on"));
    }
    say!(
        "{positions} positions of {} games. The likeliest move was played in {:.1}%. Cross-entropy {:.3}.",
        games.len(),
        100.0 * measured.named as f64 / positions as f64,
        measured.surprise / positions as f64
    )?;
    let [median, slow] = [0.5, 0.999].map(|share| measured.times[(share * positions as f64) as usize]);
    say!("A position takes {median:.2?} at the median, and 999 in 1000 take under {slow:.2?}.")?;
    say!("  chance     moves  foretold  played")?;
    for (index, band) in measured.bands.iter().enumerate().filter(|(_, band)| band.moves > 0) {
        let [foretold, played] =
            [band.expected, band.played as f64].map(|sum| 100.0 * sum / band.moves as f64);
        let [from, to] = [index, index + 1].map(|edge| 100 * edge / BANDS);
        say!("{from:>3}-{to:<3}% {:>9}  {foretold:>7.1}%  {played:>5.1}%", band.moves)?;
    }
    Ok(())
}
