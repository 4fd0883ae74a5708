//! Reading the catalogue of collections and their games, and removing a collection.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use rusqlite::Connection;

use super::volume::{Bodies, drop_incomplete_volumes, is_sound, read_list};
use crate::game::Game;
use crate::library::collections::catalogue::{Catalogue, Collection, CollectionId, GameRef, Volume};
use crate::library::{StoreError, StoreFault};
use crate::platform::store::database::Store;

impl Catalogue {
    /// Reads only the volumes that it does not have yet.
    pub(super) fn update(&mut self, database: &Connection) -> Result<(), StoreFault> {
        let mut select = database.prepare(
            "SELECT volumes.id, collection, name, added FROM volumes JOIN collections ON collection = collections.id
             ORDER BY volumes.id",
        )?;
        let rows: Vec<(i64, i64, String, i64)> =
            select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
        if rows.iter().map(|&(volume, ..)| volume).eq(self.volumes.iter().map(|volume| volume.id)) {
            return Ok(());
        }
        let known: HashMap<_, _> = self.volumes.iter().map(|volume| (volume.id, &volume.list)).collect();
        let mut fresh = Catalogue::default();
        for (volume, id, name, added) in rows {
            let list = match known.get(&volume).filter(|list| !list.rows.is_empty()) {
                Some(&list) => Some(Arc::clone(list)),
                None => read_list(database, volume)?.map(Arc::new),
            };
            let id = CollectionId(id);
            let collection =
                fresh.collections.iter().rposition(|it| it.id == id).unwrap_or(fresh.collections.len());
            if collection == fresh.collections.len() {
                let added = Timestamp::from_second(added).unwrap_or_default();
                fresh.collections.push(Collection { id, name, games: 0, is_damaged: false, added });
            }
            fresh.collections[collection].is_damaged |= list.is_none();
            fresh.volumes.push(Volume {
                id: volume,
                collection,
                list: list.unwrap_or_default(),
                standings: Arc::default(),
            });
        }
        fresh.mark_copies();
        *self = fresh;
        Ok(())
    }
}

impl Store {
    pub fn catalogue(&self) -> Result<Catalogue, StoreError> {
        let mut catalogue = Catalogue::default();
        self.read_at_once(|database| catalogue.update(database)).map(|()| catalogue)
    }

    /// Reads the catalogue and every sheet, so that all damage shows.
    pub fn checked_catalogue(&self) -> Result<Catalogue, StoreError> {
        let mut catalogue = Catalogue::default();
        self.read_at_once(|database| {
            catalogue.update(database)?;
            for volume in &catalogue.volumes {
                catalogue.collections[volume.collection].is_damaged |= !is_sound(database, volume.id)?;
            }
            Ok(())
        })?;
        Ok(catalogue)
    }

    /// Games that are in the order of their volumes are read fastest.
    pub fn collected<'a>(
        &'a self,
        catalogue: &'a Catalogue,
        games: &'a [GameRef],
    ) -> impl Iterator<Item = Result<Game, StoreError>> + 'a {
        games.chunk_by(|a, b| a.volume == b.volume).flat_map(move |games| {
            let volume = &catalogue.volumes[games[0].volume as usize];
            let bodies = self.read(|database| Bodies::read(database, volume.id));
            games.iter().map(move |game| {
                let bodies = bodies.as_ref().map_err(StoreError::clone)?;
                let damaged = || StoreFault::DamagedCollection(catalogue.collection_of(*game).name.clone());
                let found = bodies.as_ref().and_then(|bodies| bodies.game(&volume.list, game.row as usize));
                found.ok_or_else(|| self.error(damaged()))
            })
        })
    }

    /// The user's own games stay, even if they came from it.
    pub fn remove_collection(&mut self, id: CollectionId) -> Result<(), StoreError> {
        self.write(|database| {
            database.execute("DELETE FROM collections WHERE id = ?", [id.0])?;
            drop_incomplete_volumes(database)?;
            // It gives the space back one page at a step.
            let mut vacuum = database.prepare("PRAGMA incremental_vacuum")?;
            let mut steps = vacuum.query([])?;
            while steps.next()?.is_some() {}
            Ok(())
        })
    }
}
