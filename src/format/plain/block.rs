//! What the readers of boards and diagrams return.

use super::listing::Listing;

/// A board or a diagram that begins on the next line.
pub(super) struct Block {
    /// This is `None` for a diagram that only shows where the game around it stands.
    pub listing: Option<Listing>,
    /// How many lines it takes up.
    pub lines: usize,
    /// The moves that follow on its last line.
    pub rest: String,
}
