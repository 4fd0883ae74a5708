//! One mistake with its lines, and the tests that tell a cause from a fact that happens to be true.

use super::line::{Line, Ply};
use super::merit::Merit;
use super::shape::{frontier, safe_moves};
use crate::board::{Color, Position, Square, Squares};
use crate::review::Choice;

/// How many discs into a line a reason may look. Further on, a player could not be expected to see it.
pub(super) const HORIZON: usize = 8;
/// What happens within so many discs of the other line is no difference between them.
const FAR: usize = 12;

/// Rules of thumb, in discs: for each doubling of a side's safe moves, and for each disc on the frontier.
const DOUBLED_MOVES: f64 = 4.5;
const FRONTIER_DISC: f64 = 0.7;

pub(super) struct Case {
    /// Before the move.
    pub position: Position,
    pub mover: Color,
    pub loss: f64,
    /// The played move with the opponent's better replies. The first line is the main one.
    pub played: Vec<Line>,
    pub best: Vec<Line>,
    /// How the two main lines end, if they are proven.
    pub ends: Option<[Position; 2]>,
}

impl Case {
    pub fn new(position: Position, played: &[Choice], best: &[Choice], is_exact: bool) -> Option<Case> {
        let mover = position.side_to_move();
        let lines = |choices: &[Choice]| -> Vec<Line> {
            let line = |choice: &Choice| {
                Line::new(position, &choice.line, (choice.score - choices[0].score).discs())
            };
            choices.iter().map(line).collect()
        };
        let (scores, played, best) =
            ([played.first()?.score, best.first()?.score], lines(played), lines(best));
        let ends = played[0].end().zip(best[0].end()).map(<[_; 2]>::from).filter(|ends| {
            is_exact && ends.map(|end| end.final_margin(mover)) == scores.map(|score| score.whole_discs())
        });
        Some(Case { position, mover, loss: (scores[1] - scores[0]).discs().max(1.0), played, best, ends })
    }

    pub fn played_move(&self) -> &Ply {
        &self.played[0].plies[0]
    }

    pub fn best_move(&self) -> &Ply {
        &self.best[0].plies[0]
    }

    /// The opponent's best answer to the played move, unless they have none.
    pub fn reply(&self) -> Option<&Ply> {
        self.played[0].plies.get(1).filter(|ply| ply.side != self.mover)
    }

    /// What the best move has for it. A corner that the played line wins too does not count.
    pub fn own_merit(&self) -> Option<Merit> {
        let is_had = |corner| self.played[0].wins(self.mover, corner, FAR);
        Merit::first_at(&self.best[0], 0, |merit| !merit.prize().is_some_and(is_had))
    }

    /// The same for the opponent's move at an index of the played line.
    pub fn their_merit(&self, index: usize) -> Option<Merit> {
        Merit::first_at(&self.played[0], index, |merit| {
            !merit.prize().is_some_and(|corner| self.is_lost_anyway(corner))
        })
    }

    pub fn is_lost_anyway(&self, corner: Square) -> bool {
        self.best[0].wins(!self.mover, corner, FAR)
    }

    /// The lines whose reply is about as good as the best reply.
    pub fn good<'a>(&self, lines: &'a [Line]) -> impl Iterator<Item = &'a Line> + use<'a> {
        let tolerance = (self.loss / 4.0).clamp(1.0, 3.0);
        lines.iter().filter(move |line| line.concession <= tolerance)
    }

    /// How much of the loss rests on a fact, from 0 to 1: what the opponent gives back by the best reply after
    /// which it does not follow.
    pub fn share(&self, follows: impl Fn(&Line) -> bool) -> f64 {
        let without = self.played.iter().filter(|line| !follows(line));
        without.map(|line| line.concession / self.loss).fold(1.0, f64::min)
    }

    pub fn always_after_best(&self, follows: impl Fn(&Line) -> bool) -> bool {
        self.good(&self.best).all(follows)
    }

    pub fn never_after_best(&self, follows: impl Fn(&Line) -> bool) -> bool {
        !self.good(&self.best).any(follows)
    }

    pub fn never_after_played(&self, follows: impl Fn(&Line) -> bool) -> bool {
        !self.good(&self.played).any(follows)
    }

    /// How much more of something the best move gets than the played one, on average over the good replies.
    pub fn gain(&self, measure: impl Fn(&Line) -> f64) -> f64 {
        mean(self.good(&self.best).map(&measure)) - mean(self.good(&self.played).map(&measure))
    }

    /// The share of the loss that the two sides' safe moves account for, over the next few turns.
    pub fn mobility_share(&self) -> f64 {
        let freedom = |line: &Line, side: Color| {
            let turns = line.plies.iter().take(HORIZON).filter(|ply| ply.side != side);
            mean(turns.map(|ply| (1.0 + safe_moves(ply.after, side).len() as f64).log2()))
        };
        DOUBLED_MOVES * self.gain(|line| freedom(line, self.mover) - freedom(line, !self.mover)) / self.loss
    }

    /// The same for their frontiers.
    pub fn frontier_share(&self) -> f64 {
        let lead = |ply: &Ply| {
            frontier(ply.after, !self.mover).len() as f64 - frontier(ply.after, self.mover).len() as f64
        };
        FRONTIER_DISC * self.gain(|line| mean(line.plies.iter().take(6).map(lead))) / self.loss
    }

    /// The share of a proven loss that lies on some squares of the final board.
    pub fn share_on(&self, squares: Squares) -> Option<f64> {
        let lead = |end: Position| {
            (end.discs(self.mover) & squares).len() as f64 - (end.discs(!self.mover) & squares).len() as f64
        };
        self.ends.map(|[played, best]| (lead(best) - lead(played)) / self.loss)
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / f64::max(count, 1.0)
}
