//! One volume: how it is filled, written and read.

use std::collections::HashMap;

use bincode::config::{self, Config};
use bincode::{Decode, Encode};
use rusqlite::{Connection, OptionalExtension, params};

use crate::board::{ByColor, Color, Position, Square};
use crate::format::save;
use crate::game::{Conditions, Game, GameDate, GameInfo, GameResult};
use crate::library::StoreFault;
use crate::library::collections::filter::is_dealt;
use crate::library::collections::fingerprint::Fingerprint;
use crate::library::collections::key::{Key, NO_KEY, Trail};
use crate::library::collections::list::{List, Row};
use crate::platform::system::timestamp;

/// Small enough that writing one holds up no other program, and that its texts have 16-bit numbers.
const MOST_GAMES: usize = 4096;
const MOST_BYTES: usize = 4 << 20;

/// The sheets from 0 to 64 hold keys.
pub(super) const LIST_SHEET: usize = 100;
pub(super) const GAMES_SHEET: usize = 101;

#[derive(Encode, Decode)]
pub(super) enum Body {
    /// A game from the usual start, which has nothing but its moves and its row. The flag says that its file stated
    /// the result.
    Moves(Vec<u8>, bool),
    Save(Vec<u8>),
}

fn encoding() -> impl Config {
    config::standard().with_fixed_int_encoding().with_limit::<{ 512 << 20 }>()
}

impl Body {
    fn of(game: &Game, row: &Row) -> Option<Body> {
        let is_bare = game.start() == Position::START
            && game.nodes().len() == game.moves().count() + 1
            && game.comments().is_empty()
            && game.all_tags().next().is_none()
            && game.nodes().all(|node| game.turn(node).is_none())
            && *game.conditions() == Conditions::default()
            && game.identity().is_none()
            && game.stated().is_none_or(|stated| Some(stated) == row.result().map(|it| (game.end(), it)));
        if is_bare {
            Some(Body::Moves(
                game.moves().map(|square| square.index() as u8).collect(),
                game.stated().is_some(),
            ))
        } else {
            save::encode(game, &ByColor::from_fn(|_| "human".to_owned())).ok().map(Body::Save)
        }
    }

    /// The texts and the result are those of its row.
    pub fn game(&self, texts: [&str; 4], result: Option<GameResult>) -> Option<Game> {
        let (squares, is_stated) = match self {
            Body::Save(bytes) => return save::read(bytes).ok().map(|save| save.game),
            Body::Moves(squares, is_stated) => (squares, *is_stated),
        };
        let mut game = Game::default();
        squares.iter().try_for_each(|&index| game.play(Square::from_index(index)?).ok())?;
        *game.info_mut() = GameInfo::from_fields(texts);
        if is_stated {
            game.state_result(game.cursor(), result?);
        }
        Some(game)
    }
}

/// A volume that is being filled.
#[derive(Default)]
pub(super) struct Draft {
    list: List,
    indices: HashMap<String, u16>,
    bodies: Vec<Body>,
    trails: Vec<Trail>,
    bytes: usize,
}

impl Draft {
    pub fn len(&self) -> usize {
        self.bodies.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= MOST_GAMES || self.bytes >= MOST_BYTES
    }

    /// False if the game is too large for a save.
    pub fn add(&mut self, game: &Game, trail: Trail, id: u64, fingerprint: Fingerprint) -> bool {
        let (info, result) = (game.info(), game.recorded_result());
        let row = Row {
            id,
            fingerprint,
            texts: info.fields().map(|text| self.index_of(text)),
            year: GameDate::of(&info.date).map_or(0, |date| date.year),
            result: result.map(|result| result.winner.map_or(0, Color::sign) as i8),
            margin: result.and_then(|result| result.margin).map(|margin| margin.round() as u8),
            is_dealt: is_dealt(game),
        };
        let Some(body) = Body::of(game, &row) else { return false };
        let (Body::Moves(bytes, _) | Body::Save(bytes)) = &body;
        self.bytes += bytes.len();
        self.list.rows.push(row);
        self.bodies.push(body);
        self.trails.push(trail);
        true
    }

    fn index_of(&mut self, text: &str) -> u16 {
        self.indices.get(text).copied().unwrap_or_else(|| {
            let index = self.list.texts.len() as u16;
            self.bytes += text.len();
            self.list.texts.push(text.to_owned());
            self.indices.insert(text.to_owned(), index);
            index
        })
    }

    /// Writes the draft as the newest volume.
    pub fn write(&self, database: &Connection, collection: i64) -> Result<(), StoreFault> {
        let latest: Option<i64> = database.query_row("SELECT max(id) FROM volumes", [], |row| row.get(0))?;
        let id = (timestamp().as_nanosecond() as i64).max(latest.map_or(0, |id| id + 1));
        self.write_as(database, id, collection)
    }

