//! The files of the data folder. None is ever overwritten unless it has been read.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::preferences::{self, ENGINES, TERMS, WINDOW, WindowState};
use crate::app::{OutsideEngines, Settings, Terms};
use crate::format::save::{self, Save};
use crate::storage::{DRAFT_PREFIX, FileError};
use crate::store::{AUTOSAVE, FileIdentity, Inbox, SETTINGS, read_save, set_aside, write_creating_folder};
use crate::words::{Message, Phrase, message};

const LOCK: &str = "lock";

pub(super) enum Write {
    /// A game for the store.
    Keep(Box<Save>),
    Autosave(Box<Save>),
    Settings(Settings),
    Engines(OutsideEngines),
    Window(WindowState),
    Terms(Terms),
}

#[derive(Debug)]
pub(super) enum Problem {
    SecondWindow,
    /// With the name that the file has been given, if it could be set aside.
    Unreadable(FileError, Option<PathBuf>),
    SettingsNotKept(FileError),
}

/// What was found in the folder at the start.
pub(super) struct Restored {
    pub settings: Settings,
    pub engines: OutsideEngines,
    pub autosave: Option<Save>,
}

/// The latest content of a file.
struct Content<T> {
    value: Option<T>,
    is_written: bool,
}

impl<T> Content<T> {
    fn on_disk(value: Option<T>) -> Content<T> {
        Content { value, is_written: true }
    }

    fn changed(value: T) -> Content<T> {
        Content { value: Some(value), is_written: false }
    }

    fn write(&mut self, write: impl FnOnce(&T) -> Result<(), FileError>) -> Result<(), FileError> {
        self.value.as_ref().filter(|_| !self.is_written).map_or(Ok(()), write)?;
        self.is_written = true;
        Ok(())
    }
}

impl<T: serde::Serialize> Content<T> {
    /// For settings, whose failure is reported and not tried again.
    fn write_once(&mut self, path: &Path, is_untouchable: bool) -> Result<(), FileError> {
        let outcome = self.write(|value| match is_untouchable {
            true => Err(FileError::of(path, message!("settings-left-alone"))),
            false => preferences::write(path, value),
        });
        self.is_written = true;
        outcome
    }
}

/// Held while the window is open. The system lets go of it if the process is killed.
struct Lock {
    file: Option<(File, Option<FileIdentity>)>,
    is_anothers: bool,
}

impl Lock {
    /// A second window only watches the file, so that it never takes over an autosave that it has not read.
    fn open(folder: &Path, takes: bool) -> Lock {
        // If the folder cannot be made, the first write says so.
        let path = folder.join(LOCK);
        let file =
            fs::create_dir_all(folder).and_then(|()| File::options().create(true).append(true).open(&path));
        let is_taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let is_anothers = !takes || file.as_ref().is_ok_and(is_taken);
        Lock { file: file.ok().map(|file| (file, FileIdentity::of(&path))), is_anothers }
    }

    fn is_in_place(&self, folder: &Path) -> bool {
        self.file.as_ref().is_some_and(|(_, identity)| *identity == FileIdentity::of(&folder.join(LOCK)))
    }
}

pub(super) struct Home {
    folder: PathBuf,
    lock: Lock,
    /// Files that could neither be read nor be set aside.
    untouchable: Vec<&'static str>,
    inbox: Inbox,
    /// Games that are still to be put in the inbox.
    unkept: Vec<Save>,
    autosave: Content<Box<Save>>,
    settings: Content<Settings>,
    engines: Content<OutsideEngines>,
    window: Content<WindowState>,
    terms: Content<Terms>,
    /// For the caller to take and report.
    pub problems: Vec<Problem>,
}

impl Home {
    pub fn open(folder: &Path) -> (Home, Restored) {
        let mut home = Home {
            folder: folder.to_owned(),
            lock: Lock::open(folder, true),
            untouchable: Vec::new(),
            inbox: Inbox::new(folder),
            unkept: Vec::new(),
            autosave: Content::on_disk(None),
            settings: Content::on_disk(None),
            engines: Content::on_disk(None),
            window: Content::on_disk(None),
            terms: Content::on_disk(None),
            problems: Vec::new(),
        };
        home.settings.value = home.load(SETTINGS, preferences::read_settings);
        home.engines.value = home.load(ENGINES, preferences::read_settings);
        let autosave = if home.is_second_window() {
            home.problems.push(Problem::SecondWindow);
            None
        } else {
            home.remove_drafts();
            home.load(AUTOSAVE, read_save)
        };
        let settings = home.settings.value.unwrap_or_default();
        let engines = home.engines.value.clone().unwrap_or_default();
        (home, Restored { settings, engines, autosave })
    }

