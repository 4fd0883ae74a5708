use std::array::from_fn;

use super::rays::{FLIPPABLE, RAYS, STEPS};
use super::{Kernel, LANES, Pair, SQUARE_SHIFT};
use crate::board::{Board, Square};

/// The kernel for any processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

/// The unbroken runs of `discs` that start beside one of `starts`, upwards and downwards along one line.
#[inline(always)]
pub(super) fn runs(starts: u64, discs: u64, step: u32) -> [u64; 2] {
    let (mut up, mut down) = (discs & starts << step, discs & starts >> step);
    up |= discs & up << step;
    down |= discs & down >> step;
    // Runs of up to two so far. Two double steps reach the longest run, which is six.
    let pairs = discs & discs << step;
    for _ in 0..2 {
        up |= pairs & up << (2 * step);
        down |= pairs >> step & down >> (2 * step);
    }
    [up, down]
}

impl Kernel for Portable {
    type Lanes = [i16; LANES];
    type Pair = Pair;

    #[inline(never)]
    fn enter_with<A, B, C, D, E, R>(
        self,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        body: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R {
        body(a, b, c, d, e)
    }

    #[inline]
    fn moves(self, board: Board) -> u64 {
        let mut moves = 0;
        for (step, flippable) in STEPS.into_iter().zip(FLIPPABLE) {
            let [up, down] = runs(board.mover, board.opponent & flippable, step);
            moves |= up << step | down >> step;
        }
        moves & board.empty()
    }

    #[inline]
    fn moves_flipping(self, board: Board, discs: u64) -> u64 {
        let mut moves = 0;
        for (step, flippable) in STEPS.into_iter().zip(FLIPPABLE) {
            let [up, down] = runs(board.mover, board.opponent & flippable, step);
            let [other_up, other_down] = runs(board.mover, board.opponent & flippable & !discs, step);
            moves |= (up ^ other_up) << step | (down ^ other_down) >> step;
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
    fn lines(self, discs: u64, square: Square) -> [u8; 4] {
        let rays = &RAYS[square.index()];
        // A column or diagonal has at most one square in each row. The sum carries it to the row's top bit,
        // and the product gathers those.
        let by_row = |line: usize| {
            let tops =
                ((discs & (rays.up[line] | rays.down[line])) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
            (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
        };
        [(discs >> (square.index() & 56)) as u8, by_row(1), by_row(2), by_row(3)]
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

    #[inline(always)]
    fn add_pair(self, mut sums: Pair, values: &Pair) -> Pair {
        for (sum, value) in sums.as_flattened_mut().iter_mut().zip(values.as_flattened()) {
            *sum = sum.saturating_add(*value);
        }
        sums
    }

    #[inline(always)]
    fn splice(self, a: Pair, b: Pair) -> Pair {
        [a[0], b[1]]
    }

    #[inline(always)]
    fn squares(self, [a, b]: Pair) -> [Self::Lanes; 2] {
        let square = |byte: i8| i16::from(byte).max(0).pow(2);
        bytemuck::cast::<[i16; 2 * LANES], _>(from_fn(|lane| {
            (square(a[lane]) + square(b[lane])) >> SQUARE_SHIFT
        }))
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
