use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::words::{Message, Phrase, message};

/// A failure that names its file.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub cause: Message,
}

impl FileError {
    pub fn of(path: &Path, cause: impl Phrase) -> FileError {
        FileError { path: path.to_owned(), cause: cause.phrase() }
    }

    /// For a cause that is not translated.
    pub fn new(path: &Path, cause: impl ToString) -> FileError {
        FileError::of(path, message!("verbatim", text = cause.to_string()))
    }

    pub fn unwritable(path: &Path, cause: io::Error) -> FileError {
        FileError::of(path, message!("file-unwritable", cause))
    }
}

impl Phrase for FileError {
    fn phrase(&self) -> Message {
        message!("file-error", path = self.path.as_path(), cause = &self.cause)
    }
}

/// A refusal of our own, in the place of one of the system's.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(super) enum Refusal {
    TooLarge { limit: usize },
    NotOrdinary,
    ReadOnly,
}

impl Phrase for Refusal {
    fn phrase(&self) -> Message {
        match self {
            Refusal::TooLarge { limit } => message!("file-too-large", mib = limit >> 20),
            Refusal::NotOrdinary => message!("file-not-ordinary"),
            Refusal::ReadOnly => message!("file-read-only"),
        }
    }
}

impl Phrase for io::Error {
    fn phrase(&self) -> Message {
        match self.get_ref().and_then(|inner| inner.downcast_ref::<Refusal>()) {
            Some(refusal) => refusal.phrase(),
            None => message!("verbatim", text = self.to_string()),
        }
    }
}

/// Reads a whole file, unless it is larger than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > limit as u64 {
            Err(too_large(limit))
        } else {
            read_into(Vec::with_capacity(size as usize + 1), file, limit)
        }
    };
    read().map_err(|cause| FileError::of(path, message!("file-unreadable", cause)))
}

/// Reads to the end of a stream, giving up after `limit` bytes.
pub(crate) fn read_stream(stream: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    read_into(Vec::new(), stream, limit)
}

fn read_into(mut bytes: Vec<u8>, stream: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn too_large(limit: usize) -> io::Error {
    io::Error::other(Refusal::TooLarge { limit })
}
