//! What jobs can do: use the store, read and write files, and ask outside engines.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::ZonedDateTime;

use super::events::EventSender;
use super::store_handle::StoreHandle;
use crate::app::{Event, Notice, Platform, file_name};
use crate::board::{Color, Position, Square};
use crate::format::Document;
use crate::format::save::Save;
use crate::game::{Game, GameId};
use crate::library::{
    Catalogue, CollectionId, Filter, GameRef, ImportWatcher, Imported, Listed, Matches, OwnGame, OwnRecord,
    Record, StoreError,
};
use crate::platform::game_files::read_games;
use crate::platform::store::{AUTOSAVE, OWN_STARTS, Store, back_up, read_save, restore};
use crate::platform::system::{
    FileError, is_folder, is_ordinary_file, time_zone, timestamp, write_atomically,
};
use crate::player::{Forfeit, Opinion, OutsideEngine};
use crate::review::{Judgement, Rating, Reviewer};
use crate::words::{Phrase, message};

/// The outside engines that one worker has started.
pub(crate) trait RunningEngines {
    fn ask(
        &mut self,
        engine: &OutsideEngine,
        game: &Game,
        stop: &dyn Fn() -> bool,
    ) -> Result<(Opinion, Duration), Forfeit>;
}

/// Each worker has its own. Work on the collections opens the store anew each time, because the store's own worker
/// may have replaced it.
pub(crate) struct Services {
    folder: PathBuf,
    events: EventSender,
    pub store: StoreHandle,
    /// The collections that have been read already.
    catalogue: Catalogue,
    /// The user's results, and the store's revision that they were read at.
    own_record: Option<(OwnRecord, u64)>,
    /// Only a platform that can start other programs has these.
    pub outside_engines: Option<Box<dyn RunningEngines>>,
}

impl Services {
    pub fn new(folder: &Path, events: EventSender) -> Services {
        let (store, folder) = (StoreHandle::new(folder, events.clone()), folder.to_owned());
        Services {
            folder,
            events,
            store,
            catalogue: Catalogue::default(),
            own_record: None,
            outside_engines: None,
        }
    }
}

impl Platform for Services {
    fn now(&self) -> ZonedDateTime {
        timestamp().to_zoned_datetime(time_zone())
    }

    fn list_games(&mut self) -> Result<Vec<Listed>, StoreError> {
        self.store.attempt(|store| store.list())
    }

    fn game(&mut self, id: GameId) -> Result<Save, StoreError> {
        self.store.attempt(|store| store.game(id))
    }

    fn delete_game(&mut self, id: GameId) -> Result<Option<Save>, StoreError> {
        self.store.attempt(|store| store.delete(id))
    }

    fn claim_game(&mut self, id: GameId, side: Option<Color>) -> Result<(), StoreError> {
        self.store.attempt(|store| store.claim(id, side))
    }

    fn own_games(&mut self, most: usize) -> Result<Vec<OwnGame>, StoreError> {
        self.store.attempt(|store| store.own_games(most))
    }

    fn own_results(
        &mut self,
        position: Position,
        store_revision: u64,
    ) -> Result<BTreeMap<Square, Record>, StoreError> {
        let (record, _) = match &mut self.own_record {
            Some(known) if known.1 == store_revision => known,
            stale => stale.insert((Store::open(&self.folder)?.own_record()?, store_revision)),
        };
        Ok(record.moves(position))
    }

    fn verdicts(&mut self, moves: &[(Position, Square)], table: bool) -> Result<Vec<Judgement>, StoreError> {
        self.store.attempt(|store| store.verdicts(&Reviewer::version(table), moves))
    }

    fn scores(&mut self, position: Position) -> Result<Vec<Rating>, StoreError> {
        self.store.attempt(|store| store.scores(&Reviewer::version(true), position))
    }

    fn find_imported(&mut self, filter: &Filter, position: Option<Position>) -> Result<Matches, StoreError> {
        let matches = Store::open(&self.folder)?.find(&self.catalogue, filter, position)?;
        self.catalogue = matches.catalogue.clone();
        Ok(matches)
    }

    fn imported_games(&mut self, catalogue: &Catalogue, games: &[GameRef]) -> Result<Vec<Game>, StoreError> {
        Store::open(&self.folder)?.collected(catalogue, games).collect()
    }

    fn import(
        &mut self,
        paths: &[PathBuf],
        own_name: &str,
        watcher: &mut dyn ImportWatcher,
    ) -> Result<Imported, StoreError> {
        Store::open(&self.folder)?.import(paths, Some(own_name), &self.now(), watcher)
    }

    fn remove_collection(&mut self, id: CollectionId) -> Result<(), StoreError> {
        Store::open(&self.folder)?.remove_collection(id)
    }

    fn is_folder(&self, path: &Path) -> bool {
        is_folder(path)
    }

    fn is_ordinary_file(&self, path: &Path) -> bool {
        is_ordinary_file(path)
    }

    fn read_games(&self, path: &Path) -> Result<Document, FileError> {
        read_games(path)
    }

    fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        write_atomically(path, bytes)
    }

    fn own_starts_path(&self) -> PathBuf {
        self.folder.join(OWN_STARTS)
    }

    fn export_games(&mut self, path: &Path) -> Notice {
        let listed = Store::open(&self.folder).and_then(|store| Ok((store.list()?, store)));
        match listed.map(|(games, store)| store.export(&games, path)) {
            Ok(Ok(done)) => Notice {
                message: message!("saved", name = file_name(path)).then(Some(done.phrase())),
                is_error: done.left_out > 0,
            },
            Ok(Err(error)) => Notice::error(message!("not-exported", error)),
            Err(error) => Notice::error(message!("not-exported", error)),
        }
    }

    fn back_up(&mut self, path: &Path) -> Notice {
        match back_up(&self.folder, path) {
            Ok(()) => Notice::info(message!("backup-done", name = file_name(path))),
            Err(error) => Notice::error(message!("backup-failed", error)),
        }
    }

    fn restore(&mut self, path: &Path) -> Notice {
        let outcome = restore(&self.folder, path);
        let has_autosave = outcome.as_ref().is_ok_and(|restored| restored.has_autosave);
        let autosave = has_autosave.then(|| read_save(&self.folder.join(AUTOSAVE)).ok()).flatten();
        self.events.send_event(Event::Restored(autosave.map(Box::new)));
        match outcome {
            Ok(restored) => Notice { message: restored.phrase(), is_error: restored.loss.is_some() },
            Err(error) => Notice::error(message!("restore-failed", error)),
        }
    }

    fn ask_engine(
        &mut self,
        engine: &OutsideEngine,
        game: &Game,
        stop: &dyn Fn() -> bool,
    ) -> Result<(Opinion, Duration), Forfeit> {
        self.outside_engines
            .as_mut()
            .ok_or_else(|| Forfeit::NotStarted(message!("no-outside-engines").to_string()))?
            .ask(engine, game, stop)
    }
}
