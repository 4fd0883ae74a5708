//! What is searched beyond the two main lines, so that a remark can be tested.

use bincode::{Decode, Encode};

use super::choice::Choice;

/// The lines that reasons are drawn from. They are empty for a move that calls for no remark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Evidence {
    /// The played move with each of the opponent's better replies, the main line first.
    pub after_played: Vec<Choice>,
    /// The opponent's good replies to the best move.
    pub after_best: Vec<Choice>,
    /// Out of a hundred tournament players, how many would go wrong in this position.
    pub would_err: Option<u8>,
}
