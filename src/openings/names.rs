//! The names of openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::board::{Position, Square};
use crate::game::{Game, NodeId};
use crate::portable::{decode_fixed_text, portable_as};
use crate::words::{Message, message};

const LIST: &str = include_str!("../../assets/openings.txt");

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub name: &'static str,
    /// Its moves, turned so that they begin with f5.
    pub moves: Vec<Square>,
}

/// What a position has to do with a named opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    Is(&'static str),
    /// It is on the way there, and no name comes sooner.
    LeadsTo(&'static str),
}

static ALL: LazyLock<Vec<Named>> = LazyLock::new(|| {
    let named = LIST.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let (moves, name) = line.split_once(' ')?;
        let squares =
            moves.as_bytes().as_chunks().0.iter().map(|&[letter, digit]| Square::from_ascii(letter, digit));
        Some(Named { name, moves: squares.collect::<Option<_>>()? })
    });
    let mut all: Vec<_> = named.collect();
    all.sort_by_key(|named| named.moves.len());
    all
});

static NAMINGS: LazyLock<HashMap<Position, Naming>> = LazyLock::new(|| {
    let mut namings = HashMap::new();
    for Named { name, moves } in ALL.iter() {
        let mut position = Position::START;
        for (&square, number) in moves.iter().zip(1..) {
            position = position.advance(square);
            if number == moves.len() {
                namings.insert(position.canonical(), Naming::Is(name));
            } else if number > 1 {
                namings.entry(position.canonical()).or_insert(Naming::LeadsTo(name));
            }
        }
    }
    namings
});

/// What the player's language calls an opening.
pub(crate) fn called(name: &str) -> Message {
    message!("opening-name", key = name.replace(' ', "-").replace(['\'', '.'], ""), name)
}

/// All named openings, the shortest first.
pub(crate) fn all_named() -> &'static [Named] {
    &ALL
}

pub(super) fn naming(position: Position) -> Option<Naming> {
    NAMINGS.get(&position.canonical()).copied()
}

/// The last named one of some positions, which are given from the last to the first.
pub(super) fn last_name(mut positions: impl Iterator<Item = Position>) -> Option<&'static str> {
    positions.find_map(|position| if let Naming::Is(name) = naming(position)? { Some(name) } else { None })
}

/// The last named position on the way to a node, in any orientation and by any order of moves.
pub(crate) fn name(game: &Game, node: NodeId) -> Option<&'static str> {
    last_name(game.ancestry(node).map(|node| game.position_at(node)))
}

portable_as!(
    Naming,
    |naming| match *naming {
        Naming::Is(name) => (true, name),
        Naming::LeadsTo(name) => (false, name),
    },
    |decoder| match bool::decode(decoder)? {
        true => Naming::Is(decode_fixed_text(decoder)?),
        false => Naming::LeadsTo(decode_fixed_text(decoder)?),
    }
);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::{after, squares};

    #[test]
    fn every_line_is_legal_and_has_a_position_of_its_own() {
        assert_eq!(all_named().len(), LIST.lines().filter(|line| !line.starts_with('#')).count());
        for named in all_named() {
            assert_eq!(naming(Game::of(named.moves.clone()).position()), Some(Naming::Is(named.name)));
        }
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
        assert_eq!(named("f5d6c5f4e3"), Some("Rabbit"));
        assert_eq!(naming(after("f5d6c3d3")), Some(Naming::LeadsTo("Tiger")));
    }
}
