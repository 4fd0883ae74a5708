//! Reading files and folders into collections.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;

use super::filling::{Added, Filling};
use crate::board::{ByColor, Color};
use crate::format::Document;
use crate::format::save::{self, Save};
use crate::game::{Game, Identity, Origin};
use crate::library::collections::fingerprint::{Fingerprint, KnownGames};
use crate::library::collections::key::Trail;
use crate::library::{ImportWatcher, Imported, StoreError, folded, identify};
use crate::platform::game_files::{is_name_table, read_games};
use crate::platform::store::columns::for_each_game;
use crate::platform::store::database::Store;
use crate::platform::store::games::keep_claimed;
use crate::platform::system::{FileCause, FileError, disk, is_folder};
use crate::words::{Phrase, message};

const GAMES_BETWEEN_REPORTS: usize = 2048;
/// The user's own games are written in batches of so many.
const OWN_BATCH: usize = 500;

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
    listed: ListedGames,
    /// The name of the collection that is being filled.
    collection: String,
    filling: Filling,
    /// The new games and the user's own that are still to be written.
    unwritten: usize,
    own: Vec<(Save, Color)>,
    /// Bytes of the files that are done, and of all.
    bytes: (u64, u64),
    done: Imported,
}

/// The games of the user's own list, as any export of them would be.
#[derive(Default)]
struct ListedGames {
    known: KnownGames,
    /// The identities of the user's own games, by the [`Fingerprint::id`] of each way to export them.
    identities: HashMap<u64, Identity>,
}

impl ListedGames {
    fn read(store: &Store) -> Result<ListedGames, StoreError> {
        let mut listed = ListedGames::default();
        store.read(|database| {
            for_each_game(database, |Save { game, .. }| {
                for export in Fingerprint::of_exports(&game) {
                    listed.known.add(export);
                    listed.identities.extend(game.identity().map(|identity| (export.id(), identity.clone())));
                }
                Ok(())
            })
        })?;
        Ok(listed)
    }

    /// Moves without names could be anybody's.
    fn original_of(&self, game: &Fingerprint) -> Option<&Identity> {
        self.identities.get(&self.known.original_of(game).filter(|_| game.has_names())?.id())
    }
}

/// Splits a name into sorted words, so that "Ann Lee" matches "LEE, Ann" and not "Joanne Lee".
fn name_words(name: &str) -> Vec<String> {
    let name = folded(name);
    let words = name.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '-'));
    let mut words: Vec<_> = words.filter(|it| !it.is_empty()).map(str::to_owned).collect();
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
        let names: Vec<_> = paths.iter().map(|path| collection_name(path)).collect();
        let Some(filling) = Filling::begin(self, &names, &mut || watcher.progress(0.0, Imported::default()))?
        else {
            return Ok(Imported { stopped: true, ..Imported::default() });
        };
        let mut import = Import {
            listed: ListedGames::read(self)?,
            store: self,
            watcher,
            when,
            mine: mine.map(name_words).filter(|words| !words.is_empty()),
            collection: String::new(),
            filling,
            unwritten: 0,
            own: Vec::new(),
            bytes: (0, 0),
            done: Imported::default(),
        };
        let collections: Vec<_> =
            names.into_iter().zip(paths).map(|(name, path)| (name, import.sources(path))).collect();
        import.bytes.1 = collections.iter().flat_map(|(_, sources)| sources).map(|source| source.bytes).sum();
        for (name, sources) in collections {
            import.filling.turn_to(&name, when.timestamp());
            import.collection = name;
            sources.iter().try_for_each(|source| import.read(source))?;
            import.write()?;
        }
        Ok(import.done)
    }
}

