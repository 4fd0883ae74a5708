//! One mistake with its lines, and the tests that tell a cause from a fact that happens to be true.

use std::mem::discriminant;

use super::line::{Line, Ply};
use super::merit::Merit;
use super::shape::{frontier, moves_of, safe_moves};
use crate::board::{Color, Position, Square, Squares};
use crate::review::Choice;

/// How many discs into a line a reason may look. Further on, a player could not be expected to see it.
pub(super) const HORIZON: usize = 8;
/// What happens within this many discs of the other line is no difference between them.
const FAR: usize = 12;

/// See [`Case::is_punished_broadly`]. With fewer empty squares, good replies are often one line in another order.
const BROAD_EMPTIES: u32 = 18;

/// Rules of thumb, in discs: for each doubling of a side's safe moves, and for each disc on the frontier.
const DOUBLED_MOVES: f64 = 4.5;
const FRONTIER_DISC: f64 = 0.7;

pub(super) struct Case {
    /// The position before the move.
    pub position: Position,
    pub mover: Color,
    pub loss: f64,
    /// The played move with the opponent's better replies. The first line has the refutation.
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
        let (scores, mut played, best) =
            ([played.first()?.score, best.first()?.score], lines(played), lines(best));
        let loss = (scores[1] - scores[0]).discs().max(1.0);
        // Among replies that are as good as each other, the refutation is the one that gains most from the mistake.
        let gain = |line: &Line| shortfall(&best, line).min(loss);
        let is_better = |line: &Line| {
            line.concession <= (loss / 8.0).min(1.0) && gain(line) > gain(&played[0]) + loss / 3.0
        };
        if let Some(index) = played.iter().position(is_better) {
            played.swap(0, index);
        }
        let ends = played[0].end().zip(best[0].end()).map(<[_; 2]>::from).filter(|ends| {
            is_exact && ends.map(|end| end.final_margin(mover)) == scores.map(|score| score.whole_discs())
        });
        Some(Case { position, mover, loss, played, best, ends })
    }

    pub fn played_move(&self) -> &Ply {
        &self.played[0].plies[0]
    }

    pub fn best_move(&self) -> &Ply {
        &self.best[0].plies[0]
    }

    /// The opponent's best answer to the played move, unless they have none.
    pub fn reply(&self) -> Option<&Ply> {
        self.played[0].reply()
    }

    /// The line in which the best move gets this reply, if that was searched.
    pub fn best_with_reply(&self, reply: Square) -> Option<&Line> {
        self.best.iter().find(|line| line.reply().is_some_and(|ply| ply.square == reply))
    }

    /// Whether a line's reply is illegal after the best move, or much weaker there.
    pub fn is_gift(&self, line: &Line) -> bool {
        shortfall(&self.best, line) >= line.concession + self.loss / 3.0
    }

    /// What the best move has for it. A corner that the played line wins or opens too does not count.
    pub fn own_merit(&self) -> Option<Merit> {
        let is_had = |corner| self.played[0].wins(self.mover, corner, FAR);
        let is_open = |corner| moves_of(self.played_move().after, self.mover).contains(corner);
        Merit::first_at(&self.best[0], 0, |merit| {
            !merit.prize().is_some_and(|corner| is_had(corner) || is_open(corner))
        })
    }

    /// The merit of the opponent's reply. One that the same reply has after the best move too does not count.
    pub fn their_merit(&self) -> Option<Merit> {
        let after_best = self.reply().and_then(|reply| self.best_with_reply(reply.square));
        let is_entered_anyway = |region: Squares| {
            self.best[0].reply().is_some_and(|ply| region.contains(ply.square))
                || after_best.and_then(Line::reply).is_some_and(|ply| ply.region() == region)
        };
        let is_shared = |merit: &Merit| {
            let is_same = |other: &Merit| discriminant(other) == discriminant(merit);
            after_best.is_some_and(|line| Merit::first_at(line, 1, is_same).is_some())
        };
        Merit::first_at(&self.played[0], 1, |merit| match *merit {
            Merit::Corner => true,
            _ if is_shared(merit) => false,
            Merit::OddRegion(region) => !is_entered_anyway(region),
            // What a reply does to some third square is a side effect.
            Merit::Denies(_) | Merit::Prepares(_) => false,
            _ => !merit.prize().is_some_and(|corner| self.is_lost_anyway(corner)),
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

    /// Whether several replies keep most of what the mistake gives. The fault then lies in what the move does to the
    /// position, and not in one reply, unless that wins a corner or springs a trap.
    pub fn is_punished_broadly(&self) -> bool {
        let keeping = |share: f64| {
            self.played.iter().filter(|line| line.concession <= self.loss * (1.0 - share)).count()
        };
        let is_concrete = |merit| matches!(merit, Merit::Corner | Merit::WinsCorner(_) | Merit::Tactic(_));
        self.position.empties() >= BROAD_EMPTIES
            && !self.their_merit().is_some_and(is_concrete)
            && (keeping(0.67) >= 3 || keeping(0.85) >= 2)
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

    /// The share of the loss that the two sides' frontiers account for.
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

/// How many discs the reply of a played line would give back after the best move.
fn shortfall(best: &[Line], played: &Line) -> f64 {
    let Some(reply) = played.reply() else { return 0.0 };
    match best.iter().find(|line| line.reply().is_some_and(|ply| ply.square == reply.square)) {
        Some(line) => line.concession,
        None if !best[0].plies[0].after.legal_moves().contains(reply.square) => f64::INFINITY,
        // It was not among the replies that were worth searching.
        None => best.iter().map(|line| line.concession).fold(0.0, f64::max),
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / f64::max(count, 1.0)
}
