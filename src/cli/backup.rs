use std::path::PathBuf;

use super::output::{Failure, Outcome};
use crate::platform::store::{self, data_folder};
use crate::words::{Phrase, message};

#[derive(clap::Args)]
pub(super) struct BackupArgs {
    /// The file to write, such as reversi-backup.zip. Only an earlier backup is replaced
    file: PathBuf,
}

#[derive(clap::Args)]
pub(super) struct RestoreArgs {
    /// A backup, or a copy of games.sqlite
    file: PathBuf,
}

pub(super) fn back_up(BackupArgs { file }: BackupArgs) -> Outcome {
    store::back_up(&data_folder(), &file).map_err(Failure::new)?;
    say!("{}", message!("backup-done", name = file.as_path()))
}

pub(super) fn restore(RestoreArgs { file }: RestoreArgs) -> Outcome {
    let restored = store::restore(&data_folder(), &file).map_err(Failure::new)?;
    say!("{}", restored.phrase())?;
    restored.loss.map_or(Ok(()), |_| Err(Failure::new("not everything could be restored")))
}
