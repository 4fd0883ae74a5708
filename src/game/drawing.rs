//! The arrows and letters that a player draws on the board.
//!
//! They are kept in the move's comment, as in `[draw d3-e4 A:c4]`. So every format that has comments keeps them, and
//! two windows join them as they do any paragraph.

use std::fmt;

use super::tree::{Game, NodeId};
use crate::board::Square;

const OPENING: &str = "[draw";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// Each arrow's tail and tip.
    pub arrows: Vec<[Square; 2]>,
    pub letters: Vec<(Square, char)>,
}

impl Drawing {
    /// A comment's drawing, and the rest of its text. Text that only looks like a drawing stays text.
    pub fn split(comment: &str) -> (Drawing, String) {
        let found = comment.rsplit_once(OPENING).and_then(|(before, rest)| {
            let (inside, after) = rest.split_once(']')?;
            Some((Drawing::read(inside)?, format!("{}{after}", before.trim_end())))
        });
        match found {
            // Of two drawings that a merge has brought together, the first is the newer.
            Some((last, rest)) => match Drawing::split(rest.trim()) {
                (first, words) if first.is_empty() => (last, words),
                earlier => earlier,
            },
            None => (Drawing::default(), comment.to_owned()),
        }
    }

    fn read(text: &str) -> Option<Drawing> {
        let mut drawing = Drawing::default();
        for item in text.split_whitespace() {
            match *item.as_bytes() {
                [letter @ b'A'..=b'Z', b':', column, row] => {
                    drawing.letters.push((Square::from_ascii(column, row)?, letter.into()))
                }
                [a, b, b'-', c, d] if [a, b] != [c, d] => {
                    drawing.arrows.push([Square::from_ascii(a, b)?, Square::from_ascii(c, d)?])
                }
                _ => return None,
            }
        }
        Some(drawing).filter(|drawing| !drawing.is_empty())
    }

    /// A comment with these words and this drawing.
    pub fn join(&self, words: &str) -> String {
        if self.is_empty() { words.to_owned() } else { format!("{words}\n{self}").trim_start().to_owned() }
    }

    pub fn is_empty(&self) -> bool {
        self.arrows.is_empty() && self.letters.is_empty()
    }

    /// Draws an arrow, or the next free letter if both squares are one. What is there already is rubbed out instead.
    pub fn toggle(&mut self, [from, to]: [Square; 2]) {
        if from != to {
            if self.arrows.extract_if(.., |arrow| *arrow == [from, to]).count() == 0 {
                self.arrows.push([from, to]);
            }
        } else if self.letters.extract_if(.., |(square, _)| *square == to).count() == 0 {
            let free = ('A'..='Z').find(|&letter| self.letters.iter().all(|&(_, used)| used != letter));
            self.letters.extend(free.map(|letter| (to, letter)));
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(OPENING)?;
        self.arrows.iter().try_for_each(|[from, to]| write!(f, " {from}-{to}"))?;
        self.letters.iter().try_for_each(|(square, letter)| write!(f, " {letter}:{square}"))?;
        f.write_str("]")
    }
}

impl Game {
    pub(crate) fn drawing(&self, node: NodeId) -> Drawing {
        self.comments().get(&node).map(|comment| Drawing::split(comment).0).unwrap_or_default()
    }

    pub(crate) fn redraw(&mut self, node: NodeId, drawing: &Drawing) {
        let words = self.comments().get(&node).map(|comment| Drawing::split(comment).1).unwrap_or_default();
        self.rewrite_comment(node, &drawing.join(&words));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::square;
    use crate::format::{self, Format};

    #[test]
    fn a_drawing_survives_each_format_with_comments_beside_the_players_words() {
        let (mut game, mut drawing) = (Game::of([square("f5")]), Drawing::default());
        for stroke in
            [["d3", "e4"], ["c4", "c4"], ["a1", "a1"], ["c4", "c4"], ["h8", "h8"], ["b2", "g7"], ["b2", "g7"]]
        {
            drawing.toggle(stroke.map(square));
        }
        assert_eq!(drawing.to_string(), "[draw d3-e4 B:a1 A:h8]");
        game.set_comment(game.end(), "A [draw offer] came.");
        game.redraw(game.end(), &drawing);
        for format in [Format::Sgf, Format::Pgn, Format::Save] {
            let read = format::read(&format::write(format, &[game.clone()]).unwrap().bytes)
                .unwrap()
                .game(0)
                .unwrap();
            assert_eq!(
                Drawing::split(&read.comments()[&read.end()]),
                (drawing.clone(), "A [draw offer] came.".to_owned())
            );
        }
    }
}
