//! Files of GGF games and SGF trees, which begin alike and may be mixed.

use super::error::FileFault;
use super::index::{Index, Span};
use super::record::Record;
use super::text::LineCounter;
use super::{ggf, sgf, strays};

/// Where the first `(;NAME[` begins.
pub(super) fn find(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|node| {
            let name = node.trim_start_matches([';', ' ', '\t', '\n']);
            let after = name.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
            after.len() < name.len() && (after.is_empty() || after.trim_start().starts_with('['))
        })
    })
}

/// How far into a game GGF must show itself. Without a bound, a broken file would be searched to its end
/// once for each game.
const HEAD_BYTES: usize = 2048;

/// The two usual openings spare a search.
fn is_ggf(text: &str) -> bool {
    text.starts_with("(;GM[Othello]")
        || (!text.starts_with("(;GM[2]") && ggf::matches(&text[..text.floor_char_boundary(HEAD_BYTES)]))
}

pub(super) fn index(text: &str) -> Result<Index, FileFault> {
    let (mut index, mut lines, mut offset) = (Index::default(), LineCounter::new(text), 0);
    loop {
        let start = find(&text[offset..]).map_or(text.len(), |start| offset + start);
        index.report(strays::find(&text[offset..start], lines.line_at(offset)))?;
        let tree = &text[start..];
        if tree.is_empty() {
            return Ok(index);
        }
        offset = start + if is_ggf(tree) { ggf::length(tree) } else { sgf::length(tree) };
        index.add(Span { bytes: start..offset, line: lines.line_at(start) })?;
    }
}

pub(super) fn parse(tree: &str) -> Record {
    if is_ggf(tree) { ggf::parse(tree) } else { sgf::parse(tree) }
}
