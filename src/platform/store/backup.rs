//! A backup: a zip file of the data folder, with one whole state of the store in it.

use std::io::{self, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::database::{DATABASE, Store, copy_to_temporary_folder};
use super::folder::{AUTOSAVE, ENGINES, OWN_STARTS, SETTINGS, TERMS, WINDOW};
use super::inbox::{INBOX, saves_in};
use crate::format::MAX_FILE_BYTES;
use crate::platform::system::disk::File;
use crate::platform::system::{Draft, FileError, disk, exists, is_ordinary_file, read_limited};
use crate::words::{Message, Phrase, message};

/// What a backup holds beside the store and the inbox.
pub(super) const SMALL_FILES: [&str; 6] = [SETTINGS, ENGINES, TERMS, WINDOW, OWN_STARTS, AUTOSAVE];

/// Writes all that the data folder holds to one file. Windows and commands may go on using the folder meanwhile.
pub(crate) fn back_up(folder: &Path, path: &Path) -> Result<(), Message> {
    if disk::metadata(path).is_ok_and(|file| file.len() > 0) && is_ordinary_file(path) && !is_backup(path) {
        return Err(FileError::of(path, message!("backup-would-replace")).phrase());
    }
    let mut store = Store::open(folder).map_err(|error| error.phrase())?;
    // If this fails the store is read-only, and then so was it when an older release left these games.
    let _ = store.take_in_recent();

    // The inbox is read before the store is copied, so a game that moves from one to the other meanwhile is in one.
    let mut files = Vec::new();
    for waiting in saves_in(&folder.join(INBOX)) {
        let name = format!("{INBOX}/{}", waiting.file_name().unwrap_or_default().display());
        files.extend(read_limited(&waiting, MAX_FILE_BYTES).ok().map(|bytes| (name, bytes)));
    }
    for name in SMALL_FILES.into_iter().filter(|name| exists(&folder.join(name))) {
        let bytes = read_limited(&folder.join(name), MAX_FILE_BYTES).map_err(|error| error.phrase())?;
        files.push((name.to_owned(), bytes));
    }
    let copy = store.read(copy_to_temporary_folder).map_err(|error| error.phrase())?;

    let write = || {
        let mut draft = Draft::create(path)?;
        write_zip(draft.stream(), &copy.path().join(DATABASE), &files)
            .map_err(|cause| FileError::unwritable(path, cause))?;
        draft.commit()
    };
    write().map_err(|error| error.phrase())
}

fn write_zip(stream: impl Write, database: &Path, files: &[(String, Vec<u8>)]) -> io::Result<()> {
    let (mut zip, mut database) = (ZipWriter::new_stream(stream), File::open(database)?);
    // Most of a large store is keys, which no effort makes smaller.
    let quick = SimpleFileOptions::default().compression_level(Some(1));
    zip.start_file(DATABASE, quick.large_file(database.metadata()?.len() > i32::MAX as u64))?;
    io::copy(&mut database, &mut zip)?;
    for (name, bytes) in files {
        zip.start_file(name, quick)?;
        zip.write_all(bytes)?;
    }
    zip.finish()?.flush()
}

fn is_backup(path: &Path) -> bool {
    let archive = File::open(path).ok().and_then(|file| ZipArchive::new(file).ok());
    archive.is_some_and(|archive| archive.index_for_name(DATABASE).is_some())
}
