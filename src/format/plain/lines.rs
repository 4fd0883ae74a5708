//! The lines of free text, with what line breaks cut in two mended: squares, and comments in braces.

use std::borrow::Cow;

use crate::format::text::{narrow, narrowed};

pub(super) struct TextLine<'a> {
    /// The line's number, counted from 1.
    pub number: usize,
    /// The line as written, which keeps the spelling of names.
    pub raw: &'a str,
    /// Mended, and with its full-width characters narrowed.
    pub text: Cow<'a, str>,
}

/// Cheap to copy, so that a reader can look ahead.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// How much of the text follows its last closing brace. A brace opened there opens no comment.
    after_last_brace: usize,
    in_braces: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Lines<'a> {
        let last_brace = text.rfind('}').max(text.rfind('｝')).unwrap_or(0);
        Lines { rest: text, number: 0, after_last_brace: text.len() - last_brace, in_braces: false }
    }

    /// Takes the digit from the next line if this one ends within a square.
    fn complete_square(&mut self, text: &mut Cow<str>) {
        let mut next = self.rest.chars();
        if let [.., b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'] = text.as_bytes()
            && let Some(digit @ '1'..='8') = next.next().map(narrow)
        {
            text.to_mut().push(digit);
            // A line that had nothing else must not pass for an empty one.
            self.rest = next.as_str();
            if let Some(after) = self.rest.strip_prefix('\n') {
                (self.rest, self.number) = (after, self.number + 1);
            }
        }
    }

    /// Gives each line of a comment braces of its own.
    fn close_braces(&mut self, text: &mut Cow<str>) {
        if self.in_braces {
            text.to_mut().insert(0, '{');
        }
        self.in_braces = self.rest.len() >= self.after_last_brace && text.rfind('{') > text.rfind('}');
        if self.in_braces {
            text.to_mut().push('}');
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = TextLine<'a>;

    fn next(&mut self) -> Option<TextLine<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (raw, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        (self.rest, self.number) = (rest, self.number + 1);
        let mut line = TextLine { number: self.number, raw, text: narrowed(raw) };
        self.close_braces(&mut line.text);
        self.complete_square(&mut line.text);
        Some(line)
    }
}
