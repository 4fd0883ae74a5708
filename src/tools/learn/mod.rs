//! How the learned evaluation teaches itself: it plays games, is fitted to them, and plays again.

pub(crate) mod anchor;
pub(crate) mod calibrate;
pub(crate) mod dataset;
pub(crate) mod guide;
mod heads;
mod model;
mod probes;
pub(crate) mod selfplay;
pub(crate) mod train;
