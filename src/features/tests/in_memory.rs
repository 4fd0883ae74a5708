//! A platform without a disk. Tests that need the rest of it run on the desktop's runtime.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::{Notice, Platform};
use crate::board::{Color, Position, Square};
use crate::format::Document;
use crate::format::save::Save;
use crate::game::{Game, GameId};
use crate::library::{
    Catalogue, CollectionId, Filter, GameRef, ImportWatcher, Imported, Listed, Matches, OwnGame, Players,
    Record, StoreError, own_side,
};
use crate::platform::system::FileError;
use crate::player::{Forfeit, Opinion, OutsideEngine};
use crate::review::Judgement;

/// Its store has the last state of each game, and a file's path is taken for the file's text.
pub(super) struct InMemory<'a> {
    /// A job that is not registered as needing the store gets none, as in a browser.
    pub games: Option<&'a [Save]>,
}

impl InMemory<'_> {
    fn games(&self) -> &[Save] {
        self.games.expect("the job uses the store, so `register` must add it to `Registry::jobs`")
    }
}

impl Platform for InMemory<'_> {
    fn now(&self) -> jiff::ZonedDateTime {
        jiff::ZonedDateTime::default()
    }

    fn list_games(&mut self) -> Result<Vec<Listed>, StoreError> {
        let listed = |Save { game, players }: &Save| Listed {
            identity: game.identity().unwrap().clone(),
            day_added: Default::default(),
            mine: true,
            side: own_side(game, players),
            players: Players::of(game, players),
            info: game.info().clone(),
            moves: game.move_number(game.cursor()),
            position: game.position(),
            is_finished: game.result().is_some(),
            winner: game.result().and_then(|result| result.winner),
        };
        let mut seen = std::collections::HashSet::new();
        Ok(self.games().iter().rev().map(listed).filter(|game| seen.insert(game.identity.id)).collect())
    }

    fn game(&mut self, id: GameId) -> Result<Save, StoreError> {
        Ok(self.games().iter().rfind(|save| save.game.identity().unwrap().id == id).unwrap().clone())
    }

    fn delete_game(&mut self, _: GameId) -> Result<Option<Save>, StoreError> {
        Ok(None)
    }

    fn claim_game(&mut self, _: GameId, _: Option<Color>) -> Result<(), StoreError> {
        Ok(())
    }

    fn own_games(&mut self, _: usize) -> Result<Vec<OwnGame>, StoreError> {
        let last = self.games().last().filter(|save| save.game.result().is_some());
        Ok(last.cloned().and_then(OwnGame::of).into_iter().collect())
    }

    fn own_results(&mut self, _: Position, _: u64) -> Result<BTreeMap<Square, Record>, StoreError> {
        Ok(BTreeMap::new())
    }

    fn verdicts(&mut self, _: &[(Position, Square)], _: bool) -> Result<Vec<Judgement>, StoreError> {
        Ok(Vec::new())
    }

    fn find_imported(&mut self, _: &Filter, _: Option<Position>) -> Result<Matches, StoreError> {
        Ok(Matches::default())
    }

    fn scores(&mut self, _: Position) -> Result<Vec<crate::review::Rating>, StoreError> {
        Ok(Vec::new())
    }

    fn imported_games(&mut self, _: &Catalogue, _: &[GameRef]) -> Result<Vec<Game>, StoreError> {
        Ok(Vec::new())
    }

    fn import(&mut self, _: &[PathBuf], _: &str, _: &mut dyn ImportWatcher) -> Result<Imported, StoreError> {
        unimplemented!()
    }

    fn remove_collection(&mut self, _: CollectionId) -> Result<(), StoreError> {
        unimplemented!()
    }

    fn is_folder(&self, _: &Path) -> bool {
        false
    }

    fn is_ordinary_file(&self, _: &Path) -> bool {
        false
    }

    fn read_games(&self, path: &Path) -> Result<Document, FileError> {
        crate::format::read(path.to_str().unwrap().as_bytes()).map_err(|fault| FileError::of(path, fault))
    }

    fn write_file(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        unimplemented!()
    }

    fn own_starts_path(&self) -> PathBuf {
        PathBuf::from("f5f4g3g6f3g4e3e2")
    }

    fn export_games(&mut self, _: &Path) -> Notice {
        unimplemented!()
    }

    fn back_up(&mut self, _: &Path) -> Notice {
        unimplemented!()
    }

    fn restore(&mut self, _: &Path) -> Notice {
        unimplemented!()
    }

    fn ask_engine(
        &mut self,
        _: &OutsideEngine,
        _: &Game,
        _: &dyn Fn() -> bool,
    ) -> Result<(Opinion, Duration), Forfeit> {
        unimplemented!()
    }
}
