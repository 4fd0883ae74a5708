//! What a picture shows on the board besides the discs.

use crate::board::{Color, Square, Squares};
use crate::game::Drawing;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Signs {
    /// Each arrow's tail and tip.
    pub arrows: Vec<[Square; 2]>,
    /// Letters, scores and move numbers.
    pub labels: Vec<(Square, String)>,
    /// Squares that get a frame.
    pub framed: Squares,
    /// The square of the better move.
    pub ring: Option<Square>,
    /// A line of play, shown as small numbered discs.
    pub line: Vec<(Square, Color)>,
}

impl From<Drawing> for Signs {
    fn from(Drawing { arrows, letters }: Drawing) -> Signs {
        let labels = letters.into_iter().map(|(square, letter)| (square, letter.to_string())).collect();
        Signs { arrows, labels, ..Signs::default() }
    }
}

/// The outline of an arrow between the centres of two squares, whose sides are `cell` long.
pub(super) fn arrow_outline(from: [f32; 2], to: [f32; 2], cell: f32) -> [[f32; 2]; 7] {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]) / cell;
    let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    // Each corner is so many squares along the arrow, and so many across it.
    let (tail, neck, tip, shaft, head) = (0.15, length - 0.48, length - 0.18, 0.05, 0.17);
    [(tail, shaft), (neck, shaft), (neck, head), (tip, 0.0), (neck, -head), (neck, -shaft), (tail, -shaft)]
        .map(|(along, across)| [from[0] + along * x - across * y, from[1] + along * y + across * x])
}
