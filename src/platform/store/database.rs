//! Opening the database, bringing its tables up to date, and transactions.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::collections::upgrade::upgrade_volumes;
use super::columns::fill_players;
use super::folder::FileIdentity;
use crate::library::{StoreError, StoreFault};
use crate::platform::system::disk::{File, TempDir};
use crate::platform::system::{disk, exists, open_lock_file};

pub(crate) const DATABASE: &str = "games.sqlite";
/// The write-ahead log and its index, which SQLite keeps beside the database.
pub(super) const COMPANIONS: [&str; 2] = ["-wal", "-shm"];

/// The database's `user_version` is the number of these that it has been through. A released one never changes.
pub(super) const MIGRATIONS: [&str; 2] = [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

/// How long another program's write is waited for.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Store {
    pub(super) folder: PathBuf,
    pub(super) connection: Connection,
    file: Option<FileIdentity>,
    /// Why it could be opened only for reading.
    unwritable: Option<StoreFault>,
    /// Holds the copy that is read in place of an older store which cannot be written.
    _upgraded_copy: Option<TempDir>,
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

impl Store {
    /// Creates the store if there is none. Where nothing can be written, an existing one can still be read.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let path = folder.join(DATABASE);
        let opened = match connect(folder, &MIGRATIONS) {
            Ok(connection) => Ok((connection, None, None)),
            Err(fault @ (StoreFault::ReadOnly | StoreFault::Full | StoreFault::Other(_))) => {
                match connect_read_only(&path).and_then(upgraded) {
                    Ok((connection, copy)) => Ok((connection, Some(fault), copy)),
                    Err(_) => Err(fault),
                }
            }
            Err(fault) => Err(fault),
        };
        let (connection, unwritable, _upgraded_copy) =
            opened.map_err(|fault| StoreError { path: path.clone(), fault })?;
        let file = FileIdentity::of(&path);
        let store = Store { folder: folder.to_owned(), connection, file, unwritable, _upgraded_copy };
        store.empty_the_log();
        Ok(store)
    }

    /// Returns `None` if there is no store yet.
    pub fn open_existing(folder: &Path) -> Result<Option<Store>, StoreError> {
        exists(&folder.join(DATABASE)).then(|| Store::open(folder)).transpose()
    }

    /// A read-only store takes no locks and sees no changes, so it should not be held open.
    pub fn is_read_only(&self) -> bool {
        self.unwritable.is_some()
    }

    /// Whether its file has been deleted or moved while it was open.
    pub fn has_vanished(&self) -> bool {
        FileIdentity::of(&self.folder.join(DATABASE)) != self.file
    }

    pub(super) fn error(&self, fault: StoreFault) -> StoreError {
        StoreError { path: self.folder.join(DATABASE), fault }
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        let outcome = version(&self.connection, &MIGRATIONS).and_then(|_| query(&self.connection));
        self.empty_the_log();
        outcome.map_err(|fault| self.error(fault))
    }

    /// Moves what the log holds into the database, so that the one file is whole however the program ends.
    ///
    /// That cannot be done while another program reads or writes, and it is not waited for: that program does it
    /// when it has finished.
    fn empty_the_log(&self) {
        if !self.is_read_only() && has_log(&self.folder.join(DATABASE)) {
            let _ = self.connection.busy_timeout(Duration::ZERO);
            let _ = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
            let _ = self.connection.busy_timeout(PATIENCE);
        }
    }

    /// Runs several statements that must see one state of the store.
    pub(super) fn read_at_once<T>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        self.read(|database| query(&*database.unchecked_transaction()?))
    }

    /// Makes all of a change or none of it, with no other writer in between.
    pub(super) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        let attempt = || {
            self.unwritable.clone().map_or(Ok(()), Err)?;
            let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // A newer release may have migrated it since it was opened.
            version(&transaction, &MIGRATIONS)?;
            let outcome = change(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        };
        let outcome = attempt();
        self.empty_the_log();
        outcome.map_err(|fault| self.error(fault))
    }
}

pub(super) fn companion(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn has_log(database: &Path) -> bool {
    disk::metadata(companion(database, COMPANIONS[0])).is_ok_and(|log| log.len() > 0)
}

/// Writes one state of a database into a new temporary folder, under the store's name.
pub(super) fn copy_to_temporary_folder(database: &Connection) -> Result<TempDir, StoreFault> {
    let folder = TempDir::new()?;
    database.execute("VACUUM INTO ?", [uri(&folder.path().join(DATABASE))?])?;
    Ok(folder)
}

/// Returns the database itself if its tables are up to date, and otherwise a copy in which they are.
fn upgraded(database: Connection) -> Result<(Connection, Option<TempDir>), StoreFault> {
    if version(&database, &MIGRATIONS)? == MIGRATIONS.len() {
        return Ok((database, None));
    }
    let copy = copy_to_temporary_folder(&database)?;
    Ok((connect(copy.path(), &MIGRATIONS)?, Some(copy)))
}

/// Held while the database's files are created or renamed, which SQLite's own locks do not cover.
pub(super) fn lock_files(folder: &Path) -> Result<File, StoreFault> {
    disk::create_dir_all(folder)?;
    let lock = open_lock_file(&folder.join("games.lock"))?;
    lock.lock()?;
    Ok(lock)
}

fn version(connection: &Connection, migrations: &[&str]) -> Result<usize, StoreFault> {
    let found = connection.pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))?;
    let (found, known) = (usize::try_from(found).map_err(|_| StoreFault::Damaged)?, migrations.len());
    if found > known { Err(StoreFault::Newer { found, known }) } else { Ok(found) }
}

pub(super) fn connect(folder: &Path, migrations: &[&str]) -> Result<Connection, StoreFault> {
    let (_lock, path) = (lock_files(folder)?, disk::absolute(folder.join(DATABASE))?);
    if !exists(&path) {
        // A deleted database's log must not be taken for the new one's.
        COMPANIONS.into_iter().for_each(|suffix| drop(disk::remove_file(companion(&path, suffix))));
    }
    let mut connection = Connection::open(&path)?;
    connection.busy_timeout(PATIENCE)?;
    // The version comes first, so that a newer store is not touched.
    let is_current = version(&connection, migrations)? == migrations.len();
    if !is_current {
        // It lets a removed collection give its space back, and can be set only before anything is written.
        connection.execute_batch("PRAGMA auto_vacuum = INCREMENTAL")?;
    }
    connection.pragma_update(None, "journal_mode", disk::JOURNAL_MODE)?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    if !is_current {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for migration in &migrations[version(&transaction, migrations)?..] {
            transaction.execute_batch(migration)?;
        }
        upgrade_volumes(&transaction)?;
        fill_players(&transaction)?;
        transaction.pragma_update(None, "user_version", migrations.len() as i32)?;
        transaction.commit()?;
    }
    Ok(connection)
}

/// Even to read, SQLite wants to create the log's files, unless it is told that nothing will change.
pub(super) fn connect_read_only(path: &Path) -> Result<Connection, StoreFault> {
    let uri = format!("{}?immutable={}", uri(path)?, !has_log(path));
    Ok(Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?)
}

/// A path as SQLite takes it in a text, whatever its letters are.
fn uri(path: &Path) -> Result<String, StoreFault> {
    let name = disk::absolute(path)?.into_os_string();
    Ok(name.as_encoded_bytes().iter().fold("file:".to_owned(), |uri, byte| uri + &format!("%{byte:02x}")))
}
