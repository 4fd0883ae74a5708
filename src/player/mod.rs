//! From a name and options to a move.

mod book;
mod clock;
mod computer;
mod ladder;
mod level;
mod option;
mod outside;
mod rating;
mod remote;
mod rival;
mod scale;
mod spec;
mod study;
mod style;
mod thinking;
mod wording;

pub(crate) use clock::Clock;
pub(crate) use computer::Request;
pub use computer::{Player, PlayerError};
pub(crate) use ladder::{close_game, ladder};
pub(crate) use level::Level;
pub(crate) use option::parse_table;
pub(crate) use outside::{OutsideEngine, OutsideEngines};
pub(crate) use rating::{RatedGame, RatingHistory, ShownRating};
pub(crate) use remote::{Forfeit, Opinion, RemoteSpec};
pub(crate) use scale::RATINGS;
pub(crate) use spec::Seat;
pub use spec::{ParsePlayerError, PlayerSpec};
pub(crate) use style::Style;
