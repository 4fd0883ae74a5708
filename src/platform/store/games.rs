//! The table of games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::columns::{players_from_json, players_to_json};
use super::database::Store;
use crate::board::{ByColor, Color};
use crate::format::save::{self, Save};
use crate::game::{Game, GameId, GameInfo, Identity, Origin};
use crate::library::{
    Listed, Players, StoreError, StoreFault, add_automatic_names, content_id, merge, own_side,
    remove_automatic_names,
};
use crate::platform::system::time_zone;

const LIST: &str =
    "SELECT id, added, origin, source, mine, side, players, black_name, white_name, event, date, moves,
                            position, result
                     FROM games ORDER BY added DESC";

impl Store {
    pub fn has_games(&self) -> Result<bool, StoreError> {
        let query = "SELECT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM volumes)";
        self.read(|database| Ok(database.query_row(query, [], |row| row.get(0))?))
    }

    /// The user's games, newest first.
    pub fn list(&self) -> Result<Vec<Listed>, StoreError> {
        let zone = time_zone();
        self.read(|database| {
            let mut select = database.prepare(LIST)?;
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

    /// Notes which side was the user's.
    pub fn claim(&mut self, id: GameId, side: Option<Color>) -> Result<(), StoreError> {
        self.write(|database| {
            let Save { mut game, players } = stored(database, id)?;
            game.conditions_mut().claimed_side = side;
            write_row(database, &game, &players)
        })
    }
}

pub(super) fn stored(database: &Connection, id: GameId) -> Result<Save, StoreFault> {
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
        players: text("players").and_then(|players| players_from_json(&players)).unwrap_or_default(),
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

/// Deletes the rows that a rescue has copied from half a page. One of them would make the whole list unreadable.
pub(super) fn drop_broken_games(database: &Connection) -> Result<(), StoreFault> {
    let broken =
        |row: &Row| Ok(row.get::<_, i64>("id").ok().filter(|_| listed(row, &TimeZone::UTC).is_none()));
    let ids: Vec<_> = database.prepare(LIST)?.query_map([], broken)?.flatten().flatten().collect();
    ids.into_iter()
        .try_for_each(|id| Ok(database.execute("DELETE FROM games WHERE id = ?", [id]).map(drop)?))
}

fn without_automatic_names(Save { mut game, players }: Save) -> Game {
    remove_automatic_names(&mut game, &players);
    game
}

fn stored_bytes(database: &Connection, id: GameId) -> Result<Option<Vec<u8>>, StoreFault> {
    let mut select = database.prepare_cached("SELECT save FROM games WHERE id = ?")?;
    Ok(select.query_row([id.0], |row| row.get(0)).optional()?)
}

/// Adds a game that has an identity, or joins it to the state that is there already.
pub(super) fn keep(database: &Connection, Save { mut game, players }: Save) -> Result<(), StoreFault> {
    let identity = game.identity().ok_or(StoreFault::BadGame)?.clone();
    remove_automatic_names(&mut game, &players);
    if let Some(stored) = stored_bytes(database, identity.id)? {
        let merged =
            save::read(&stored).ok().and_then(|stored| merge(&without_automatic_names(stored), &game));
        match merged.filter(|merged| save::encode(merged, &players).is_ok()) {
            Some(merged) => game = merged,
            // Neither may replace the other, so the new one becomes a game of its own.
            None => game.set_identity(Identity { id: content_id(&game, Some(&players)), ..identity }),
        }
    }
    add_automatic_names(&mut game, &players);
    write_row(database, &game, &players)
}

/// Adds a game from a backup. Where both have changed one name, the state that is here already decides.
pub(super) fn keep_restored(database: &Connection, restored: Save) -> Result<(), StoreFault> {
    let id = restored.game.identity().ok_or(StoreFault::BadGame)?.id;
    let Ok(here) = stored(database, id) else {
        return write_row(database, &restored.game, &restored.players);
    };
    let [theirs, ours] = [&restored, &here].map(|save| without_automatic_names(save.clone()));
    let Some(mut game) = merge(&theirs, &ours) else { return keep(database, restored) };
    let (conditions, ours) = (game.conditions_mut(), here.game.conditions());
    conditions.claimed_side = ours.claimed_side.or(conditions.claimed_side);
    game.set_identity(here.game.identity().ok_or(StoreFault::BadGame)?.clone());
    add_automatic_names(&mut game, &here.players);
    write_row(database, &game, &here.players)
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
    let ((origin, source), movers) = (identity.origin.parts(), Players::of(game, players));
    let stated = game.stated().filter(|&(node, _)| node == end).map(|(_, result)| result);
    let result = stated.or(game.result()).map(|result| result.winner.map_or(0, Color::sign));
    let mut insert = database.prepare_cached(
        "INSERT INTO games (id, added, origin, source, mine, black_name, white_name, event, date, moves, position,
                            result, save, side, players)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
         ON CONFLICT (id) DO UPDATE
         SET (mine, black_name, white_name, event, date, moves, position, result, save, side, players)
             = (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
         WHERE save != ?13",
    )?;
    insert.execute(params![
        identity.id.0,
        identity.added.as_second(),
        origin,
        source,
        movers.has_person() || game.conditions().claimed_side.is_some(),
        info.names.black,
        info.names.white,
        info.event,
        info.date,
        game.move_number(end),
        game.position().to_string(),
        result,
        save::encode(game, players).map_err(|_| StoreFault::BadGame)?,
        own_side(game, players).map(Color::sign),
        players_to_json(&movers),
    ])?;
    super::rated::note(database, identity.id, game)
}
