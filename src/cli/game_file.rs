//! The game file that a subcommand writes.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::input::Input;
use super::interrupt::catch_interrupt;
use super::output::{Failure, Outcome};
use crate::board::ByColor;
use crate::format::{Exporter, Format, Losses};
use crate::game::Game;
use crate::platform::system::{Draft, FileError};

/// A file to write, in the format of its extension.
#[derive(Clone)]
pub(super) struct GameFile {
    pub path: PathBuf,
    pub format: Format,
}

pub(super) fn game_file(name: &str) -> Result<GameFile, String> {
    Format::for_path(Path::new(name))
        .map(|format| GameFile { path: name.into(), format })
        .ok_or_else(|| Format::unknown_extension_message(&Format::ALL).into())
}

impl GameFile {
    /// Refuses to overwrite the input if that would lose data. `games` is how many will be written, and `losses` is what
    /// the format drops.
    pub fn refuse_lossy_overwrite(&self, input: &Input, games: usize, losses: Option<&Losses>) -> Outcome {
        let all = input.document.game_count();
        let lost = match losses {
            _ if games < all => format!("{} of its {all} games", all - games),
            _ if !input.document.unread().is_empty() => "the lines that were not read".to_owned(),
            _ if input.document.has_guessed_encoding() => {
                "the original text, whose encoding was a guess".to_owned()
            }
            Some(losses) => losses.list().into(),
            None => return Ok(()),
        };
        if !input.is_from(&self.path) {
            return Ok(());
        }
        Err(self.failure(format_args!("was not replaced, as it would lose {lost}. Give another file's name")))
    }

    /// Fails if the format cannot hold this many games.
    pub fn check_room(&self, games: usize) -> Outcome {
        self.exporter(games, None).map(drop)
    }

    fn exporter(&self, games: usize, players: Option<&ByColor<String>>) -> Result<Exporter, Failure> {
        Exporter::new(self.format, games, players)
            .map_err(|cause| self.failure(format_args!("{cause}: choose one with --game N")))
    }

    /// Begins the file, for at most this many games.
    pub fn create(&self, input: &Input, games: usize) -> Result<GameWriter<'_>, Failure> {
        let exporter = self.exporter(games, input.document.players())?;
        // Ctrl+C is caught, so that the temporary file is deleted.
        let interrupted = catch_interrupt()?;
        Ok(GameWriter { file: self, draft: Draft::create(&self.path)?, exporter, interrupted })
    }

    fn failure(&self, cause: impl ToString) -> Failure {
        FileError::new(&self.path, cause).into()
    }
}

/// Writes games as they come. Until it is finished, the file is as it was.
pub(super) struct GameWriter<'a> {
    file: &'a GameFile,
    draft: Draft,
    exporter: Exporter,
    interrupted: &'static AtomicBool,
}

impl GameWriter<'_> {
    pub fn add(&mut self, game: &Game) -> Outcome {
        let bytes = self.exporter.encode(game).map_err(|cause| self.file.failure(cause))?;
        Ok(self.draft.write(&bytes)?)
    }

    /// Fails once Ctrl+C has been pressed.
    pub fn check_interrupt(&self) -> Outcome {
        let is_interrupted = self.interrupted.load(Ordering::Relaxed);
        if is_interrupted {
            Err(self.file.failure("was not written, as the command was interrupted"))
        } else {
            Ok(())
        }
    }

    pub fn losses(&self) -> Option<&Losses> {
        self.exporter.losses()
    }

    pub fn finish(self) -> Outcome {
        self.check_interrupt()?;
        self.draft.commit()?;
        self.exporter.losses().inspect(|losses| note!("{losses}"));
        Ok(())
    }
}
