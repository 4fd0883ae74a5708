//! Which message tells each thing that can be wrong with a file.

use super::error::{Advice, Doubt, Fault, FileFault, GameError, OtherGame, ReadError, WriteError};
use super::kind::Format;
use super::limits::{MAX_FILE_BYTES, MAX_GAMES, MAX_NESTING, MAX_RECORD_ITEMS, MAX_SAVE_BYTES};
use super::losses::{Loss, Losses};
use super::text::one_line;
use super::unread::{Place, Unread};
use crate::board::ParsePositionError;
use crate::words::{Message, Phrase, message};

/// Puts text in quotation marks, with anything invisible spelt out.
fn quoted(text: impl std::fmt::Debug) -> String {
    format!("{text:?}")
}

impl Phrase for ReadError {
    fn phrase(&self) -> Message {
        self.0.phrase()
    }
}

impl Phrase for FileFault {
    fn phrase(&self) -> Message {
        match self {
            FileFault::Empty => message!("read-empty"),
            FileFault::TooLarge => message!("file-too-large", mib = MAX_FILE_BYTES >> 20),
            FileFault::SaveTooLarge => message!("read-save-too-large", mib = MAX_SAVE_BYTES >> 20),
            FileFault::TooManyGames => message!("read-too-many-games", limit = MAX_GAMES),
            FileFault::Save(cause) => message!("read-bad-save", cause),
            FileFault::IllegalSave => message!("read-illegal-save"),
            FileFault::NameTable => message!("read-name-table"),
            FileFault::Solitaire => message!("read-solitaire"),
            FileFault::Whole(fault) => fault.phrase(),
            FileFault::Archive => message!("read-archive"),
            FileFault::BadZip(cause) => message!("read-bad-zip", cause),
            FileFault::OfficeDocument => message!("read-office"),
            FileFault::Backup => message!("read-backup"),
            FileFault::Binary => message!("read-binary"),
            FileFault::NoGames => message!("read-no-games"),
        }
    }
}

impl Phrase for GameError {
    fn phrase(&self) -> Message {
        let (number, fault) = (self.number, &self.fault);
        let fault = match self.line {
            Some(line) => message!("game-fault-on-line", number, line, fault),
            None => message!("game-fault", number, fault),
        };
        in_packed_file(self.packed_file.as_deref(), fault)
    }
}

/// Puts the name of a file in a zip archive before what is said of it.
fn in_packed_file(name: Option<&str>, cause: Message) -> Message {
    name.into_iter().fold(cause, |cause, name| message!("file-error", path = one_line(name), cause))
}

impl Phrase for Doubt {
    fn phrase(&self) -> Message {
        match *self {
            Doubt::GuessedEncoding(encoding) => message!("doubt-encoding", encoding),
            Doubt::NoNameTables => message!("doubt-no-name-tables"),
            Doubt::OldNameTables { games } => message!("doubt-old-name-tables", games),
        }
    }
}

impl Phrase for Fault {
    fn phrase(&self) -> Message {
        match *self {
            Fault::Illegal { number, action, cause, advice } => {
                let fault = message!("fault-illegal", number, action, cause);
                match advice {
                    None => fault,
                    Some(Advice::FirstMoveLeftOut(square)) => {
                        message!("fault-first-move-left-out", fault, square)
                    }
                    Some(Advice::PerhapsChess) => message!("fault-perhaps-chess", fault),
                }
            }
            Fault::OutOfTurn { number, action, side } => {
                message!("fault-out-of-turn", number, action, side, due = !side)
            }
            Fault::NotAMove { number, ref text } => message!("fault-not-a-move", number, text = quoted(text)),
            Fault::BoardSize(ref size) => message!("fault-board-size", size),
            Fault::Anti => message!("fault-anti"),
            Fault::OtherGame(ref game) => message!("fault-other-game", game),
            Fault::Board(ref cause) => cause.phrase(),
            Fault::Ambiguous => message!("fault-ambiguous"),
            Fault::SecondGame => message!("fault-second-game"),
            Fault::Unclosed => message!("fault-unclosed"),
            Fault::TooDeep => message!("fault-too-deep", limit = MAX_NESTING),
            Fault::TooLong => message!("fault-too-long", limit = MAX_RECORD_ITEMS),
            Fault::NotAnAnswer(ref text) => message!("fault-not-an-answer", text = quoted(text)),
            Fault::OutsideProperty(ref text) => message!("fault-outside-property", text = quoted(text)),
            Fault::LateSetUp => message!("fault-late-set-up"),
            Fault::NotAPoint(ref text) => message!("fault-not-a-point", text = quoted(text)),
            Fault::Truncated { promised, whole } => message!("fault-truncated", promised, whole),
            Fault::Json(ref cause) => message!("fault-json", cause),
            Fault::SquareTakenTwice => message!("fault-square-twice"),
            Fault::Packed(ref fault) => fault.phrase(),
            Fault::RowLength { found, expected } => message!("fault-row-length", found, expected),
            Fault::DiagramRow(row) => message!("fault-diagram-row", row = u32::from(row)),
            Fault::DiagramSide => message!("fault-diagram-side"),
            Fault::NumberMissing(number) => message!("fault-number-missing", number = u32::from(number)),
            Fault::NumberTwice(number) => message!("fault-number-twice", number = u32::from(number)),
            Fault::NoGgf => message!("fault-no-ggf"),
            Fault::Missing(count) => message!("fault-missing", count),
        }
    }
}

