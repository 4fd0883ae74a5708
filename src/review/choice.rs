use crate::board::Square;
use crate::eval::Score;

/// A move, with what the search expects of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub square: Square,
    /// For the side that moves.
    pub score: Score,
    /// The move, and the best play after it.
    pub line: Vec<Square>,
}
