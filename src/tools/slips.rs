//! Puts slips of the pen into whole games, to measure how often they are repaired.

use rand::prelude::*;

use crate::board::{Position, Square};
use crate::format::{Transcription, legal_prefix};
use crate::repair::repairs;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Slip {
    /// A square beside the true one was written.
    Neighbour,
    AnySquare,
    LeftOut,
    /// Two moves in a row changed places.
    Swapped,
}

/// Counts the records that a slip made illegal. One that stays legal shows no slip to anyone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RepairRecord {
    pub records: u32,
    pub true_game_first: u32,
    pub true_game_offered: u32,
}

impl Slip {
    fn make(self, squares: &mut Vec<Square>, random: &mut StdRng) {
        let at = random.random_range(0..squares.len() - 1);
        let truth = squares[at];
        let mut other = |farthest| {
            let near = Square::all().filter(|it| (1..=farthest).contains(&it.distance(truth)));
            near.choose(random).expect("every square has a neighbour")
        };
        match self {
            Slip::Neighbour => squares[at] = other(1),
            Slip::AnySquare => squares[at] = other(7),
            Slip::LeftOut => drop(squares.remove(at)),
            Slip::Swapped => squares.swap(at, at + 1),
        }
    }
}

impl RepairRecord {
    /// `truth` is a whole game from the usual start.
    pub fn add(&mut self, truth: &[Square], slips: &[Slip], random: &mut StdRng) {
        let mut squares = truth.to_vec();
        slips.iter().for_each(|slip| slip.make(&mut squares, random));
        if legal_prefix(Position::START, squares.iter().copied()).0 < squares.len() {
            let found = repairs(&Transcription { squares, ..Transcription::default() }, &|| false);
            let rank = found.iter().position(|repair| repair.squares == truth);
            self.records += 1;
            self.true_game_first += u32::from(rank == Some(0));
            self.true_game_offered += u32::from(rank.is_some());
        }
    }
}
