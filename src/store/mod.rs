//! The store: one SQLite database in the data folder, with the user's games, their reviews, and imported
//! collections.
//!
//! A game gets there by way of the [`Inbox`], a folder of ordinary saves. Nothing therefore waits for the
//! database, and nothing is lost while it cannot be used.

mod collections;
mod database;
mod error;
mod export;
mod folder;
mod games;
mod intake;
mod labels;
mod listed;
mod merge;
mod own;
mod progress;
mod rated;
mod rescue;
mod search;
#[cfg(test)]
pub(crate) mod tests;
mod verdicts;

pub(crate) use collections::{
    Catalogue, Collection, CollectionId, Filter, GameRef, ImportWatcher, Imported, Matches, OwnRecord,
    Record, SortKey, Sorting, WTHOR_ADDRESS, Years,
};
pub(crate) use database::Store;
pub(crate) use error::{StoreError, StoreFault};
pub(crate) use export::{EXPORT_FORMATS, export, export_format};
pub(crate) use folder::{AUTOSAVE, FileIdentity, SETTINGS, data_folder, set_aside, write_creating_folder};
pub(crate) use intake::{Inbox, read_save};
pub(crate) use labels::{
    identify, is_automatic_name, is_worth_keeping, name_players, own_side, players_in_name,
};
pub(crate) use listed::Listed;
pub(crate) use own::OwnGame;
pub(crate) use search::Search;
