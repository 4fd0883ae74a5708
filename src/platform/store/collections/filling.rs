//! Adding games to collections, each game once. Imports and restores both go through this.

use std::collections::HashMap;
use std::fs::TryLockError;
use std::hash::Hasher;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::volume::{self, Draft, drop_incomplete_volumes, is_sound};
use crate::game::Game;
use crate::library::collections::catalogue::{Catalogue, Collection, GameRef, Standing};
use crate::library::collections::fingerprint::{Fingerprint, KnownGames};
use crate::library::collections::key::Trail;
use crate::library::{StoreError, StoreFault};
use crate::platform::store::database::Store;
use crate::platform::system::disk::File;
use crate::platform::system::open_lock_file;
use crate::words::Message;

const BETWEEN_TRIES: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Added {
    New,
    /// The store had the game already, in this collection or another.
    Duplicate,
    TooLarge,
}

/// The right to add games, which only one program has at a time: two would each take the other's games for new.
pub(super) struct Filling {
    _turn: File,
    /// The games of each collection but the one that is being filled, by its number.
    others: HashMap<i64, KnownGames>,
    /// The name of the one that is, the time that it gets if it is new, and its games.
    name: String,
    added: Timestamp,
    here: KnownGames,
    draft: Draft,
}

fn collection_id(name: &str) -> i64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(name.as_bytes());
    hasher.finish().cast_signed()
}

impl Filling {
    /// Waits for its turn for as long as `goes_on` says so. The collections of these names lose their damaged
    /// volumes, so that those games can be added again.
    pub fn begin(
        store: &mut Store,
        names: &[String],
        goes_on: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Filling>, StoreError> {
        let Some(turn) = await_turn(store, goes_on).map_err(|fault| store.error(fault))? else {
            return Ok(None);
        };
        store.write(|database| {
            names.iter().try_for_each(|name| drop_damaged(database, collection_id(name)))
        })?;
        let (catalogue, mut others) = (store.catalogue()?, HashMap::<_, KnownGames>::new());
        for volume in &catalogue.volumes {
            let known = others.entry(catalogue.collections[volume.collection].id.0).or_default();
            let rows = volume.list.rows.iter().zip(&*volume.standings);
            rows.filter(|&(_, &it)| it != Standing::Superseded)
                .for_each(|(row, _)| known.add(row.fingerprint));
        }
        let (name, added, here, draft) = Default::default();
        Ok(Some(Filling { _turn: turn, others, name, added, here, draft }))
    }

    /// What was added before must have been written.
    pub fn turn_to(&mut self, name: &str, added: Timestamp) {
        self.others.insert(collection_id(&self.name), std::mem::take(&mut self.here));
        self.here = self.others.remove(&collection_id(name)).unwrap_or_default();
        (self.name, self.added) = (name.to_owned(), added);
    }

    pub fn add(&mut self, game: &Game, trail: Trail, id: u64, fingerprint: Fingerprint) -> Added {
        if self.here.original_of(&fingerprint).is_some() {
            return Added::Duplicate;
        } else if !self.draft.add(game, trail, id, fingerprint) {
            return Added::TooLarge;
        }
        let is_known = self.here.remove_copy_of(&fingerprint)
            || self
                .others
                .values()
                .any(|known| known.original_of(&fingerprint).is_some() || known.has_copy_of(&fingerprint));
        self.here.add(fingerprint);
        if is_known { Added::Duplicate } else { Added::New }
    }

    pub fn is_full(&self) -> bool {
        self.draft.is_full()
    }

    /// Writes what has been added as one volume.
    pub fn write(&mut self, database: &Connection) -> Result<(), StoreFault> {
        let (draft, id) = (std::mem::take(&mut self.draft), collection_id(&self.name));
        if draft.len() > 0 {
            let row = params![id, self.name, self.added.as_second()];
            database.execute("INSERT OR IGNORE INTO collections VALUES (?, ?, ?)", row)?;
            draft.write(database, id)?;
        }
        Ok(())
    }
}

/// Waits for any other import to end, and returns `None` if the wait was given up.
fn await_turn(store: &Store, goes_on: &mut dyn FnMut() -> bool) -> Result<Option<File>, StoreFault> {
    let lock = open_lock_file(&store.folder.join("import.lock"))?;
    while goes_on() {
        match lock.try_lock() {
            Ok(()) => return Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
            Err(TryLockError::Error(cause)) => return Err(cause.into()),
        }
    }
    Ok(None)
}

fn drop_damaged(database: &Connection, collection: i64) -> Result<(), StoreFault> {
    let mut select = database.prepare("SELECT id FROM volumes WHERE collection = ?")?;
    let volumes: Vec<i64> = select.query_map([collection], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for id in volumes {
        if !is_sound(database, id)? {
            volume::delete(database, id)?;
            drop_incomplete_volumes(database)?;
        }
    }
    Ok(())
}

impl Store {
    /// Adds the games of another store's collections to the collections of the same names. Returns how many are new
    /// here, and the damage that was found there.
    pub(in crate::platform::store) fn join_collections(
        &mut self,
        other: &Store,
    ) -> Result<(usize, Option<Message>), StoreError> {
        let (catalogue, mut new) = (other.checked_catalogue()?, 0);
        let sound = catalogue.collections.iter().filter(|collection| !collection.is_damaged);
        let names: Vec<_> = sound.map(|collection| collection.name.clone()).collect();
        let Some(mut filling) = Filling::begin(self, &names, &mut || true)? else { return Ok((0, None)) };
        for (volume, number) in catalogue.volumes.iter().zip(0..) {
            let Collection { name, added, .. } = &catalogue.collections[volume.collection];
            filling.turn_to(name, *added);
            let games: Vec<_> =
                (0..volume.list.rows.len() as u32).map(|row| GameRef { volume: number, row }).collect();
            new += add_all(&mut filling, other, &catalogue, &games);
            self.write(|database| filling.write(database))?;
        }
        Ok((new, catalogue.damaged().map(Collection::damage)))
    }
}

/// Returns how many are new. A game that cannot be read is in a collection that is known to be damaged.
fn add_all(filling: &mut Filling, from: &Store, catalogue: &Catalogue, games: &[GameRef]) -> usize {
    let readable = from
        .collected(catalogue, games)
        .zip(games)
        .filter_map(|(game, &at)| Some((game.ok()?, catalogue.row(at))));
    let outcomes = readable.map(|(game, row)| filling.add(&game, Trail::of(&game), row.id, row.fingerprint));
    outcomes.filter(|&added| added == Added::New).count()
}
