//! What the player writes into a game, and takes out of it.

use crate::app::OpenGame;
use crate::game::{Game, GameInfo, NodeId};
use crate::review::remarks;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notes {
    pub info: GameInfo,
    /// How many moves of the opening were dealt.
    pub given_moves: u32,
    /// The move that the comment is on.
    pub node: NodeId,
    pub comment: String,
}

impl Notes {
    pub fn of(game: &Game, node: NodeId) -> Notes {
        let comment = remarks(game, node);
        Notes { info: game.info().clone(), given_moves: game.conditions().given_moves, node, comment }
    }

    pub(super) fn write_to(self, open: &mut OpenGame) {
        let old = Notes::of(&open.game, self.node);
        if self == old || self.node.index() >= open.game.nodes().len() {
            return;
        }
        if self.comment != old.comment {
            open.game.rewrite_comment(self.node, &open.game.drawing(self.node).join(self.comment.trim()));
        }
        open.game.rewrite_info(self.info);
        open.game.rewrite_given_moves(self.given_moves);
        open.edits += 1;
    }
}

/// The first move of the innermost variation that the cursor is in.
pub(super) fn variation(open: &OpenGame) -> Option<NodeId> {
    let game = &open.game;
    let begins = |&node: &NodeId| {
        game.parent(node)
            .is_some_and(|parent| open.is_on_main_line(parent) || game.children(parent).next() != Some(node))
    };
    game.ancestry(game.cursor()).take_while(|&node| !open.is_on_main_line(node)).find(begins)
}
