//! All games in one file.

use std::path::Path;

use super::database::Store;
use crate::format::{Exporter, Format, Losses};
use crate::game::Game;
use crate::library::{EXPORT_FORMATS, Listed, StoreError};
use crate::platform::system::{Draft, FileError};
use crate::words::{Message, Phrase, message};

pub(crate) struct Exported {
    pub written: usize,
    /// Games whose saves could not be read.
    pub left_out: usize,
    pub losses: Option<Losses>,
}

pub(crate) fn export_format(path: &Path) -> Result<Format, Message> {
    let format = Format::for_path(path).filter(|format| EXPORT_FORMATS.contains(format));
    format.ok_or_else(|| Format::unknown_extension_message(&EXPORT_FORMATS))
}

impl Store {
    /// Writes the games oldest first.
    pub fn export(&self, listed: &[Listed], path: &Path) -> Result<Exported, FileError> {
        export(listed.iter().rev().map(|game| Ok(self.game(game.identity.id)?.game)), listed.len(), path)
    }
}

/// Writes this many games in the format of the path's extension.
pub(crate) fn export(
    games: impl Iterator<Item = Result<Game, StoreError>>,
    count: usize,
    path: &Path,
) -> Result<Exported, FileError> {
    let format = export_format(path).map_err(|cause| FileError::of(path, cause))?;
    let mut exporter = Exporter::new(format, count, None).map_err(|cause| FileError::of(path, cause))?;
    let (mut draft, mut written) = (Draft::create(path)?, 0);
    for game in games.flatten() {
        draft.write(&exporter.encode(&game).map_err(|cause| FileError::of(path, cause))?)?;
        written += 1;
    }
    if written == 0 {
        return Err(FileError::of(path, message!("export-nothing")));
    }
    draft.commit()?;
    Ok(Exported { written, left_out: count - written, losses: exporter.losses().cloned() })
}

impl Phrase for Exported {
    fn phrase(&self) -> Message {
        message!("export-done", count = self.written)
            .then((self.left_out > 0).then(|| message!("export-left-out", count = self.left_out)))
            .then(self.losses.as_ref().map(Losses::statement))
    }
}
