//! The moves of a game that the user chose, which their habits are made of.

use bincode::{Decode, Encode};

use crate::board::{Color, Position, Square};
use crate::format::save::Save;
use crate::game::{Controller, Game, NodeId};

#[derive(Clone, Debug, Encode, Decode)]
pub(crate) struct OwnGame {
    pub save: Save,
    pub moves: Vec<NodeId>,
}

impl OwnGame {
    /// Returns `None` if none of the game's moves is known to be the user's.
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
    let is_human =
        |side: Color| controllers.is_some_and(|controllers| controllers[side] == Controller::Person);
    let side = position.side_to_move();
    game.conditions().claimed_side == Some(side) || (is_human(side) && !is_human(!side))
}
