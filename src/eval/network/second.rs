//! The design that `train` starts from random weights. It sees the board in all eight orientations, so a
//! position and its mirror image get the same score to the last bit.
//!
//! Each view sums one row of each table, drops the negative lanes and squares the others, which lets one
//! pattern strengthen another. Every shape is its own mirror image, so a mirrored view reads the same squares
//! as an unmirrored one in another order. Its row is kept in the same cache line, and eight views cost the
//! look-ups of four.

use std::ops::Range;
use std::sync::LazyLock;

use super::rows::{self, MOST_FEATURES, Numbers, Row, SPARE_ROWS};
use crate::board::kernel::{Kernel, LANES, Pair};
use crate::board::{Board, Squares, Symmetry};
use crate::eval::Mobility;
use crate::eval::patterns::{
    COUNT_NUMBERS, Patterns, STAGE_NUMBERS, Shape, TURNS, count_numbers, stage_numbers, turned,
};

/// The patterns, as seen from a1. The features after these are counts.
const PATTERNS: [Shape; 18] = [
    ("a1b1c1d1e1f1g1h1b2g2", 3),
    ("a2b2c2d2e2f2g2h2", 3),
    ("a3b3c3d3e3f3g3h3", 3),
    ("a4b4c4d4e4f4g4h4", 3),
    ("b1c1d1e1f1g1c2d2e2f2", 3),
    ("a1b1c1a2b2c2a3b3c3", 3),
    ("a1b2c3d4e5f6g7h8", 3),
    ("a1b1c1d1a2b2c2a3b3a4", 3),
    ("g1f2e3d4c5b6a7", 3),
    ("f1e2d3c4b5a6a1", 3),
    ("d1c2b3a4e1d2c3b4a5", 3),
    ("b2c2d2b3c3d3b4c4d4", 3),
    // Here an empty square also says which sides can move there.
    ("b1c1d1e1f1g1", 6),
    ("a1b1c1a2b2a3", 6),
    // Each side's moves, and each side's quiet moves.
    NEAR_CORNER,
    NEAR_CORNER,
    NEAR_CORNER,
    NEAR_CORNER,
];

const NEAR_CORNER: Shape = ("a1b1c1d1a2b2c2d2a3b3c3a4b4", 2);

/// This many of the first patterns look only at discs.
const OF_DISCS: usize = 12;

const FEATURES: usize = PATTERNS.len() + 3;

/// The features that are symmetric from left to right, and those that are so about the a1-h8 diagonal.
const ALONG_AN_EDGE: [Range<usize>; 2] = [0..5, OF_DISCS..OF_DISCS + 1];
const AROUND_A_CORNER: [Range<usize>; 2] = [5..OF_DISCS, OF_DISCS + 1..FEATURES];

pub(super) const OFFSETS: [usize; FEATURES + 1] =
    rows::offsets(&PATTERNS, &[STAGE_NUMBERS, COUNT_NUMBERS, COUNT_NUMBERS]);

pub(super) fn description() -> String {
    format!("{PATTERNS:?}")
}

pub(super) struct Reader {
    discs: Patterns<3>,
    /// The two shapes with access, and then the one near the corner.
    sets: Patterns<1>,
}

pub(super) static READER: LazyLock<Reader> = LazyLock::new(|| Reader {
    discs: Patterns::new(&PATTERNS[..OF_DISCS]),
    sets: Patterns::new(&PATTERNS[OF_DISCS..][..3]),
});

impl Reader {
    #[inline(always)]
    pub fn numbers(&self, kernel: impl Kernel, board: Board, mobility: Mobility) -> Numbers {
        // A move is quiet here if each disc that it flips is on an edge or touches at most one empty square.
        let exposed = beside_two(board.empty()) & !Squares::EDGES.0;
        let own_quiet = mobility.mover & !kernel.moves_flipping(board, exposed);
        let other_quiet = mobility.opponent & !kernel.moves_flipping(board.passed(), exposed);
        // Digits 0 to 3 are empty squares, and 4 and 5 are discs.
        let [[edge, corner, ..]] =
            self.sets.read(kernel, [!board.empty(), mobility.opponent, mobility.mover | board.opponent]);

        let mut numbers = [[0; TURNS]; MOST_FEATURES];
        self.discs.read_discs(kernel, board, &mut numbers);
        numbers[OF_DISCS..].copy_from_slice(&[
            edge,
            corner,
            self.near_corner(kernel, mobility.mover),
            self.near_corner(kernel, mobility.opponent),
            self.near_corner(kernel, own_quiet),
            self.near_corner(kernel, other_quiet),
            stage_numbers(board),
            count_numbers(mobility.mover, mobility.opponent),
            count_numbers(own_quiet, other_quiet),
        ]);
        numbers
    }

