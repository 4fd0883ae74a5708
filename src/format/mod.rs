//! Games to and from bytes.
//!
//! [`read`] recognises saves, transcripts, board strings and OBF, GGF, SGF, PGN and WTHOR by their content.
//! [`write()`] makes saves, transcripts, GGF, SGF and PGN.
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

mod board_text;
mod document;
mod error;
mod export;
mod file;
pub(crate) mod ggf;
mod lexer;
mod pgn;
mod record;
pub(crate) mod save;
mod sgf;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod transcript;
mod wthor;

pub use document::{Document, read};
pub use error::{GameError, ReadError, WriteError};
pub use export::{Format, Written, write};
pub(crate) use file::{MAX_FILE_BYTES, open};
pub(crate) use lexer::parse_move;
pub(crate) use text::one_line;
pub(crate) use transcript::transcript_of;
