//! The game file that a subcommand reads.

use std::cell::Cell;
use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::output::Outcome;
use crate::format::{self, Document, MAX_FILE_BYTES};
use crate::game::Game;
use crate::platform::system::{FileError, read_limited, read_stream};
use crate::words::Phrase;

#[derive(clap::Args)]
pub(super) struct InputArgs {
    /// A save, transcript, board, diagram, table, OBF, GGF, SGF, PGN, WTHOR, JSON or zip file, or - for standard input
    file: PathBuf,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

pub(super) struct Input {
    /// The name that messages use for the input.
    pub name: PathBuf,
    pub document: Document,
    /// The indices of the games asked for.
    pub selected: Range<usize>,
    source: Source,
    /// A file spells all its dates alike, so one remark about them is enough.
    has_doubted_a_date: Cell<bool>,
}

/// Where the games came from.
enum Source {
    File,
    /// Standard input, which had this many bytes and this checksum.
    Stream {
        length: usize,
        checksum: u32,
    },
}

impl Input {
    /// All the games of a file. What was not read is reported.
    fn read(file: &Path) -> Result<Input, FileError> {
        let (name, document, source) = if file == Path::new("-") {
            let name = Path::new("standard input");
            let bytes = read_stream(io::stdin().lock(), MAX_FILE_BYTES)
                .map_err(|cause| FileError::new(name, cause))?;
            let source = Source::Stream { length: bytes.len(), checksum: crc32fast::hash(&bytes) };
            (name, format::read_owned(bytes).map_err(|cause| FileError::new(name, cause))?, source)
        } else {
            (file, crate::platform::game_files::read_games(file)?, Source::File)
        };
        for unread in document.unread() {
            note!("{}: {unread}", name.display());
        }
        for doubt in document.doubts() {
            note!("{}: {}", name.display(), doubt.phrase());
        }
        let selected = 0..document.game_count();
        Ok(Input { name: name.to_owned(), selected, document, source, has_doubted_a_date: Cell::new(false) })
    }

    /// A game, after a warning if its result is not that of its board, or its date is in doubt.
    pub fn game(&self, index: usize) -> Result<Game, FileError> {
        let game = self.document.game(index).map_err(|cause| match self.document.slips(index) {
            Some(_) => FileError::new(
                &self.name,
                format_args!("{cause} (the slip may be earlier: try `reversi repair`)"),
            ),
            None => FileError::new(&self.name, cause),
        })?;
        let date_doubt = game.info().date_doubt().filter(|_| !self.has_doubted_a_date.replace(true));
        for doubt in game.contradiction().map(|it| it.phrase()).into_iter().chain(date_doubt) {
            let line = self.document.line(index).map(|line| format!(" (line {line})")).unwrap_or_default();
            note!("{}: game {}{line}: {doubt}", self.name.display(), index + 1);
        }
        Ok(game)
    }

    /// Whether the games came from this file, under any of its names or through a pipe.
    pub fn is_from(&self, path: &Path) -> bool {
        // Opening a named pipe would wait for ever.
        path.is_file()
            && match self.source {
                Source::File => {
                    self.name.is_file() && same_file::is_same_file(&self.name, path).unwrap_or(false)
                }
                Source::Stream { length, checksum } => {
                    read_limited(path, length).is_ok_and(|bytes| crc32fast::hash(&bytes) == checksum)
                }
            }
    }

    /// What is missing of the selection, of which this many games were refused, if anything is.
    pub fn shortfall(&self, refused: usize) -> Option<String> {
        if refused > 0 {
            return Some(format!("{refused} of {} games could not be read", self.selected.len()));
        }
        let lost = self.document.unread().iter().find(|unread| unread.is_loss())?;
        let is_whole_file = self.selected.len() == self.document.game_count();
        is_whole_file.then(|| format!("the moves on line {} could not be read", lost.line))
    }

    /// Fails if anything is missing.
    pub fn conclude(&self, refused: usize) -> Outcome {
        self.shortfall(refused).map_or(Ok(()), |cause| Err(FileError::new(&self.name, cause).into()))
    }
}

/// A file's name for messages, and its games.
pub(super) fn read(file: &Path) -> Result<(PathBuf, Document), FileError> {
    Input::read(file).map(|input| (input.name, input.document))
}

impl InputArgs {
    pub fn open(&self) -> Result<Input, FileError> {
        let input = Input::read(&self.file)?;
        let selected = self.game.map_or(input.selected.clone(), |number| number.get() - 1..number.get());
        Ok(Input { selected, ..input })
    }
}

/// Reports a game that cannot be read: on standard error, and for JSON in its place among the results.
pub(super) fn refuse(error: &FileError, json: bool) -> Outcome {
    note!("{error}");
    if json { say!("{}", serde_json::json!({ "error": error.to_string() })) } else { Ok(()) }
}
