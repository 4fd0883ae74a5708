//! The files of the data folder. None is ever overwritten unless it has been read.

use std::fs::TryLockError;
use std::path::{Path, PathBuf};

use super::preferences;
use super::preferences::WindowState;
use crate::app::{Event, Terms, file_name};
use crate::format::save::{self, Save};
use crate::platform::store::{
    AUTOSAVE, ENGINES, FileIdentity, Inbox, InboxError, SETTINGS, TERMS, WINDOW, read_save, set_aside,
    write_creating_folder,
};
use crate::platform::system::disk::File;
use crate::platform::system::{DRAFT_PREFIX, FileError, disk, exists, open_lock_file};
use crate::player::OutsideEngines;
use crate::settings::Settings;
use crate::words::{Message, Phrase, message};

const LOCK: &str = "lock";

pub(crate) enum Write {
    /// A game for the store.
    Game(Box<Save>),
    Autosave(Box<Save>),
    Settings(Settings),
    Engines(OutsideEngines),
    Window(WindowState),
    Terms(Box<Terms>),
}

#[derive(Debug)]
pub(crate) enum Problem {
    SecondWindow,
    /// A file could not be read. It has been given this name, if it could be set aside.
    Unreadable(FileError, Option<PathBuf>),
    SettingsNotSaved(FileError),
}

/// What was found in the folder at the start.
pub(crate) struct FoundAtStart {
    pub settings: Settings,
    pub engines: OutsideEngines,
    pub autosave: Option<Save>,
}

/// The latest content of a file.
struct Content<T> {
    value: Option<T>,
    is_written: bool,
    /// Whether the last write failed, so that the file is older than the value.
    is_file_outdated: bool,
}

impl<T> Content<T> {
    fn on_disk(value: Option<T>) -> Content<T> {
        Content { value, is_written: true, is_file_outdated: false }
    }

    fn changed(value: T) -> Content<T> {
        Content { value: Some(value), is_written: false, is_file_outdated: false }
    }

    fn write(&mut self, write: impl FnOnce(&T) -> Result<(), FileError>) -> Result<(), FileError> {
        self.value.as_ref().filter(|_| !self.is_written).map_or(Ok(()), write)?;
        self.is_written = true;
        Ok(())
    }
}

impl<T: serde::Serialize> Content<T> {
    /// Writes settings. A failure is reported, and the write is not tried again.
    fn write_once(&mut self, path: &Path, is_protected: bool) -> Result<(), FileError> {
        let outcome = self.write(|value| match is_protected {
            true => Err(FileError::of(path, message!("settings-left-alone"))),
            false => preferences::write(path, value),
        });
        self.is_written = true;
        self.is_file_outdated |= outcome.is_err();
        outcome
    }
}

impl<T: serde::de::DeserializeOwned + Clone + PartialEq> Content<T> {
    /// What the file holds, if it can be read and that is news.
    fn read_again(&mut self, path: &Path) -> Option<T> {
        let found: T = preferences::read_settings(path).ok().filter(|_| !self.is_file_outdated)?;
        (self.value.replace(found.clone()).as_ref() != Some(&found)).then_some(found)
    }
}

/// Held while the window is open. The system lets go of it if the process is killed.
struct Lock {
    file: Option<(File, Option<FileIdentity>)>,
    is_held_elsewhere: bool,
}

impl Lock {
    /// A second window only watches the file, so that it never takes over an autosave that it has not read.
    fn open(folder: &Path, takes: bool) -> Lock {
        // If the folder cannot be made, the first write says so.
        let path = folder.join(LOCK);
        let file = disk::create_dir_all(folder).and_then(|()| open_lock_file(&path));
        let is_taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let is_held_elsewhere = !takes || file.as_ref().is_ok_and(is_taken);
        Lock { file: file.ok().map(|file| (file, FileIdentity::of(&path))), is_held_elsewhere }
    }

    fn is_in_place(&self, folder: &Path) -> bool {
        self.file.as_ref().is_some_and(|(_, identity)| *identity == FileIdentity::of(&folder.join(LOCK)))
    }
}

pub(crate) struct DataFolder {
    folder: PathBuf,
    lock: Lock,
    /// Files that could neither be read nor be set aside.
    protected: Vec<&'static str>,
    inbox: Inbox,
    /// Games that are still to be put in the inbox.
    unsaved: Vec<Save>,
    autosave: Content<Box<Save>>,
    settings: Content<Settings>,
    engines: Content<OutsideEngines>,
    window: Content<WindowState>,
    terms: Content<Box<Terms>>,
    /// What has gone wrong, for the caller to take and report.
    pub problems: Vec<Problem>,
}

