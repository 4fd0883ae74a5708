//! Games to and from bytes.
//!
//! [`read`] recognises saves, transcripts, boards and diagrams, OBF, CSV and TSV, GGF, SGF, PGN, WTHOR and
//! Othello Quest's JSON by their content. [`write()`] makes saves, transcripts, GGF, SGF and PGN.
//!
//! ```
//! use reversi::format::{self, Format};
//!
//! let document = format::read("1. F5 d6 2. C3 d3".as_bytes())?;
//! let games = document.games().collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(games[0].transcript(), "f5d6c3d3");
//!
//! let written = format::write(Format::Sgf, &games)?;
//! assert!(String::from_utf8(written.bytes)?.contains(";B[f5];W[d6]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A file uses only those listed above it.
mod limits;

mod error;
mod kind;
mod lexer;
mod result;
mod tags;

mod text;
mod unread;

mod index;
mod record;

mod fields;
mod runs;

mod strays;

pub(crate) mod ggf;
mod pgn;
mod quest;
pub(crate) mod save;
mod sgf;
mod transcript;
mod wthor;

mod losses;
mod plain;
mod trees;

mod table;

mod document;
mod export;

mod file;
mod wording;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use document::read_owned;
pub use document::{Document, read};
pub use error::{GameError, ReadError, WriteError};
pub(crate) use export::Exporter;
pub use export::{Written, write};
pub(crate) use file::{holds_no_games, is_name_table, open};
pub use kind::Format;
pub(crate) use lexer::parse_move;
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use losses::Losses;
pub(crate) use text::one_line;
pub(crate) use transcript::transcript_of;
pub use unread::Unread;
pub(crate) use wording::unknown_extension;
