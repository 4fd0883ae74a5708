//! What can be wrong with a file, as facts. `wording.rs` has their messages, and `Display` gives those in English.

use crate::board::{Color, Move, ParsePositionError, Square};
use crate::game::PlayError;
use crate::storage::EnvelopeError;
use crate::words::Phrase;

/// Why a whole file cannot be read. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] pub(crate) FileFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum FileFault {
    Empty,
    TooLarge,
    SaveTooLarge,
    TooManyGames,
    Save(#[from] EnvelopeError),
    IllegalSave,
    NameTable,
    Solitaire,
    /// What is wrong with every game in it.
    Whole(#[from] Fault),
    Archive,
    Binary,
    NoGames,
}

/// Why one game of a file cannot be read. The message names the game, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub struct GameError {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) line: Option<usize>,
    pub(crate) fault: Fault,
}

/// Every `String` in it is a quotation from the file, or the JSON parser's own message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum Fault {
    Illegal { number: u32, action: Move, cause: PlayError, advice: Option<Advice> },
    OutOfTurn { number: u32, action: Move, side: Color },
    NotAMove { number: usize, text: String },
    BoardSize(String),
    Anti,
    OtherGame(OtherGame),
    Board(#[from] ParsePositionError),
    Ambiguous,
    SecondGame,
    Unclosed,
    TooDeep,
    TooLong,
    NotAnAnswer(String),
    OutsideProperty(String),
    LateSetUp,
    NotAPoint(String),
    Truncated { promised: usize, whole: usize },
    Json(String),
    RowLength { found: usize, expected: usize },
    DiagramRow(u8),
    DiagramSide,
    NumberMissing(u8),
    NumberTwice(u8),
    NoGgf,
    Missing(usize),
}

/// The likely reason for an illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    FirstMoveLeftOut(Square),
    PerhapsChess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OtherGame {
    Chess,
    Go,
    /// The value of SGF's `GM`.
    SgfType(String),
    /// As the file names it.
    Named(String),
}

/// As much of some input as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(24).collect()
}

/// Why games cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
#[non_exhaustive]
pub enum WriteError {
    /// A save holds exactly one game.
    NotOneGame(usize),
    /// The save would be too large to open again.
    TooLarge,
}
