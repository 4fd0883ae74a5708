//! What the explorer and the list of collections have in common: their filter, and their jobs.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::activity::{Context, Handover};
use super::open_game::OpenGame;
use crate::board::{Color, Position, Square};
use crate::format::save::Save;
use crate::openings::Candidate;
use crate::store::{Catalogue, CollectionId, Filter, GameRef, Matches, Record, Sorting, StoreError, Years};
use crate::words::Message;

/// The filter as it has been typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FilterForm {
    pub player: String,
    pub colour: Option<Color>,
    pub event: String,
    pub years: String,
    pub collection: Option<CollectionId>,
}

impl FilterForm {
    pub fn parsed_years(&self) -> Result<Option<Years>, Message> {
        Some(self.years.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    /// Years that cannot be read yet are left out.
    pub fn filter(&self) -> Filter {
        let (player, event) = (self.player.trim().to_owned(), self.event.trim().to_owned());
        let (colour, years) =
            (self.colour.filter(|_| !player.is_empty()), self.parsed_years().ok().flatten());
        Filter { player, colour, event, years, collection: self.collection }
    }
}

/// A revision makes it a new job when the store has changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ArchiveTask {
    Explore {
        position: Position,
        filter: Filter,
        revision: u64,
    },
    List {
        filter: Filter,
        position: Option<Position>,
        sorting: Sorting,
        revision: u64,
    },
    Fetch(Catalogue, GameRef),
    /// With the user's name in these games, or an empty one.
    Import {
        paths: Vec<PathBuf>,
        mine: String,
    },
    Remove(CollectionId),
    /// Does nothing, and so tells when the import that it has replaced is over.
    Settle,
}

impl ArchiveTask {
    pub fn writes(&self) -> bool {
        matches!(self, ArchiveTask::Import { .. } | ArchiveTask::Remove(_) | ArchiveTask::Settle)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportProgress {
    pub percent: u32,
    pub added: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Exploration {
    pub position: Position,
    pub candidates: Vec<Candidate>,
    /// The user's results after each move.
    pub own: BTreeMap<Square, Record>,
    pub matches: Result<Matches, StoreError>,
}

/// Opens an imported game in Review, at the position that it was found by.
pub(super) fn review(save: Save, position: Option<Position>, cx: &mut Context) {
    let mut open = OpenGame::from_store(save, |notice| cx.notify(notice));
    let is_there =
        |&node: &_| position.is_some_and(|it| it.empties() == open.game.position_at(node).empties());
    if let Some(node) = open.main_line().into_iter().find(is_there) {
        open.game.go_to(node);
    }
    cx.hand_over(Handover::Review(open));
}
