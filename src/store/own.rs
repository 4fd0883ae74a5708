//! The moves that the user chose, which their habits are made of.

use super::collections::OwnRecord;
use super::database::Store;
use super::error::StoreError;
use crate::board::{Color, Position, Square};
use crate::format::save::{self, Save};
use crate::game::{Game, NodeId};

#[derive(Clone, Debug)]
pub(crate) struct OwnGame {
    pub save: Save,
    pub moves: Vec<NodeId>,
}

impl OwnGame {
    /// `None` if none of its moves is known to be the user's.
    pub fn of(save: Save) -> Option<OwnGame> {
        let game = &save.game;
        let moves: Vec<_> = game.ancestry(game.cursor()).filter(|&node| is_own(game, node)).collect();
        (!moves.is_empty()).then_some(OwnGame { save, moves })
    }

    pub fn placements(&self) -> impl Iterator<Item = (Position, Square)> {
        self.moves.iter().filter_map(|&node| self.save.game.placement(node))
    }
}

/// Between two people at the window, nothing says which of them is the user.
fn is_own(game: &Game, node: NodeId) -> bool {
    let Some((position, _)) = game.chosen_placement(node) else { return false };
    let controllers = game.turn(node).and_then(|turn| turn.controllers.as_ref());
    let is_human = |side: Color| controllers.is_some_and(|controllers| &*controllers[side] == "human");
    let side = position.side_to_move();
    game.conditions().claimed_side == Some(side) || (is_human(side) && !is_human(!side))
}

impl Store {
    pub fn own_record(&self) -> Result<OwnRecord, StoreError> {
        self.read(|database| {
            let mut select = database
                .prepare("SELECT save, side FROM games WHERE side IS NOT NULL AND result IS NOT NULL")?;
            let (mut rows, mut record) = (select.query([])?, OwnRecord::default());
            while let Some(row) = rows.next()? {
                let side =
                    if row.get::<_, i32>(1)? == Color::Black.sign() { Color::Black } else { Color::White };
                if let Ok(save) = save::read(&row.get::<_, Vec<u8>>(0)?) {
                    record.add(&save.game, side);
                }
            }
            Ok(record)
        })
    }

    /// The latest finished games in which the user chose moves, the newest first.
    pub fn own_games(&self, most: usize) -> Result<Vec<OwnGame>, StoreError> {
        self.read(|database| {
            let mut select = database.prepare(
                "SELECT save FROM games WHERE mine AND result IS NOT NULL ORDER BY added DESC, date DESC",
            )?;
            let saves = select
                .query_map([], |row| Ok(save::read(&row.get::<_, Vec<u8>>(0)?).ok().and_then(OwnGame::of)))?;
            Ok(saves.filter_map(Result::transpose).take(most).collect::<Result<_, _>>()?)
        })
    }
}