impl Phrase for OtherGame {
    fn phrase(&self) -> Message {
        match self {
            OtherGame::Chess => message!("other-game-chess"),
            OtherGame::Go => message!("other-game-go"),
            OtherGame::SgfType(number) => message!("other-game-sgf", number),
            OtherGame::Named(text) => message!("verbatim", text),
        }
    }
}

impl Phrase for ParsePositionError {
    fn phrase(&self) -> Message {
        match *self {
            ParsePositionError::Length(length) => message!("board-length", length),
            ParsePositionError::NoSide => message!("board-no-side"),
            ParsePositionError::Cell(cell) => message!("board-cell", cell = quoted(cell)),
            ParsePositionError::AmbiguousZero => message!("board-zero"),
        }
    }
}

impl Phrase for Unread {
    fn phrase(&self) -> Message {
        let reason = match self.place {
            Place::Aside => message!("unread-aside"),
            Place::Prose => message!("unread-prose"),
            Place::Scattered => message!("unread-scattered"),
            Place::Outside => message!("unread-outside"),
            Place::OtherColumn => message!("unread-other-column"),
            Place::EmptyRow => message!("unread-empty-row"),
        };
        let unread = message!("unread", line = self.line, text = quoted(&self.text), reason);
        in_packed_file(self.packed_file.as_deref(), unread)
    }
}

impl Phrase for WriteError {
    fn phrase(&self) -> Message {
        match *self {
            WriteError::NotOneGame(count) => message!("write-not-one-game", count),
            WriteError::TooLarge => message!("write-too-large"),
        }
    }
}

impl Format {
    /// Why a file name tells none of these formats.
    pub(crate) fn unknown_extension_message(formats: &[Format]) -> Message {
        unknown_extension(&formats.iter().map(|format| format.extension()).collect::<Vec<_>>())
    }
}

pub(crate) fn unknown_extension(known: &[&str]) -> Message {
    message!("unknown-extension", extensions = format!(".{}", known.join(", .")))
}

impl Phrase for Loss {
    fn phrase(&self) -> Message {
        match self {
            Loss::Variations => message!("loss-variations"),
            Loss::Comments => message!("loss-comments"),
            Loss::Names => message!("loss-names"),
            Loss::Result => message!("loss-result"),
            Loss::SignsInNames => message!("loss-signs-in-names"),
            Loss::LineBreaksInNames => message!("loss-line-breaks-in-names"),
            Loss::Clocks => message!("loss-clocks"),
            Loss::Tags => message!("loss-tags"),
        }
    }
}

impl Losses {
    /// The kinds, one after another.
    pub fn list(&self) -> Message {
        let list = self.kinds.iter().map(Loss::phrase).reduce(|first, second| message!("or", first, second));
        list.unwrap_or(message!("verbatim", text = ""))
    }

    /// Says what is lost, without advising a better format.
    pub fn statement(&self) -> Message {
        message!("losses", extension = self.format.extension(), kinds = self.list())
    }
}

impl Phrase for Losses {
    fn phrase(&self) -> Message {
        let losses = self.statement();
        if self.sgf_would_do() {
            message!("losses-try-sgf", losses)
        } else {
            message!("losses-try-save", losses)
        }
    }
}
