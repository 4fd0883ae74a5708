//! Reading files and folders into collections.

use std::collections::HashSet;
use std::fs::{File, TryLockError};
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::ZonedDateTime;
use rusqlite::params;
use walkdir::{DirEntry, WalkDir};

use super::key::Trail;
use super::volume::Draft;
use crate::board::{ByColor, Color};
use crate::format::save::Save;
use crate::format::{self, Document};
use crate::game::{Game, Origin};
use crate::storage::FileError;
use crate::store::database::Store;
use crate::store::error::{StoreError, StoreFault};
use crate::store::games::keep_claimed;
use crate::store::labels::identify;
use crate::words::{Message, Phrase, message};

const GAMES_BETWEEN_REPORTS: usize = 2048;
/// The user's own games are written in batches of so many.
const OWN_BATCH: usize = 500;

/// Only what has been written counts as added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Imported {
    pub added: usize,
    pub duplicates: usize,
    /// Games, lines that look like games, and files that cannot be read.
    pub refused: usize,
    /// The games of the player whose name was given, new or not.
    pub mine: usize,
    /// Files in a folder that hold no games.
    pub skipped: usize,
    pub stopped: bool,
}

pub(crate) trait ImportWatcher {
    /// With the share of the bytes that is done. Returns whether to go on.
    fn progress(&mut self, share: f64, so_far: Imported) -> bool;

    /// Something has been refused, or else skipped.
    fn remark(&mut self, remark: FileError, is_refusal: bool);
}

struct Source {
    path: PathBuf,
    bytes: u64,
    is_in_folder: bool,
}

struct Import<'a> {
    store: &'a mut Store,
    watcher: &'a mut dyn ImportWatcher,
    when: &'a ZonedDateTime,
    mine: Option<Vec<String>>,
    known: HashSet<u64>,
    /// The name of the collection that is being filled.
    collection: String,
    draft: Draft,
    own: Vec<(Save, Color)>,
    /// Bytes of the files that are done, and of all.
    bytes: (u64, u64),
    done: Imported,
}

/// So that "Ann Lee" is "LEE, Ann", and not "Joanne Lee".
fn name_words(name: &str) -> Vec<String> {
    let words =
        name.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|it| !it.is_empty());
    let mut words: Vec<_> = words.map(str::to_lowercase).collect();
    words.sort();
    words
}

fn collection_name(path: &Path) -> String {
    let whole = path.canonicalize().ok().filter(|_| path.file_name().is_none());
    let path = whole.as_deref().unwrap_or(path);
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

impl Store {
    /// Each path becomes the collection of its name, or adds to it. `mine` is the user's name in these games.
    pub fn import(
        &mut self,
        paths: &[PathBuf],
        mine: Option<&str>,
        when: &ZonedDateTime,
        watcher: &mut dyn ImportWatcher,
    ) -> Result<Imported, StoreError> {
        let Some(_turn) = self.await_turn(watcher).map_err(|fault| self.error(fault))? else {
            return Ok(Imported { stopped: true, ..Imported::default() });
        };
        let volumes = self.catalogue()?.volumes;
        let known = volumes.iter().flat_map(|volume| &volume.list.rows).map(|row| row.fingerprint).collect();
        drop(volumes);
        let mut import = Import {
            store: self,
            watcher,
            when,
            mine: mine.map(name_words).filter(|words| !words.is_empty()),
            known,
            collection: String::new(),
            draft: Draft::default(),
            own: Vec::new(),
            bytes: (0, 0),
            done: Imported::default(),
        };
        let collections: Vec<_> =
            paths.iter().map(|path| (collection_name(path), import.sources(path))).collect();
        import.bytes.1 = collections.iter().flat_map(|(_, sources)| sources).map(|source| source.bytes).sum();
        for (name, sources) in collections {
            import.collection = name;
            sources.iter().try_for_each(|source| import.read(source))?;
            import.write()?;
        }
        Ok(import.done)
    }

    /// Two imports at once would each take the other's games for new. `None` if the wait was given up.
    fn await_turn(&self, watcher: &mut dyn ImportWatcher) -> Result<Option<File>, StoreFault> {
        let lock = File::options().create(true).append(true).open(self.folder.join("import.lock"))?;
        while watcher.progress(0.0, Imported::default()) {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(lock)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(50)),
                Err(TryLockError::Error(cause)) => return Err(cause.into()),
            }
        }
        Ok(None)
    }
}

