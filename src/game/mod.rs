//! A game: a tree of moves with a cursor, the names around it, and how it ended.

mod info;
mod tree;

pub use info::{Ending, GameInfo, GameResult};
#[cfg(test)]
pub(crate) use tree::MAX_NODES;
pub use tree::{Game, PlayError};
pub(crate) use tree::{NodeId, Step};
