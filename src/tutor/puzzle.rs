//! The puzzles that ship, and the lines of text that they are kept as.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use bincode::{Decode, Encode};

use super::day::Day;
use crate::board::{Position, Square, Squares};
use crate::review::Concept;

/// A daily puzzle has to suit everybody.
const DAILY_RATINGS: std::ops::RangeInclusive<u32> = 700..=1500;

/// A prime above their number, so that each of them has its day before any comes again.
const DAILY_STRIDE: i64 = 104_729;

/// A beginner can play out an ending of so many empty squares.
const LONGEST_GENTLE_ENDING: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Aim {
    /// The move that is clearly best.
    Best,
    /// These are proven, and played out to the end.
    Win,
    Draw,
}

impl Aim {
    fn name(self) -> &'static str {
        ["best", "win", "draw"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub position: Position,
    /// The move that led there.
    pub last_move: Square,
    pub theme: Concept,
    /// The rating of a rival who solves it every other time.
    pub rating: u32,
    pub aim: Aim,
    pub answers: Squares,
    /// The wrong move that a player most likely tries.
    pub tempting: Square,
    /// The best play of both sides.
    pub line: Vec<Square>,
}

pub(crate) fn puzzles() -> &'static [Puzzle] {
    static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../assets/puzzles.txt").lines();
        lines.map(|line| Puzzle::read(line).expect("the embedded puzzles are valid")).collect()
    });
    &SHIPPED
}

pub(super) fn puzzle_at(position: Position) -> Option<&'static Puzzle> {
    static BY_POSITION: LazyLock<HashMap<Position, &Puzzle>> =
        LazyLock::new(|| puzzles().iter().map(|puzzle| (puzzle.position, puzzle)).collect());
    BY_POSITION.get(&position).copied()
}

/// It depends on the date alone.
pub(crate) fn daily_puzzle(day: Day) -> &'static Puzzle {
    let fit: Vec<_> = puzzles().iter().filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect();
    fit[(i64::from(day.0) * DAILY_STRIDE).rem_euclid(fit.len() as i64) as usize]
}

/// Squares that are written one after another, with or without spaces.
pub(super) fn read_squares(text: &str) -> Option<Vec<Square>> {
    let letters = text.replace(' ', "");
    let (pairs, []) = letters.as_bytes().as_chunks() else { return None };
    pairs.iter().map(|&[letter, digit]| Square::from_ascii(letter, digit)).collect()
}

fn written(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect()
}

impl Puzzle {
    pub fn is_exact(&self) -> bool {
        self.aim != Aim::Best
    }

    /// Whether it suits a beginner: it is short and, if its idea is a simple one, it refuses no corner.
    pub fn is_gentle(&self) -> bool {
        let refused_corners = (self.position.legal_moves() & Squares::CORNERS) - self.answers;
        (refused_corners.is_empty() || self.theme.difficulty() > 1)
            && (self.aim == Aim::Best || self.position.empties() <= LONGEST_GENTLE_ENDING)
    }

    pub fn transcript(&self) -> String {
        written(self.line.iter().copied())
    }

    pub(super) fn read(text: &str) -> Option<Puzzle> {
        let [discs, side, last_move, theme, rating, aim, answers, tempting, line] =
            text.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Puzzle {
            position: format!("{discs} {side}").parse().ok()?,
            last_move: last_move.parse().ok()?,
            theme: Concept::named(theme)?,
            rating: rating.parse().ok()?,
            aim: [Aim::Best, Aim::Win, Aim::Draw].into_iter().find(|each| each.name() == aim)?,
            answers: read_squares(answers)?.into_iter().collect(),
            tempting: tempting.parse().ok()?,
            line: read_squares(line)?,
        })
    }
}

/// A line of `assets/puzzles.txt`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { position, last_move, rating, tempting, .. } = self;
        let (theme, aim, answers) = (self.theme.name(), self.aim.name(), written(self.answers));
        write!(f, "{position} {last_move} {theme} {rating} {aim} {answers} {tempting} {}", self.transcript())
    }
}
