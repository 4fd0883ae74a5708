//! Imported games. They are kept in *volumes* of a few thousand, which are written once and never change.
//!
//! A volume has a *sheet* for each number of empty squares, with a key of every game's position there. Finding a
//! position therefore reads two short sheets of each volume, and replays nothing.

pub(crate) mod catalogue;
pub(crate) mod filter;
pub(crate) mod fingerprint;
pub(crate) mod import;
pub(crate) mod key;
pub(crate) mod list;
pub(crate) mod matches;

/// Where the tournament archive is published.
pub(crate) const WTHOR_ADDRESS: &str = "https://www.ffothello.org/informatique/la-base-wthor/";
