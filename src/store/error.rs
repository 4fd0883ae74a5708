use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::words::{Message, Phrase, message};

/// Why the store cannot do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) struct StoreError {
    /// The database's file.
    pub path: PathBuf,
    pub fault: StoreFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreFault {
    Damaged,
    Newer {
        found: usize,
        known: usize,
    },
    ReadOnly,
    Full,
    /// Another program has held it for too long.
    Busy,
    /// One game is missing or cannot be read.
    BadGame,
    /// In the words of the system or of SQLite.
    Other(String),
}

impl From<rusqlite::Error> for StoreFault {
    fn from(error: rusqlite::Error) -> StoreFault {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => StoreFault::Damaged,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => StoreFault::ReadOnly,
            Some(ErrorCode::DiskFull) => StoreFault::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreFault::Busy,
            _ => StoreFault::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreFault {
    fn from(error: io::Error) -> StoreFault {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => StoreFault::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreFault::Full,
            _ => StoreFault::Other(error.to_string()),
        }
    }
}

impl Phrase for StoreError {
    fn phrase(&self) -> Message {
        let path = self.path.as_path();
        match self.fault {
            StoreFault::Damaged => message!("store-damaged", path),
            StoreFault::Newer { found, known } => message!("store-newer", path, found, known),
            StoreFault::ReadOnly => message!("store-read-only", path),
            StoreFault::Full => message!("store-full", path),
            StoreFault::Busy => message!("store-busy", path),
            StoreFault::BadGame => message!("store-bad-game", path),
            StoreFault::Other(ref cause) => message!("store-failed", path, cause),
        }
    }
}
