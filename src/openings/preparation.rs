//! The user's lines as positions, so that they are known by any order of moves and in any orientation.

use std::collections::HashMap;

use bincode::{Decode, Encode};

use super::own_line::{OwnLine, from_f5, moves_to};
use crate::board::{ByColor, Color, Position, Square, Squares};
use crate::game::{Game, NodeId};
use crate::words::{Message, Phrase, line, message};

/// For each colour that the user has, the positions that follow each one. All are [canonical](Position::canonical).
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Preparation(ByColor<HashMap<Position, Vec<Position>>>);

/// Where a game was last in the user's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    node: NodeId,
    /// The colour of the lines.
    side: Color,
    /// The number of the move at the node.
    number: u32,
    way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    Forgotten {
        played: Square,
        prepared: Squares,
    },
    /// The opponent left the lines with this move.
    Surprised(Square),
    FollowedToTheEnd,
}

impl Preparation {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a OwnLine>) -> Preparation {
        let mut all = Preparation::default();
        for line in lines {
            let known = &mut all.0[line.side()];
            let positions: Vec<_> = line.positions().into_iter().map(Position::canonical).collect();
            for (index, &position) in positions.iter().enumerate() {
                let sequels = known.entry(position).or_default();
                sequels.extend(positions.get(index + 1).filter(|next| !sequels.contains(next)));
            }
        }
        all
    }

    /// The moves, of whoever is to move, that stay in the lines for a side.
    pub fn moves(&self, side: Color, position: Position) -> Squares {
        let Some(sequels) = self.0[side].get(&position.canonical()) else { return Squares::NONE };
        position
            .legal_moves()
            .filter(|&square| sequels.contains(&position.advance(square).canonical()))
            .collect()
    }

    /// Finds where a game left the user's lines. It did not if the side has none, if the opening was dealt, or if it
    /// ends within them.
    pub fn departure(&self, side: Color, game: &Game, end: NodeId) -> Option<Departure> {
        let is_known =
            |&(_, node): &(NodeId, NodeId)| self.0[side].contains_key(&game.position_at(node).canonical());
        if game.conditions().given_moves > 0 || is_known(&(end, end)) {
            return None;
        }
        let (next, node) = game.ancestry(end).zip(game.ancestry(end).skip(1)).find(is_known)?;
        let (position, played) = game.placement(next)?;
        let way = match self.moves(side, position) {
            Squares::NONE => Way::FollowedToTheEnd,
            prepared if position.side_to_move() == side => Way::Forgotten { played, prepared },
            _ => Way::Surprised(played),
        };
        Some(Departure { node, side, number: game.move_number(node), way })
    }
}

impl Departure {
    /// The game's moves up to the departure, from the usual start.
    pub fn moves(&self, game: &Game) -> Vec<Square> {
        let moves = moves_to(game, self.node);
        // A mirrored start has to be turned.
        if game.start() == Position::START {
            moves
        } else {
            from_f5(game.start(), &moves).unwrap_or_default()
        }
    }
}

impl Phrase for Departure {
    fn phrase(&self) -> Message {
        let (side, number) = (self.side, self.number + 1);
        match self.way {
            Way::Forgotten { played, prepared } => {
                message!("preparation-forgotten", side, number, played, prepared = line(prepared))
            }
            Way::Surprised(played) => {
                message!("preparation-surprised", side, opponent = !side, number, played)
            }
            Way::FollowedToTheEnd => message!("preparation-followed", side, number = self.number),
        }
    }
}
