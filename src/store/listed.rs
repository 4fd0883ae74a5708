//! What a list shows of a game.

use jiff::civil::Date;

use crate::board::{Color, Position};
use crate::game::{GameInfo, Identity, Origin};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed {
    pub identity: Identity,
    /// In this computer's time zone.
    pub day_added: Date,
    /// Whether the user played in it.
    pub mine: bool,
    /// The side that the user alone played.
    pub side: Option<Color>,
    pub info: GameInfo,
    pub moves: u32,
    /// After those moves.
    pub position: Position,
    pub is_finished: bool,
    pub winner: Option<Color>,
}

impl Listed {
    /// The game's own date without any time of day, or else the day when it was added.
    pub fn day(&self) -> String {
        match self.info.date.as_str() {
            "" => self.day_added.to_string(),
            date => date.chars().take(10).collect(),
        }
    }

    /// How it ended, or how far it has got.
    pub fn state(&self) -> Message {
        let outcome = self.winner.map_or(message!("result-draw"), |winner| message!("games-won", winner));
        let counts = self.position.counts();
        match (self.is_finished, self.position.is_over()) {
            (true, true) => message!("games-scored", outcome, black = counts.black, white = counts.white),
            (true, false) => outcome,
            (false, _) => message!("games-unfinished", moves = self.moves),
        }
    }
}

impl Phrase for Origin {
    fn phrase(&self) -> Message {
        match self {
            Origin::Played => message!("origin-played"),
            Origin::Pasted => message!("origin-pasted"),
            Origin::File(text) | Origin::Collection(text) => message!("verbatim", text),
        }
    }
}
