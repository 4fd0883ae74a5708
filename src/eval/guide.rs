//! The guide: a sum of learned weights that tells the solver which move to try first near the end.
//!
//! It does not predict a score. It is fitted to prefer the move that settles a position in the fewest nodes, so
//! it can make a solve slow but never wrong.

use std::sync::LazyLock;

use super::patterns::{Patterns, Shape, TURNS, pattern_count};
use crate::board::kernel::stability::EDGES;
use crate::board::kernel::{Aim, Kernel, reply_class};
use crate::board::{Board, Square};
use crate::envelope::Envelope;

const FILE: Envelope = Envelope { magic: *b"\x89RVGUIDE", version: 1 };

/// The patterns of discs after the move, as seen from a1.
const SHAPES: [Shape; 4] = [
    ("a1b1c1d1e1f1g1h1b2g2", 3),
    ("a1b1c1a2b2c2a3b3c3", 3),
    ("a1b2c3d4e5f6g7h8", 3),
    ("a2b2c2d2e2f2g2h2", 3),
];

/// From this many empty squares a subtree is large enough to repay a look at the patterns.
const PATTERN_EMPTIES: u32 = 11;
/// Positions with more empty squares than this share its weights.
pub(crate) const LAST_STAGE: u32 = 13;

/// What is counted of a move. Each has a table after those of the shapes.
#[derive(Clone, Copy)]
enum Count {
    Shortfall,
    /// The opponent's replies, with the corners among them.
    Replies,
    /// The kind of the move's square, with the empty squares left in its quadrant.
    Square,
}

/// The places that such a table has for each stage. The few counts that need more share them.
const COUNT_PLACES: u32 = 64;

const TABLES: usize = SHAPES.len() + Count::Square as usize + 1;

/// Each table has room for any 16-bit place, which saves the bounds checks.
pub(crate) type Weights<T> = [[T; 1 << 16]; TABLES];

/// One weight: its table, and its place there.
pub(crate) type Term = (usize, u16);

/// The fewest discs with which a side is sure to score above `alpha`.
#[inline(always)]
pub(crate) fn discs_to_exceed(alpha: i32) -> i32 {
    (alpha >> 1) + 33
}

/// A move as the guide sees it.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub square: Square,
    pub child: Board,
    pub replies: u64,
    /// How many more stable discs would end the proof.
    pub shortfall: i32,
}

impl Candidate {
    /// The move to `child` of a side that is to score above `alpha`.
    #[inline(always)]
    pub fn new(kernel: impl Kernel, square: Square, child: Board, alpha: i32) -> Candidate {
        let stable = EDGES.stable(child.opponent, child.mover).count_ones() as i32;
        Candidate {
            square,
            child,
            replies: kernel.moves(child),
            shortfall: (discs_to_exceed(alpha) - stable).max(0),
        }
    }
}

pub(crate) struct Guide {
    weights: Box<Weights<i8>>,
    shapes: Patterns<1>,
}

/// It finds all moves alike, for a search without ordering.
pub(crate) static BLANK_GUIDE: LazyLock<Guide> = LazyLock::new(|| Guide::new(bytemuck::zeroed_box()));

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
    SHAPES.get(table).map_or(((LAST_STAGE + 1) * COUNT_PLACES) as usize, |&shape| pattern_count(shape))
}

impl Guide {
    pub fn new(weights: Box<Weights<i8>>) -> Guide {
        Guide { weights, shapes: Patterns::new(&SHAPES) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let used = self.weights.iter().enumerate().map(|(table, weights)| &weights[..places(table)]);
        FILE.seal(bytemuck::cast_slice(&used.collect::<Vec<_>>().concat()))
    }

    /// How much speaks for a move from a position with this many empty squares.
    #[inline(always)]
    pub fn appeal(&self, kernel: impl Kernel, empties: u32, candidate: Candidate) -> i32 {
        let mut sum = 0;
        self.for_each_term(
            kernel,
            empties,
            candidate,
            #[inline(always)]
            |(table, place)| sum += i32::from(self.weights[table][usize::from(place)]),
        );
        sum
    }

    /// What a side wants that is to score above `alpha`. Its position has too few empty squares for patterns.
    #[inline(always)]
    pub fn aim(&self, empties: u32, alpha: i32) -> Aim<'_> {
        debug_assert!(empties < PATTERN_EMPTIES);
        let weights = |count: Count| {
            &self.weights[SHAPES.len() + count as usize].as_chunks().0[empties.min(LAST_STAGE) as usize]
        };
        Aim {
            stable_discs: discs_to_exceed(alpha),
            by_shortfall: weights(Count::Shortfall),
            by_replies: weights(Count::Replies),
        }
    }

    /// Names the weights that make up that sum.
    #[inline(always)]
    pub fn for_each_term(
        &self,
        kernel: impl Kernel,
        empties: u32,
        candidate: Candidate,
        mut visit: impl FnMut(Term),
    ) {
        let Candidate { square, child, replies, shortfall } = candidate;
        let stage = empties.min(LAST_STAGE) * COUNT_PLACES;
        let term =
            |count: Count, place: u32| (SHAPES.len() + count as usize, (stage + place % COUNT_PLACES) as u16);
        visit(term(Count::Shortfall, shortfall as u32));
        visit(term(Count::Replies, reply_class(replies)));
        if empties >= PATTERN_EMPTIES {
            let left = (child.empty() & square.quadrant()).count_ones().min(5);
            visit(term(Count::Square, 6 * square.class() as u32 + left));
            let mut numbers = [[0; TURNS]; SHAPES.len()];
            self.shapes.read_discs(kernel, child, &mut numbers);
            for (table, numbers) in numbers.iter().enumerate() {
                for &number in numbers {
                    visit((table, number));
                }
            }
        }
    }
}
