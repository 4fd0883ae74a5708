use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// A failure that names its file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl ToString) -> FileError {
        FileError { path: path.to_owned(), cause: cause.to_string() }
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
    read().map_err(|cause| FileError::new(path, format_args!("cannot be read: {cause}")))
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
    io::Error::other(format!("it is too large: the limit is {} MiB", limit >> 20))
}
