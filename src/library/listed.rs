//! What a list shows of a game.

use bincode::{Decode, Encode};
use jiff::civil::Date;

use super::players::Players;
use crate::board::{ByColor, Color, Position};
use crate::format::Format;
use crate::game::{GameDate, GameInfo, Identity, Origin};
use crate::words::{Message, Phrase, message};

/// The formats that hold many games. The one that loses least comes first.
pub(crate) const EXPORT_FORMATS: [Format; 4] = [Format::Sgf, Format::Pgn, Format::Ggf, Format::Transcript];

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Listed {
    pub identity: Identity,
    /// The day is in this computer's time zone.
    #[bincode(with_serde)]
    pub day_added: Date,
    /// Whether the user played in it.
    pub mine: bool,
    /// The side that the user alone played.
    pub side: Option<Color>,
    pub players: Players,
    pub info: GameInfo,
    pub moves: u32,
    /// The position after those moves.
    pub position: Position,
    pub is_finished: bool,
    pub winner: Option<Color>,
}

impl Listed {
    /// The game's own date without any time of day, or else the day when it was added.
    pub fn day(&self) -> String {
        match self.info.date.as_str() {
            "" => self.day_added.to_string(),
            date => GameDate::for_list(date),
        }
    }

    /// The discs of a game played here. A game from elsewhere is scored as in a tournament, where the winner gets the
    /// empty squares.
    pub fn score(&self) -> ByColor<usize> {
        ByColor::from_fn(|side| match self.identity.origin {
            Origin::Played => self.position.discs(side).len(),
            _ => (32 + self.position.final_margin(side) / 2) as usize,
        })
    }

    /// How it ended, or how far it has got.
    pub fn state(&self) -> Message {
        let outcome = self.winner.map_or(message!("result-draw"), |winner| message!("games-won", winner));
        let counts = self.score();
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
