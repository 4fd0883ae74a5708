//! Othello PGN: `[Name "value"]` tags, then numbered moves. There is no standard, so this reads what the
//! known writers write.

mod fen;
mod read;
mod split;
mod syntax;
mod values;
mod write;

pub(super) use read::parse;
pub(super) use split::index;
pub(super) use syntax::find_tag;
pub(super) use write::{holds_tag, write};
