//! Replacing a file in one step, which on a disk in memory takes only a buffer.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::disk;
use crate::platform::system::FileError;

/// No draft is ever on the disk, so no file has this.
pub(crate) const DRAFT_PREFIX: &str = ".reversi-draft-";

pub(crate) struct Draft {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Draft {
    pub fn create(path: &Path) -> Result<Draft, FileError> {
        Ok(Draft { path: path.to_owned(), bytes: Vec::new() })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub fn stream(&mut self) -> impl Write {
        &mut self.bytes
    }

    pub fn commit(self) -> Result<(), FileError> {
        disk::replace(&self.path, Some(self.bytes)).map_err(|cause| FileError::unwritable(&self.path, cause))
    }
}
