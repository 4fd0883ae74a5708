//! The guide: a sum of learned weights that tells the solver which move to try first near the end.
//!
//! It does not predict a score. It is fitted to prefer the move that settles a position in the fewest nodes, so
//! it can make a solve slow but never wrong.

use std::array::from_fn;
use std::sync::LazyLock;

use super::patterns::{Patterns, Shape, TURNS, pattern_count};
use crate::board::kernel::{Kernel, LANES, MoveCosts};
use crate::board::{Board, Square};
use crate::storage::Envelope;

const FILE: Envelope = Envelope { magic: *b"\x89RVGUIDE", version: 1 };

/// The patterns of discs after the move, as seen from a1.
const SHAPES: [Shape; 4] = [
    ("a1b1c1d1e1f1g1h1b2g2", 3),
    ("a1b1c1a2b2c2a3b3c3", 3),
    ("a1b2c3d4e5f6g7h8", 3),
    ("a2b2c2d2e2f2g2h2", 3),
];

/// Positions with more empty squares than this share its weights.
pub(crate) const LAST_STAGE: u32 = 13;

/// The shapes, the move's square, the replies to it, and the quadrants.
pub(crate) const TABLES: usize = SHAPES.len() + 3;

/// Each table has room for any 16-bit place, which saves the bounds checks.
pub(crate) type Weights<T> = [[T; 1 << 16]; TABLES];

/// One weight: its table, and its place there.
pub(crate) type Term = (usize, u16);

pub(crate) struct Guide {
    weights: Box<Weights<i8>>,
    /// The tables of counts again, by stage, as a kernel takes them.
    stages: [MoveCosts; LAST_STAGE as usize + 1],
    shapes: Patterns<1>,
}

pub(crate) static GUIDE: LazyLock<Guide> = LazyLock::new(|| {
    let mut stored =
        FILE.open(include_bytes!("../../assets/solver.guide")).expect("the embedded guide is valid");
    let mut weights: Box<Weights<i8>> = bytemuck::zeroed_box();
    for (table, weights) in weights.iter_mut().enumerate() {
        let part = stored.split_off(..places(table)).expect("the embedded guide is whole");
        weights[..part.len()].copy_from_slice(bytemuck::cast_slice(part));
    }
    Guide::new(weights)
});

/// How much of a table is used.
fn places(table: usize) -> usize {
    SHAPES.get(table).map_or((LAST_STAGE as usize + 1) * 64, |&shape| pattern_count(shape))
}

impl Guide {
    pub fn new(weights: Box<Weights<i8>>) -> Guide {
        let stages = from_fn(|stage| {
            let cost = |table: usize, place: usize| {
                i8::MAX.abs_diff(weights[SHAPES.len() + table][stage * 64 + place])
            };
            MoveCosts(from_fn(|table| from_fn(|place| cost(table, place))))
        });
        Guide { weights, stages, shapes: Patterns::new(&SHAPES) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let used = self.weights.iter().enumerate().map(|(table, weights)| &weights[..places(table)]);
        FILE.seal(bytemuck::cast_slice(&used.collect::<Vec<_>>().concat()))
    }

    /// The costs of the moves from a position with so many empty squares.
    #[inline(always)]
    pub fn costs(&self, empties: u32) -> &MoveCosts {
        &self.stages[empties.min(LAST_STAGE) as usize]
    }

    /// The weight behind one of those costs.
    pub fn count_term(empties: u32, (table, place): (usize, u32)) -> Term {
        (SHAPES.len() + table, (empties.min(LAST_STAGE) * 64 + place % 64) as u16)
    }

    #[inline(always)]
    pub fn pattern_terms(&self, kernel: impl Kernel, child: Board) -> [Term; LANES] {
        let mut numbers = [[0; TURNS]; SHAPES.len()];
        self.shapes.read_discs(kernel, child, &mut numbers);
        let mut terms = [(0, 0); LANES];
        for (lane, term) in terms.iter_mut().enumerate() {
            *term = (lane / TURNS, numbers[lane / TURNS][lane % TURNS]);
        }
        terms
    }

    /// What the patterns of `child` add to the cost of the move to it.
    #[inline(always)]
    pub fn pattern_cost(&self, kernel: impl Kernel, child: Board) -> i32 {
        let mut cost = 0;
        for &(table, place) in &self.pattern_terms(kernel, child) {
            cost -= i32::from(self.weights[table][usize::from(place)]);
        }
        cost
    }

    /// All that speaks against one move, where there may be too many for [`Kernel::expand`].
    #[inline(always)]
    pub fn cost(&self, kernel: impl Kernel, square: Square, child: Board) -> i32 {
        let (costs, replies) = (self.costs(child.empties() + 1), kernel.moves(child));
        let counts = costs.sum(MoveCosts::of_move(square, child, replies))
            + costs.sum(MoveCosts::of_quadrants(child, replies));
        i32::from(counts) + self.pattern_cost(kernel, child)
    }
}
