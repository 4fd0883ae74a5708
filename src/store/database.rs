//! Opening the database, bringing its tables up to date, and transactions.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::error::{StoreError, StoreFault};
use super::folder::FileIdentity;

pub(super) const DATABASE: &str = "games.sqlite";
/// The write-ahead log and its index, which SQLite keeps beside the database.
pub(super) const COMPANIONS: [&str; 2] = ["-wal", "-shm"];

/// The database's `user_version` is the number of these that it has been through. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];

/// How long another program's write is waited for.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Store {
    pub(super) folder: PathBuf,
    pub(super) connection: Connection,
    file: Option<FileIdentity>,
    /// Why it could be opened only for reading.
    unwritable: Option<StoreFault>,
}

impl Store {
    /// Creates the store if there is none. Where nothing can be written, an existing one can still be read.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let path = folder.join(DATABASE);
        let opened = match connect(folder, &MIGRATIONS) {
            Ok(connection) => Ok((connection, None)),
            Err(fault @ (StoreFault::ReadOnly | StoreFault::Full | StoreFault::Other(_))) => {
                connect_read_only(&path)
                    .map(|connection| (connection, Some(fault.clone())))
                    .map_err(|_| fault)
            }
            Err(fault) => Err(fault),
        };
        let (connection, unwritable) = opened.map_err(|fault| StoreError { path: path.clone(), fault })?;
        Ok(Store { folder: folder.to_owned(), connection, file: FileIdentity::of(&path), unwritable })
    }

    /// `None` if there is no store yet.
    pub fn open_existing(folder: &Path) -> Result<Option<Store>, StoreError> {
        folder.join(DATABASE).exists().then(|| Store::open(folder)).transpose()
    }

    /// Such a store takes no locks and sees no changes, so it should not be held open.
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
        version(&self.connection, &MIGRATIONS)
            .and_then(|_| query(&self.connection))
            .map_err(|fault| self.error(fault))
    }

    /// For several statements that must see one state of the store.
    pub(super) fn read_at_once<T>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        self.read(|database| query(&*database.unchecked_transaction()?))
    }

    /// All of a change or none of it, with no other writer in between.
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
        attempt().map_err(|fault| self.error(fault))
    }
}

pub(super) fn companion(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Held while the database's files are created or renamed, which SQLite's own locks do not cover.
pub(super) fn lock_files(folder: &Path) -> Result<File, StoreFault> {
    fs::create_dir_all(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join("games.lock"))?;
    lock.lock()?;
    Ok(lock)
}

fn version(connection: &Connection, migrations: &[&str]) -> Result<usize, StoreFault> {
    let found = connection.pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))?;
    let (found, known) = (usize::try_from(found).map_err(|_| StoreFault::Damaged)?, migrations.len());
    if found > known { Err(StoreFault::Newer { found, known }) } else { Ok(found) }
}

pub(super) fn connect(folder: &Path, migrations: &[&str]) -> Result<Connection, StoreFault> {
    let (_lock, path) = (lock_files(folder)?, std::path::absolute(folder.join(DATABASE))?);
    if !path.exists() {
        // A deleted database's log must not be taken for the new one's.
        COMPANIONS.into_iter().for_each(|suffix| drop(fs::remove_file(companion(&path, suffix))));
    }
    let mut connection = Connection::open(&path)?;
    connection.busy_timeout(PATIENCE)?;
    // The version comes first, so that a newer store is not touched.
    let is_current = version(&connection, migrations)? == migrations.len();
    if !is_current {
        // It lets a removed collection give its space back, and can be set only before anything is written.
        connection.execute_batch("PRAGMA auto_vacuum = INCREMENTAL")?;
    }
    // With the log, readers and the writer do not wait for each other.
    connection
        .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    if !is_current {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for migration in &migrations[version(&transaction, migrations)?..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "user_version", migrations.len() as i32)?;
        transaction.commit()?;
    }
    Ok(connection)
}

/// Even to read, SQLite wants to create the log's files, unless it is told that nothing will change.
pub(super) fn connect_read_only(path: &Path) -> Result<Connection, StoreFault> {
    let has_log = fs::metadata(companion(path, COMPANIONS[0])).is_ok_and(|log| log.len() > 0);
    let name = std::path::absolute(path)?.into_os_string();
    let escaped: String = name.as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let uri = format!("file:{escaped}?immutable={}", !has_log);
    Ok(Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?)
}
