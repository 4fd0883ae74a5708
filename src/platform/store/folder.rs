//! The data folder, and the handling of files that is the same for everything in it.

use std::path::{Path, PathBuf};

use crate::platform::system::{FileError, disk, exists, write_atomically};

pub(crate) const AUTOSAVE: &str = "autosave.reversi";
pub(crate) const SETTINGS: &str = "settings.toml";
pub(crate) const ENGINES: &str = "engines.toml";
pub(crate) const TERMS: &str = "new-game.toml";
pub(crate) const WINDOW: &str = "window.toml";
pub(crate) const OWN_STARTS: &str = "starts.txt";

/// `REVERSI_HOME`, or else the platform's folder.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn data_folder() -> PathBuf {
    let chosen = std::env::var_os("REVERSI_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let platform =
        || directories::ProjectDirs::from("", "", "Reversi").map(|folders| folders.data_dir().to_owned());
    chosen.or_else(platform).unwrap_or_else(|| PathBuf::from(".reversi"))
}

pub(crate) fn write_creating_folder(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), disk::create_dir_all).map_err(|cause| FileError::unwritable(path, cause))?;
    write_atomically(path, bytes)
}

/// Renames a file that cannot be read to `NAME.damaged-N`, and returns its new path.
pub(crate) fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|aside| !exists(aside)).unwrap_or_default();
    disk::rename(path, &aside).map(|()| aside)
}

/// Tells a file that is held open from another that has taken its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileIdentity {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
}

impl FileIdentity {
    /// Returns `None` if there is no such file. The file is not opened, as closing it again would release SQLite's
    /// locks.
    #[cfg(unix)]
    pub fn of(path: &Path) -> Option<FileIdentity> {
        use std::os::unix::fs::MetadataExt;
        disk::metadata(path).ok().map(|file| FileIdentity { device_and_inode: (file.dev(), file.ino()) })
    }

    /// Windows moves no folder with an open file in it, and deletes no open database.
    #[cfg(not(unix))]
    pub fn of(path: &Path) -> Option<FileIdentity> {
        exists(path).then_some(FileIdentity {})
    }
}
