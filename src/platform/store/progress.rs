//! What the user has done in Learn.

use rusqlite::{Connection, OptionalExtension, Row};

use super::database::Store;
use crate::library::{StoreError, StoreFault};
use crate::tutor::ProgressRow;

impl Store {
    pub fn progress(&self) -> Result<Vec<ProgressRow>, StoreError> {
        self.read(|database| {
            let mut select =
                database.prepare_cached("SELECT * FROM progress WHERE typeof(state) = 'text'")?;
            let rows = select.query_map([], |row| Ok(progress_row(row)))?;
            Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
    }

    pub fn keep_progress(&mut self, rows: &[ProgressRow]) -> Result<(), StoreError> {
        self.write(|database| rows.iter().try_for_each(|row| keep(database, row)))
    }
}

fn keep(database: &Connection, row: &ProgressRow) -> Result<(), StoreFault> {
    let mut insert = database.prepare_cached("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)")?;
    Ok(insert.execute([&row.topic, &row.item, &row.state]).map(drop)?)
}

/// Adds the progress of a backup. Each item keeps whatever has been achieved on either side.
pub(super) fn join(database: &Connection, rows: &[ProgressRow]) -> Result<(), StoreFault> {
    let mut select = database.prepare("SELECT * FROM progress WHERE topic = ? AND item = ?")?;
    for theirs in rows {
        let ours = select.query_row([&theirs.topic, &theirs.item], |row| Ok(progress_row(row))).optional()?;
        keep(database, &ours.flatten().map_or_else(|| theirs.clone(), |ours| ours.joined_with(theirs)))?;
    }
    Ok(())
}

fn progress_row(row: &Row) -> Option<ProgressRow> {
    let text = |column: &str| row.get(column).ok();
    Some(ProgressRow { topic: text("topic")?, item: text("item")?, state: text("state")? })
}
