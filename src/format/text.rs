//! From bytes to text, and from users' text to something that a format can hold.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::FileFault;

/// Decodes UTF-8, UTF-16, an encoding that SGF declares, or Latin-1, and ends every line with `\n`.
pub(super) fn decode(bytes: Vec<u8>) -> Result<String, FileFault> {
    if [&b"PK\x03\x04"[..], b"\x1f\x8b", b"BZh"].iter().any(|magic| bytes.starts_with(magic)) {
        return Err(FileFault::Archive);
    }
    // `decode` lets a byte-order mark overrule the encoding, and removes it.
    let decoded = |encoding: &'static Encoding, bytes: &[u8]| encoding.decode(bytes).0.into_owned();
    let mut text = match unmarked_utf16(&bytes) {
        Some(encoding) => decoded(encoding, &bytes),
        None => String::from_utf8(bytes).unwrap_or_else(|error| {
            decoded(sgf_charset(error.as_bytes()).unwrap_or(WINDOWS_1252), error.as_bytes())
        }),
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text.truncate(text.trim_end_matches('\0').len());
    text.shrink_to_fit();
    if text.contains('\0') {
        Err(FileFault::Binary)
    } else if text.trim().is_empty() {
        Err(FileFault::Empty)
    } else {
        Ok(with_unix_line_ends(text))
    }
}

fn with_unix_line_ends(text: String) -> String {
    let Some((first, rest)) = text.split_once('\r') else { return text };
    let mut unified = String::with_capacity(text.len());
    unified.push_str(first);
    for line in rest.split('\r') {
        unified.extend(["\n", line.strip_prefix('\n').unwrap_or(line)]);
    }
    unified
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(512)].as_chunks::<2>().0;
    let mostly = |zero: usize| {
        units.iter().filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0).count() * 2 > units.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, encoding)| encoding)
}

fn sgf_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(1024)];
    let label = &head[head.windows(3).position(|name| name == b"CA[")? + 3..];
    // The bytes are known not to be UTF-8, whatever the file says.
    Encoding::for_label(label.split(|&byte| byte == b']').next()?)
        .filter(|encoding| encoding.output_encoding() != encoding_rs::UTF_8)
}

/// Full-width letters, digits and signs as their ASCII forms.
pub(super) fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '\u{3000}' | '\u{a0}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => ' ',
        '\u{2212}' => '-',
        _ => letter,
    }
}

pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { Cow::Borrowed(text) } else { Cow::Owned(text.chars().map(narrow).collect()) }
}

/// Users' text with line breaks and control codes turned into spaces, so that it stays on one line.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}'), " ")
}

/// A name or an event as read. Formats write `?` for one that is not known.
pub(super) fn known(text: &str) -> String {
    if is_unknown(text) { String::new() } else { text.to_owned() }
}

/// A value that a format gives for "not known", or none at all.
pub(super) fn is_unknown(text: &str) -> bool {
    text.chars().all(|letter| matches!(letter, '?' | '.'))
}

/// Turns rising byte offsets into line numbers, in one pass over the text.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    pub fn new(text: &str) -> LineCounter<'_> {
        LineCounter { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        self.line += self.text[self.offset..offset].iter().filter(|&&byte| byte == b'\n').count();
        self.offset = offset;
        self.line
    }
}
