//! A line of play, replayed so that it can be asked questions.

use super::shape::{frontier, moves_of, safe_moves};
use crate::board::{Color, Position, Square, Squares};

/// One disc of a line.
#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub side: Color,
    pub square: Square,
    pub flips: Squares,
    pub before: Position,
    /// The position after the disc, before any pass that follows.
    pub after: Position,
}

impl Ply {
    pub fn new(before: Position, square: Square) -> Option<Ply> {
        let after = before.play(square).ok()?;
        Some(Ply { side: before.side_to_move(), square, flips: before.flips(square), before, after })
    }

    /// The disc that was placed and those that it flipped.
    pub fn touched(&self) -> Squares {
        self.flips | self.square.into()
    }

    /// A flipped disc without which the other side could not play this square.
    pub fn flip_that_opens(&self, square: Square) -> Option<Square> {
        let is_needed =
            |&disc: &Square| !self.after.with_disc(disc, Some(!self.side)).legal_moves().contains(square);
        let needed: Squares = (self.flips & self.after.flips(square)).filter(is_needed).collect();
        needed.min_by_key(|disc| disc.distance(square))
    }

    /// The flipped discs that stand on the frontier.
    pub fn exposed(&self) -> Squares {
        self.flips & frontier(self.after, self.side)
    }

    /// The safe moves that the other side has now, and could not play before.
    pub fn opened(&self) -> Squares {
        safe_moves(self.after, !self.side) - moves_of(self.before, !self.side)
    }

    /// Whether it is safe, and gives the other side next to nothing.
    pub fn is_quiet(&self) -> bool {
        safe_moves(self.before, self.side).contains(self.square)
            && self.exposed().len() + self.opened().len() <= 2
    }

    /// The empty squares that were joined to its own, which is one of them.
    pub fn region(&self) -> Squares {
        self.before.empty_squares().region_of(self.square)
    }
}

pub(super) struct Line {
    pub plies: Vec<Ply>,
    /// How many discs its reply gives back, beside the best reply.
    pub concession: f64,
}

impl Line {
    pub fn new(start: Position, squares: &[Square], concession: f64) -> Line {
        let plies = squares.iter().scan(start, |position, &square| {
            Ply::new(position.settled(), square).inspect(|ply| *position = ply.after)
        });
        Line { plies: plies.collect(), concession }
    }

    /// A side's discs among the first `horizon`, each with its index.
    pub fn turns(&self, side: Color, horizon: usize) -> impl Iterator<Item = (usize, &Ply)> {
        self.plies.iter().take(horizon).enumerate().filter(move |(_, ply)| ply.side == side)
    }

    /// The index at which a side plays a square, among the first `horizon` discs.
    pub fn plays(&self, side: Color, square: Square, horizon: usize) -> Option<usize> {
        self.turns(side, horizon).find(|(_, ply)| ply.square == square).map(|(index, _)| index)
    }

    /// Whether a side takes a corner by then, or still may and is in no hurry.
    pub fn wins(&self, side: Color, corner: Square, horizon: usize) -> bool {
        let may = || {
            self.turns(side, horizon).last().is_some_and(|(_, ply)| ply.before.legal_moves().contains(corner))
        };
        self.plays(side, corner, horizon).is_some()
            || (may() && self.plays(!side, corner, usize::MAX).is_none())
    }

    /// The position after this many discs, or at the line's end.
    pub fn after(&self, plies: usize) -> Position {
        self.plies[plies.clamp(1, self.plies.len()) - 1].after
    }

    /// The last position, if the game is over there.
    pub fn end(&self) -> Option<Position> {
        Some(self.after(usize::MAX)).filter(|end| end.is_over())
    }

    /// The move that fills a region, and its index.
    pub fn closing(&self, region: Squares) -> Option<(usize, &Ply)> {
        self.plies.iter().enumerate().find(|(_, ply)| (ply.after.empty_squares() & region).is_empty())
    }

    pub fn first(&self, plies: usize) -> Vec<Square> {
        self.squares(0..plies)
    }

    /// The opponent's answer to the first move, unless they have none.
    pub fn reply(&self) -> Option<&Ply> {
        self.plies.get(1).filter(|ply| ply.side != self.plies[0].side)
    }

    pub fn squares(&self, range: std::ops::Range<usize>) -> Vec<Square> {
        self.plies.iter().take(range.end).skip(range.start).map(|ply| ply.square).collect()
    }
}
