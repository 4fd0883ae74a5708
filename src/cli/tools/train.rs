use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::numbers::positive;
use crate::cli::output::{Failure, Outcome, progress_bar};
use crate::eval::{Evaluation, Network};
use crate::platform::system::{FileError, write_atomically};
use crate::tools::learn::calibrate::fit_spread;
use crate::tools::learn::dataset::Dataset;
use crate::tools::learn::train::{Trainer, errors_by_phase};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Folders of games from `selfplay`
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// The weights file to write. A run that was stopped goes on from FILE.checkpoint
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Weights to start from [default: random ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, default_value_t = 2.0, value_parser = positive)]
    epochs: f64,
    /// Scales the learning rate
    #[arg(long, default_value_t = 1.0, value_parser = positive)]
    rate: f64,
    /// How many held-out positions to fit Multi-ProbCut on. With 0 the weights search without it
    #[arg(long, default_value_t = 800, value_name = "N")]
    probes: usize,
    /// The same seed and games give the same weights
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub(super) fn load_network(path: &Path) -> Result<Arc<Network>, FileError> {
    match Evaluation::load(path)? {
        Evaluation::Learned(network) => Ok(network),
        Evaluation::Classic(_) => {
            Err(FileError::new(path, "holds classic parameters, not weights from `train`"))
        }
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let start = args.from.as_deref().map(load_network).transpose()?;
    let dataset = Dataset::load(&args.folders)?;
    if dataset.held_out.is_empty() {
        return Err(Failure::new("there are too few games: training needs at least 100"));
    }
    let mut trainer =
        Trainer::new(&dataset.training, start.as_deref(), args.epochs, args.rate as f32, args.seed);
    let checkpoint = args.out.with_added_extension("checkpoint");
    if checkpoint.exists() {
        trainer.resume(&checkpoint)?;
        note!("Resuming from {}", checkpoint.display());
    }
    // Saving at once also shows a bad output path before the long wait.
    trainer.save_checkpoint(&checkpoint)?;

    let bar = progress_bar(trainer.progress().1, "batches");
    let mut saved = Instant::now();
    while trainer.progress().0 < trainer.progress().1 {
        trainer.advance(100);
        bar.set_position(trainer.progress().0);
        if saved.elapsed() > CHECKPOINT_INTERVAL || trainer.progress().0 == trainer.progress().1 {
            trainer.save_checkpoint(&checkpoint)?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();

    let mut network = trainer.network();
    if args.probes > 0 {
        let bar = progress_bar(args.probes as u64, "probes");
        network.spread =
            fit_spread(&Arc::new(trainer.network()), &dataset.held_out, args.probes, &|| bar.inc(1))?;
        bar.finish_and_clear();
    }
    write_atomically(&args.out, &network.to_bytes())?;
    std::fs::remove_file(&checkpoint).map_err(|cause| FileError::new(&checkpoint, cause))?;

    say!("Trained on {} positions. Root mean square error, in discs:", dataset.training.len())?;
    say!("empties  held-out positions  held out  training")?;
    let sampled: Vec<_> = dataset.training.iter().copied().step_by(97).collect();
    let seen = errors_by_phase(&network, &sampled);
    for (held_out, seen) in errors_by_phase(&network, &dataset.held_out).into_iter().zip(seen) {
        let (first, last) = held_out.empties.into_inner();
        say!(
            "{first:>4}-{last:<2}  {:>18}  {:>8.2}  {:>8.2}",
            held_out.positions,
            held_out.error,
            seen.error
        )?;
    }
    Ok(())
}
