//! The hand-made evaluation of the original program.

use std::sync::LazyLock;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Evaluate, Mobility, Spread};
use crate::board::kernel::{Kernel, Portable};
use crate::board::{Board, Square, Squares};

/// The squares of each [`Square::class`].
const CLASSES: [u64; 10] = {
    let mut classes = [0; 10];
    let mut index = 0;
    while let Some(square) = Square::from_index(index) {
        classes[square.class()] |= square.bit();
        index += 1;
    }
    classes
};

/// The parameters, in hundredths of a disc. The fourth term, the disc count, has none: it replaces the
/// others when the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Encode, Decode)]
#[serde(deny_unknown_fields)]
pub struct Classic {
    /// The bonus for each valid move.
    pub mobility: i32,
    /// The penalty for each disc diagonally next to an empty corner.
    pub x_square_penalty: i32,
    /// The penalty for each disc beside an empty corner on the edge.
    pub c_square_penalty: i32,
    /// The worth of a disc on a1, b1, c1, d1, b2, c2, d2, c3, d3 and d4, or on a mirror image of that square.
    pub squares: [i32; 10],
}

/// An estimate taken apart. Each term is the mover's share less the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub mobility: i32,
    pub squares: i32,
    pub corner_neighbours: i32,
}

impl Classic {
    pub(crate) const PARAMETER_COUNT: usize = 13;
    /// The largest size of a parameter.
    pub(crate) const LIMIT: i32 = 5000;

    /// The first guess, from which the parameter search starts.
    pub(crate) fn untuned() -> Classic {
        Classic::from_toml(include_str!("../../assets/classic-start.toml"))
            .expect("the embedded parameters are valid")
    }

    pub(crate) fn tuned() -> Classic {
        static TUNED: LazyLock<Classic> = LazyLock::new(|| {
            Classic::from_toml(include_str!("../../assets/classic.toml"))
                .expect("the embedded parameters are valid")
        });
        *TUNED
    }

    pub(crate) fn from_toml(text: &str) -> Result<Classic, String> {
        let allowed = format!(
            "a parameter file has `mobility`, `x_square_penalty`, `c_square_penalty` and a list of ten `squares`, \
             all whole numbers from -{0} to {0}",
            Classic::LIMIT
        );
        let mut classic: Classic = toml::from_str(text).map_err(|cause| {
            let line = cause
                .span()
                .map_or(0, |span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
            format!("line {}: {}; {allowed}", line + 1, cause.message().trim_end())
        })?;
        // A fixed array ignores extra items when it is read, so they are counted here.
        let listed =
            text.parse::<toml::Table>().ok().and_then(|table| Some(table.get("squares")?.as_array()?.len()));
        if let Some(listed) = listed.filter(|&listed| listed != CLASSES.len()) {
            return Err(format!("`squares` has {listed} numbers; {allowed}"));
        }
        let wild = classic
            .parameters()
            .map(|value| *value)
            .find(|value| !(-Classic::LIMIT..=Classic::LIMIT).contains(value));
        wild.map_or(Ok(classic), |value| Err(format!("{value} is out of range; {allowed}")))
    }

    pub(crate) fn to_toml(self) -> String {
        toml::to_string(&self).expect("whole numbers are valid TOML")
    }

    pub(crate) fn parameters(&mut self) -> impl Iterator<Item = &mut i32> {
        [&mut self.mobility, &mut self.x_square_penalty, &mut self.c_square_penalty]
            .into_iter()
            .chain(&mut self.squares)
    }

    /// What a disc on `square` is worth to its owner on this board.
    pub(crate) fn square_worth(&self, board: Board, square: Square) -> i32 {
        let [x_squares, c_squares] =
            exposed(board).map(|squares| i32::from(Squares(squares).contains(square)));
        self.squares[square.class()] - x_squares * self.x_square_penalty - c_squares * self.c_square_penalty
    }

    pub(crate) fn terms(&self, board: Board) -> Terms {
        self.terms_with(board, Mobility::of(Portable, board))
    }

    #[inline(always)]
    fn terms_with(&self, board: Board, mobility: Mobility) -> Terms {
        let lead = |squares: u64| {
            (board.mover & squares).count_ones() as i32 - (board.opponent & squares).count_ones() as i32
        };
        let [x_squares, c_squares] = exposed(board);
        let mut squares = 0;
        for (class, weight) in CLASSES.into_iter().zip(self.squares) {
            squares += weight * lead(class);
        }
        Terms {
            mobility: self.mobility
                * (mobility.mover.count_ones() as i32 - mobility.opponent.count_ones() as i32),
            squares,
            corner_neighbours: -self.x_square_penalty * lead(x_squares)
                - self.c_square_penalty * lead(c_squares),
        }
    }
}

/// The X-squares and the C-squares whose corner is empty.
#[inline(always)]
fn exposed(board: Board) -> [u64; 2] {
    let near = Squares(board.empty() & Squares::CORNERS.0).grown().0;
    [near & Squares::X_SQUARES.0, near & Squares::C_SQUARES.0]
}

impl Evaluate for Classic {
    const PREDICTS_MARGIN: bool = false;

    #[inline(always)]
    fn estimate<K: Kernel>(&self, _: K, board: Board, mobility: Mobility) -> i32 {
        let terms = self.terms_with(board, mobility);
        terms.mobility + terms.squares + terms.corner_neighbours
    }

    fn spread(&self) -> Option<&Spread> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Position, oracle};

    #[test]
    fn the_penalty_lasts_only_while_the_corner_is_empty() {
        let classic = Classic::untuned();
        let penalty = |top: &str| {
            let position: Position = format!("{top}{} X", "-".repeat(48)).parse().unwrap();
            classic.terms(position.board()).corner_neighbours
        };
        assert_eq!(penalty("-O-------X------"), classic.c_square_penalty - classic.x_square_penalty);
        assert_eq!(penalty("OO-------X------"), 0);
    }

    #[test]
    fn the_estimate_is_the_sum_over_moves_and_discs() {
        let classic = Classic::tuned();
        for board in oracle::random_game(3).into_iter().map(Position::board) {
            let side = |own: Board| {
                let discs: i32 = Squares(own.mover).map(|square| classic.square_worth(board, square)).sum();
                discs + classic.mobility * oracle::moves(own).len() as i32
            };
            assert_eq!(
                classic.estimate(Portable, board, Mobility::of(Portable, board)),
                side(board) - side(board.passed())
            );
        }
    }

    #[test]
    fn a_bad_parameter_file_lists_what_is_allowed() {
        let good = Classic::untuned().to_toml();
        assert_eq!(Classic::from_toml(&good), Ok(Classic::untuned()));
        for (bad, cause) in [
            (good.replace("mobility", "speed"), "unknown field `speed`"),
            (good.replace("mobility = ", "mobility = 99999"), "out of range"),
            (good.replace('[', "[1, "), "`squares` has 11 numbers"),
            (String::new(), "missing field"),
        ] {
            let error = Classic::from_toml(&bad).unwrap_err();
            assert!(error.contains(cause) && error.contains("a list of ten `squares`"), "{error}");
        }
    }
}
