//! What can be wrong with a file, as facts. `wording.rs` has their messages, and `Display` gives those in English.

use crate::board::{Color, Move, ParsePositionError, Square};
use crate::envelope::EnvelopeError;
use crate::game::PlayError;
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
    /// One that is no zip file, or that is inside one.
    Archive,
    /// The archive cannot be read, in the words of the zip library.
    BadZip(String),
    OfficeDocument,
    Backup,
    Binary,
    NoGames,
}

impl FileFault {
    /// The faults which mean that a file is something else altogether, such as a picture or a letter.
    pub(crate) const NOT_GAMES: [FileFault; 4] =
        [FileFault::Empty, FileFault::NoGames, FileFault::Binary, FileFault::OfficeDocument];
}

/// Why one game of a file cannot be read. The message names the game, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub struct GameError {
    /// The move's number, counted from 1.
    pub(crate) number: usize,
    /// The file in a zip archive that the line is in.
    pub(crate) packed_file: Option<String>,
    pub(crate) line: Option<usize>,
    pub(crate) fault: Fault,
}

/// Every `String` in it is a quotation from the file, or the JSON parser's own message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum Fault {
    Illegal {
        number: u32,
        action: Move,
        cause: PlayError,
        advice: Option<Advice>,
    },
    OutOfTurn {
        number: u32,
        action: Move,
        side: Color,
    },
    NotAMove {
        number: usize,
        text: String,
    },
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
    Truncated {
        promised: usize,
        whole: usize,
    },
    Json(String),
    SquareTakenTwice,
    /// A file in a zip archive cannot be read at all.
    Packed(Box<FileFault>),
    RowLength {
        found: usize,
        expected: usize,
    },
    DiagramRow(u8),
    DiagramSide,
    NumberMissing(u8),
    NumberTwice(u8),
    NoGgf,
    Missing(usize),
}

/// Why what was read from a file may not be all that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// The text is not UTF-8, and was read in the encoding of this name.
    GuessedEncoding(&'static str),
    /// A WTHOR file lacks its table of players, of tournaments, or both.
    NoNameTables,
    /// The name tables are too old to have the players of this many games.
    OldNameTables { games: usize },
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
    /// The other game, as the file names it.
    Named(String),
}

/// Cuts some input down to what a message should quote.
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
