//! The first design, which weights of version 1 have. It is kept so that they play and train on unchanged.
//!
//! Each of the four quarter turns sums one row of each table and drops the negative lanes.

use std::sync::LazyLock;

use super::rows::{self, MOST_FEATURES, Numbers, Row, SPARE_ROWS};
use crate::board::Board;
use crate::board::kernel::{Kernel, LANES};
use crate::eval::Mobility;
use crate::eval::patterns::{
    COUNT_NUMBERS, Patterns, STAGE_NUMBERS, Shape, TURNS, count_numbers, pattern_count, stage_numbers,
};

/// The patterns of discs, as seen from a1.
const SHAPES: [Shape; 12] = [
    ("a1b1c1d1e1f1g1h1b2g2", 3),
    ("a2b2c2d2e2f2g2h2", 3),
    ("a3b3c3d3e3f3g3h3", 3),
    ("a4b4c4d4e4f4g4h4", 3),
    ("a1b1c1a2b2c2a3b3c3", 3),
    ("a1b2c3d4e5f6g7h8", 3),
    ("a1a2a3a4a5b1b2b3b4", 3),
    ("b1c2d3e4f5g6h7", 3),
    ("c1d2e3f4g5h6h1", 3),
    ("d1e2f3g4h5e1f2g3h4", 3),
    ("c1d1e1f1c2d2e2f2", 3),
    ("b2c2d2b3c3d3b4c4d4", 3),
];

/// The squares near a1 on which each side's legal moves form a pattern too.
const ACCESS: Shape = ("a1b1c1d1a2b2c2d2a3b3a4b4", 2);

const FEATURES: usize = SHAPES.len() + 4;

pub(super) const OFFSETS: [usize; FEATURES + 1] = {
    let access = pattern_count(ACCESS);
    rows::offsets(&SHAPES, &[access, access, STAGE_NUMBERS, COUNT_NUMBERS])
};

pub(super) fn description() -> String {
    format!("{:?}{}", SHAPES.map(|(names, _)| names), ACCESS.0)
}

pub(super) struct Reader {
    discs: Patterns<3>,
    access: Patterns<1>,
}

pub(super) static READER: LazyLock<Reader> =
    LazyLock::new(|| Reader { discs: Patterns::new(&SHAPES), access: Patterns::new(&[ACCESS]) });

impl Reader {
    #[inline(always)]
    pub fn numbers(&self, kernel: impl Kernel, board: Board, mobility: Mobility) -> Numbers {
        let mut numbers = [[0; TURNS]; MOST_FEATURES];
        self.discs.read_discs(kernel, board, &mut numbers);
        numbers[SHAPES.len()..FEATURES].copy_from_slice(&[
            self.access.read(kernel, [mobility.mover])[0][0],
            self.access.read(kernel, [mobility.opponent])[0][0],
            stage_numbers(board),
            count_numbers(mobility.mover, mobility.opponent),
        ]);
        numbers
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    reader: &'static Reader,
    by_feature: [&'a [Row; SPARE_ROWS]; FEATURES],
}

impl<'a> Tables<'a> {
    pub fn new(rows: &'a [Row]) -> Tables<'a> {
        Tables { reader: &READER, by_feature: rows::tables(rows, &OFFSETS) }
    }

    #[inline(always)]
    pub fn pool<K: Kernel>(&self, kernel: K, board: Board, mobility: Mobility) -> [K::Lanes; 2] {
        let zero = kernel.load(&[0; LANES]);
        let mut views = [[zero; 2]; TURNS];
        for (numbers, table) in self.reader.numbers(kernel, board, mobility).iter().zip(&self.by_feature) {
            for (sums, &number) in views.iter_mut().zip(numbers) {
                for (sum, values) in sums.iter_mut().zip(table[usize::from(number)].as_chunks().0) {
                    *sum = kernel.add(*sum, kernel.widen(values));
                }
            }
        }
        let mut pooled = [zero; 2];
        for sums in views {
            for (total, sum) in pooled.iter_mut().zip(sums) {
                *total = kernel.add(*total, kernel.max(sum, zero));
            }
        }
        pooled
    }
}
