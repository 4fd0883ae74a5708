use std::path::PathBuf;

use super::train::load_network;
use crate::cli::output::{Outcome, progress_bar};
use crate::eval::Spread;
use crate::platform::system::{Draft, FileError};
use crate::tools::learn::anchor::{anchor, anchors};
use crate::tools::learn::dataset::Dataset;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Folders of games from `selfplay`
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// The weights to correct
    #[arg(long, value_name = "FILE")]
    from: PathBuf,
    /// The weights file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many positions to search for each of the network's 16 heads
    #[arg(long, default_value_t = 6000, value_name = "N")]
    positions: usize,
}

pub(super) fn run(args: Args) -> Outcome {
    let network = load_network(&args.from)?;
    if network.spread == Spread::default() {
        Err(FileError::new(&args.from, "was trained with --probes 0, so it cannot search deeply enough"))?;
    }
    let anchors = anchors(&Dataset::load(&args.folders)?.training, args.positions);
    // A bad output path shows before the long wait.
    let mut draft = Draft::create(&args.out)?;
    let bar = progress_bar(anchors.iter().map(Vec::len).sum::<usize>() as u64, "positions");
    let (network, corrections) = anchor(&network, &anchors, &|| bar.inc(1))?;
    bar.finish_and_clear();
    draft.write(&network.to_bytes())?;
    draft.commit()?;

    say!("head  positions   gain  offset in discs")?;
    for (head, (positions, correction)) in anchors.iter().zip(corrections).enumerate() {
        say!("{head:>4}  {:>9}  {:.3}  {:+.2}", positions.len(), correction.gain, correction.offset)?;
    }
    Ok(())
}
