//! Tags, and the comments among the moves.

use std::str::FromStr;

use crate::board::Square;

/// A tag as written.
pub(super) struct RawTag<'a> {
    pub name: &'a str,
    written: &'a str,
    /// Whether a backslash is an escape. In a tag that is not well formed it is only a backslash.
    has_escapes: bool,
}

impl RawTag<'_> {
    pub fn value(&self) -> String {
        let (mut value, mut letters) = (String::new(), self.written.chars());
        while let Some(letter) = letters.next() {
            let escapes = self.has_escapes && letter == '\\' && letters.as_str().starts_with(['"', '\\']);
            value.extend(if escapes { letters.next() } else { Some(letter) });
        }
        value
    }
}

/// Where the first block of tags begins. It takes a value in quotes to tell a tag from a remark in brackets.
pub(in crate::format) fn find_tag(text: &str) -> Option<usize> {
    let (mut offset, mut block) = (0, 0);
    text.split_inclusive('\n').find_map(|line| {
        offset += line.len();
        let rest = open_tag(line).map(|(_, rest)| rest.trim_end());
        if rest.is_none() {
            block = offset;
        }
        rest.is_some_and(|rest| rest.starts_with(OPENING_QUOTES) && rest.contains(']')).then_some(block)
    })
}

const INDENT: [char; 3] = [' ', '\t', '\u{feff}'];
const OPENING_QUOTES: [char; 2] = ['"', '“'];

/// The name of the tag at the start of the text, and the text from its value on.
fn open_tag(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start_matches(INDENT).strip_prefix('[')?.trim_start_matches(INDENT);
    let (name, rest) = inside.split_at(inside.find(|letter| !is_name_letter(letter)).filter(|&end| end > 0)?);
    let is_word =
        name.starts_with(|letter: char| letter.is_ascii_alphabetic()) && Square::from_str(name).is_err();
    let value = rest.trim_start_matches(INDENT);
    (value.starts_with(OPENING_QUOTES) || (is_word && rest.starts_with(INDENT))).then_some((name, value))
}

/// The tag at the start of the text, and what follows it. A tag stays on one line.
fn read_tag(text: &str) -> Option<(RawTag<'_>, &str)> {
    let (name, value) = open_tag(text)?;
    if let Some((written, rest)) = value.strip_prefix(OPENING_QUOTES).and_then(quoted_value) {
        return Some((RawTag { name, written, has_escapes: true }, rest));
    }
    // Its quotes or its bracket are missing, or the value ends in a backslash that was not meant as an escape.
    let end = value.find([']', '\n']).unwrap_or(value.len());
    let written = value[..end].trim().trim_matches(['"', '“', '”', '\'']);
    let rest = value[end..].strip_prefix(']').unwrap_or(&value[end..]);
    Some((RawTag { name, written, has_escapes: false }, rest))
}

/// The value up to its closing quote, and the text after its tag.
fn quoted_value(quoted: &str) -> Option<(&str, &str)> {
    let mut letters = quoted.char_indices();
    loop {
        match letters.next()? {
            (_, '\n') => return None,
            (_, '\\') if letters.as_str().starts_with(['"', '\\']) => drop(letters.next()),
            // Some writers do not escape quotes, so only one before the bracket ends the value.
            (end, '"' | '”') => {
                if let Some(rest) = letters.as_str().trim_start_matches(INDENT).strip_prefix(']') {
                    return Some((&quoted[..end], rest));
                }
            }
            _ => {}
        }
    }
}

pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The text from the end of its first line on.
pub(super) fn skip_line(text: &str) -> &str {
    &text[text.find('\n').unwrap_or(text.len())..]
}

/// The next tag of a game's block of tags, and what follows it. `Err` is the text from the moves on.
pub(super) fn next_tag(mut text: &str) -> Result<(RawTag<'_>, &str), &str> {
    loop {
        text = text.trim_start_matches(|letter: char| letter.is_whitespace() || INDENT.contains(&letter));
        match read_tag(text) {
            Some(found) => return Ok(found),
            // A tag that is broken must not be taken for moves, nor end the block of tags.
            None if text.starts_with(['[', '%']) => text = skip_line(text),
            None => return Err(text),
        }
    }
}

pub(super) enum Piece<'a> {
    Moves(&'a str),
    Comment(&'a str),
    /// A line that begins with `%`, which PGN sets aside for other programs.
    Ignored,
    /// A comment that never ends, from its brace on.
    Unclosed(&'a str),
}

/// Cuts the text after the tags into comments and what is between them, each with its offset.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = (usize, Piece<'_>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let offset = text.len() - rest.len();
        let (piece, after) = if rest.is_empty() {
            return None;
        } else if let Some(comment) = rest.strip_prefix('{') {
            comment
                .split_once('}')
                .map_or((Piece::Unclosed(rest), ""), |(text, after)| (Piece::Comment(text), after))
        } else if let Some(comment) = rest.strip_prefix(';') {
            let after = skip_line(comment);
            (Piece::Comment(&comment[..comment.len() - after.len()]), after)
        } else if let Some(ignored) = rest.strip_prefix("\n%") {
            (Piece::Ignored, skip_line(ignored))
        } else {
            let bytes = rest.as_bytes();
            let ends = |&at: &usize| matches!(bytes[at..], [b'{' | b';', ..] | [b'\n', b'%', ..]);
            let (moves, after) = rest.split_at((0..bytes.len()).find(ends).unwrap_or(bytes.len()));
            (Piece::Moves(moves), after)
        };
        rest = after;
        Some((offset, piece))
    })
}
