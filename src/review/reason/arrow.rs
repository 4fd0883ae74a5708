//! The arrow that shows how the move which a reason is about gets its access.

use super::line::Line;
use super::shape::meet;
use crate::board::{Position, Square, Squares};

/// It runs from a disc, across the discs that are flipped, to the square that is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: Square,
    pub to: Square,
}

impl Arrow {
    /// The arrow of the last move of a line that lands on one of `squares`. Where that flips in several directions,
    /// it takes one that crosses `squares`, and else the longest.
    pub fn of_line(start: Position, line: &[Square], squares: Squares) -> Option<Arrow> {
        let line = Line::new(start, line, 0.0);
        let ply = line.plies.iter().rfind(|ply| squares.contains(ply.square))?;
        let directions = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))).filter(|&step| step != (0, 0));
        let runs = directions.filter_map(|(x, y)| {
            let mut ray = std::iter::successors(ply.square.offset(x, y), |square| square.offset(x, y));
            let flipped: Squares = ray.clone().take_while(|&square| ply.flips.contains(square)).collect();
            Some((flipped, ray.nth(flipped.len()).filter(|_| !flipped.is_empty())?))
        });
        let (_, from) = runs.max_by_key(|&(flipped, _)| (meet(flipped, squares), flipped.len()))?;
        Some(Arrow { from, to: ply.square })
    }
}
