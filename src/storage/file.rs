use std::fs::{self, File};
use std::io::{self, Read, Write};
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
        if file.metadata()?.len() > limit as u64 { Err(too_large(limit)) } else { read_stream(file, limit) }
    };
    read().map_err(|cause| FileError::new(path, format_args!("cannot be read: {cause}")))
}

/// Reads to the end of a stream, giving up after `limit` bytes.
pub(crate) fn read_stream(stream: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn too_large(limit: usize) -> io::Error {
    io::Error::other(format!("it is too large: the limit is {} MiB", limit >> 20))
}

/// Replaces a file in one step, so that it holds either its old bytes or all of the new ones.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        // Renaming over a link would replace the link and leave the file that it names as it was.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(file) if !file.is_file() => return Err(io::Error::other("it is not an ordinary file")),
            Some(file) if file.permissions().readonly() => return Err(io::Error::other("it is read-only")),
            _ => {}
        }
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Opened by hand, because a temporary file would otherwise be private to its owner.
        let mut draft =
            tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |name| File::create_new(name))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Some(file) = existing {
            draft.as_file().set_permissions(file.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    write().map_err(|cause| FileError::new(path, format_args!("cannot be written: {cause}")))
}

/// How the name of a half-written file begins. One stays behind only if the process is killed.
pub(crate) const DRAFT_PREFIX: &str = ".reversi-draft-";