impl Import<'_> {
    fn refuse(&mut self, error: FileError) {
        self.done.refused += 1;
        self.watcher.remark(error);
    }

    /// A folder gives its ordinary files, but for hidden ones and WTHOR's tables of names.
    fn sources(&mut self, path: &Path) -> Vec<Source> {
        if !is_folder(path) {
            let bytes = disk::metadata(path).map_or(0, |file| file.len());
            return Vec::from_iter((!is_name_table(path)).then(|| Source {
                path: path.to_owned(),
                bytes,
                is_in_folder: false,
            }));
        }
        let mut sources = Vec::new();
        for entry in disk::walk(path) {
            match entry {
                Ok(path) if is_name_table(&path) => {}
                Ok(path) => {
                    let bytes = disk::metadata(&path).map_or(0, |file| file.len());
                    sources.push(Source { path, bytes, is_in_folder: true });
                }
                Err((path, cause)) => self.refuse(FileError::of(&path, message!("file-unreadable", cause))),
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
        match read_games(&source.path) {
            Ok(document) => self.take_games(source, &document)?,
            Err(error) if source.is_in_folder && matches!(error.cause, FileCause::NotGames(_)) => {
                self.done.skipped += 1;
                self.watcher.remark(error);
            }
            Err(error) => self.refuse(error),
        }
        self.bytes.0 += source.bytes;
        Ok(())
    }

    fn take_games(&mut self, source: &Source, document: &Document) -> Result<(), StoreError> {
        for unread in document.unread() {
            self.done.refused += usize::from(unread.is_loss());
            self.watcher.remark(FileError::of(&source.path, unread));
        }
        document.doubts().iter().for_each(|doubt| self.watcher.remark(FileError::of(&source.path, doubt)));
        // Two files of one name and size are taken for the same file, unless missing tables of names have come since.
        let doubts: String = document.doubts().iter().map(|doubt| doubt.phrase().in_english()).collect();
        let file = format!("{} {} {doubts}", collection_name(&source.path), source.bytes);
        let (count, mut has_doubted_a_date) = (document.game_count(), false);
        for index in 0..count {
            if index % GAMES_BETWEEN_REPORTS == 1
                && !self.report(source.bytes as f64 * index as f64 / count as f64)
            {
                break;
            }
            match document.game(index) {
                Ok(game) => {
                    // A file spells all its dates alike, so one remark about them is enough.
                    if !has_doubted_a_date && let Some(fault) = game.info().date_doubt() {
                        has_doubted_a_date = true;
                        self.watcher.remark(FileError::of(
                            &source.path,
                            message!("game-fault", number = index + 1, fault),
                        ));
                    }
                    if !self.take(game, &file) {
                        self.refuse(FileError::of(
                            &source.path,
                            message!("import-too-large", number = index + 1),
                        ));
                    }
                }
                Err(cause) => self.refuse(FileError::of(&source.path, cause)),
            }
            if self.filling.is_full() || self.own.len() >= OWN_BATCH {
                self.write()?;
            }
        }
        Ok(())
    }

    /// False if the game is too large to keep.
    fn take(&mut self, mut game: Game, file: &str) -> bool {
        game.go_to(game.end());
        let trail = Trail::of(&game);
        let fingerprint = Fingerprint::of(&game, &trail, file);
        let listed = self.listed.original_of(&fingerprint).cloned();
        let was_played_here = listed.as_ref().is_some_and(|identity| identity.origin == Origin::Played);
        let added = if was_played_here {
            Added::Duplicate
        } else {
            self.filling.add(&game, trail, fingerprint.id(), fingerprint)
        };
        match added {
            Added::New => self.unwritten += 1,
            Added::Duplicate => self.done.duplicates += 1,
            Added::TooLarge => return false,
        }
        let is_mine =
            |side: &Color| self.mine.as_ref().is_some_and(|it| *it == name_words(&game.info().names[*side]));
        let Some(side) = Color::BOTH.into_iter().find(is_mine) else { return true };
        if was_played_here {
            self.done.mine += 1;
            return true;
        }
        listed.into_iter().for_each(|identity| game.set_identity(identity));
        identify(&mut game, None, Origin::Collection(self.collection.clone()), self.when);
        let save = Save { game, players: ByColor::from_fn(|_| "human".to_owned()) };
        let fits = save::encode(&save.game, &save.players).is_ok();
        self.own.extend(fits.then_some((save, side)));
        fits
    }

    /// Writes in one transaction, so that whatever stops the import leaves whole volumes.
    fn write(&mut self) -> Result<(), StoreError> {
        let (own, filling) = (std::mem::take(&mut self.own), &mut self.filling);
        let mine = own.len();
        self.store.write(|database| {
            filling.write(database)?;
            own.into_iter().try_for_each(|(save, side)| keep_claimed(database, save, side))
        })?;
        self.done.added += std::mem::take(&mut self.unwritten);
        self.done.mine += mine;
        Ok(())
    }
}
