//! The folder with the settings, the autosave and the recent games. Nothing in it is ever overwritten
//! unless it has been read.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::app::Settings;
use crate::format::{self, Document};
use crate::storage::{DRAFT_PREFIX, FileError, read_limited, write_atomically};

const AUTOSAVE: &str = "autosave.reversi";
const SETTINGS: &str = "settings.toml";
const RECENT: &str = "recent";

pub(super) struct Home {
    folder: PathBuf,
    /// Where this window keeps its game: the autosave, or a recent game of its own if that is not to be had.
    autosave: PathBuf,
    /// False if a settings file could neither be read nor be set aside.
    may_write_settings: bool,
    /// Games that are still to be put among the recent ones, because writing them failed.
    unarchived: Vec<Vec<u8>>,
    /// Held while the window is open. The system lets go of it if the process is killed.
    _lock: Option<File>,
}

/// What was found in the folder at the start.
pub(super) struct Stored {
    pub settings: Settings,
    pub game: Option<Document>,
    pub problems: Vec<String>,
}

/// `REVERSI_HOME`, or else the platform's folder.
pub(super) fn default_folder() -> PathBuf {
    let chosen = std::env::var_os("REVERSI_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let platform =
        || directories::ProjectDirs::from("", "", "Reversi").map(|folders| folders.data_dir().to_owned());
    chosen.or_else(platform).unwrap_or_else(|| PathBuf::from(".reversi"))
}

impl Home {
    pub fn open(folder: PathBuf) -> (Home, Stored) {
        // If the folder cannot be made, the first write says so.
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::options().create(true).append(true).open(folder.join("lock")))
            .ok();
        let shared =
            lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        let mut home = Home {
            autosave: folder.join(AUTOSAVE),
            folder,
            may_write_settings: true,
            unarchived: Vec::new(),
            _lock: lock,
        };
        let mut problems = Vec::new();

        let settings = load(&home.folder.join(SETTINGS), &mut problems, |path| {
            let bytes = read_limited(path, 1 << 20)?;
            toml::from_slice(&bytes).map_err(|cause| FileError::new(path, cause.message()))
        });
        home.may_write_settings = settings.is_ok();
        let game = if shared {
            problems.push("Reversi is open in another window, which keeps the autosave. This window's game goes to the recent games.".to_owned());
            Err(StillThere)
        } else {
            home.remove_drafts();
            load(&home.autosave, &mut problems, |path| {
                let document = format::open(path)?;
                document
                    .players()
                    .is_some()
                    .then_some(document)
                    .ok_or_else(|| FileError::new(path, "it is not a save"))
            })
        };
        if game.is_err() {
            home.autosave =
                home.folder.join(RECENT).join(format!("window-{:016x}.reversi", rand::random::<u64>()));
        }
        (
            home,
            Stored {
                settings: settings.ok().flatten().unwrap_or_default(),
                game: game.ok().flatten(),
                problems,
            },
        )
    }

    /// A kill in the middle of a write leaves its draft behind.
    fn remove_drafts(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Queues a save for the recent games. The next [`Home::autosave`] writes it.
    pub fn archive(&mut self, save: Vec<u8>) {
        self.unarchived.push(save);
    }

    /// The autosave may be the only copy of a game that is still to be archived, so those come first.
    pub fn autosave(&mut self, save: &[u8]) -> Result<(), FileError> {
        while let Some(game) = self.unarchived.first() {
            // Named by content, so that opening a game again and again keeps it once.
            write(
                &self.folder.join(RECENT).join(format!(
                    "{:016x}.reversi",
                    BuildHasherDefault::<DefaultHasher>::new().hash_one(game)
                )),
                game,
            )?;
            self.unarchived.remove(0);
        }
        write(&self.autosave, save)
    }

    pub fn save_settings(&self, settings: Settings) -> Result<(), FileError> {
        let path = self.folder.join(SETTINGS);
        if !self.may_write_settings {
            return Err(FileError::new(&path, "it could not be read, so it is left as it is"));
        }
        write(&path, toml::to_string(&settings).map_err(|cause| FileError::new(&path, cause))?.as_bytes())
    }

    /// Newest first.
    pub fn recent_games(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = fs::read_dir(self.folder.join(RECENT)).into_iter().flatten().flatten();
        let mut games: Vec<_> = (entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))))
        .filter(|(_, path)| {
            *path != self.autosave && path.extension().is_some_and(|extension| extension == "reversi")
        })
        .collect();
        games.sort_by(|a, b| b.cmp(a));
        games
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|cause| FileError::new(path, format_args!("cannot be written: {cause}")))?;
    write_atomically(path, bytes)
}

