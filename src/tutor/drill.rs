//! The counting drill: short endings, whose final score is to be told without moving.

use std::ops::RangeInclusive;

use bincode::{Decode, Encode};
use rand::prelude::*;
use serde::{Deserialize, Serialize};

use super::puzzle::puzzles;
use crate::board::{Color, Position, Square};

const EMPTIES: RangeInclusive<u32> = 1..=7;

/// This many right answers in a row add an empty square.
const STREAK: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Ending {
    pub position: Position,
    /// The best play of both sides. It fills the board, so one side's discs tell the other's.
    pub line: Vec<Square>,
}

/// One line of an ending's arithmetic: what a move does to the discs of the side that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    pub mover: Color,
    pub square: Square,
    pub before: usize,
    pub flips: usize,
    pub after: usize,
}

impl Ending {
    /// The arithmetic for the side to move, a move at a time.
    pub fn sums(&self) -> impl Iterator<Item = Sum> {
        let side = self.position.side_to_move();
        self.line.iter().scan(self.position, move |position, &square| {
            let old = std::mem::replace(position, position.advance(square));
            let (before, after) = (old.discs(side).len(), position.discs(side).len());
            Some(Sum { mover: old.side_to_move(), square, before, flips: old.flips(square).len(), after })
        })
    }

    /// The last moves of one of the exact puzzles.
    pub fn draw(empties: u32, rng: &mut impl Rng) -> Ending {
        let is_fit =
            |line: &[Square], at: Position| line.len() == at.empties() as usize && at.empties() >= empties;
        let fit =
            puzzles().iter().filter(|puzzle| puzzle.is_exact() && is_fit(&puzzle.line, puzzle.position));
        let puzzle = fit.choose(rng).expect("there are longer endings than any drill's");
        let (before, line) = puzzle.line.split_at(puzzle.line.len() - empties as usize);
        let position = before.iter().fold(puzzle.position, |position, &square| position.advance(square));
        Ending { position, line: line.to_vec() }
    }

    /// The discs that the side to move has at the end.
    pub fn final_discs(&self) -> usize {
        let end = self.line.iter().fold(self.position, |position, &square| position.advance(square));
        end.discs(self.position.side_to_move()).len()
    }
}

/// How far a user has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DrillLevel {
    empties: u32,
    streak: u32,
}

impl DrillLevel {
    pub fn empties(self) -> u32 {
        self.empties.clamp(*EMPTIES.start(), *EMPTIES.end())
    }

    pub fn after(self, is_right: bool) -> DrillLevel {
        match is_right {
            true if self.streak < STREAK - 1 => DrillLevel { streak: self.streak + 1, ..self },
            true => DrillLevel { empties: self.empties() + 1, streak: 0 },
            false => DrillLevel { empties: self.empties() - 1, streak: 0 },
        }
    }
}
