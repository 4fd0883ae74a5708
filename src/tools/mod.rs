//! The makers' tools: matches, measurements, and what makes the weights, the book, the puzzles and the even starts.
//! Only `cli` uses them.

pub(crate) mod assess;
pub(crate) mod book;
pub(crate) mod compose;
pub(crate) mod imitate;
pub(crate) mod learn;
pub(crate) mod matches;
pub(crate) mod openings;
pub(crate) mod slips;
pub(crate) mod sprt;
pub(crate) mod starts;
pub(crate) mod tally;
pub(crate) mod tune;
