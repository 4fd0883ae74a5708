//! The WTHOR database of the Fédération Française d'Othello: a file of games for each year, and two tables
//! of names.

use std::path::Path;
use std::sync::Arc;

use encoding_rs::WINDOWS_1252;

use super::error::{Doubt, Fault, FileFault};
use super::limits::MAX_GAMES;
use super::record::Record;
use super::text::known;
use crate::board::{ByColor, Position, Square};
use crate::game::{Ending, GameInfo, GameResult};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;
/// A short game is padded with zeros, or by Edax with 92.
const PADDING: [u8; 2] = [0, 92];

/// The extensions of the table of players and the table of tournaments.
const TABLE_EXTENSIONS: [&str; 2] = ["jou", "trn"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    players: Arc<[String]>,
    tournaments: Arc<[String]>,
}

impl Names {
    /// Tables only ever grow, so of two the longer is the newer.
    pub fn newest(self, other: Names) -> Names {
        let longer = |a: Arc<[String]>, b: Arc<[String]>| if a.len() >= b.len() { a } else { b };
        Names {
            players: longer(self.players, other.players),
            tournaments: longer(self.tournaments, other.tournaments),
        }
    }

    /// The names in one file, if its name is that of a table.
    pub fn of_file(name: &Path, bytes: &[u8]) -> Names {
        match name.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == TABLE_EXTENSIONS[0] => Names::new(bytes, &[]),
            Some(extension) if extension == TABLE_EXTENSIONS[1] => Names::new(&[], bytes),
            _ => Names::default(),
        }
    }

    pub fn new(players: &[u8], tournaments: &[u8]) -> Names {
        let table = |bytes: &[u8], width| {
            let names =
                bytes.get(HEADER_BYTES..).filter(|_| matches(bytes)).unwrap_or_default().chunks_exact(width);
            let texts = names.map(|name| {
                WINDOWS_1252
                    .decode_without_bom_handling(name.split(|&byte| byte == 0).next().unwrap_or(name))
                    .0
            });
            texts.map(|name| known(name.trim())).collect()
        };
        Names { players: table(players, PLAYER_BYTES), tournaments: table(tournaments, TOURNAMENT_BYTES) }
    }
}

pub(crate) fn has_table_extension(name: &Path) -> bool {
    name.extension().is_some_and(|found| TABLE_EXTENSIONS.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// There is no magic number. A file begins with its date, whose century is a control code in any text, or
/// else its length has to fit its count of games exactly.
pub(super) fn matches(bytes: &[u8]) -> bool {
    bytes.first_chunk::<HEADER_BYTES>().is_some_and(|header| {
        let dated = matches!(header, [19..=21, _, 0..=12, 0..=31, ..]) && header[7] == 0;
        dated
            || (game_count(header) > 0
                && game_count(header).checked_mul(GAME_BYTES) == Some(bytes.len() - HEADER_BYTES))
    })
}

fn game_count(header: &[u8; HEADER_BYTES]) -> usize {
    u32::from_le_bytes(header.as_chunks().0[1]) as usize
}

fn word(bytes: &[u8], offset: usize) -> usize {
    u16::from_le_bytes([bytes[offset], bytes[offset + 1]]).into()
}

/// A file of games, kept as its bytes.
#[derive(Debug)]
pub(super) struct Games {
    bytes: Vec<u8>,
    names: Names,
    year: String,
    /// How many games the header says there are.
    promised: usize,
}

impl Games {
    pub fn new(bytes: Vec<u8>, names: Names) -> Result<Games, FileFault> {
        let header = bytes.first_chunk::<HEADER_BYTES>().ok_or(FileFault::NoGames)?;
        let promised = game_count(header);
        match (header[12], header[13]) {
            _ if promised == 0 && word(header, 8) > 0 => return Err(FileFault::NameTable),
            (0 | 8, 0) => {}
            (0 | 8, _) => return Err(FileFault::Solitaire),
            (size, _) => return Err(Fault::BoardSize(size.to_string()).into()),
        }
        let year =
            Some(word(header, 10)).filter(|&year| year > 0).map(|year| year.to_string()).unwrap_or_default();
        let games = Games { bytes, names, year, promised };
        if games.whole().len() > MAX_GAMES { Err(FileFault::TooManyGames) } else { Ok(games) }
    }

    fn whole(&self) -> &[[u8; GAME_BYTES]] {
        self.bytes[HEADER_BYTES..].as_chunks().0
    }

    /// What a truncated file lacks counts as one more game, which is refused.
    pub fn count(&self) -> usize {
        let is_cut = !(self.bytes.len() - HEADER_BYTES).is_multiple_of(GAME_BYTES);
        self.whole().len() + usize::from(is_cut || self.whole().len() < self.promised)
    }

    /// Says so if the tables lack names that the games refer to.
    pub fn missing_names(&self) -> Option<Doubt> {
        let Names { players, tournaments } = &self.names;
        let lacks_a_name = |game: &&[u8; GAME_BYTES]| {
            word(*game, 0) >= tournaments.len() || word(*game, 2).max(word(*game, 4)) >= players.len()
        };
        match self.whole().iter().filter(lacks_a_name).count() {
            0 => None,
            _ if players.is_empty() || tournaments.is_empty() => Some(Doubt::NoNameTables),
            games => Some(Doubt::OldNameTables { games }),
        }
    }

    pub fn record(&self, index: usize) -> Record {
        match self.whole().get(index) {
            Some(game) => parse_game(game, &self.names, &self.year),
            None => Record::refused(Fault::Truncated { promised: self.promised, whole: self.whole().len() }),
        }
    }
}

fn parse_game(bytes: &[u8; GAME_BYTES], names: &Names, year: &str) -> Record {
    let name = |table: &[String], offset| table.get(word(bytes, offset)).cloned().unwrap_or_default();
    let players = ByColor { black: name(&names.players, 2), white: name(&names.players, 4) };
    let mut record = Record {
        info: GameInfo { names: players, event: name(&names.tournaments, 0), date: year.to_owned() },
        start: Some(Position::START),
        stated: (bytes[6] <= 64)
            .then(|| GameResult::by_margin(2.0 * f64::from(bytes[6]) - 64.0, Ending::Score)),
        ..Record::default()
    };
    let codes = &bytes[8..];
    let length = codes.iter().rposition(|code| !PADDING.contains(code)).map_or(0, |last| last + 1);
    record.plies.reserve_exact(length);
    for code in &codes[..length] {
        match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => record.push(square.into(), None),
            None => record.refuse_move(&format!("byte {code}")),
        }
    }
    record
}
