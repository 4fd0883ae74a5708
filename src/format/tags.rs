//! Carries uninterpreted tags from one format to another, where both have a name for the same thing.

use crate::game::{Dialect, Game, NodeId, Tag};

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

/// PGN's name for a tag if it has one, which makes the tag the same in every format. Otherwise its own.
pub(crate) fn common_tag_name(tag: &Tag) -> &str {
    name_in(Dialect::Pgn, tag).unwrap_or(&tag.name)
}

/// Whether a tag says only where the game was played, and the event says the same.
pub(super) fn repeats_event(tag: &Tag, event: &str) -> bool {
    tag.value == event && name_in(Dialect::Sgf, tag) == Some("PC")
}

/// The round that a game's file gave, or an empty text.
pub(crate) fn round_of(game: &Game) -> &str {
    round_among(game.tags(NodeId::ROOT))
}

pub(super) fn round_among<'a>(tags: impl IntoIterator<Item = &'a Tag>) -> &'a str {
    let is_round = |tag: &&Tag| common_tag_name(tag).eq_ignore_ascii_case("Round");
    tags.into_iter().find(is_round).map_or("", |tag| tag.value.trim())
}

/// Gives a round to a game that has none.
pub(crate) fn set_round(game: &mut Game, round: &str) {
    if !round.trim().is_empty() && round_of(game).is_empty() {
        let (name, value) = ("Round".to_owned(), round.trim().to_owned());
        game.add_tag(NodeId::ROOT, Tag { dialect: Dialect::Pgn, name, value });
    }
}
