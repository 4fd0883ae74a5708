//! How much a file may hold. docs/formats.md states these.

pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;
pub(super) const MAX_SAVE_BYTES: usize = 16 << 20;
/// This limit is over ten times the whole WTHOR archive. Lines that are reported as unread count too.
pub(super) const MAX_GAMES: usize = 3_000_000;
/// Variations within variations. A game has at most 60 moves to fork at, and some writers also bracket every
/// node.
pub(super) const MAX_NESTING: usize = 1000;
/// The moves, passes, comments and tags of one record: several for each move of the largest game.
pub(super) const MAX_RECORD_ITEMS: usize = 2_000_000;
