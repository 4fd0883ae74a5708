//! The user's own list of starts, such as XOT, which is kept in the data folder.

use std::path::Path;

use rand::prelude::*;

use crate::board::{Position, Square};
use crate::format::{self, Document, Format};
use crate::game::Game;
use crate::storage::FileError;
use crate::store::write_creating_folder;
use crate::words::message;

const OWN_STARTS: &str = "starts.txt";
/// More moves than this make a game, not a start.
const MOST_MOVES: usize = 40;

fn start(document: &Document, index: usize, path: &Path) -> Result<Game, FileError> {
    let game = document.game(index).map_err(|cause| FileError::of(path, cause))?;
    let is_short = (1..=MOST_MOVES).contains(&game.moves().count()) && !game.final_position().is_over();
    if game.start() == Position::START && is_short {
        Ok(game)
    } else {
        Err(FileError::of(path, message!("starts-unfit", number = index + 1, most = MOST_MOVES)))
    }
}

/// Copies a list in any format, if all of it can be played on from. Returns how many starts it has.
pub(super) fn take_in(path: &Path, folder: &Path) -> Result<usize, FileError> {
    let document = format::open(path)?;
    if let Some(lost) = document.unread().iter().find(|line| line.is_loss()) {
        return Err(FileError::of(path, lost));
    }
    let games = (0..document.game_count()).map(|index| start(&document, index, path));
    let games = games.collect::<Result<Vec<_>, _>>()?;
    let written = format::write(Format::Transcript, &games).map_err(|cause| FileError::of(path, cause))?;
    write_creating_folder(&folder.join(OWN_STARTS), &written.bytes).map(|()| games.len())
}

pub(super) fn deal(folder: &Path, seed: u64) -> Result<Vec<Square>, FileError> {
    let path = folder.join(OWN_STARTS);
    let document = format::open(&path)?;
    let index = StdRng::seed_from_u64(seed).random_range(0..document.game_count().max(1));
    Ok(start(&document, index, &path)?.moves().collect())
}
