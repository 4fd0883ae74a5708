//! The store: one SQLite database in the data folder, with the user's games, their reviews, and imported
//! collections.
//!
//! A game gets there by way of the [`Inbox`], a folder of ordinary saves. Nothing therefore waits for the
//! database, and nothing is lost while it cannot be used.

mod backup;
pub(super) mod collections;
mod columns;
mod database;
mod export;
mod folder;
mod games;
mod inbox;
mod own_games;
mod progress;
mod rated;
mod rescue;
mod restore;
#[cfg(test)]
pub(crate) mod tests;
mod verdicts;

pub(crate) use backup::back_up;
#[cfg(target_arch = "wasm32")]
pub(crate) use database::DATABASE;
pub(crate) use database::Store;
pub(crate) use export::{export, export_format};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::data_folder;
pub(crate) use folder::{
    AUTOSAVE, ENGINES, FileIdentity, OWN_STARTS, SETTINGS, TERMS, WINDOW, set_aside, write_creating_folder,
};
pub(crate) use inbox::{Inbox, InboxError, read_save};
pub(crate) use restore::restore;
