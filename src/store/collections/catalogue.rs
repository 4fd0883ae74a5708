//! The collections with their games' names and results, in memory.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::volume::{Bodies, List, Row, drop_incomplete_volumes, read_list};
use crate::board::ByColor;
use crate::game::{Game, GameId, GameResult, Identity, Origin};
use crate::store::database::Store;
use crate::store::error::{StoreError, StoreFault};
use crate::store::listed::Listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CollectionId(pub(super) i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Collection {
    pub id: CollectionId,
    pub name: String,
    pub games: usize,
    added: Timestamp,
}

#[derive(Clone, Debug)]
pub(super) struct Volume {
    pub id: i64,
    /// Its index in the catalogue.
    pub collection: usize,
    pub list: Arc<List>,
}

/// The store's collections at one moment. It is cheap to copy.
#[derive(Clone, Debug, Default)]
pub(crate) struct Catalogue {
    pub collections: Vec<Collection>,
    /// The oldest first.
    pub(super) volumes: Vec<Volume>,
}

/// A game of one catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameRef {
    pub(super) volume: u32,
    pub(super) row: u32,
}

/// What a list shows of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heading<'a> {
    pub names: ByColor<&'a str>,
    pub event: &'a str,
    pub date: &'a str,
    pub year: Option<u16>,
    pub result: Option<GameResult>,
}

/// Two that hold the same volumes are the same, as no volume changes.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Catalogue) -> bool {
        self.volumes.iter().map(|volume| volume.id).eq(other.volumes.iter().map(|volume| volume.id))
    }
}

impl Catalogue {
    pub fn games(&self) -> usize {
        self.collections.iter().map(|collection| collection.games).sum()
    }

    pub(super) fn row(&self, game: GameRef) -> &Row {
        &self.volumes[game.volume as usize].list.rows[game.row as usize]
    }

    pub fn heading(&self, game: GameRef) -> Heading<'_> {
        let [black, white, event, date] = self.volumes[game.volume as usize].list.texts_of(self.row(game));
        let (row, names) = (self.row(game), ByColor { black, white });
        Heading { names, event, date, year: Some(row.year).filter(|&year| year > 0), result: row.result() }
    }

    pub fn collection_of(&self, game: GameRef) -> &Collection {
        &self.collections[self.volumes[game.volume as usize].collection]
    }

    /// A game that has been read, as the user's own list would have it.
    pub fn listed(&self, at: GameRef, game: &Game) -> Listed {
        let (&Collection { ref name, added, .. }, result) = (self.collection_of(at), game.recorded_result());
        let id = GameId(self.row(at).fingerprint.cast_signed());
        Listed {
            identity: Identity { id, added, origin: Origin::Collection(name.clone()) },
            day_added: TimeZone::UTC.to_datetime(added).date(),
            mine: false,
            side: None,
            info: game.info().clone(),
            moves: game.move_number(game.end()),
            position: game.final_position(),
            is_finished: result.is_some(),
            winner: result.and_then(|result| result.winner),
        }
    }

    /// Reads only the volumes that it does not have yet.
    pub(super) fn update(&mut self, database: &Connection) -> Result<(), StoreFault> {
        let known: HashMap<_, _> = self.volumes.iter().map(|volume| (volume.id, &volume.list)).collect();
        let mut select = database.prepare(
            "SELECT volumes.id, collection, name, added FROM volumes JOIN collections ON collection = collections.id
             ORDER BY volumes.id",
        )?;
        let (mut rows, mut fresh) = (select.query([])?, Catalogue::default());
        while let Some(row) = rows.next()? {
            let (volume, id) = (row.get(0)?, CollectionId(row.get(1)?));
            let list = match known.get(&volume) {
                Some(&list) => Arc::clone(list),
                None => Arc::new(read_list(database, volume)?),
            };
            let collection =
                fresh.collections.iter().rposition(|it| it.id == id).unwrap_or(fresh.collections.len());
            if collection == fresh.collections.len() {
                let added = Timestamp::from_second(row.get(3)?).unwrap_or_default();
                fresh.collections.push(Collection { id, name: row.get(2)?, games: 0, added });
            }
            fresh.collections[collection].games += list.rows.len();
            fresh.volumes.push(Volume { id: volume, collection, list });
        }
        *self = fresh;
        Ok(())
    }
}

impl Store {
    pub fn catalogue(&self) -> Result<Catalogue, StoreError> {
        let mut catalogue = Catalogue::default();
        self.read_at_once(|database| catalogue.update(database)).map(|()| catalogue)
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
                bodies.game(&volume.list, game.row as usize).map_err(|fault| self.error(fault))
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
