//! Small searches with each of the search's ideas switched on or off, for the Lab and for the lessons about search.

mod search;
pub(crate) mod tree;

pub(crate) use search::{Cache, Measurement, Trial};
