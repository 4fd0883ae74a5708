//! The names of openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::board::{Position, Square};
use crate::game::{Game, NodeId};

const LIST: &str = include_str!("../../assets/openings.txt");

static NAMES: LazyLock<HashMap<Position, &str>> = LazyLock::new(|| {
    let named = LIST.lines().filter_map(|line| {
        let (moves, name) = line.split_once(' ')?;
        let play =
            |position: Position, name: &[u8; 2]| position.play(Square::from_ascii(name[0], name[1])?).ok();
        let end = moves.as_bytes().as_chunks().0.iter().try_fold(Position::START, play)?;
        (!moves.starts_with('#')).then(|| (end.canonical(), name))
    });
    named.collect()
});

/// The last named position on the way to a node, in any orientation and by any order of moves.
pub(crate) fn name(game: &Game, node: NodeId) -> Option<&'static str> {
    game.ancestry(node).find_map(|node| NAMES.get(&game.position_at(node).canonical()).copied())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::squares;

    #[test]
    fn every_line_is_legal_and_has_a_position_of_its_own() {
        assert_eq!(NAMES.len(), LIST.lines().filter(|line| !line.starts_with('#')).count());
    }

    #[test]
    fn names_hold_under_symmetry_and_transposition() {
        let named = |moves| {
            let game = Game::of(squares(moves));
            name(&game, game.cursor())
        };
        assert_eq!(named("f5"), None);
        assert_eq!(named("c4e3f6e6f5"), Some("Tiger"));
        assert_eq!(named("f5d6c3d3c4b5"), Some("Tiger"));
        assert_eq!(named("f5d6c4d3c3"), Some("Tiger"));
    }
}
