//! The squares seen from each square in each direction.

use crate::board::Square;

/// The bit distance of one step along a row, a column and the two diagonals.
pub const STEPS: [u32; 4] = [1, 8, 7, 9];

/// The rays towards higher and towards lower bits, in the order of [`STEPS`]. One cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Rays {
    pub up: [u64; 4],
    pub down: [u64; 4],
}

pub static RAYS: [Rays; 64] = {
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while let Some(from) = Square::from_index(index) {
        rays[from.index()] = Rays {
            up: [ray(from, 1, 0), ray(from, 0, 1), ray(from, -1, 1), ray(from, 1, 1)],
            down: [ray(from, -1, 0), ray(from, 0, -1), ray(from, 1, -1), ray(from, -1, -1)],
        };
        index += 1;
    }
    rays
};

const fn ray(mut from: Square, columns: i8, rows: i8) -> u64 {
    let mut bits = 0;
    while let Some(next) = from.offset(columns, rows) {
        bits |= next.bit();
        from = next;
    }
    bits
}

/// For each direction, the squares that can lie inside a flipped run. Leaving out columns a and h keeps a
/// shifted run from wrapping into the next row.
pub const FLIPPABLE: [u64; 4] =
    [0x7e7e_7e7e_7e7e_7e7e, u64::MAX, 0x7e7e_7e7e_7e7e_7e7e, 0x7e7e_7e7e_7e7e_7e7e];
