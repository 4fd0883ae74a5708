//! What can be wrong with a file, as facts. `Display` gives the command line's English.

use std::fmt;

use super::limits::{MAX_FILE_BYTES, MAX_GAMES, MAX_NESTING, MAX_RECORD_ITEMS, MAX_SAVE_BYTES};
use crate::board::{Color, Move, ParsePositionError, Square};
use crate::game::PlayError;
use crate::storage::EnvelopeError;

/// Why a whole file cannot be read. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] pub(crate) FileFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileFault {
    #[error("it is empty")]
    Empty,
    #[error("it is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it is too large: the limit is {} MiB for a save", MAX_SAVE_BYTES >> 20)]
    SaveTooLarge,
    #[error("it is too large: the limit is {MAX_GAMES} games")]
    TooManyGames,
    #[error("this save cannot be opened: {0}")]
    Save(#[from] EnvelopeError),
    #[error("this save cannot be opened: it is damaged: it does not hold a legal game")]
    IllegalSave,
    #[error("it is a WTHOR name table and holds no games: open a .wtb file in the same folder")]
    NameTable,
    #[error("it holds WTHOR solitaire problems, not games")]
    Solitaire,
    /// What is wrong with every game in it.
    #[error(transparent)]
    Whole(#[from] Fault),
    #[error("it is a compressed archive (unpack it first), not a game file")]
    Archive,
    #[error("it is binary data of an unknown kind, or a damaged save, not a game file")]
    Binary,
    #[error(
        "no game was found in it. Reversi reads its own saves, moves such as f5d6c3, boards, numbered diagrams, \
         tables, OBF, GGF, SGF, PGN, WTHOR and Othello Quest's JSON"
    )]
    NoGames,
}

/// Why one game of a file cannot be read. The message names the game, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {number}{}: {fault}", line.map(|line| format!(" (line {line})")).unwrap_or_default())]
pub struct GameError {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) line: Option<usize>,
    pub(crate) fault: Fault,
}

/// Every `String` in it is a quotation from the file, or the JSON parser's own message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("move {number} ({action}) is illegal: {cause}{}", advice.map(|advice| format!(". {advice}")).unwrap_or_default())]
    Illegal { number: u32, action: Move, cause: PlayError, advice: Option<Advice> },
    #[error("move {number} ({action}) is given to {side}, but it is {}'s turn", !*side)]
    OutOfTurn { number: u32, action: Move, side: Color },
    #[error("move {number}, {text:?}, is not a square of the 8x8 board")]
    NotAMove { number: usize, text: String },
    #[error("board size {0} is not supported: Reversi plays on 8x8")]
    BoardSize(String),
    #[error("this is an anti-game, in which fewer discs win, and that is not supported")]
    Anti,
    #[error("this is a game of {0}, not Othello")]
    OtherGame(OtherGame),
    #[error(transparent)]
    Board(#[from] ParsePositionError),
    #[error(
        "it is ambiguous: these lines are legal both as one game and as one game each. \
         Join them, or put an empty line between the games"
    )]
    Ambiguous,
    #[error("it holds a second game where one is expected")]
    SecondGame,
    #[error("the record breaks off before its end")]
    Unclosed,
    #[error("its variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("it has more than {MAX_RECORD_ITEMS} moves, comments and tags")]
    TooLong,
    #[error("{0:?} is not a move and a score, such as G8:+18")]
    NotAnAnswer(String),
    #[error("{0:?} stands outside any SGF property")]
    OutsideProperty(String),
    #[error("it sets up discs after the first move, which is not supported")]
    LateSetUp,
    #[error("the set-up point {0:?} is not on the board")]
    NotAPoint(String),
    #[error("the file is truncated: its header promises {promised} games, and {whole} are whole")]
    Truncated { promised: usize, whole: usize },
    #[error("this is not a game as Othello Quest writes it: {0}")]
    Json(String),
    #[error(
        "the row has {found} cells where the table has {expected}: put quotes around a cell that holds the separator"
    )]
    RowLength { found: usize, expected: usize },
    #[error("row {0} of the diagram does not have eight cells that can be read")]
    DiagramRow(u8),
    #[error("the diagram does not say whose move it is: add a line \"Black to move\" or \"White to move\"")]
    DiagramSide,
    #[error("the diagram has no move {0}")]
    NumberMissing(u8),
    #[error("the diagram has move {0} twice")]
    NumberTwice(u8),
    #[error("there is no GGF game")]
    NoGgf,
    #[error("there is no such game: the file has {0}")]
    Missing(usize),
}

/// The likely reason for an illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Advice {
    #[error("The first move seems to be left out: the game is legal with {0} in front")]
    FirstMoveLeftOut(Square),
    #[error("If this is a game of chess, Reversi cannot open it")]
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

impl fmt::Display for OtherGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OtherGame::Chess => write!(f, "chess"),
            OtherGame::Go => write!(f, "Go"),
            OtherGame::SgfType(number) => write!(f, "SGF type {number}"),
            OtherGame::Named(name) => write!(f, "{name}"),
        }
    }
}

/// As much of some input as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(24).collect()
}

/// Why games cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// A save holds exactly one game.
    #[error("a .reversi file holds one game, and there are {0}")]
    NotOneGame(usize),
    /// The save would be too large to open again.
    #[error("the game's comments are too long for a .reversi file: save it as .sgf")]
    TooLarge,
}
