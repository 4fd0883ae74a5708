//! Reading and writing the files that the user names.

use std::path::{Path, PathBuf};

use bincode::{Decode, Encode};

use crate::app::{Job, JobResult, Lane, Notice, OpenedFile, Platform, Source, Worker, file_name};
use crate::format::save::Save;
use crate::format::{Exporter, Format, Losses, has_extension};
use crate::openings::DealtStarts;
use crate::picture::Picture;
use crate::platform::system::FileError;
use crate::words::{Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ReadGames {
    File(PathBuf),
    Pasted(String),
    /// What a shared link holds.
    Linked(String),
}

#[derive(Debug)]
pub(super) enum GamesRead {
    Games(Box<OpenedFile>),
    Folder(PathBuf),
    Refused(Notice),
}

impl Job for ReadGames {
    type Reply = GamesRead;

    fn lane(&self) -> Lane {
        Lane::ReadFile
    }

    fn run(self, Worker { platform, .. }: Worker<Self>) -> JobResult<Self> {
        let read = |text: String| crate::format::read(text.as_bytes()).map_err(|fault| fault.phrase());
        let (source, document) = match self {
            ReadGames::File(path) if platform.is_folder(&path) => return Ok(GamesRead::Folder(path)),
            ReadGames::File(path) => {
                (Source::of_file(&path), platform.read_games(&path).map_err(|error| error.cause.phrase()))
            }
            ReadGames::Pasted(text) => (Source::Clipboard, read(text)),
            ReadGames::Linked(text) => (Source::Link, read(text)),
        };
        Ok(match document {
            Ok(document) => GamesRead::Games(Box::new(OpenedFile::new(source, document))),
            Err(cause) => GamesRead::Refused(source.refusal(cause)),
        })
    }
}

/// Writes a game in the format that the file's extension names.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct WriteGame {
    pub path: PathBuf,
    pub save: Save,
}

impl Job for WriteGame {
    type Reply = Notice;

    fn lane(&self) -> Lane {
        Lane::WriteFile
    }

    fn run(self, Worker { platform, .. }: Worker<Self>) -> JobResult<Self> {
        let WriteGame { path, save: Save { game, players } } = &self;
        let write = || {
            let format = Format::for_path(path)
                .ok_or_else(|| FileError::of(path, Format::unknown_extension_message(&Format::ALL)))?;
            refuse_lossy_overwrite(path, platform)?;
            let bytes =
                Exporter::new(format, 1, Some(players)).and_then(|mut exporter| exporter.encode(game));
            platform.write_file(path, &bytes.map_err(|cause| FileError::of(path, cause))?)?;
            Ok::<_, FileError>(Losses::of(game, format))
        };
        Ok(match write() {
            Ok(losses) => Notice::info(
                message!("saved", name = file_name(path)).then(losses.map(|losses| losses.phrase())),
            ),
            Err(error) => Notice::error(message!("not-saved", error)),
        })
    }
}

/// Refuses to overwrite a file that has several games, or text whose encoding is a guess.
fn refuse_lossy_overwrite(path: &Path, platform: &dyn Platform) -> Result<(), FileError> {
    // A pipe is refused when it is written, and reading it might never end.
    let Some(Ok(document)) = platform.is_ordinary_file(path).then(|| platform.read_games(path)) else {
        return Ok(());
    };
    match document.game_count() + document.unread().iter().filter(|unread| unread.is_loss()).count() {
        1 if document.has_guessed_encoding() => Err(FileError::of(path, message!("holds-guessed-text"))),
        1 => Ok(()),
        count => Err(FileError::of(path, message!("holds-many-games", count))),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct WritePicture {
    pub path: PathBuf,
    pub picture: Picture,
}

impl Job for WritePicture {
    type Reply = Notice;

    fn lane(&self) -> Lane {
        Lane::WriteFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(write_as(worker.platform, &self.path, self.picture.kind().extension(), &self.picture.encode()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct WriteText {
    pub path: PathBuf,
    pub extension: &'static str,
    pub text: String,
}

impl Job for WriteText {
    type Reply = Notice;

    fn lane(&self) -> Lane {
        Lane::WriteFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(write_as(worker.platform, &self.path, self.extension, self.text.as_bytes()))
    }
}

/// The system's dialog accepts any extension, and a picture or a page must not overwrite a game.
fn write_as(platform: &dyn Platform, path: &Path, extension: &str, bytes: &[u8]) -> Notice {
    let written = match has_extension(path, extension) {
        true => platform.write_file(path, bytes),
        false => Err(FileError::of(path, crate::format::unknown_extension(&[extension]))),
    };
    match written {
        Ok(()) => Notice::info(message!("saved", name = file_name(path))),
        Err(error) => Notice::error(message!("not-written", error)),
    }
}

/// Reads the user's own list of starts. Most users have none. It waits for the engine, which [`DealtStarts::mark`] needs.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct ReadStarts;

impl Job for ReadStarts {
    type Reply = DealtStarts;

    fn lane(&self) -> Lane {
        Lane::Worker("starts")
    }

    fn run(self, Worker { platform, .. }: Worker<Self>) -> JobResult<Self> {
        Ok(platform
            .read_games(&platform.own_starts_path())
            .map(|list| DealtStarts::of(&list))
            .unwrap_or_default())
    }
}
