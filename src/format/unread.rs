//! What looked like a game and was not read as one.

use std::fmt;
use std::sync::Arc;

use super::error::excerpt;
use crate::board::Square;
use crate::words::Phrase;

/// A line that looks as if it held a game, or a part of one, and that was not read. It prints as a message
/// with the line's number and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// The file in a zip archive that the line is in.
    pub(crate) packed_file: Option<Arc<str>>,
    pub(crate) line: usize,
    /// How the text that was left out begins.
    pub(crate) text: String,
    pub(crate) place: Place,
}

/// Where the unread text stands, which is why it was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The moves are in a comment, a link or brackets.
    Aside,
    /// A few moves within a sentence.
    Prose,
    /// Several moves with words between them.
    Scattered,
    /// The moves are before, between or after the games of a structured file.
    Outside,
    /// The moves are in a table, but outside its column of moves.
    OtherColumn,
    /// A row of a table with nothing in the column of the moves.
    EmptyRow,
}

impl Unread {
    pub(super) fn text(line: usize, text: &str, place: Place) -> Unread {
        Unread { packed_file: None, line, text: excerpt(text.trim()), place }
    }

    pub(super) fn squares(line: usize, squares: impl Iterator<Item = Square>, place: Place) -> Unread {
        let names: String = squares.take(12).flat_map(Square::letters).map(char::from).collect();
        Unread::text(line, &names, place)
    }

    /// Whether it is surely a game or a part of one, and not a remark about one.
    pub(crate) fn is_loss(&self) -> bool {
        matches!(self.place, Place::Scattered | Place::Outside)
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().in_english())
    }
}
