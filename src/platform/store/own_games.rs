//! Reading the user's own games, for their habits and their record in each opening.

use super::database::Store;
use crate::board::Color;
use crate::format::save;
use crate::library::{OwnGame, OwnRecord, StoreError};

impl Store {
    pub fn own_record(&self) -> Result<OwnRecord, StoreError> {
        self.read(|database| {
            let mut select = database
                .prepare("SELECT save, side FROM games WHERE side IS NOT NULL AND result IS NOT NULL")?;
            let (mut rows, mut record) = (select.query([])?, OwnRecord::default());
            while let Some(row) = rows.next()? {
                let side =
                    if row.get::<_, i32>(1)? == Color::Black.sign() { Color::Black } else { Color::White };
                if let Ok(save) = save::read(&row.get::<_, Vec<u8>>(0)?) {
                    record.add(&save.game, side);
                }
            }
            Ok(record)
        })
    }

    /// The latest finished games in which the user chose moves, the newest first.
    pub fn own_games(&self, most: usize) -> Result<Vec<OwnGame>, StoreError> {
        self.read(|database| {
            let mut select = database.prepare(
                "SELECT save FROM games WHERE mine AND result IS NOT NULL ORDER BY added DESC, date DESC",
            )?;
            let saves = select
                .query_map([], |row| Ok(save::read(&row.get::<_, Vec<u8>>(0)?).ok().and_then(OwnGame::of)))?;
            Ok(saves.filter_map(Result::transpose).take(most).collect::<Result<_, _>>()?)
        })
    }
}
