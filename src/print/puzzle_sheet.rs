//! Puzzles on paper, six to a page, with the answers on a page of their own.

use std::ops::RangeInclusive;

use bincode::{Decode, Encode};
use rand::prelude::*;

use super::page::{element, page, text};
use crate::board::{Position, Square, Squares};
use crate::game::Game;
use crate::picture::{Kind, Look, Picture, Print};
use crate::random::seeded;
use crate::review::{Concept, Merit, Reviewer};
use crate::tutor::{Aim, Puzzle, puzzles};
use crate::words::{Message, Phrase, line, message};

const A_PAGE: usize = 6;
/// So many moves of an answer's line are printed, unless it is proven to the end.
const SHOWN_MOVES: usize = 5;
const LONGEST_PROOF: usize = 12;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Problem {
    position: Position,
    aim: Aim,
    answers: Squares,
    /// It begins with one of the answers.
    line: Vec<Square>,
    theme: Option<Concept>,
}

/// Which of our puzzles are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleChoice {
    pub theme: Option<Concept>,
    pub ratings: RangeInclusive<u32>,
    /// Leaves out those that a beginner would find long or confusing.
    pub is_gentle: bool,
    pub count: usize,
    pub seed: u64,
}

impl PuzzleChoice {
    pub fn fitting(&self) -> impl Iterator<Item = &'static Puzzle> {
        puzzles().iter().filter(|it| {
            self.theme.is_none_or(|theme| theme == it.theme)
                && self.ratings.contains(&it.rating)
                && (it.is_gentle() || !self.is_gentle)
        })
    }

    /// Draws the puzzles, and puts the easiest first. There are fewer than `count` if fewer fit.
    pub fn draw(&self) -> Vec<Problem> {
        let mut drawn: Vec<_> = self.fitting().collect();
        drawn.shuffle(&mut seeded(self.seed, 0));
        drawn.truncate(self.count);
        drawn.sort_by_key(|puzzle| puzzle.rating);
        let problem = |&Puzzle { position, aim, answers, ref line, theme, .. }| Problem {
            position,
            aim,
            answers,
            line: line.clone(),
            theme: Some(theme),
        };
        drawn.into_iter().map(problem).collect()
    }
}

impl Problem {
    /// A position from a file. It is searched unless the file has given its best moves.
    pub fn of_position(
        position: Position,
        given: Squares,
        reviewer: &mut Reviewer,
        stop: &dyn Fn() -> bool,
    ) -> Problem {
        let found = if given.is_empty() { reviewer.best_moves(position, stop) } else { Vec::new() };
        let answers = given | found.iter().map(|choice| choice.square).collect();
        let line = found.into_iter().next().map(|choice| choice.line).unwrap_or_default();
        Problem { position, aim: Aim::Best, answers, line, theme: None }
    }

    fn task(&self) -> Message {
        let side = self.position.side_to_move();
        match self.aim {
            Aim::Best => message!("sheet-best", side),
            Aim::Win => message!("sheet-win", side),
            Aim::Draw => message!("sheet-draw", side),
        }
    }

    fn figure(&self, number: usize) -> String {
        let picture = Picture::new(Kind::Position, &Game::new(self.position), None, Look::FELT);
        let caption = text("figcaption", format!("{number}. {}", self.task()));
        element("figure", &(caption + &picture.svg(Print { is_mono: true, has_caption: false })))
    }

    fn answer(&self) -> String {
        let first = self.line.first().copied().or({ self.answers }.next()).unwrap_or(Square::A1);
        // A merit of another kind than the theme would read as a contradiction.
        let merit = Merit::of(self.position, &self.line)
            .filter(|it| self.theme.is_none_or(|theme| theme == it.concept()));
        let merit = merit.map(|it| it.against(!self.position.side_to_move()));
        let shown = if self.aim != Aim::Best && self.line.len() <= LONGEST_PROOF {
            LONGEST_PROOF
        } else {
            SHOWN_MOVES
        };
        let others = self.answers - first.into();
        let said = [
            merit.map(|merit| message!("sheet-merit", merit)),
            (!others.is_empty()).then(|| message!("sheet-also", squares = line(others))),
            (self.line.len() > 1).then(|| message!("sheet-line", line = line(self.line.iter().take(shown)))),
            self.theme.map(|theme| message!("sheet-theme", theme)),
        ];
        element(
            "li",
            &(text("b", first)
                + &text(
                    "span",
                    crate::words::sentences(said.into_iter().flatten()).map(String::from).unwrap_or_default(),
                )),
        )
    }
}

/// `subject` says what the puzzles have in common, such as their theme or their file.
pub(crate) fn puzzle_sheet(subject: Option<impl Phrase>, problems: &[Problem]) -> String {
    let title = subject.map_or(message!("sheet-title"), |second| {
        message!("dotted", first = message!("sheet-title"), second)
    });
    let figures: Vec<_> = (1..).zip(problems).map(|(number, problem)| problem.figure(number)).collect();
    let mut html = text("h1", &title) + &text("p", message!("sheet-name"));
    html.extend(figures.chunks(A_PAGE).map(|figures| element("div class=\"problems\"", &figures.concat())));
    let answers = element("ol", &problems.iter().map(Problem::answer).collect::<String>());
    html += &element("section class=\"answers\"", &(text("h1", message!("sheet-answers")) + &answers));
    page(&title.to_string(), &html)
}
