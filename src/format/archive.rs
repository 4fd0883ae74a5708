//! Zip files, which is how games are usually downloaded.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::error::FileFault;
use super::limits::MAX_FILE_BYTES;

/// Spreadsheets and other office documents are zip files too, and have one of these.
const OFFICE_FILES: [&str; 2] = ["[Content_Types].xml", "mimetype"];

pub(super) struct PackedFile {
    pub name: String,
    pub bytes: Result<Vec<u8>, FileFault>,
}

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Zip, gzip, bzip2, 7-Zip, RAR or xz.
pub(super) fn is_compressed(bytes: &[u8]) -> bool {
    let others = [&b"\x1f\x8b"[..], b"BZh", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ"];
    is_zip(bytes) || others.iter().any(|magic| bytes.starts_with(magic))
}

/// The files in the order of their names, but for hidden ones. Together they may be as large as any one file.
pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<PackedFile>, FileFault> {
    let bad_zip = |cause: &dyn ToString| FileFault::BadZip(cause.to_string());
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| bad_zip(&cause))?;
    if OFFICE_FILES.iter().any(|name| archive.index_for_name(name).is_some()) {
        return Err(FileFault::OfficeDocument);
    } else if archive.index_for_name("games.sqlite").is_some() {
        return Err(FileFault::Backup);
    }
    let (mut files, mut room) = (Vec::new(), MAX_FILE_BYTES);
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
        // macOS adds a hidden file for each real one.
        if name.rsplit(['/', '\\']).next().is_none_or(|last| last.is_empty() || last.starts_with('.')) {
            continue;
        }
        let mut bytes = Vec::new();
        let read = match archive.by_index(index) {
            Ok(file) => file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|cause| bad_zip(&cause)),
            Err(cause) => Err(bad_zip(&cause)),
        };
        room = room.checked_sub(bytes.len()).ok_or(FileFault::TooLarge)?;
        files.push(PackedFile { name, bytes: read.map(|_| bytes) });
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}
