use crate::board::{Color, Move, ParsePositionError};
use crate::game::PlayError;
use crate::storage::EnvelopeError;

/// Why a whole file cannot be read. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] pub(super) FileFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum FileFault {
    #[error("it is empty")]
    Empty,
    #[error("it is too large: the limit is {0}")]
    TooLarge(String),
    #[error("this save cannot be opened: {0}")]
    Save(#[from] EnvelopeError),
    #[error("this save cannot be opened: it is damaged: it does not hold a legal game")]
    IllegalSave,
    #[error("it is a WTHOR name table and holds no games: open a .wtb file in the same folder")]
    NameTable,
    #[error("it holds WTHOR solitaire problems, not games")]
    Solitaire,
    #[error(transparent)]
    Whole(#[from] Fault),
    #[error("it is {0}, not a game file")]
    OtherKind(&'static str),
    #[error(
        "no game was found in it. Reversi reads its own saves, moves such as f5d6c3, board strings, OBF, GGF, SGF, PGN and WTHOR"
    )]
    NoGames,
}

/// Why one game of a file cannot be read. The message names the game, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {number}{}: {fault}", line.map(|line| format!(" (line {line})")).unwrap_or_default())]
pub struct GameError {
    pub(super) number: usize,
    pub(super) line: Option<usize>,
    pub(super) fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("move {number} ({action}) is illegal: {cause}{advice}")]
    Illegal { number: u32, action: Move, cause: PlayError, advice: String },
    #[error("move {number} ({action}) is given to {side}, but it is {}'s turn", !*side)]
    OutOfTurn { number: u32, action: Move, side: Color },
    #[error("move {number}, {text:?}, is not a square of the 8x8 board")]
    NotAMove { number: usize, text: String },
    #[error("board size {0} is not supported: Reversi plays on 8x8")]
    BoardSize(String),
    #[error("this is an anti-game, in which fewer discs win, and that is not supported")]
    Anti,
    #[error("this is a game of {0}, not Othello")]
    OtherGame(String),
    #[error(transparent)]
    Board(#[from] ParsePositionError),
    #[error(
        "it is ambiguous: these lines are legal both as one game and as one game each. \
         Join them, or put an empty line between the games"
    )]
    Ambiguous,
    #[error("the record breaks off before its end")]
    Unclosed,
    #[error("its variations are nested more than {0} deep")]
    TooDeep(usize),
    #[error("{0}")]
    Malformed(String),
    #[error("there is no such game: the file has {0}")]
    Missing(usize),
}

impl Fault {
    pub(super) fn chess() -> Fault {
        Fault::OtherGame("chess".to_owned())
    }
}

/// As much of some input as an error message should quote.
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
