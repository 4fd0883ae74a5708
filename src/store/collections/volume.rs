//! One volume: how it is filled, written and read.

use std::collections::HashMap;

use bincode::config::{self, Config};
use bincode::{Decode, Encode};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::filter::year_of;
use super::key::{Key, NO_KEY, Trail};
use crate::board::{ByColor, Color, Position, Square};
use crate::format::save;
use crate::game::{Conditions, Ending, Game, GameInfo, GameResult};
use crate::store::error::StoreFault;

/// Small enough that writing one holds up no other program, and that its texts have 16-bit numbers.
const MOST_GAMES: usize = 4096;
const MOST_BYTES: usize = 4 << 20;

/// The sheets from 0 to 64 hold keys.
const LIST_SHEET: usize = 100;
const GAMES_SHEET: usize = 101;

/// What a list shows of each game.
#[derive(Debug, Default, Encode, Decode)]
pub(super) struct List {
    pub texts: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, Encode, Decode)]
pub(super) struct Row {
    pub fingerprint: u64,
    /// Indices of texts: Black, White, the event and the date.
    pub texts: [u16; 4],
    /// 0 if it is not known.
    pub year: u16,
    /// 1 if Black won, -1 if White did, and 0 for a draw.
    pub result: Option<i8>,
    /// In whole discs.
    pub margin: Option<u8>,
}

#[derive(Encode, Decode)]
enum Body {
    /// From the usual start, with nothing to it but its row. The flag says that its file stated the result.
    Moves(Vec<u8>, bool),
    Save(Vec<u8>),
}

fn encoding() -> impl Config {
    config::standard().with_fixed_int_encoding().with_limit::<{ 512 << 20 }>()
}

impl Row {
    pub fn result(&self) -> Option<GameResult> {
        let winner = Color::BOTH.into_iter().find(|side| self.result == Some(side.sign() as i8));
        self.result.map(|_| GameResult { winner, margin: self.margin.map(f64::from), ending: Ending::Score })
    }
}

impl List {
    pub fn texts_of(&self, row: &Row) -> [&str; 4] {
        row.texts.map(|index| self.texts[usize::from(index)].as_str())
    }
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

    fn game(&self, list: &List, row: &Row) -> Option<Game> {
        let (squares, is_stated) = match self {
            Body::Save(bytes) => return save::read(bytes).ok().map(|save| save.game),
            Body::Moves(squares, is_stated) => (squares, *is_stated),
        };
        let mut game = Game::default();
        squares.iter().try_for_each(|&index| game.play(Square::from_index(index)?).ok())?;
        let [black, white, event, date] = list.texts_of(row).map(str::to_owned);
        *game.info_mut() = GameInfo { names: ByColor { black, white }, event, date };
        if is_stated {
            game.state_result(game.cursor(), row.result()?);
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
    pub fn add(&mut self, game: &Game, trail: Trail, fingerprint: u64) -> bool {
        let (info, result) = (game.info(), game.recorded_result());
        let row = Row {
            fingerprint,
            texts: [&info.names.black, &info.names.white, &info.event, &info.date]
                .map(|text| self.index_of(text)),
            year: year_of(&info.date).unwrap_or(0),
            result: result.map(|result| result.winner.map_or(0, Color::sign) as i8),
            margin: result.and_then(|result| result.margin).map(|margin| margin.round() as u8),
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

    pub fn write(&self, database: &Connection, collection: i64) -> Result<(), StoreFault> {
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
        let latest: Option<i64> = database.query_row("SELECT max(id) FROM volumes", [], |row| row.get(0))?;
        let id = (Timestamp::now().as_nanosecond() as i64).max(latest.map_or(0, |id| id + 1));
        database.execute("INSERT INTO volumes VALUES (?, ?, ?)", [id, collection, sheets.len() as i64])?;
        let mut insert = database.prepare_cached("INSERT INTO sheets VALUES (?, ?, ?)")?;
        for (sheet, content) in sheets {
            insert.execute(params![id, sheet as i64, content])?;
        }
        Ok(())
    }
}

fn read_sheet(database: &Connection, volume: i64, sheet: usize) -> Result<Option<Vec<u8>>, StoreFault> {
    let mut select = database.prepare_cached("SELECT content FROM sheets WHERE volume = ? AND sheet = ?")?;
    Ok(select.query_row([volume, sheet as i64], |row| row.get(0)).optional()?)
}

fn decoded<T: Decode<()>>(bytes: &[u8]) -> Option<T> {
    bincode::decode_from_slice(bytes, encoding()).ok().map(|(value, _)| value)
}

pub(super) fn read_list(database: &Connection, volume: i64) -> Result<List, StoreFault> {
    let is_sound = |list: &List| {
        list.rows.iter().flat_map(|row| row.texts).all(|index| usize::from(index) < list.texts.len())
    };
    let list = read_sheet(database, volume, LIST_SHEET)?.and_then(|bytes| decoded(&bytes));
    list.filter(is_sound).ok_or(StoreFault::Damaged)
}

/// One for each game, or none if no game has a position with so many empty squares.
pub(super) fn read_keys(database: &Connection, volume: i64, empties: usize) -> Result<Vec<Key>, StoreFault> {
    let bytes = read_sheet(database, volume, empties)?.unwrap_or_default();
    Ok(bytes.as_chunks().0.iter().map(|&key| Key::from_le_bytes(key)).collect())
}

/// The games of a volume, not yet replayed.
pub(super) struct Bodies(Vec<Body>);

impl Bodies {
    pub fn read(database: &Connection, volume: i64) -> Result<Bodies, StoreFault> {
        let bodies = read_sheet(database, volume, GAMES_SHEET)?.and_then(|bytes| decoded(&bytes));
        bodies.map(Bodies).ok_or(StoreFault::BadGame)
    }

    pub fn game(&self, list: &List, index: usize) -> Result<Game, StoreFault> {
        let found = self.0.get(index).zip(list.rows.get(index));
        found.and_then(|(body, row)| body.game(list, row)).ok_or(StoreFault::BadGame)
    }
}

/// After a rescue. A volume that lacks a sheet would give wrong counts, and keep its games from being imported again.
pub(in crate::store) fn drop_incomplete_volumes(database: &Connection) -> Result<(), StoreFault> {
    Ok(database.execute_batch(
        "DELETE FROM volumes WHERE collection NOT IN (SELECT id FROM collections)
                                OR sheets != (SELECT count(*) FROM sheets WHERE volume = volumes.id);
         DELETE FROM sheets WHERE volume NOT IN (SELECT id FROM volumes);
         DELETE FROM collections WHERE id NOT IN (SELECT collection FROM volumes)",
    )?)
}
