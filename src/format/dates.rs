//! SGF and PGN each allow one spelling of a date. Any other is written in theirs, and kept beside it in a tag of ours.

use super::record::Record;
use crate::game::{Dialect, GameDate, Tag};

const SGF_ORIGINAL: &str = "OD";
const PGN_ORIGINAL: &str = "OriginalDate";

/// The date as a format allows it, if it can be read, and the tag that keeps what that leaves out.
pub(super) fn for_writing(text: &str, dialect: Dialect) -> (Option<String>, Option<(&'static str, &str)>) {
    let date = GameDate::of(text);
    let is_all_there = text.is_empty() || date.is_some_and(|date| date.is_plainly(text));
    let (allowed, name) = match dialect {
        Dialect::Pgn => (date.map(GameDate::with_dots), PGN_ORIGINAL),
        Dialect::Sgf | Dialect::Ggf => (date.map(|date| date.to_string()), SGF_ORIGINAL),
    };
    (allowed, (!is_all_there).then_some((name, text)))
}

/// Gives a record the date that such a tag has kept, unless another program has changed the date since.
pub(super) fn restore_original(record: &mut Record) {
    let date = GameDate::of(&record.info.date);
    let is_original = |(place, tag): &(usize, Tag)| {
        *place == 0
            && [SGF_ORIGINAL, PGN_ORIGINAL].contains(&tag.name.as_str())
            && GameDate::of(&tag.value) == date
    };
    if let Some(index) = record.tags.iter().position(is_original) {
        record.info.date = record.tags.remove(index).1.value;
    }
}
