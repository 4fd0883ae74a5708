//! Opening a game file by its path, which lets a WTHOR file find its name tables.

use std::path::Path;

use crate::format::{Document, FileFault, MAX_FILE_BYTES, WthorNames, has_table_extension, read_with_names};
use crate::platform::system::{
    FileCause, FileError, disk, is_ordinary_file, read_file_or_pipe, read_limited,
};
use crate::words::Phrase;

const MAX_TABLE_BYTES: usize = 2 << 20;

pub(crate) fn read_games(path: &Path) -> Result<Document, FileError> {
    let bytes = read_file_or_pipe(path, MAX_FILE_BYTES)?;
    read_with_names(bytes, &|| names_beside(path)).map_err(|fault| {
        match FileFault::NOT_GAMES.contains(&fault) {
            true => FileError::with_cause(path, FileCause::NotGames(fault.phrase())),
            false => FileError::of(path, fault),
        }
    })
}

/// Whether it is one of WTHOR's tables of names, which are read with the games beside them.
pub(crate) fn is_name_table(path: &Path) -> bool {
    has_table_extension(path) && is_ordinary_file(path)
}

fn names_beside(path: &Path) -> WthorNames {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    disk::list(folder)
        .into_iter()
        .filter(|table| has_table_extension(table))
        .filter_map(|table| Some(WthorNames::of_file(&table, &read_limited(&table, MAX_TABLE_BYTES).ok()?)))
        .fold(WthorNames::default(), WthorNames::newest)
}
