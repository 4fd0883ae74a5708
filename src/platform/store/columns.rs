//! What the table of games derives from each save, and the walk over all saves that derives it again.

use rusqlite::Connection;

use crate::board::{ByColor, Color};
use crate::format::save::{self, Save};
use crate::game::Controller;
use crate::library::{Players, StoreFault};

pub(super) fn players_to_json(Players(players): &Players) -> String {
    let lists = Color::BOTH.map(|side| players[side].iter().map(Controller::as_str).collect::<Vec<_>>());
    serde_json::json!(lists).to_string()
}

pub(super) fn players_from_json(text: &str) -> Option<Players> {
    let lists: [Vec<String>; 2] = serde_json::from_str(text).ok()?;
    let [black, white] = lists.map(|list| list.iter().map(|player| player.as_str().into()).collect());
    Some(Players(ByColor { black, white }))
}

/// Fills the column of players for the games of a store that had no such column.
pub(super) fn fill_players(database: &Connection) -> Result<(), StoreFault> {
    let mut found = Vec::new();
    for_each_game(database, |Save { game, players }| {
        found.extend(game.identity().map(|it| (players_to_json(&Players::of(&game, &players)), it.id.0)));
        Ok(())
    })?;
    let mut update = database.prepare("UPDATE games SET players = ? WHERE id = ?")?;
    found.into_iter().try_for_each(|row| Ok(update.execute(row).map(drop)?))
}

/// Calls `visit` with each of the user's games that can be read.
pub(super) fn for_each_game(
    database: &Connection,
    mut visit: impl FnMut(Save) -> Result<(), StoreFault>,
) -> Result<(), StoreFault> {
    let mut select = database.prepare("SELECT save FROM games")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        save::read(&row.get::<_, Vec<u8>>(0)?).map_or(Ok(()), &mut visit)?;
    }
    Ok(())
}
