//! The table of games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::database::Store;
use super::error::{StoreError, StoreFault};
use super::labels::{content_id, is_mine, name_players, own_side};
use super::listed::Listed;
use super::merge::merge;
use crate::board::{ByColor, Color};
use crate::format::save::{self, Save};
use crate::game::{Game, GameId, GameInfo, Identity, Origin};

impl Store {
    pub fn has_games(&self) -> Result<bool, StoreError> {
        let query = "SELECT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM volumes)";
        self.read(|database| Ok(database.query_row(query, [], |row| row.get(0))?))
    }

    /// The user's games, newest first.
    pub fn list(&self) -> Result<Vec<Listed>, StoreError> {
        let zone = TimeZone::system();
        self.read(|database| {
            let mut select = database.prepare(
                "SELECT id, added, origin, source, mine, side, black_name, white_name, event, date, moves, position, result
                 FROM games ORDER BY added DESC",
            )?;
            select.query_and_then([], |row| listed(row, &zone).ok_or(StoreFault::Damaged))?.collect()
        })
    }

    pub fn game(&self, id: GameId) -> Result<Save, StoreError> {
        self.read(|database| stored(database, id))
    }

    /// Returns the game, unless it could not be read. Keeping that again undoes this.
    pub fn delete(&mut self, id: GameId) -> Result<Option<Save>, StoreError> {
        // A state that is still on its way would bring it back.
        self.take_in_inbox()?;
        self.write(|database| {
            let save = stored(database, id).ok();
            database.execute("DELETE FROM games WHERE id = ?", [id.0])?;
            Ok(save)
        })
    }

    /// Notes which side was the user's, in a game from elsewhere.
    pub fn claim(&mut self, id: GameId, side: Option<Color>) -> Result<(), StoreError> {
        self.write(|database| {
            let Save { mut game, players } = stored(database, id)?;
            game.conditions_mut().claimed_side = side;
            write_row(database, &game, &players)
        })
    }
}

fn stored(database: &Connection, id: GameId) -> Result<Save, StoreFault> {
    stored_bytes(database, id)?.and_then(|bytes| save::read(&bytes).ok()).ok_or(StoreFault::BadGame)
}

fn listed(row: &Row, zone: &TimeZone) -> Option<Listed> {
    let text = |column: &str| row.get::<_, String>(column).ok();
    let result: Option<i32> = row.get("result").ok()?;
    let side_of = |sign: Option<i32>| Color::BOTH.into_iter().find(|side| sign == Some(side.sign()));
    let added = Timestamp::from_second(row.get("added").ok()?).ok()?;
    Some(Listed {
        identity: Identity {
            id: GameId(row.get("id").ok()?),
            added,
            origin: Origin::from_parts(row.get("origin").ok()?, text("source")?)?,
        },
        day_added: zone.to_datetime(added).date(),
        mine: row.get("mine").ok()?,
        side: side_of(row.get("side").ok()?),
        info: GameInfo {
            names: ByColor { black: text("black_name")?, white: text("white_name")? },
            event: text("event")?,
            date: text("date")?,
        },
        moves: row.get("moves").ok()?,
        position: text("position")?.parse().ok()?,
        is_finished: result.is_some(),
        winner: side_of(result),
    })
}

fn stored_bytes(database: &Connection, id: GameId) -> Result<Option<Vec<u8>>, StoreFault> {
    let mut select = database.prepare_cached("SELECT save FROM games WHERE id = ?")?;
    Ok(select.query_row([id.0], |row| row.get(0)).optional()?)
}

/// Adds a game that has an identity, or joins it to the state that is there already.
pub(super) fn keep(database: &Connection, Save { mut game, players }: Save) -> Result<(), StoreFault> {
    let identity = game.identity().ok_or(StoreFault::BadGame)?.clone();
    if let Some(stored) = stored_bytes(database, identity.id)? {
        let merged = save::read(&stored).ok().and_then(|stored| merge(&stored.game, &game));
        match merged.filter(|merged| save::encode(merged, &players).is_ok()) {
            Some(merged) => game = merged,
            // Neither may replace the other, so the new one becomes a game of its own.
            None => game.set_identity(Identity { id: content_id(&game, Some(&players)), ..identity }),
        }
    }
    name_players(&mut game, &players);
    write_row(database, &game, &players)
}

/// Adds a game from elsewhere as the user's, unless they have said which side was theirs already.
pub(super) fn keep_claimed(database: &Connection, save: Save, side: Color) -> Result<(), StoreFault> {
    let id = save.game.identity().ok_or(StoreFault::BadGame)?.id;
    let Save { mut game, players } = stored(database, id).unwrap_or(save);
    game.conditions_mut().claimed_side.get_or_insert(side);
    write_row(database, &game, &players)
}

fn write_row(database: &Connection, game: &Game, players: &ByColor<String>) -> Result<(), StoreFault> {
    let (identity, info, end) = (game.identity().ok_or(StoreFault::BadGame)?, game.info(), game.cursor());
    let (origin, source) = identity.origin.parts();
    let stated = game.stated().filter(|&(node, _)| node == end).map(|(_, result)| result);
    let result = stated.or(game.result()).map(|result| result.winner.map_or(0, Color::sign));
    let mut insert = database.prepare_cached(
        "INSERT INTO games (id, added, origin, source, mine, black_name, white_name, event, date, moves, position,
                            result, save, side)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
         ON CONFLICT (id) DO UPDATE
         SET (mine, black_name, white_name, event, date, moves, position, result, save, side)
             = (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
         WHERE save != ?13",
    )?;
    insert.execute(params![
        identity.id.0,
        identity.added.as_second(),
        origin,
        source,
        is_mine(game, players),
        info.names.black,
        info.names.white,
        info.event,
        info.date,
        game.move_number(end),
        game.position().to_string(),
        result,
        save::encode(game, players).map_err(|_| StoreFault::BadGame)?,
        own_side(game, players).map(Color::sign),
    ])?;
    super::rated::note(database, identity.id, game)
}
