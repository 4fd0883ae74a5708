//! The Generic Game Format of GGS and NBoard: `(;`, a flat series of `TAG[value]`, and `;)`.

mod clock;
mod items;
mod read;
mod write;

pub(super) use items::{length, matches};
pub(crate) use read::{TimedPly, parse_timed_move, timed_plies};
pub(super) use read::{parse, parse_board};
pub(crate) use write::write;
pub(super) use write::{clean, holds_tag};
