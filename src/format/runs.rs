//! Cuts a line of free text into runs of moves.

use super::lexer::{Token, lex};
use super::record::{legal_prefix, start_for};
use crate::board::{Move, Square};

/// Fewer squares than this can be a mention in prose, or look like the start of a game by chance.
pub(super) const CONVINCING: usize = 3;
/// A title or a remark may quote an opening, but not this many moves.
pub(super) const LONGEST_QUOTATION: usize = 20;
/// More plies than any game has, so that the rest of an endless line need not be kept.
pub(super) const LONGEST_RUN: usize = 200;

/// Words that only say whose move it is or count it. The lexer gives Japanese one character at a time.
const FILLERS: [&str; 14] =
    ["black", "white", "move", "b", "w", "黒", "黑", "白", "先", "後", "番", "手", "目", "は"];

/// Moves with nothing but separators and numbers between them, on one line.
#[derive(Clone, Default)]
pub(super) struct Run {
    pub moves: Vec<Move>,
    /// Text in the place of the move after `moves`.
    pub misspelt: Option<String>,
    /// Text like `R2` before the first move: a label, or a misspelt move.
    pub label: Option<String>,
    /// The move number before its first move.
    pub number: Option<u32>,
    pub prose_before: bool,
    pub prose_after: bool,
}

impl Run {
    pub fn of(moves: Vec<Move>) -> Run {
        Run { moves, ..Run::default() }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.moves.iter().filter_map(|action| action.square())
    }

    pub fn len(&self) -> usize {
        self.squares().count()
    }

    pub fn in_prose(&self) -> bool {
        self.prose_before || self.prose_after
    }

    /// How many of its squares are legal as the beginning of a game.
    pub fn legal_from_the_start(&self) -> usize {
        legal_prefix(start_for(self.squares().next()), self.squares()).0
    }

    fn push(&mut self, action: Move, after_dashes: bool) {
        if self.moves.is_empty() {
            // A pass may always be left out, so one that might be punctuation or "PS" is dropped.
            if action != Move::Pass {
                self.label = self.misspelt.take();
                self.moves.push(action);
            }
        } else if self.misspelt.is_none() && self.moves.len() < LONGEST_RUN {
            self.moves.extend(after_dashes.then_some(Move::Pass));
            self.moves.push(action);
        }
    }
}

#[derive(Default)]
pub(super) struct Line {
    pub runs: Vec<Run>,
    /// The runs in comments, links and brackets that begin like a game.
    pub asides: Vec<Run>,
    pub chess: bool,
}

impl Line {
    /// The text's full-width characters must have been narrowed.
    pub fn split(text: &str) -> Line {
        let (mut line, mut run, mut bracketed) = (Line::default(), Run::default(), Run::default());
        let (mut dashes, mut depth) = (false, 0_usize);
        // Brackets mark an aside only if they are closed, and not around the whole line.
        let brackets = text.contains(')') && !text.trim_start().starts_with('(');
        lex(text, &["#", "%", "//"], &mut |token| match token {
            Token::Open if brackets => depth += 1,
            Token::Close => {
                depth = depth.saturating_sub(1);
                line.add_aside(std::mem::take(&mut bracketed));
            }
            Token::Comment(aside) | Token::Link(aside) => line.search_aside(aside),
            Token::Move(action) if depth > 0 => bracketed.push(action, false),
            _ if depth > 0 => {}
            Token::Move(action) => run.push(action, std::mem::take(&mut dashes)),
            Token::Dashes => dashes = true,
            Token::Number(1) if run.len() >= CONVINCING => {
                line.runs.push(std::mem::replace(&mut run, Run { number: Some(1), ..Run::default() }))
            }
            Token::Number(number) if run.moves.is_empty() => run.number = Some(number),
            Token::Misspelt(word) if run.misspelt.is_none() => run.misspelt = Some(word.to_owned()),
            Token::Word(word) if FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler)) => {}
            Token::Word(_) | Token::Chess => {
                line.chess |= token == Token::Chess;
                run.prose_after = true;
                let ended = std::mem::replace(&mut run, Run { prose_before: true, ..Run::default() });
                line.runs.extend(Some(ended).filter(|ended| !ended.moves.is_empty()));
                dashes = false;
            }
            _ => {}
        });
        line.add_aside(bracketed);
        if !run.moves.is_empty() || (run.misspelt.is_some() && !run.prose_before) {
            line.runs.push(run);
        }
        line
    }

    fn search_aside(&mut self, aside: &str) {
        if has_two_squares(aside) {
            // Without these signs the aside can have none of its own.
            let words = aside.replace("%20", " ").replace(['/', '#', '%', '(', ')', '{', ':', '.'], " ");
            Line::split(&words).runs.into_iter().for_each(|run| self.add_aside(Run::of(run.moves)));
        }
    }

    fn add_aside(&mut self, run: Run) {
        if run.legal_from_the_start() >= 2 {
            self.asides.push(run);
        }
    }
}

/// A quick way to rule out that text holds a run worth looking at.
pub(super) fn has_two_squares(text: &str) -> bool {
    text.as_bytes().windows(2).filter(|name| Square::from_ascii(name[0], name[1]).is_some()).nth(1).is_some()
}
