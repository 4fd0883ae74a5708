//! How every design lays out its tables of rows.

use super::head::WIDTH;
use crate::eval::patterns::{Shape, TURNS, pattern_count};

/// What one pattern adds to a view's sum.
pub type Row = [i8; WIDTH];

/// The features of the design that has most.
pub const MOST_FEATURES: usize = 21;

/// For each feature and quarter turn, a row within that feature's table.
pub type Numbers = [[u16; TURNS]; MOST_FEATURES];

/// Lays the tables end to end: first those of the patterns, then others of the given sizes.
pub(super) const fn offsets<const ENDS: usize>(shapes: &[Shape], others: &[usize]) -> [usize; ENDS] {
    assert!(ENDS == shapes.len() + others.len() + 1);
    let mut offsets = [0; ENDS];
    let mut feature = 0;
    while feature + 1 < ENDS {
        let rows = if feature < shapes.len() {
            pattern_count(shapes[feature])
        } else {
            others[feature - shapes.len()]
        };
        offsets[feature + 1] = offsets[feature] + rows;
        feature += 1;
    }
    offsets
}

/// Spare rows after the last table let any 16-bit number be used without a bounds check.
pub(super) const SPARE_ROWS: usize = 1 << 16;

/// Each feature's table, with the rows that follow it.
pub(super) fn tables<'a, T, const FEATURES: usize>(
    rows: &'a [T],
    offsets: &[usize],
) -> [&'a [T; SPARE_ROWS]; FEATURES] {
    std::array::from_fn(|feature| rows[offsets[feature]..].first_chunk().expect("the block has spare rows"))
}
