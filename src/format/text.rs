//! From bytes to text, and from users' text to something that a format can hold.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::FileFault;

/// A file's text, with every line ending in `\n`.
pub(super) struct Decoded {
    pub text: String,
    /// The name of the encoding, if the bytes were not UTF-8 and did not say what they were.
    pub guess: Option<&'static str>,
}

pub(super) fn decode(bytes: Vec<u8>) -> Result<Decoded, FileFault> {
    let (mut text, guess) = match String::from_utf8(bytes) {
        Ok(text) => (text, None),
        Err(error) => decode_other(error.as_bytes()),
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
        Ok(Decoded { text: with_unix_line_ends(text), guess })
    }
}

fn decode_other(bytes: &[u8]) -> (String, Option<&'static str>) {
    let declared = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| sgf_charset(bytes));
    let encoding = declared.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    });
    let (text, _, has_errors) = encoding.decode(bytes);
    (text.into_owned(), (declared.is_none() || has_errors).then(|| encoding.name()))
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

/// The encoding that an SGF file names in its `CA` property.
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