/// A file that this window cannot use and must not replace.
struct StillThere;

/// Reads a file if it exists, and sets it aside under another name if that fails.
fn load<T>(
    path: &Path,
    problems: &mut Vec<String>,
    read: impl FnOnce(&Path) -> Result<T, FileError>,
) -> Result<Option<T>, StillThere> {
    path.exists().then(|| read(path)).transpose().or_else(|error| {
        let aside = (1..)
            .map(|number| path.with_added_extension(format!("damaged-{number}")))
            .find(|aside| !aside.exists());
        let moved = aside.filter(|aside| fs::rename(path, aside).is_ok());
        let name = moved
            .as_deref()
            .and_then(Path::file_name)
            .map(|name| format!(" It has been set aside as {}.", name.display()));
        problems.push(format!("{error}.{}", name.unwrap_or_default()));
        moved.map(|_| None).ok_or(StillThere)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::squares;
    use crate::format::Format;
    use crate::game::Game;

    fn save(moves: &str) -> Vec<u8> {
        format::write(Format::Save, &[Game::of(squares(moves))]).unwrap().bytes
    }

    fn resumed(folder: &Path) -> Option<String> {
        Home::open(folder.to_owned()).1.game.map(|document| document.game(0).unwrap().transcript())
    }

    #[test]
    fn the_game_and_the_settings_come_back() {
        let folder = tempfile::tempdir().unwrap();
        let settings = Settings { coach: true, ..Settings::default() };
        let (mut home, _) = Home::open(folder.path().join("new"));
        home.autosave(&save("f5d6")).unwrap();
        home.save_settings(settings).unwrap();
        drop(home);
        assert_eq!(resumed(&folder.path().join("new")).as_deref(), Some("f5d6"));
        assert_eq!(Home::open(folder.path().join("new")).1.settings, settings);
    }

    #[test]
    fn damaged_files_are_set_aside_each_time() {
        let folder = tempfile::tempdir().unwrap();
        for round in 1..=2 {
            fs::write(folder.path().join(AUTOSAVE), &save("f5")[..30]).unwrap();
            fs::write(folder.path().join(SETTINGS), "coach = maybe").unwrap();
            let (mut home, stored) = Home::open(folder.path().to_owned());
            home.autosave(&save("d3")).unwrap();
            assert!(
                stored.game.is_none()
                    && stored.problems.len() == 2
                    && stored.problems[1].contains("truncated")
            );
            assert_eq!(
                fs::read(folder.path().join(format!("{AUTOSAVE}.damaged-{round}"))).unwrap().len(),
                30
            );
            assert_eq!(
                fs::read(folder.path().join(format!("{SETTINGS}.damaged-{round}"))).unwrap(),
                b"coach = maybe"
            );
        }
    }

    #[test]
    fn a_second_window_leaves_the_autosave_to_the_first() {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, _) = Home::open(folder.path().to_owned());
        let (mut second, stored) = Home::open(folder.path().to_owned());
        assert!(stored.problems[0].contains("another window"));
        first.autosave(&save("f5")).unwrap();
        second.autosave(&save("c4")).unwrap();
        assert_eq!(fs::read(&first.recent_games()[0].1).unwrap(), save("c4"));
        drop((first, second));
        assert_eq!(resumed(folder.path()).as_deref(), Some("f5"));
    }

    #[test]
    fn a_game_that_cannot_be_archived_stays_in_the_autosave_until_it_can() {
        let folder = tempfile::tempdir().unwrap();
        let (mut home, _) = Home::open(folder.path().to_owned());
        home.autosave(&save("f5")).unwrap();
        fs::write(folder.path().join(RECENT), "in the way").unwrap();
        home.archive(save("f5"));
        assert!(home.autosave(&save("")).is_err());
        assert_eq!(fs::read(folder.path().join(AUTOSAVE)).unwrap(), save("f5"));

        fs::remove_file(folder.path().join(RECENT)).unwrap();
        home.autosave(&save("")).unwrap();
        assert_eq!(fs::read(&home.recent_games()[0].1).unwrap(), save("f5"));
    }
}
