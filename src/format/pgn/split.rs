//! Finds where each game of a file begins and ends.

use std::ops::Range;

use super::syntax::{Piece, find_tag, next_tag, pieces};
use crate::format::error::FileFault;
use crate::format::index::{Index, Span};
use crate::format::result::parse_score;
use crate::format::strays;
use crate::format::text::LineCounter;

/// No game has one of these twice, so a second one begins the next game even if there were no moves.
const SINGLE_TAGS: [&str; 4] = ["event", "black", "white", "result"];

pub(in crate::format) fn index(text: &str) -> Result<Index, FileFault> {
    let mut splitter = Splitter { text, index: Index::default(), lines: LineCounter::new(text) };
    let mut start = find_tag(text).unwrap_or(text.len());
    splitter.pass_over(0..start)?;
    while start < text.len() {
        let moves = text.len() - after_tags(&text[start..]).len();
        let end = find_tag(&text[moves..]).map_or(text.len(), |next| moves + next);
        splitter.split_moves(start, moves..end)?;
        start = end;
    }
    Ok(splitter.index)
}

/// The text after the first game's tags.
fn after_tags(mut text: &str) -> &str {
    let mut seen = [false; SINGLE_TAGS.len()];
    loop {
        let (tag, rest) = match next_tag(text) {
            Ok(found) => found,
            Err(moves) => return moves,
        };
        let single = SINGLE_TAGS.iter().position(|name| name.eq_ignore_ascii_case(tag.name));
        if single.is_some_and(|single| std::mem::replace(&mut seen[single], true)) {
            return text.trim_start();
        }
        text = rest;
    }
}

struct Splitter<'a> {
    text: &'a str,
    index: Index,
    lines: LineCounter<'a>,
}

impl Splitter<'_> {
    /// Adds the game that begins at `start`, and any without tags that follow its result.
    fn split_moves(&mut self, start: usize, moves: Range<usize>) -> Result<(), FileFault> {
        let mut game = OpenGame::at(start);
        for (offset, piece) in pieces(&self.text[moves.clone()]) {
            let mut at = moves.start + offset;
            match piece {
                Piece::Moves(text) => {
                    for spaced in text.as_bytes().split_inclusive(u8::is_ascii_whitespace) {
                        let word = self.text[at..at + spaced.len()].trim_ascii_end();
                        if let Some(end) = game.end.filter(|_| move_number(word) == Some(1)) {
                            self.add(game.start..end, at)?;
                            game = OpenGame::at(at);
                        }
                        game.read(word, at);
                        at += spaced.len();
                    }
                }
                // A comment that follows the result directly is still the game's.
                Piece::Comment(comment) if game.end.is_some() && !game.has_tail => {
                    let braces = if self.text[at..].starts_with('{') { 2 } else { 1 };
                    game.end = Some(at + comment.len() + braces);
                }
                _ => {}
            }
        }
        self.add(game.start..game.end.unwrap_or(moves.end), moves.end)
    }

    /// Adds a game, and looks through the text from its end up to `next`.
    fn add(&mut self, game: Range<usize>, next: usize) -> Result<(), FileFault> {
        self.index.add(Span { line: self.lines.line_at(game.start), bytes: game.clone() })?;
        self.pass_over(game.end..next)
    }

    fn pass_over(&mut self, gap: Range<usize>) -> Result<(), FileFault> {
        self.index.report(strays::find(&self.text[gap.clone()], self.lines.line_at(gap.start)))
    }
}

/// A game whose end is being looked for.
struct OpenGame {
    start: usize,
    /// Known once its result has been seen.
    end: Option<usize>,
    /// Whether other words have followed the result.
    has_tail: bool,
    /// How many variations are open.
    depth: usize,
}

impl OpenGame {
    fn at(start: usize) -> OpenGame {
        OpenGame { start, end: None, has_tail: false, depth: 0 }
    }

    fn read(&mut self, word: &str, at: usize) {
        match self.end {
            // What looked like a result was a remark.
            Some(_) if move_number(word).is_some() => (self.end, self.has_tail) = (None, false),
            Some(_) => self.has_tail |= !word.is_empty(),
            None if self.depth == 0 && is_result(word) => self.end = Some(at + word.len()),
            None => {
                self.depth = word.bytes().fold(self.depth, |depth, sign| match sign {
                    b'(' => depth + 1,
                    b')' => depth.saturating_sub(1),
                    _ => depth,
                })
            }
        }
    }
}

fn move_number(word: &str) -> Option<u8> {
    word.split_once('.')?.0.parse().ok()
}

fn is_result(word: &str) -> bool {
    word == "*" || (word.len() >= 3 && word.starts_with(char::is_numeric) && parse_score(word).is_some())
}
