//! What makes a game the same game, however it is browsed or continued.

use bincode::{Decode, Encode};
use jiff::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
pub(crate) struct GameId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Origin {
    Played,
    Pasted,
    /// The only game in the file of this name.
    File(String),
    /// The game is one of many in the file or collection of this name.
    Collection(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Identity {
    pub id: GameId,
    /// When it was begun here, or first opened. Saves keep whole seconds.
    #[bincode(with_serde)]
    pub added: Timestamp,
    pub origin: Origin,
}

impl Origin {
    /// A number for its kind and its source's name, as saves and the store hold them.
    pub fn parts(&self) -> (u8, &str) {
        match self {
            Origin::Played => (0, ""),
            Origin::Pasted => (1, ""),
            Origin::File(name) => (2, name),
            Origin::Collection(name) => (3, name),
        }
    }

    pub fn from_parts(kind: u8, source: String) -> Option<Origin> {
        match kind {
            0 => Some(Origin::Played),
            1 => Some(Origin::Pasted),
            2 => Some(Origin::File(source)),
            3 => Some(Origin::Collection(source)),
            _ => None,
        }
    }
}
