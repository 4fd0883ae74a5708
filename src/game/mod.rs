//! A game: a tree of moves with a cursor, the names around it, and how it ended.

mod conditions;
mod date;
mod drawing;
mod identity;
mod info;
mod notes;
mod tree;
mod wording;

pub(crate) use conditions::{Conditions, Help, Outcome, Stake, TimeControl};
pub(crate) use date::GameDate;
pub(crate) use drawing::Drawing;
pub(crate) use identity::{GameId, Identity, Origin};
pub use info::{Ending, GameInfo, GameResult};
pub(crate) use notes::{Controller, Dialect, Tag, Turn};
#[cfg(test)]
pub(crate) use tree::MAX_MOVES;
pub use tree::{Game, PlayError};
pub(crate) use tree::{NodeId, Part, Route, Step};