impl Import<'_> {
    fn refuse(&mut self, error: FileError) {
        self.done.refused += 1;
        self.watcher.remark(error, true);
    }

    /// A folder gives its ordinary files, but for hidden ones and WTHOR's tables of names.
    fn sources(&mut self, path: &Path) -> Vec<Source> {
        if !path.is_dir() {
            let bytes = path.metadata().map_or(0, |file| file.len());
            return Vec::from_iter((!format::is_name_table(path)).then(|| Source {
                path: path.to_owned(),
                bytes,
                is_in_folder: false,
            }));
        }
        let is_visible =
            |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
        let mut sources = Vec::new();
        for entry in
            WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible)
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() && !format::is_name_table(entry.path()) => {
                    let bytes = entry.metadata().map_or(0, |file| file.len());
                    sources.push(Source { path: entry.into_path(), bytes, is_in_folder: true });
                }
                Ok(_) => {}
                // What a link leads back to is read anyway.
                Err(error) => {
                    if let Some(cause) = error.io_error() {
                        self.refuse(FileError::of(
                            error.path().unwrap_or(path),
                            message!("file-unreadable", cause),
                        ));
                    }
                }
            }
            if !self.report(0.0) {
                break;
            }
        }
        if sources.is_empty() && !self.done.stopped {
            self.refuse(FileError::of(path, message!("import-empty-folder")));
        }
        sources
    }

    /// Returns whether to go on.
    fn report(&mut self, bytes_of_file: f64) -> bool {
        let share = (self.bytes.0 as f64 + bytes_of_file) / self.bytes.1.max(1) as f64;
        self.done.stopped = self.done.stopped || !self.watcher.progress(share, self.done);
        !self.done.stopped
    }

    fn read(&mut self, source: &Source) -> Result<(), StoreError> {
        if !self.report(0.0) {
            return Ok(());
        }
        match format::open(&source.path) {
            Ok(document) => self.take_games(source, &document)?,
            Err(error) if source.is_in_folder && format::holds_no_games(&error) => {
                self.done.skipped += 1;
                self.watcher.remark(error, false);
            }
            Err(error) => self.refuse(error),
        }
        self.bytes.0 += source.bytes;
        Ok(())
    }

    fn take_games(&mut self, source: &Source, document: &Document) -> Result<(), StoreError> {
        for unread in document.unread() {
            self.done.refused += usize::from(unread.is_loss());
            self.watcher.remark(FileError::of(&source.path, unread), unread.is_loss());
        }
        let count = document.game_count();
        for index in 0..count {
            if index % GAMES_BETWEEN_REPORTS == 1
                && !self.report(source.bytes as f64 * index as f64 / count as f64)
            {
                break;
            }
            match document.game(index) {
                Ok(game) => self.take(game, &source.path, index + 1),
                Err(cause) => self.refuse(FileError::of(&source.path, cause)),
            }
            if self.draft.is_full() || self.own.len() >= OWN_BATCH {
                self.write()?;
            }
        }
        Ok(())
    }

    fn take(&mut self, mut game: Game, path: &Path, number: usize) {
        game.go_to(game.end());
        let trail = Trail::of(&game);
        let fingerprint = trail.fingerprint(&game);
        if !self.known.insert(fingerprint) {
            self.done.duplicates += 1;
        } else if !self.draft.add(&game, trail, fingerprint) {
            return self.refuse(FileError::of(path, message!("import-too-large", number)));
        }
        let is_mine =
            |side: &Color| self.mine.as_ref().is_some_and(|it| *it == name_words(&game.info().names[*side]));
        if let Some(side) = Color::BOTH.into_iter().find(is_mine) {
            identify(&mut game, None, Origin::Collection(self.collection.clone()), self.when);
            self.own.push((Save { game, players: ByColor::from_fn(|_| "human".to_owned()) }, side));
        }
    }

    /// One transaction, so that whatever stops the import leaves whole volumes.
    fn write(&mut self) -> Result<(), StoreError> {
        let (draft, own) = (std::mem::take(&mut self.draft), std::mem::take(&mut self.own));
        let (mut hasher, mine) = (fnv::FnvHasher::default(), own.len());
        hasher.write(self.collection.as_bytes());
        let id = hasher.finish().cast_signed();
        self.store.write(|database| {
            if draft.len() > 0 {
                let row = params![id, self.collection, self.when.timestamp().as_second()];
                database.execute("INSERT OR IGNORE INTO collections VALUES (?, ?, ?)", row)?;
                draft.write(database, id)?;
            }
            own.into_iter().try_for_each(|(save, side)| keep_claimed(database, save, side))
        })?;
        self.done.added += draft.len();
        self.done.mine += mine;
        Ok(())
    }
}

impl Phrase for Imported {
    fn phrase(&self) -> Message {
        let number = |count: usize| crate::words::Grouped(count as u64);
        let Imported { added, duplicates, refused, mine, skipped, stopped } = *self;
        message!("import-added", count = added, all = number(added))
            .then(
                (duplicates > 0)
                    .then(|| message!("import-duplicates", count = duplicates, all = number(duplicates))),
            )
            .then((refused > 0).then(|| message!("import-refused", all = number(refused))))
            .then((skipped > 0).then(|| message!("import-skipped", count = skipped)))
            .then((mine > 0).then(|| message!("import-mine", count = mine, all = number(mine))))
            .then(stopped.then(|| message!("import-stopped")))
    }
}