    pub fn is_second_window(&self) -> bool {
        self.lock.is_anothers
    }

    pub fn has_unkept_games(&self) -> bool {
        !self.unkept.is_empty()
    }

    /// Reads a file if it exists, and sets it aside under another name if that fails.
    fn load<T>(&mut self, name: &'static str, read: fn(&Path) -> Result<T, FileError>) -> Option<T> {
        let path = Some(self.folder.join(name)).filter(|path| path.exists())?;
        let report = |error| {
            let aside = set_aside(&path).inspect_err(|_| self.untouchable.push(name));
            self.problems.push(Problem::Unreadable(error, aside.ok()));
        };
        read(&path).map_err(report).ok()
    }

    /// A kill in the middle of a write leaves its draft behind.
    fn remove_drafts(&self) {
        let entries =
            [&self.folder, self.inbox.folder()].into_iter().flat_map(fs::read_dir).flatten().flatten();
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)) {
            let _ = fs::remove_file(entry.path());
        }
    }

    /// It replaces any earlier write of the same thing that is still waiting.
    pub fn queue(&mut self, write: Write) {
        match write {
            Write::Keep(save) => {
                let id = |save: &Save| save.game.identity().map(|identity| identity.id);
                self.unkept.retain(|earlier| id(earlier) != id(&save));
                self.unkept.push(*save);
            }
            Write::Autosave(save) => self.autosave = Content::changed(save),
            Write::Settings(settings) => self.settings = Content::changed(settings),
            Write::Engines(engines) => self.engines = Content::changed(engines),
            Write::Terms(terms) => self.terms = Content::changed(terms),
            Write::Window(state) => self.window = Content::changed(state),
        }
    }

    /// Writes all that is waiting. It fails if a game is not on disk, and then tries again the next time.
    pub fn flush(&mut self) -> Result<(), FileError> {
        if !self.lock.is_in_place(&self.folder) {
            self.move_back_in();
        }
        let games = self.write_games();
        let failures = [
            self.settings.write_once(&self.folder.join(SETTINGS), self.untouchable.contains(&SETTINGS)),
            self.engines.write_once(&self.folder.join(ENGINES), self.untouchable.contains(&ENGINES)),
        ];
        self.problems.extend(failures.into_iter().filter_map(Result::err).map(Problem::SettingsNotKept));
        // Whatever stops these stops the games too, which is reported.
        let _ = self.terms.write(|terms| preferences::write(&self.folder.join(TERMS), terms));
        if !self.is_second_window() {
            let _ = self.window.write(|state| preferences::write(&self.folder.join(WINDOW), state));
        }
        games
    }

    /// The folder has been deleted or moved, or could not be written before.
    fn move_back_in(&mut self) {
        let was_first = !self.is_second_window();
        self.lock = Lock::open(&self.folder, was_first);
        if was_first && self.is_second_window() {
            self.problems.push(Problem::SecondWindow);
        }
        let exists = |name| self.folder.join(name).exists();
        self.autosave.is_written &= exists(AUTOSAVE);
        self.settings.is_written &= exists(SETTINGS) || self.lock.file.is_none();
        self.engines.is_written &= exists(ENGINES) || self.lock.file.is_none();
        self.terms.is_written &= exists(TERMS);
        self.window.is_written &= exists(WINDOW);
    }

    /// The autosave may be the only copy of a game that is still to be kept, so those come first.
    fn write_games(&mut self) -> Result<(), FileError> {
        while let Some(save) = self.unkept.first() {
            self.inbox.put(save)?;
            self.unkept.remove(0);
        }
        if self.is_second_window() || self.untouchable.contains(&AUTOSAVE) {
            return Ok(());
        }
        let path = self.folder.join(AUTOSAVE);
        self.autosave.write(|save| {
            let bytes =
                save::encode(&save.game, &save.players).map_err(|cause| FileError::of(&path, cause))?;
            write_creating_folder(&path, &bytes)
        })
    }
}

impl Phrase for Problem {
    fn phrase(&self) -> Message {
        match self {
            Problem::SecondWindow => message!("second-window"),
            Problem::Unreadable(error, None) => message!("sentence", text = error),
            Problem::Unreadable(error, Some(aside)) => {
                message!("set-aside", error, name = Path::new(aside.file_name().unwrap_or_default()))
            }
            Problem::SettingsNotKept(error) => message!("settings-not-kept", error),
        }
    }
}
