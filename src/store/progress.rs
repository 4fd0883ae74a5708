//! What the user has done in Learn.

use rusqlite::Row;

use super::database::Store;
use super::error::StoreError;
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
        self.write(|database| {
            let mut insert = database.prepare_cached("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)")?;
            rows.iter().try_for_each(|row| insert.execute([&row.topic, &row.item, &row.state]).map(drop))?;
            Ok(())
        })
    }
}

fn progress_row(row: &Row) -> Option<ProgressRow> {
    let text = |column: &str| row.get(column).ok();
    Some(ProgressRow { topic: text("topic")?, item: text("item")?, state: text("state")? })
}
