//! Carries uninterpreted tags from one format to another, where both have a name for the same thing.

use crate::game::{Dialect, Tag};

/// The names in GGF, SGF and PGN.
const EQUIVALENTS: [[Option<&str>; 3]; 5] = [
    [Some("RB"), Some("BR"), Some("BlackElo")],
    [Some("RW"), Some("WR"), Some("WhiteElo")],
    [None, Some("RO"), Some("Round")],
    [None, Some("PC"), Some("Site")],
    [None, Some("AN"), Some("Annotator")],
];

/// What a tag is called in a format, if that has a name for it.
pub(super) fn name_in(dialect: Dialect, tag: &Tag) -> Option<&str> {
    let column = |dialect| match dialect {
        Dialect::Ggf => 0,
        Dialect::Sgf => 1,
        Dialect::Pgn => 2,
    };
    if tag.dialect == dialect {
        return Some(&tag.name);
    }
    // NBoard refuses a game whose rating is not a number.
    if dialect == Dialect::Ggf && !tag.value.bytes().all(|sign| sign.is_ascii_digit() || sign == b'.') {
        return None;
    }
    let is_it = |name: &str| name.eq_ignore_ascii_case(&tag.name);
    EQUIVALENTS.iter().find(|names| names[column(tag.dialect)].is_some_and(is_it))?[column(dialect)]
}

/// Whether a tag says only where the game was played, and the event says the same.
pub(super) fn repeats_event(tag: &Tag, event: &str) -> bool {
    tag.value == event && name_in(Dialect::Sgf, tag) == Some("PC")
}
