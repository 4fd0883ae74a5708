//! Opening a game file by its path, which lets a WTHOR file find its name tables.

use std::fs;
use std::path::Path;

use super::document::{Document, read_with_names};
use super::error::FileFault;
use super::limits::MAX_FILE_BYTES;
use super::wthor::Names;
use crate::storage::{FileError, read_limited};
use crate::words::Phrase;

const TABLES: [&str; 2] = ["jou", "trn"];

pub(crate) fn open(path: &Path) -> Result<Document, FileError> {
    let bytes = read_limited(path, MAX_FILE_BYTES)?;
    let names = || Names::new(&table_beside(path, TABLES[0]), &table_beside(path, TABLES[1]));
    read_with_names(bytes, names).map_err(|fault| FileError::of(path, fault))
}

/// Whether it is one of WTHOR's tables of names, which are read with the games beside them.
pub(crate) fn is_name_table(path: &Path) -> bool {
    path.is_file()
        && path.extension().is_some_and(|found| TABLES.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// Whether a file was refused for being something else altogether, such as a picture or a letter.
pub(crate) fn holds_no_games(error: &FileError) -> bool {
    [FileFault::Empty, FileFault::NoGames, FileFault::Binary]
        .iter()
        .any(|fault| fault.phrase() == error.cause)
}

/// Tables only ever grow, so the longest is the newest. Games open without them too.
fn table_beside(path: &Path, extension: &str) -> Vec<u8> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let neighbours = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let tables = neighbours.filter(|table| {
        table.is_file() && table.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    });
    tables.filter_map(|table| read_limited(&table, 2 << 20).ok()).max_by_key(Vec::len).unwrap_or_default()
}
