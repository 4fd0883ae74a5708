//! Reading files without trusting their size, and writing them whole.

use std::io::{self, Read};
use std::path::Path;

use super::Draft;
use super::disk::{self, File};
use super::io_fault::{FileCause, FileError, IoFault};

/// Reads a whole file, unless it is larger than `limit` bytes. It refuses a pipe or a device, which might never end.
pub(crate) fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    if disk::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(FileError::with_cause(path, FileCause::Unreadable(IoFault::NotOrdinary)));
    }
    read_file_or_pipe(path, limit)
}

/// Reads a path that the user has just given, which may be a pipe on purpose.
pub(crate) fn read_file_or_pipe(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > limit as u64 {
            Err(too_large(limit))
        } else {
            read_into(Vec::with_capacity(size as usize + 1), file, limit)
        }
    };
    read().map_err(|error| FileError::with_cause(path, FileCause::Unreadable(IoFault::from(&error))))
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
    io::Error::other(IoFault::TooLarge { limit })
}

pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let mut draft = Draft::create(path)?;
    draft.write(bytes)?;
    draft.commit()
}

pub(crate) fn exists(path: &Path) -> bool {
    disk::metadata(path).is_ok()
}

/// A folder, a pipe or a device is not an ordinary file.
pub(crate) fn is_ordinary_file(path: &Path) -> bool {
    disk::metadata(path).is_ok_and(|found| found.is_file())
}

pub(crate) fn is_folder(path: &Path) -> bool {
    disk::metadata(path).is_ok_and(|found| found.is_dir())
}
