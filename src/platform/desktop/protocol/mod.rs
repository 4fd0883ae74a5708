//! GTP and NBoard: as an engine over any reader and writer, and as the controller of an outside engine.

mod child;
pub(crate) mod gtp;
mod inbox;
pub(crate) mod nboard;
mod nboard_game;
mod remote;
#[cfg(test)]
mod tests;

pub(crate) use remote::Remote;
