//! The error that names a file.

use std::io;
use std::path::{Path, PathBuf};

use bincode::{Decode, Encode};

use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Encode, Decode)]
#[error("{}", self.phrase().in_english())]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub cause: FileCause,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum FileCause {
    Unreadable(IoFault),
    Unwritable(IoFault),
    /// The file is something other than games, such as a picture or a letter.
    NotGames(Message),
    /// The file was read or could be written, but a reader or a writer has refused its content.
    Content(Message),
}

/// Why a file's bytes could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Encode, Decode)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum IoFault {
    TooLarge {
        limit: usize,
    },
    /// It is a folder, a pipe or a device.
    NotOrdinary,
    ReadOnly,
    /// The operating system has refused, in these words.
    System(String),
}

impl FileError {
    pub fn with_cause(path: &Path, cause: FileCause) -> FileError {
        FileError { path: path.to_owned(), cause }
    }

    pub fn of(path: &Path, fault: impl Phrase) -> FileError {
        FileError::with_cause(path, FileCause::Content(fault.phrase()))
    }

    /// Works like [`FileError::of`], for a fault that has no translations.
    pub fn new(path: &Path, fault: impl ToString) -> FileError {
        FileError::of(path, message!("verbatim", text = fault.to_string()))
    }

    pub fn unwritable(path: &Path, error: io::Error) -> FileError {
        FileError::with_cause(path, FileCause::Unwritable(IoFault::from(&error)))
    }
}

impl From<&io::Error> for IoFault {
    fn from(error: &io::Error) -> IoFault {
        let ours = error.get_ref().and_then(|inner| inner.downcast_ref::<IoFault>());
        ours.cloned().unwrap_or_else(|| IoFault::System(error.to_string()))
    }
}

impl Phrase for FileError {
    fn phrase(&self) -> Message {
        message!("file-error", path = self.path.as_path(), cause = &self.cause)
    }
}

impl Phrase for FileCause {
    fn phrase(&self) -> Message {
        match self {
            FileCause::Unreadable(cause) => message!("file-unreadable", cause),
            FileCause::Unwritable(cause) => message!("file-unwritable", cause),
            FileCause::NotGames(fault) | FileCause::Content(fault) => fault.clone(),
        }
    }
}

impl Phrase for IoFault {
    fn phrase(&self) -> Message {
        match self {
            IoFault::TooLarge { limit } => message!("file-too-large", mib = limit >> 20),
            IoFault::NotOrdinary => message!("file-not-ordinary"),
            IoFault::ReadOnly => message!("file-read-only"),
            IoFault::System(text) => message!("verbatim", text),
        }
    }
}

impl Phrase for io::Error {
    fn phrase(&self) -> Message {
        IoFault::from(self).phrase()
    }
}
