//! From a name and options to a move.

mod book;
mod clock;
mod computer;
mod level;
mod option;
mod rating;
mod rival;
mod scale;
mod spec;
mod study;
mod style;

pub(crate) use clock::Clock;
pub(crate) use computer::Request;
pub use computer::{Player, PlayerError};
pub(crate) use level::Level;
pub(crate) use option::parse_table;
pub(crate) use rating::{PLACEMENT_GAMES, RatedGame, RatingHistory};
pub(crate) use scale::{RATINGS, close_game, ladder};
pub(crate) use spec::Seat;
pub use spec::{ParsePlayerError, PlayerSpec};
pub(crate) use style::Style;
