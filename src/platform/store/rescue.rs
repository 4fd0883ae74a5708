//! Carrying on when the database has been deleted or damaged.

use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::collections::upgrade::upgrade_volumes;
use super::collections::volume::drop_incomplete_volumes;
use super::columns::fill_players;
use super::database::{COMPANIONS, DATABASE, Store, companion, connect_read_only, lock_files};
use super::folder::set_aside;
use super::games::drop_broken_games;
use crate::library::{StoreError, StoreFault};
use crate::platform::system::{disk, exists};

impl Store {
    /// Puts a store that [has vanished](Store::has_vanished) back in its place, or joins it to the one that is
    /// there now. The system keeps a deleted file for as long as it is open, so all of it can still be read.
    pub fn put_back(&mut self) -> Result<(), StoreError> {
        let mut new = Store::open(&self.folder)?;
        new.write(|to| copy_readable_rows(&self.connection, to))?;
        *self = new;
        Ok(())
    }

    /// Sets a damaged database aside, and starts a new one with what can still be read of it. Returns where the
    /// damaged one is now, or `None` if it turns out to be sound.
    pub fn replace_damaged(folder: &Path) -> Result<Option<PathBuf>, StoreError> {
        let path = folder.join(DATABASE);
        let aside = set_aside_if_damaged(folder, &path).map_err(|fault| StoreError { path, fault })?;
        if let Some(Ok(damaged)) = aside.as_deref().map(connect_read_only) {
            // Without this, SQLite refuses the whole of a file that has been cut short.
            let _ = damaged.pragma_update(None, "writable_schema", true);
            Store::open(folder)?.write(|to| copy_readable_rows(&damaged, to))?;
        }
        Ok(aside)
    }
}

fn set_aside_if_damaged(folder: &Path, path: &Path) -> Result<Option<PathBuf>, StoreFault> {
    let _lock = lock_files(folder)?;
    let check = |database: Connection| database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0));
    let finding: Result<String, _> = Connection::open(path).and_then(check).map_err(StoreFault::from);
    match finding {
        Ok(finding) if finding == "ok" => return Ok(None),
        Ok(_) | Err(StoreFault::Damaged) => {}
        Err(fault) => return Err(fault),
    }
    let aside = set_aside(path)?;
    for suffix in COMPANIONS.into_iter().filter(|suffix| exists(&companion(path, suffix))) {
        disk::rename(companion(path, suffix), companion(&aside, suffix))?;
    }
    Ok(Some(aside))
}

/// Adds the rows that `to` lacks, in every table that it has.
fn copy_readable_rows(from: &Connection, to: &Connection) -> Result<(), StoreFault> {
    let mut tables = to.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid")?;
    for table in tables.query_map([], |row| row.get::<_, String>(0))? {
        copy_table(from, to, &table?)?;
    }
    drop_incomplete_volumes(to)?;
    drop_broken_games(to)?;
    fill_players(to)?;
    upgrade_volumes(to)
}

/// Adds the rows of one of our tables that `to` lacks. It is read from both ends up to any damage.
pub(super) fn copy_table(from: &Connection, to: &Connection, table: &str) -> Result<(), StoreFault> {
    let ours = to.prepare(&format!("SELECT * FROM {table}"))?;
    for direction in ["ASC", "DESC"] {
        let Ok(mut select) = from.prepare(&format!("SELECT * FROM {table} ORDER BY rowid {direction}"))
        else {
            continue;
        };
        // An older store has fewer columns.
        let width = select.column_count().min(ours.column_count());
        let (columns, places) =
            (Vec::from_iter(ours.column_names().take(width)).join(","), vec!["?"; width].join(","));
        let mut insert =
            to.prepare(&format!("INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})"))?;
        let rows = select.query_map([], |row| (0..width).map(|column| row.get(column)).collect())?;
        for values in rows.map_while(Result::<Vec<Value>, _>::ok) {
            insert.execute(params_from_iter(values))?;
        }
    }
    Ok(())
}
