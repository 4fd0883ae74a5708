use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::ProgressBar;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::interrupt::catch_interrupt;
use super::output::{Failure, Outcome, progress_bar};
use crate::library::{ImportWatcher, Imported};
use crate::platform::store::{Store, data_folder};
use crate::platform::system::FileError;
use crate::words::{Phrase, message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files and folders of games. Each becomes the collection of its name, or adds to it
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The games of the player of this name are yours
    #[arg(long, value_name = "NAME")]
    mine: Option<String>,
    /// Print the counts as one JSON object
    #[arg(long)]
    json: bool,
}

struct Terminal {
    bar: ProgressBar,
    interrupted: &'static AtomicBool,
}

impl ImportWatcher for Terminal {
    fn progress(&mut self, share: f64, _: Imported) -> bool {
        self.bar.set_position((100.0 * share) as u64);
        !self.interrupted.load(Ordering::Relaxed)
    }

    fn remark(&mut self, remark: FileError) {
        self.bar.suspend(|| note!("{remark}"));
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let mut store = Store::open(&data_folder())?;
    let mut terminal = Terminal { bar: progress_bar(100, "per cent"), interrupted: catch_interrupt()? };
    let now = Timestamp::now().to_zoned_datetime(TimeZone::system());
    let imported = store.import(&args.paths, args.mine.as_deref(), &now, &mut terminal);
    terminal.bar.finish_and_clear();
    let imported = imported?;
    if args.json {
        say!("{}", serde_json::to_string(&imported)?)?;
    } else {
        say!("{}", imported.phrase())?;
    }
    if let Some(name) = args.mine.filter(|_| imported.mine == 0 && !imported.stopped) {
        note!("{}", message!("import-nobody", name));
    }
    match imported {
        Imported { stopped: true, .. } => Err(Failure::new("the import was interrupted")),
        Imported { refused: 1.., .. } => Err(Failure::new("not everything could be imported")),
        _ => Ok(()),
    }
}
