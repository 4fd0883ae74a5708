//! The table of rated games.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use super::database::Store;
use crate::game::{Game, GameId, Outcome};
use crate::library::{StoreError, StoreFault};
use crate::player::RatedGame;

impl Store {
    /// All rated games, oldest first. Deleted games are included.
    pub fn rated_games(&self) -> Result<Vec<RatedGame>, StoreError> {
        self.read(|database| {
            let mut select = database.prepare_cached("SELECT * FROM rated_games ORDER BY began, game")?;
            select.query_and_then([], |row| rated_game(row).ok_or(StoreFault::Damaged))?.collect()
        })
    }
}

fn rated_game(row: &Row) -> Option<RatedGame> {
    let half_points: Option<u8> = row.get("half_points").ok()?;
    Some(RatedGame {
        id: GameId(row.get("game").ok()?),
        began: Timestamp::from_second(row.get("began").ok()?).ok()?,
        opponent: row.get("opponent").ok()?,
        opponent_rating: row.get("opponent_rating").ok()?,
        outcome: Outcome::ALL.into_iter().find(|&outcome| Some(outcome as u8) == half_points),
    })
}

/// Follows a game until it has an outcome, which then stands.
pub(super) fn note(database: &Connection, id: GameId, game: &Game) -> Result<(), StoreFault> {
    database
        .prepare_cached("DELETE FROM rated_games WHERE game = ? AND half_points IS NULL")?
        .execute([id.0])?;
    if let Some(RatedGame { began, opponent, opponent_rating, outcome, .. }) = RatedGame::of(game) {
        let half_points = outcome.map(|outcome| outcome as u8);
        database
            .prepare_cached("INSERT OR IGNORE INTO rated_games VALUES (?, ?, ?, ?, ?)")?
            .execute(params![id.0, began.as_second(), opponent, opponent_rating, half_points])?;
    }
    Ok(())
}

/// Adds the rated games of a backup. An outcome stands, on whichever side it is known.
pub(super) fn join(database: &Connection, games: &[RatedGame]) -> Result<(), StoreFault> {
    let mut insert = database.prepare(
        "INSERT INTO rated_games SELECT ?1, ?2, ?3, ?4, ?5
         WHERE ?5 IS NOT NULL OR NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)
         ON CONFLICT (game) DO UPDATE SET half_points = coalesce(half_points, ?5)",
    )?;
    for RatedGame { id, began, opponent, opponent_rating, outcome } in games {
        let half_points = outcome.map(|outcome| outcome as u8);
        insert.execute(params![id.0, began.as_second(), opponent, opponent_rating, half_points])?;
    }
    Ok(())
}
