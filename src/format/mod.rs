//! Games to and from bytes.
//!
//! [`read`] recognises saves, transcripts, boards and diagrams, OBF, CSV and TSV, GGF, SGF, PGN, WTHOR,
//! JSON and zip files of these by their content. [`write()`] makes saves, transcripts, GGF, SGF and PGN.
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
mod link;

mod error;
mod kind;
mod lexer;
mod result;
mod tags;

mod text;
mod unread;

mod index;
mod record;

mod dates;
mod fields;
mod runs;

mod strays;
mod transcription;

pub(crate) mod ggf;
mod pgn;
pub(crate) mod save;
mod sgf;
mod transcript;
mod wthor;

mod losses;
mod plain;
mod trees;

mod json;
mod table;

mod archive;
mod document;
mod export;

mod wording;

#[cfg(test)]
pub(crate) mod tests;

pub use document::{Document, read};
pub(crate) use document::{read_owned, read_with_names};
pub(crate) use error::FileFault;
pub use error::{GameError, ReadError, WriteError};
pub(crate) use export::Exporter;
pub use export::{Written, write};
pub use kind::Format;
pub(crate) use kind::has_extension;
pub(crate) use lexer::parse_move;
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use link::Link;
pub(crate) use losses::Losses;
pub(crate) use record::legal_prefix;
pub(crate) use tags::{common_tag_name, round_of, set_round};
pub(crate) use text::one_line;
pub(crate) use transcript::transcript_of;
pub(crate) use transcription::Transcription;
pub use unread::Unread;
pub(crate) use wording::unknown_extension;
pub(crate) use wthor::{Names as WthorNames, has_table_extension};
