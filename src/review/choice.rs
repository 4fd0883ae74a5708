use bincode::{Decode, Encode};

use crate::board::Square;
use crate::eval::Score;

/// A move, with what the search expects of it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Choice {
    pub square: Square,
    /// The score for the side that moves.
    pub score: Score,
    /// The move, and the best play after it.
    pub line: Vec<Square>,
}
