//! Imported games. They are kept in *volumes* of a few thousand, which are written once and never change.
//!
//! A volume has a *sheet* for each number of empty squares, with a key of every game's position there. Finding a
//! position therefore reads two short sheets of each volume, and replays nothing.

// A file uses only those listed above it.
mod key;
mod volume;

mod catalogue;
mod filter;

mod import;
mod query;

#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Catalogue, Collection, CollectionId, GameRef};
pub(crate) use filter::{Filter, Years};
pub(crate) use import::{ImportWatcher, Imported};
pub(crate) use query::{Matches, OwnRecord, Record, SortKey, Sorting};
pub(super) use volume::drop_incomplete_volumes;

/// Where the tournament archive is published.
pub(crate) const WTHOR_ADDRESS: &str = "https://www.ffothello.org/informatique/la-base-wthor/";