    pub fn write_as(&self, database: &Connection, id: i64, collection: i64) -> Result<(), StoreFault> {
        let encoded = [
            bincode::encode_to_vec(&self.list, encoding()),
            bincode::encode_to_vec(&self.bodies, encoding()),
        ];
        let mut sheets = Vec::new();
        for (sheet, content) in [LIST_SHEET, GAMES_SHEET].into_iter().zip(encoded) {
            sheets.push((sheet, content.map_err(|_| StoreFault::BadGame)?));
        }
        for empties in (0..=64).filter(|&empties| self.trails.iter().any(|trail| trail.0[empties] != NO_KEY))
        {
            sheets.push((
                empties,
                self.trails.iter().flat_map(|trail| trail.0[empties].to_le_bytes()).collect(),
            ));
        }
        database.execute("INSERT INTO volumes VALUES (?, ?, ?)", [id, collection, sheets.len() as i64])?;
        let mut insert = database.prepare_cached("INSERT INTO sheets VALUES (?, ?, ?, ?)")?;
        for (sheet, content) in sheets {
            insert.execute(params![id, sheet as i64, content, crc32fast::hash(&content)])?;
        }
        Ok(())
    }
}

/// Returns `None` if the sheet does not match its checksum. A sheet that the volume does not have is empty.
fn read_sheet(database: &Connection, volume: i64, sheet: usize) -> Result<Option<Vec<u8>>, StoreFault> {
    let mut select =
        database.prepare_cached("SELECT content, checksum FROM sheets WHERE volume = ? AND sheet = ?")?;
    let found = select.query_row([volume, sheet as i64], |row| Ok(checked_content(row))).optional()?;
    Ok(found.unwrap_or(Some(Vec::new())))
}

fn checked_content(row: &rusqlite::Row) -> Option<Vec<u8>> {
    let content: Vec<u8> = row.get("content").ok()?;
    (row.get("checksum") == Ok(crc32fast::hash(&content))).then_some(content)
}

/// Whether all its sheets are there and match their checksums.
pub(super) fn is_sound(database: &Connection, volume: i64) -> Result<bool, StoreFault> {
    let expected: i64 =
        database.query_row("SELECT sheets FROM volumes WHERE id = ?", [volume], |row| row.get(0))?;
    let mut select = database.prepare_cached("SELECT content, checksum FROM sheets WHERE volume = ?")?;
    let sound = select.query_map([volume], |row| Ok(i64::from(checked_content(row).is_some())))?;
    Ok(sound.sum::<Result<i64, _>>()? == expected)
}

/// Returns `None` unless the bytes are exactly one value.
pub(super) fn decoded<T: Decode<()>>(bytes: &[u8]) -> Option<T> {
    let (value, length) = bincode::decode_from_slice(bytes, encoding()).ok()?;
    (length == bytes.len()).then_some(value)
}

/// Returns `None` if the volume is damaged.
pub(super) fn read_list(database: &Connection, volume: i64) -> Result<Option<List>, StoreFault> {
    let has_its_texts = |list: &List| {
        list.rows.iter().flat_map(|row| row.texts).all(|index| usize::from(index) < list.texts.len())
    };
    Ok(read_sheet(database, volume, LIST_SHEET)?.and_then(|bytes| decoded(&bytes)).filter(has_its_texts))
}

/// One for each game, or none if no game has a position with this many empty squares.
pub(super) fn read_keys(
    database: &Connection,
    volume: i64,
    empties: usize,
) -> Result<Option<Vec<Key>>, StoreFault> {
    let keys = |bytes: Vec<u8>| bytes.as_chunks().0.iter().map(|&key| Key::from_le_bytes(key)).collect();
    Ok(read_sheet(database, volume, empties)?.map(keys))
}

/// The games of a volume, not yet replayed.
pub(super) struct Bodies(Vec<Body>);

impl Bodies {
    pub fn read(database: &Connection, volume: i64) -> Result<Option<Bodies>, StoreFault> {
        Ok(read_sheet(database, volume, GAMES_SHEET)?.and_then(|bytes| decoded(&bytes)).map(Bodies))
    }

    pub fn game(&self, list: &List, index: usize) -> Option<Game> {
        let (body, row) = self.0.get(index).zip(list.rows.get(index))?;
        body.game(list.texts_of(row), row.result())
    }
}

pub(super) fn delete(database: &Connection, volume: i64) -> Result<(), StoreFault> {
    database.execute("DELETE FROM sheets WHERE volume = ?", [volume])?;
    database.execute("DELETE FROM volumes WHERE id = ?", [volume])?;
    Ok(())
}

/// Tidies up after a rescue. A volume that lacks a sheet would give wrong counts, and keep its games from being
/// imported again.
pub(in crate::platform::store) fn drop_incomplete_volumes(database: &Connection) -> Result<(), StoreFault> {
    Ok(database.execute_batch(
        "DELETE FROM volumes WHERE collection NOT IN (SELECT id FROM collections)
                                OR sheets != (SELECT count(*) FROM sheets WHERE volume = volumes.id);
         DELETE FROM sheets WHERE volume NOT IN (SELECT id FROM volumes);
         DELETE FROM collections WHERE id NOT IN (SELECT collection FROM volumes)",
    )?)
}
