//! The collections with their games' names and results, in memory.

use std::cell::RefCell;
use std::sync::Arc;

use bincode::{Decode, Encode};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::fingerprint::find_copies;
use super::list::{List, Row};
use crate::board::ByColor;
use crate::format::one_line;
use crate::game::{Game, GameId, GameResult, Identity, Origin};
use crate::library::listed::Listed;
use crate::portable::portable_as;
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
pub(crate) struct CollectionId(pub(crate) i64);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Collection {
    pub id: CollectionId,
    pub name: String,
    /// The number of its games. A game that another collection also has is counted in both.
    pub games: usize,
    /// Whether some of its games have been found not to match their checksum. Those are left out.
    pub is_damaged: bool,
    #[bincode(with_serde)]
    pub(crate) added: Timestamp,
}

impl Collection {
    /// What to say if it is damaged.
    pub fn damage(&self) -> Message {
        message!("collection-damaged", name = one_line(&self.name))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Volume {
    pub id: i64,
    /// The index of its collection in the catalogue.
    pub collection: usize,
    pub list: Arc<List>,
    /// The standing of each row.
    pub standings: Arc<[Standing]>,
}

/// Whether a game is listed or is a copy. Each collection holds all its games, so that removing one takes nothing
/// from another. Lists and counts take each game once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub(crate) enum Standing {
    Original,
    /// Another collection has it too, earlier or with more labels.
    CopyOfAnothers,
    /// The game's own collection has it again with more labels, such as the names that a WTHOR file first came
    /// without.
    Superseded,
}

/// The store's collections at one moment. It is cheap to copy.
#[derive(Clone, Debug, Default, Encode, Decode)]
pub(crate) struct Catalogue {
    pub collections: Vec<Collection>,
    /// The volumes, oldest first.
    pub(crate) volumes: Vec<Volume>,
}

/// A game of one catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
pub(crate) struct GameRef {
    pub(crate) volume: u32,
    pub(crate) row: u32,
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
    /// The number of games, in which copies count once.
    #[cfg(test)]
    pub fn games(&self) -> usize {
        self.volumes
            .iter()
            .flat_map(|volume| &*volume.standings)
            .filter(|&&it| it == Standing::Original)
            .count()
    }

    /// The first collection that has been found damaged.
    pub fn damaged(&self) -> Option<&Collection> {
        self.collections.iter().find(|collection| collection.is_damaged)
    }

    pub(crate) fn row(&self, game: GameRef) -> &Row {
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
        let id = GameId(self.row(at).id.cast_signed());
        Listed {
            identity: Identity { id, added, origin: Origin::Collection(name.clone()) },
            day_added: TimeZone::UTC.to_datetime(added).date(),
            mine: false,
            side: None,
            players: Default::default(),
            info: game.info().clone(),
            moves: game.move_number(game.end()),
            position: game.final_position(),
            is_finished: result.is_some(),
            winner: result.and_then(|result| result.winner),
        }
    }

    /// Sets the standing of every row, and counts each collection's games.
    pub fn mark_copies(&mut self) {
        let copies_among = |collection: Option<usize>| {
            let volumes =
                self.volumes.iter().filter(|it| collection.is_none_or(|index| index == it.collection));
            let games: Vec<_> =
                volumes.flat_map(|volume| &volume.list.rows).map(|row| &row.fingerprint).collect();
            find_copies(&games).into_iter()
        };
        let mut within: Vec<_> = (0..self.collections.len()).map(|index| copies_among(Some(index))).collect();
        let mut among_all = (self.collections.len() > 1).then(|| copies_among(None)).into_iter().flatten();
        for volume in &mut self.volumes {
            let standing = |_| match (within[volume.collection].next(), among_all.next()) {
                (Some(true), _) => Standing::Superseded,
                (_, Some(true)) => Standing::CopyOfAnothers,
                _ => Standing::Original,
            };
            volume.standings = volume.list.rows.iter().map(standing).collect();
            self.collections[volume.collection].games +=
                volume.standings.iter().filter(|&&it| it != Standing::Superseded).count();
        }
    }
}

thread_local! {
    /// The lists that have crossed between the store's worker and the page, in the order in which they first did. Both
    /// ends have the same, so each of these large lists crosses only once.
    static CROSSED: RefCell<Vec<Arc<List>>> = RefCell::default();
}

/// A list's place among those that have crossed, and the list itself if this is its first time.
fn list_to_send(list: &Arc<List>) -> (usize, Option<Arc<List>>) {
    CROSSED.with_borrow_mut(|crossed| match crossed.iter().position(|known| Arc::ptr_eq(known, list)) {
        Some(place) => (place, None),
        None => {
            crossed.push(list.clone());
            (crossed.len() - 1, Some(list.clone()))
        }
    })
}

portable_as!(Volume, |it| (it.id, it.collection, list_to_send(&it.list), &it.standings), |decoder| {
    let (id, collection, (place, new), standings): (_, _, (usize, Option<_>), _) = Decode::decode(decoder)?;
    CROSSED.with_borrow_mut(|crossed| {
        let is_new = place == crossed.len();
        crossed.extend(new.filter(|_| is_new));
        crossed.get(place).map(|list| Volume { id, collection, list: list.clone(), standings })
    })
});
