//! Finding the game that a record with slips of the pen was meant to be.
//!
//! Each change of one move is tried, and then further changes after those that get furthest. The legal games that
//! result are ranked by how likely people are to play them, times how likely they are to make those slips.

// A file uses only those listed above it.
mod change;

mod search;

#[cfg(test)]
mod tests;

pub(crate) use search::{Repair, repairs};
