//! What the keys and the board mean on any page.

use crate::board::Square;
use crate::game::{Game, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Click(Square),
    Go(Go),
    Hint,
    Swap,
    /// Has the computer move now, or go on after a pause.
    MoveNow,
    PlayFromHere,
    /// Backs out of the innermost thing that is going on.
    Cancel,
    /// The discs have stopped turning, so the next move of the program's may be shown.
    Tick,
}

/// A movement of the pointer over the board. It is a quicker way to do what clicks can do too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    /// The pointer has come to this square with its main button down.
    Drag(Square),
    /// Its second button went down on one square and came up on the other.
    Stroke([Square; 2]),
}

/// A step through the tree of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Go {
    /// Goes back to a person's last decision, from which the game goes on.
    Undo,
    Redo,
    /// Goes back one move, and the computer waits.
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
    /// The node that the step leads to, unless that is where the cursor is. A page that knows the players or the
    /// mistakes has its own rules for undo, redo and the steps to mistakes.
    pub(crate) fn target(self, game: &Game) -> Option<NodeId> {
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
