//! The one door through which jobs reach the store, files and other programs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::notice::Notice;
use crate::board::{Color, Position, Square};
use crate::format::Document;
use crate::format::save::Save;
use crate::game::{Game, GameId};
use crate::library::{
    Catalogue, CollectionId, Filter, GameRef, ImportWatcher, Imported, Listed, Matches, OwnGame, Record,
    StoreError,
};
use crate::platform::system::FileError;
use crate::player::{Forfeit, Opinion, OutsideEngine};
use crate::review::{Judgement, Rating};

/// Each of a platform's workers has one of these. A call may take as long as the disk does.
pub(crate) trait Platform {
    fn now(&self) -> jiff::ZonedDateTime;

    /// Summaries of the user's games, newest first.
    fn list_games(&mut self) -> Result<Vec<Listed>, StoreError>;
    fn game(&mut self, id: GameId) -> Result<Save, StoreError>;
    /// Returns the game that was deleted, unless it could not be read.
    fn delete_game(&mut self, id: GameId) -> Result<Option<Save>, StoreError>;
    /// Notes which side of a game was the user's.
    fn claim_game(&mut self, id: GameId, side: Option<Color>) -> Result<(), StoreError>;
    /// The latest finished games in which the user chose moves, newest first.
    fn own_games(&mut self, most: usize) -> Result<Vec<OwnGame>, StoreError>;
    /// How the user has fared after each move of a position. The games are read once for each `store_revision`.
    fn own_results(
        &mut self,
        position: Position,
        store_revision: u64,
    ) -> Result<BTreeMap<Square, Record>, StoreError>;
    /// The stored judgements of these moves, made with the transposition table on or off.
    fn verdicts(
        &mut self,
        moves: &[(Position, Square)],
        has_table: bool,
    ) -> Result<Vec<Judgement>, StoreError>;
    /// The stored scores of a position's moves.
    fn scores(&mut self, position: Position) -> Result<Vec<Rating>, StoreError>;

    fn find_imported(&mut self, filter: &Filter, position: Option<Position>) -> Result<Matches, StoreError>;
    fn imported_games(&mut self, catalogue: &Catalogue, games: &[GameRef]) -> Result<Vec<Game>, StoreError>;
    /// Imports each path as a collection named after it. Games played by `own_name` are also added to the user's.
    fn import(
        &mut self,
        paths: &[PathBuf],
        own_name: &str,
        watcher: &mut dyn ImportWatcher,
    ) -> Result<Imported, StoreError>;
    fn remove_collection(&mut self, id: CollectionId) -> Result<(), StoreError>;

    fn is_folder(&self, path: &Path) -> bool;
    /// A pipe or a device is not an ordinary file.
    fn is_ordinary_file(&self, path: &Path) -> bool;
    fn read_games(&self, path: &Path) -> Result<Document, FileError>;
    /// Writes the whole file or nothing.
    fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError>;
    /// Where the user's own list of starting positions is kept.
    fn own_starts_path(&self) -> PathBuf;

    /// Returns a notice of success or failure.
    fn export_games(&mut self, path: &Path) -> Notice;
    /// Returns a notice of success or failure.
    fn back_up(&mut self, path: &Path) -> Notice;
    /// Returns a notice of success or failure.
    fn restore(&mut self, path: &Path) -> Notice;

    /// Asks an outside engine for the move at the end of a game, and returns how long it took too.
    fn ask_engine(
        &mut self,
        engine: &OutsideEngine,
        game: &Game,
        stop: &dyn Fn() -> bool,
    ) -> Result<(Opinion, Duration), Forfeit>;
}
