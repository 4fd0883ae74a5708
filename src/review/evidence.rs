//! What is searched beyond the two main lines, so that a remark can be tested.

use super::choice::Choice;

/// Empty for a move that calls for no remark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evidence {
    /// The played move with each of the opponent's better replies, the main line first.
    pub after_played: Vec<Choice>,
    /// The same for the best move.
    pub after_best: Vec<Choice>,
    /// Out of a hundred tournament players, how many would go wrong in this position.
    pub would_err: Option<u8>,
}
