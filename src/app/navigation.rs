//! Moving the cursor through the tree.

use crate::game::{Game, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Go {
    /// To the last human decision, and the game goes on from there.
    Undo,
    Redo,
    /// One move, and the computer waits.
    Back,
    Forward,
    Start,
    End,
    PreviousVariation,
    NextVariation,
    PreviousMistake,
    NextMistake,
    To(NodeId),
}

impl Go {
    /// Where it leads in any game, unless it goes nowhere. Undo and redo are single moves, and there are no
    /// mistakes, until an activity knows better.
    pub(super) fn target(self, game: &Game) -> Option<NodeId> {
        let cursor = game.cursor();
        let target = match self {
            Go::Undo | Go::Back => game.parent(cursor),
            Go::Redo | Go::Forward => game.chosen_child(cursor),
            Go::Start => Some(NodeId::ROOT),
            Go::End => Some(game.end()),
            Go::PreviousVariation => other_variation(game, false),
            Go::NextVariation => other_variation(game, true),
            Go::PreviousMistake | Go::NextMistake => None,
            Go::To(node) => Some(node).filter(|node| node.index() < game.nodes().len()),
        };
        target.filter(|&target| target != cursor)
    }
}

/// The neighbouring branch of the nearest fork: behind the cursor, or else just ahead of it.
fn other_variation(game: &Game, next: bool) -> Option<NodeId> {
    let ahead = game.chosen_child(game.cursor());
    let mut forks =
        game.ancestry(game.cursor()).take(1).chain(ahead).chain(game.ancestry(game.cursor()).skip(1));
    forks.find_map(|node| {
        let siblings: Vec<_> = game.children(game.parent(node)?).collect();
        let place = siblings.iter().position(|&sibling| sibling == node).filter(|_| siblings.len() > 1)?;
        Some(siblings[(place + if next { 1 } else { siblings.len() - 1 }) % siblings.len()])
    })
}