    #[inline(always)]
    fn near_corner(&self, kernel: impl Kernel, squares: u64) -> [u16; TURNS] {
        let [[_, _, near_corner, _]] = self.sets.read(kernel, [squares]);
        near_corner
    }
}

/// The squares that have two or more of `squares` among their eight neighbours.
#[inline(always)]
pub(super) fn beside_two(squares: u64) -> u64 {
    let (left, right) = (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f, squares << 1 & 0xfefe_fefe_fefe_fefe);
    let (one_beside, two_beside) = (left | right, left & right);
    // The same for runs of three, as the rows above and below have.
    let (one, two) = (one_beside | squares, two_beside | one_beside & squares);
    two_beside | two << 8 | two >> 8 | one << 8 & one >> 8 | one_beside & (one << 8 | one >> 8)
}

/// Puts each row beside its mirror image's.
pub(super) fn pair_up(rows: &[Row], pairs: &mut [Pair]) {
    for (feature, ends) in OFFSETS.windows(2).enumerate() {
        let table = &rows[ends[0]..ends[1]];
        let along_an_edge = ALONG_AN_EDGE.iter().any(|features| features.contains(&feature));
        let mirror = if along_an_edge { Symmetry::MIRROR_COLUMNS } else { Symmetry::TRANSPOSE };
        let images = match PATTERNS.get(feature) {
            Some(&shape) => mirror_images(shape, mirror),
            None => (0..table.len()).collect(),
        };
        for ((pair, &row), image) in pairs[ends[0]..].iter_mut().zip(table).zip(images) {
            *pair = [row, table[image]];
        }
    }
}

/// For each pattern of a shape, the number of its mirror image.
fn mirror_images((shape, base): Shape, mirror: Symmetry) -> Vec<usize> {
    let mut images = vec![0];
    for square in turned(shape, 0) {
        let digit = turned(shape, 0).position(|other| other == mirror.square(square));
        let place = base.pow(digit.expect("the shape is symmetric") as u32);
        images = (0..base).flat_map(|state| images.iter().map(move |image| image + state * place)).collect();
    }
    images
}

#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    reader: &'static Reader,
    by_feature: [&'a [Pair; SPARE_ROWS]; FEATURES],
}

impl<'a> Tables<'a> {
    pub fn new(pairs: &'a [Pair]) -> Tables<'a> {
        Tables { reader: &READER, by_feature: rows::tables(pairs, &OFFSETS) }
    }

    #[inline(always)]
    pub fn pool<K: Kernel>(&self, kernel: K, board: Board, mobility: Mobility) -> [K::Lanes; 2] {
        let numbers = self.reader.numbers(kernel, board, mobility);
        let edges = self.add(kernel, [bytemuck::Zeroable::zeroed(); TURNS], &numbers, ALONG_AN_EDGE);
        // The edge that one corner sees in the mirror is the edge of the corner before it.
        let mut views = edges;
        for turn in 0..TURNS {
            views[turn] = kernel.splice(edges[turn], edges[(turn + TURNS - 1) % TURNS]);
        }

        let mut pooled = [kernel.load(&[0; LANES]); 2];
        for view in self.add(kernel, views, &numbers, AROUND_A_CORNER) {
            for (total, squares) in pooled.iter_mut().zip(kernel.squares(view)) {
                *total = kernel.add(*total, squares);
            }
        }
        pooled
    }

    /// Adds some features' rows to each corner's view, and their images to its mirrored view.
    #[inline(always)]
    fn add<K: Kernel>(
        &self,
        kernel: K,
        mut views: [K::Pair; TURNS],
        numbers: &Numbers,
        features: [Range<usize>; 2],
    ) -> [K::Pair; TURNS] {
        // One view at a time, which fits the registers even where vectors are narrow.
        for (turn, view) in views.iter_mut().enumerate() {
            for run in features.clone() {
                for feature in run {
                    let number = usize::from(numbers[feature][turn]);
                    *view = kernel.add_pair(*view, &self.by_feature[feature][number]);
                }
            }
        }
        views
    }
}
