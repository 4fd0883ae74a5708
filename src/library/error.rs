//! Why the store fails.

use std::io;
use std::path::PathBuf;

use bincode::{Decode, Encode};

use crate::format::one_line;
use crate::words::{Message, Phrase, message};

/// Why the store cannot do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Encode, Decode)]
#[error("{}", self.phrase().in_english())]
pub(crate) struct StoreError {
    /// The database's file.
    pub path: PathBuf,
    pub fault: StoreFault,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum StoreFault {
    Damaged,
    /// Some games of the collection of this name do not match their checksum.
    DamagedCollection(String),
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
    /// Any other fault, in the words of the system or of SQLite.
    Other(String),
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
            StoreFault::DamagedCollection(ref name) => message!("collection-damaged", name = one_line(name)),
            StoreFault::Newer { found, known } => message!("store-newer", path, found, known),
            StoreFault::ReadOnly => message!("store-read-only", path),
            StoreFault::Full => message!("store-full", path),
            StoreFault::Busy => message!("store-busy", path),
            StoreFault::BadGame => message!("store-bad-game", path),
            StoreFault::Other(ref cause) => message!("store-failed", path, cause),
        }
    }
}
