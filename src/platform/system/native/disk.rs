//! The operating system's files, in the few calls that a browser's disk has too.

pub(crate) use std::fs::{File, create_dir_all, metadata, remove_file, rename};
use std::io;
pub(crate) use std::path::absolute;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
pub(crate) use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// With the write-ahead log, readers and the writer do not wait for each other.
pub(crate) const JOURNAL_MODE: &str = "WAL";

/// The paths in a folder, or none if it cannot be read.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// The ordinary files below a folder in order of their names, with the paths that cannot be read. Hidden ones are left out.
pub(crate) fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, (PathBuf, io::Error)>> {
    let is_visible = |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let entries =
        WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible);
    entries.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        // A loop of links is no error, since what it leads back to is read anyway.
        Err(error) => Some(Err((error.path().unwrap_or(folder).to_owned(), error.into_io_error()?))),
    })
}

pub(crate) fn modified(path: &Path) -> Option<Timestamp> {
    metadata(path).ok()?.modified().ok()?.try_into().ok()
}
