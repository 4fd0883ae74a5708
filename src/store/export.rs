//! All games in one file.

use std::path::Path;

use super::database::Store;
use super::listed::Listed;
use crate::format::{self, Format};
use crate::storage::{FileError, write_atomically};
use crate::words::{Message, Phrase, message, sentences};

pub(crate) struct Exported {
    pub written: usize,
    /// Games whose saves could not be read.
    pub left_out: usize,
    /// What the format could not hold.
    pub warning: Option<String>,
}

impl Store {
    /// Writes the games oldest first, in the format of the path's extension.
    pub fn export(&self, listed: &[Listed], path: &Path) -> Result<Exported, FileError> {
        let format =
            Format::for_path(path).ok_or_else(|| FileError::new(path, Format::unknown_extension()))?;
        let saves = listed.iter().rev().filter_map(|game| self.game(game.identity.id).ok());
        let games: Vec<_> = saves.map(|save| save.game).collect();
        if games.is_empty() {
            return Err(FileError::new(path, message!("export-nothing")));
        }
        let written = format::write(format, &games).map_err(|cause| FileError::new(path, cause))?;
        write_atomically(path, &written.bytes)?;
        Ok(Exported { written: games.len(), left_out: listed.len() - games.len(), warning: written.warning })
    }
}

impl Phrase for Exported {
    fn phrase(&self) -> Message {
        let written = message!("export-done", count = self.written);
        let left_out = (self.left_out > 0).then(|| message!("export-left-out", count = self.left_out));
        let warning = self.warning.as_ref().map(|text| message!("verbatim", text));
        sentences([Some(written.clone()), left_out, warning].into_iter().flatten()).unwrap_or(written)
    }
}
