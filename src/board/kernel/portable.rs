use std::array::from_fn;

use super::rays::{FLIPPABLE, RAYS, STEPS};
use super::{Kernel, LANES};
use crate::board::{Board, Square};

/// The kernel for any processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    type Lanes = [i16; LANES];

    #[inline]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline]
    fn moves(self, board: Board) -> u64 {
        let mut moves = 0;
        for (step, flippable) in STEPS.into_iter().zip(FLIPPABLE) {
            let discs = board.opponent & flippable;
            let (mut up, mut down) = (discs & board.mover << step, discs & board.mover >> step);
            up |= discs & up << step;
            down |= discs & down >> step;
            // Runs of up to two so far. Two double steps reach the longest run, which is six.
            let pairs = discs & discs << step;
            for _ in 0..2 {
                up |= pairs & up << (2 * step);
                down |= pairs >> step & down >> (2 * step);
            }
            moves |= up << step | down >> step;
        }
        moves & board.empty()
    }

    #[inline]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            // In each direction the nearest square that is not the opponent's must be the mover's.
            let stops = up & !board.opponent;
            let end = stops & stops.wrapping_neg() & board.mover;
            flips |= up & end.saturating_sub(1);
            let stops = down & !board.opponent;
            let end = (1 << 63 >> (stops | 1).leading_zeros()) & down & board.mover;
            flips |= down & (end << 1).wrapping_neg();
        }
        flips
    }

    #[inline]
    fn last_flip_count(self, mover: u64, square: Square) -> i32 {
        self.flips(Board { mover, opponent: !mover ^ square.bit() }, square).count_ones() as i32
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}

    #[inline(always)]
    fn load(self, values: &[i16; LANES]) -> Self::Lanes {
        *values
    }

    #[inline(always)]
    fn widen(self, values: &[i8; LANES]) -> Self::Lanes {
        from_fn(|lane| values[lane].into())
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> [i16; LANES] {
        lanes
    }

    #[inline(always)]
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline(always)]
    fn max(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        from_fn(|lane| a[lane].max(b[lane]))
    }

    #[inline]
    fn dense(self, inputs: &[i16], weights: &[[[i16; 2]; LANES]], mut sums: [i32; LANES]) -> [i32; LANES] {
        for (&[first, second], weights) in inputs.as_chunks().0.iter().zip(weights) {
            for (sum, &[a, b]) in sums.iter_mut().zip(weights) {
                *sum = sum
                    .wrapping_add(i32::from(first) * i32::from(a))
                    .wrapping_add(i32::from(second) * i32::from(b));
            }
        }
        sums
    }
}
