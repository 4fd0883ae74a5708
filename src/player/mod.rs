//! From a name and options to a move.

mod clock;
mod computer;
mod level;
mod spec;
mod study;

pub(crate) use clock::Clock;
pub(crate) use computer::Request;
pub use computer::{Player, PlayerError};
pub(crate) use level::Level;
pub use spec::{ParsePlayerError, PlayerSpec};
pub(crate) use spec::{Seat, parse_table};
