//! The game file that a subcommand reads.

use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};
use crate::format::{self, Document, MAX_FILE_BYTES};
use crate::game::Game;
use crate::storage::{FileError, read_stream};

#[derive(clap::Args)]
pub(super) struct InputArgs {
    /// A save, transcript, board string, OBF, GGF, SGF, PGN or WTHOR file, or - for standard input
    file: PathBuf,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

pub(super) struct Input {
    /// For messages.
    pub name: PathBuf,
    pub document: Document,
    /// The indices of the games asked for.
    pub selected: Range<usize>,
}

/// A file's name for messages, and its games.
pub(super) fn read(file: &Path) -> Result<(PathBuf, Document), FileError> {
    if file != Path::new("-") {
        return Ok((file.to_owned(), format::open(file)?));
    }
    let name = Path::new("standard input");
    let bytes =
        read_stream(io::stdin().lock(), MAX_FILE_BYTES).map_err(|cause| FileError::new(name, cause))?;
    Ok((name.to_owned(), format::read(&bytes).map_err(|cause| FileError::new(name, cause))?))
}

impl InputArgs {
    pub fn open(&self) -> Result<Input, FileError> {
        let (name, document) = read(&self.file)?;
        let selected = self.game.map_or(0..document.game_count(), |number| number.get() - 1..number.get());
        Ok(Input { name, document, selected })
    }
}

impl Input {
    pub fn game(&self, index: usize) -> Result<Game, FileError> {
        self.document.game(index).map_err(|cause| FileError::new(&self.name, cause))
    }

    /// Fails if any of the selected games were refused.
    pub fn conclude(&self, refused: usize) -> Outcome {
        match refused {
            0 => Ok(()),
            _ => Err(Failure::from(FileError::new(
                &self.name,
                format_args!("{refused} of {} games could not be read", self.selected.len()),
            ))),
        }
    }
}

/// Reports a game that cannot be read: on standard error, and for JSON in its place among the results.
pub(super) fn refuse(error: &FileError, json: bool) -> Outcome {
    note!("{error}");
    if json { say!("{}", serde_json::json!({ "error": error.to_string() })) } else { Ok(()) }
}
