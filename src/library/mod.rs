//! The user's games and imported collections, as plain data. The platform's store keeps them.

pub(crate) mod collections;
mod error;
mod identity;
mod listed;
mod merge;
mod own_game;
mod players;
mod search;

mod rounds;

pub(crate) use collections::WTHOR_ADDRESS;
pub(crate) use collections::catalogue::{Catalogue, Collection, CollectionId, GameRef};
pub(crate) use collections::filter::{Filter, FilterForm, Years};
pub(crate) use collections::import::{ImportWatcher, Imported};
pub(crate) use collections::matches::{Matches, OwnRecord, Record, SortKey, Sorting};
pub(crate) use error::{StoreError, StoreFault};
pub(crate) use identity::{content_id, identify, is_worth_keeping};
pub(crate) use listed::{EXPORT_FORMATS, Listed};
pub(crate) use merge::merge;
pub(crate) use own_game::OwnGame;
pub(crate) use players::{Players, add_automatic_names, own_side, remove_automatic_names};
pub(crate) use rounds::round_order;
pub(crate) use search::{Search, folded};
