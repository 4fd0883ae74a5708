//! How games get into the store: from the inbox, and once from where the first release kept them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;

use super::database::Store;
use super::folder::{AUTOSAVE, set_aside, write_creating_folder};
use super::games::keep;
use crate::format::save::{self, Save};
use crate::format::{MAX_FILE_BYTES, WriteError};
use crate::game::{GameId, Origin};
use crate::library::{StoreError, StoreFault, content_id, identify, is_worth_keeping};
use crate::platform::system::{FileError, disk, exists, read_limited, time_zone, timestamp};

pub(super) const INBOX: &str = "inbox";
const RECENT: &str = "recent";

/// Saves that wait to be taken into the store, by whichever program next can.
pub(crate) struct Inbox {
    folder: PathBuf,
    /// The file last put there for each game.
    latest: HashMap<GameId, PathBuf>,
}

#[derive(Debug)]
pub(crate) enum InboxError {
    /// This state of the game can never be put there.
    TooLarge(FileError),
    /// Another try may succeed.
    Unwritable(FileError),
}

impl Inbox {
    pub fn new(data_folder: &Path) -> Inbox {
        Inbox { folder: data_folder.join(INBOX), latest: HashMap::new() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Each state of a game has a file of its own, so that whoever has taken one in never deletes a later one.
    /// The names sort by time.
    pub fn put(&mut self, Save { game, players }: &Save) -> Result<(), InboxError> {
        let id = game.identity().map_or_else(|| content_id(game, Some(players)), |identity| identity.id);
        let path = self.folder.join(format!("{:020}-{:016x}.reversi", timestamp().as_nanosecond(), id.0));
        // The errors name the folder, so that they read the same at every attempt.
        let bytes = save::encode(game, players)
            .map_err(|cause| InboxError::TooLarge(FileError::of(&self.folder, cause)))?;
        write_creating_folder(&path, &bytes)
            .map_err(|error| InboxError::Unwritable(FileError { path: self.folder.clone(), ..error }))?;
        if let Some(outdated) = self.latest.insert(id, path.clone()).filter(|earlier| *earlier != path) {
            let _ = disk::remove_file(outdated);
        }
        Ok(())
    }
}

impl Store {
    /// Takes in the saves of the inbox, and returns those that cannot be read, which are set aside.
    pub fn take_in_inbox(&mut self) -> Result<Vec<FileError>, StoreError> {
        let inbox = self.folder.join(INBOX);
        if saves_in(&inbox).is_empty() {
            return Ok(Vec::new());
        }
        let (mut taken, mut unreadable) = (Vec::new(), Vec::new());
        // They are listed within the transaction, so that two programs cannot keep them out of order.
        self.write(|database| {
            for path in saves_in(&inbox) {
                let kept = match read_save(&path).map(|save| keep(database, save)) {
                    Ok(Err(StoreFault::BadGame)) => Err(FileError::of(&path, WriteError::TooLarge)),
                    Ok(outcome) => Ok(outcome?),
                    Err(error) => Err(error),
                };
                match kept {
                    Ok(()) => taken.push(path),
                    Err(error) if set_aside(&path).is_ok() => unreadable.push(error),
                    // A later state has replaced it.
                    Err(_) => {}
                }
            }
            Ok(())
        })?;
        // One that stays is taken in again, which changes nothing.
        taken.into_iter().for_each(|path| drop(disk::remove_file(path)));
        Ok(unreadable)
    }

    /// Takes in `recent/` and the autosave, each file once, and leaves them in place. Returns those that cannot
    /// be read.
    pub fn take_in_recent(&mut self) -> Result<Vec<FileError>, StoreError> {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let done: HashSet<String> = self.read(|database| {
            let mut select = database.prepare("SELECT item FROM progress WHERE topic = 'recent'")?;
            select.query_and_then([], |row| row.get(0).map_err(StoreFault::from))?.collect()
        })?;
        let mut files = saves_in(&self.folder.join(RECENT));
        files.extend(Some(self.folder.join(AUTOSAVE)).filter(|autosave| exists(autosave)));
        files.retain(|path| !done.contains(&name(path)));

        let mut unreadable = Vec::new();
        // In batches, so that another program need not wait long.
        for batch in files.chunks(500) {
            self.write(|database| {
                let mut mark =
                    database.prepare("INSERT OR IGNORE INTO progress (topic, item) VALUES ('recent', ?)")?;
                for path in batch {
                    match read_save(path) {
                        Ok(mut save) if is_worth_keeping(&save.game) => {
                            save.game.go_to(save.game.end());
                            keep(database, save)?;
                        }
                        Ok(_) => {}
                        Err(error) => unreadable.push(error),
                    }
                    mark.execute([name(path)])?;
                }
                Ok(())
            })?;
        }
        Ok(unreadable)
    }
}

pub(super) fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let paths = disk::list(folder).into_iter();
    let mut saves: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "reversi")).collect();
    saves.sort();
    saves
}

/// A save of the data folder. One from the first release is dated by its file.
pub(crate) fn read_save(path: &Path) -> Result<Save, FileError> {
    let mut save =
        save::read(&read_limited(path, MAX_FILE_BYTES)?).map_err(|cause| FileError::of(path, cause))?;
    let when = ZonedDateTime::new(disk::modified(path).unwrap_or_else(timestamp), time_zone());
    identify(&mut save.game, Some(&save.players), Origin::File(RECENT.to_owned()), &when);
    Ok(save)
}
