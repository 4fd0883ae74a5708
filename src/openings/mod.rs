//! What is known about openings: their names, the book of scores, and the user's own lines.

// A file uses only those listed above it.
mod book;
mod dealt;
mod names;

mod candidate;
mod own_line;

mod exchange;
mod opponent;
mod preparation;

mod starts;
mod suggest;

#[cfg(test)]
mod tests;

pub(crate) use book::{Book, BookMove, Entry, MOST_DEPTH};
pub(crate) use candidate::{Candidate, candidates};
pub(crate) use dealt::{DealtStarts, names_xot};
pub(crate) use exchange::{FileLines, as_game};
pub(crate) use names::{Named, Naming, all_named, called, name};
pub(crate) use opponent::{Opponent, OpponentsMove};
pub(crate) use own_line::{OwnLine, TOLERATED_LOSS, from_f5, game_of};
pub(crate) use preparation::Preparation;
pub(crate) use starts::{deal_start, own_start};
pub(crate) use suggest::suggest;
