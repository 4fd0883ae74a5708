//! What is at a path. Finding that out can take as long as a disk or a network likes.

use std::fs;
use std::path::{Path, PathBuf};

use crate::format::Format;
use crate::picture::Kind;

pub(super) enum Listing {
    Folder {
        path: PathBuf,
        entries: Result<Vec<Entry>, String>,
    },
    /// `taken` are the files beside it that differ from it at most by their extension.
    File {
        path: PathBuf,
        exists: bool,
        taken: Vec<PathBuf>,
    },
}

pub(super) struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

impl Listing {
    pub fn of(path: PathBuf) -> Listing {
        if !path.is_dir() {
            let extensions =
                Format::ALL.map(Format::extension).into_iter().chain(Kind::ALL.map(Kind::extension));
            let spellings = extensions.map(|extension| path.with_extension(extension));
            let taken = spellings.chain([path.clone()]).filter(|path| path.exists()).collect();
            return Listing::File { exists: path.exists(), taken, path };
        }
        // On Windows a canonical path has a prefix that nobody would recognise.
        let path =
            if cfg!(unix) { fs::canonicalize(&path) } else { std::path::absolute(&path) }.unwrap_or(path);
        Listing::Folder { entries: entries(&path).map_err(|cause| cause.to_string()), path }
    }
}

/// Folders first, and nothing that is hidden.
fn entries(folder: &Path) -> std::io::Result<Vec<Entry>> {
    let visible =
        fs::read_dir(folder)?.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut entries: Vec<_> =
        visible.map(|entry| Entry { is_folder: entry.path().is_dir(), path: entry.path() }).collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.path.to_string_lossy().to_lowercase()));
    Ok(entries)
}
