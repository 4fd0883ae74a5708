//! What a rival likes, apart from what it thinks is good.

use bincode::{Decode, Encode};
use serde::Deserialize;

use super::thinking::Thinking;
use crate::board::kernel::Cpu;
use crate::board::{Position, Square, Squares};
use crate::eval::Evaluation;
use crate::human;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Encode, Decode)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    /// Flips many discs.
    Greedy,
    Edges,
    /// Plays opposite the other side's discs.
    Mirror,
    /// Plays beside empty corners.
    Bold,
    Central,
    /// Keeps away from empty corners.
    Wary,
    /// Flips few discs.
    Frugal,
    /// Flips discs that touch few empty squares.
    Quiet,
    /// Leaves the other side few moves.
    Squeezing,
    /// Counts the ending out sooner.
    Counting,
    /// Plays moves whose natural replies are bad.
    Tricky,
    /// Follows what tournament players do for longer.
    Bookish,
}

/// The squares that may give a corner away.
pub(super) fn beside_empty_corners(position: Position) -> Squares {
    (position.empty_squares() & Squares::CORNERS).grown() - Squares::CORNERS
}

impl Style {
    pub const ALL: [Style; 12] = [
        Style::Greedy,
        Style::Edges,
        Style::Mirror,
        Style::Bold,
        Style::Central,
        Style::Wary,
        Style::Frugal,
        Style::Quiet,
        Style::Squeezing,
        Style::Counting,
        Style::Tricky,
        Style::Bookish,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Style::Greedy => "greedy",
            Style::Edges => "edges",
            Style::Mirror => "mirror",
            Style::Bold => "bold",
            Style::Central => "central",
            Style::Wary => "wary",
            Style::Frugal => "frugal",
            Style::Quiet => "quiet",
            Style::Squeezing => "squeezing",
            Style::Counting => "counting",
            Style::Tricky => "tricky",
            Style::Bookish => "bookish",
        }
    }

    pub(super) fn adapt(self, way: Thinking) -> Thinking {
        match self {
            Style::Counting => Thinking { counting: (way.counting + 6.0).min(16.0), ..way },
            Style::Bookish => Thinking { study: way.study + 12.0, ..way },
            _ => way,
        }
    }

    /// What is added to a move's appeal. Each 1 makes the move e times as likely.
    pub(super) fn liking(self, position: Position, square: Square) -> f32 {
        let (flips, empty) = (position.flips(square), position.empty_squares() - square.into());
        let is_on = |squares: Squares| f32::from(squares.contains(square));
        match self {
            Style::Greedy => 0.6 * flips.len() as f32,
            Style::Edges => 4.0 * is_on(Squares::EDGES),
            Style::Mirror => 4.0 * is_on(Squares(position.board().opponent.reverse_bits())),
            Style::Bold => 2.5 * is_on(beside_empty_corners(position)),
            Style::Central => {
                -3.0 * is_on(Squares::EDGES - Squares::CORNERS)
                    - is_on(Squares::EDGES.grown() - Squares::CORNERS)
            }
            Style::Wary => -5.0 * is_on(beside_empty_corners(position)),
            // Not to the very end, when discs are all that counts.
            Style::Frugal if empty.len() > 12 => -(flips.len() as f32),
            Style::Quiet => -0.6 * (flips.grown() & empty).len() as f32,
            Style::Squeezing => {
                let after = position.advance(square).with_side(!position.side_to_move());
                -0.8 * after.legal_moves().len() as f32
            }
            Style::Tricky => likely_loss(position.advance(square)).min(6.0),
            Style::Frugal | Style::Counting | Style::Bookish => 0.0,
        }
    }
}

/// The discs that the side to move can be expected to lose by playing what first comes to mind.
fn likely_loss(position: Position) -> f32 {
    let evaluation = Evaluation::learned();
    let worth = |square| {
        let after = position.advance(square).with_side(!position.side_to_move());
        -evaluation.score(Cpu::chosen(), after).discs() as f32
    };
    let replies: Vec<_> =
        human::first_impressions(position).iter().map(|(at, chance)| (worth(at), chance)).collect();
    let best = replies.iter().map(|&(worth, _)| worth).fold(f32::MIN, f32::max);
    replies.iter().map(|&(worth, chance)| chance * (best - worth)).sum()
}
