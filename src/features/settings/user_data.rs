//! Backing up, restoring, and copying the user's own list of starts into the data folder.

use std::path::{Path, PathBuf};

use bincode::{Decode, Encode};

use crate::app::{Context, Feature, FeatureCommand, Job, JobResult, Lane, Notice, Platform, Worker};
use crate::features::common::jobs::show_notice_of;
use crate::format::Format;
use crate::openings::own_start;
use crate::platform::system::FileError;
use crate::settings::Settings;
use crate::words::{Grouped, message};

#[derive(Clone, Debug)]
pub(crate) enum DataCommand {
    BackUp(PathBuf),
    Restore(PathBuf),
    /// Deals random starts from this list from now on.
    UseStarts(PathBuf),
}

impl FeatureCommand for DataCommand {}

#[derive(Default)]
pub(super) struct UserData;

impl Feature for UserData {}

impl UserData {
    pub fn request(&mut self, command: DataCommand, cx: &mut Context) {
        match command {
            DataCommand::BackUp(path) => {
                cx.notify(Notice::info(message!("backup-working")));
                cx.start(BackUp(path), show_notice_of::<UserData, _>);
            }
            DataCommand::Restore(path) => {
                cx.notify(Notice::info(message!("restore-working")));
                cx.start(Restore(path), show_notice_of::<UserData, _>);
            }
            DataCommand::UseStarts(path) => cx.start(CopyStarts(path), UserData::on_starts),
        }
    }

    fn on_starts(&mut self, _: CopyStarts, reply: JobResult<CopyStarts>, cx: &mut Context) {
        match reply {
            Ok(Ok(count)) => {
                cx.shared.dealt_starts = None;
                cx.configure(Settings { own_starts: true, ..cx.shared.settings });
                cx.notify(Notice::info(message!("starts-taken-in", count, all = Grouped(count as u64))));
            }
            Ok(Err(error)) => cx.notify(Notice::error(message!("starts-refused", error))),
            Err(_) => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct BackUp(PathBuf);

impl Job for BackUp {
    type Reply = Notice;

    fn lane(&self) -> Lane {
        Lane::WriteFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.back_up(&self.0))
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct Restore(PathBuf);

impl Job for Restore {
    type Reply = Notice;

    fn lane(&self) -> Lane {
        Lane::WriteFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.restore(&self.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
struct CopyStarts(PathBuf);

impl Job for CopyStarts {
    type Reply = Result<usize, FileError>;

    fn lane(&self) -> Lane {
        Lane::ReadFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(copy_starts(&self.0, worker.platform))
    }
}

/// Copies a list in any format, if all of it can be played on from, and returns how many starts it has.
fn copy_starts(path: &Path, platform: &dyn Platform) -> Result<usize, FileError> {
    let list = platform.read_games(path)?;
    if let Some(lost) = list.unread().iter().find(|line| line.is_loss()) {
        return Err(FileError::of(path, lost));
    }
    let games: Result<Vec<_>, _> = (0..list.game_count()).map(|index| own_start(&list, index)).collect();
    let games = games.map_err(|fault| FileError::of(path, fault))?;
    let written =
        crate::format::write(Format::Transcript, &games).map_err(|cause| FileError::of(path, cause))?;
    platform.write_file(&platform.own_starts_path(), &written.bytes).map(|()| games.len())
}