impl DataFolder {
    pub fn open(folder: &Path) -> (DataFolder, FoundAtStart) {
        let mut data = DataFolder {
            folder: folder.to_owned(),
            lock: Lock::open(folder, true),
            protected: Vec::new(),
            inbox: Inbox::new(folder),
            unsaved: Vec::new(),
            autosave: Content::on_disk(None),
            settings: Content::on_disk(None),
            engines: Content::on_disk(None),
            window: Content::on_disk(None),
            terms: Content::on_disk(None),
            problems: Vec::new(),
        };
        data.settings.value = data.load(SETTINGS, preferences::read_settings);
        data.engines.value = data.load(ENGINES, preferences::read_settings);
        let autosave = if data.is_second_window() {
            data.problems.push(Problem::SecondWindow);
            None
        } else {
            data.remove_drafts();
            data.load(AUTOSAVE, read_save)
        };
        let settings = data.settings.value.unwrap_or_default();
        let engines = data.engines.value.clone().unwrap_or_default();
        (data, FoundAtStart { settings, engines, autosave })
    }

    pub fn is_second_window(&self) -> bool {
        self.lock.is_held_elsewhere
    }

    pub fn has_unsaved_games(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Reads a file if it exists, and sets it aside under another name if that fails.
    fn load<T>(&mut self, name: &'static str, read: fn(&Path) -> Result<T, FileError>) -> Option<T> {
        let path = Some(self.folder.join(name)).filter(|path| exists(path))?;
        let report = |error| {
            let aside = set_aside(&path).inspect_err(|_| self.protected.push(name));
            self.problems.push(Problem::Unreadable(error, aside.ok()));
        };
        read(&path).map_err(report).ok()
    }

    /// A kill in the middle of a write leaves its draft behind.
    fn remove_drafts(&self) {
        let is_draft = |path: &PathBuf| file_name(path).starts_with(DRAFT_PREFIX);
        for draft in [&self.folder, self.inbox.folder()].into_iter().flat_map(disk::list).filter(is_draft) {
            let _ = disk::remove_file(draft);
        }
    }

    /// It replaces any earlier write of the same thing that is still waiting.
    pub fn queue(&mut self, write: Write) {
        match write {
            Write::Game(save) => {
                let id = |save: &Save| save.game.identity().map(|identity| identity.id);
                self.unsaved.retain(|earlier| id(earlier) != id(&save));
                self.unsaved.push(*save);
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
            self.recreate();
        }
        let games = self.write_games();
        let failures = [
            self.settings.write_once(&self.folder.join(SETTINGS), self.protected.contains(&SETTINGS)),
            self.engines.write_once(&self.folder.join(ENGINES), self.protected.contains(&ENGINES)),
        ];
        self.problems.extend(failures.into_iter().filter_map(Result::err).map(Problem::SettingsNotSaved));
        // Whatever stops these stops the games too, which is reported.
        let _ = self.terms.write(|terms| preferences::write(&self.folder.join(TERMS), terms));
        if !self.is_second_window() {
            let _ = self.window.write(|state| preferences::write(&self.folder.join(WINDOW), state));
        }
        games
    }

    /// Tells of settings and engines that another program, such as a restore, has changed.
    pub fn changes_from_outside(&mut self) -> Vec<Event> {
        let settings = self.settings.read_again(&self.folder.join(SETTINGS)).map(Event::SettingsRead);
        let engines = self.engines.read_again(&self.folder.join(ENGINES)).map(Event::EnginesRead);
        settings.into_iter().chain(engines).collect()
    }

    /// The folder has been deleted or moved, or could not be written before.
    fn recreate(&mut self) {
        let was_first = !self.is_second_window();
        self.lock = Lock::open(&self.folder, was_first);
        if was_first && self.is_second_window() {
            self.problems.push(Problem::SecondWindow);
        }
        let exists = |name| exists(&self.folder.join(name));
        self.autosave.is_written &= exists(AUTOSAVE);
        self.settings.is_written &= exists(SETTINGS) || self.lock.file.is_none();
        self.engines.is_written &= exists(ENGINES) || self.lock.file.is_none();
        self.terms.is_written &= exists(TERMS);
        self.window.is_written &= exists(WINDOW);
    }

    /// The autosave may be the only copy of a game that is still to be kept, so those come first.
    fn write_games(&mut self) -> Result<(), FileError> {
        let mut outcome = Ok(());
        while let Some(save) = self.unsaved.first() {
            match self.inbox.put(save) {
                Ok(()) => {}
                // Trying again would not help, and must not hold up the games after it.
                Err(InboxError::TooLarge(error)) => outcome = Err(error),
                Err(InboxError::Unwritable(error)) => return Err(error),
            }
            self.unsaved.remove(0);
        }
        if self.is_second_window() || self.protected.contains(&AUTOSAVE) {
            return outcome;
        }
        let path = self.folder.join(AUTOSAVE);
        self.autosave.write(|save| {
            let bytes =
                save::encode(&save.game, &save.players).map_err(|cause| FileError::of(&path, cause))?;
            write_creating_folder(&path, &bytes)
        })?;
        outcome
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
            Problem::SettingsNotSaved(error) => message!("settings-not-kept", error),
        }
    }
}
