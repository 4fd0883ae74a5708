//! The kernel for WebAssembly. Its vectors shift both lanes alike, so one lane holds the board and the other the board
//! upside down. A step upwards in both then covers two opposite directions.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::portable::runs;
use super::rays::{FLIPPABLE, RAYS};
use super::{Kernel, LANES, Pair, Portable, SQUARE_SHIFT};
use crate::board::{Board, Square};

/// It needs no proof, because a browser without these instructions refuses the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd128;

/// For each square, its upward rays along the column and the diagonals in both lanes, and then the two rays of its row.
static PAIRED_RAYS: [[[u64; 2]; 4]; 64] = {
    let mut paired = [[[0; 2]; 4]; 64];
    let mut index = 0;
    while index < 64 {
        let ([_, a, b, c], [_, d, e, f]) = (RAYS[index].up, RAYS[index ^ 56].up);
        paired[index] = [[a, d], [b, e], [c, f], [RAYS[index].up[0], RAYS[index].down[0]]];
        index += 1;
    }
    paired
};

#[inline(always)]
fn paired(bits: u64) -> v128 {
    let both = u64x2_splat(bits);
    i8x16_swizzle(both, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0))
}

/// The union of both lanes, the right way up.
#[inline(always)]
fn merged(lanes: v128) -> u64 {
    let turned = i8x16_swizzle(lanes, i8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
    u64x2_extract_lane::<0>(v128_or(lanes, turned))
}

/// The unbroken runs of `discs` that start one `step` above one of `starts`.
#[inline(always)]
fn runs_upwards(starts: v128, discs: v128, step: u32) -> v128 {
    let extend = |run, through, by| v128_or(run, v128_and(through, u64x2_shl(run, by)));
    let pairs = v128_and(discs, u64x2_shl(discs, step));
    let short = extend(v128_and(discs, u64x2_shl(starts, step)), discs, step);
    extend(extend(short, pairs, 2 * step), pairs, 2 * step)
}

/// The squares one step past the runs that `runs_of` gives for the column and the two diagonals.
#[inline(always)]
fn ends(runs_of: impl Fn(v128, u32) -> v128) -> u64 {
    let (all, inner) = (u64x2_splat(u64::MAX), u64x2_splat(FLIPPABLE[0]));
    let diagonals = v128_or(u64x2_shl(runs_of(inner, 7), 7), u64x2_shl(runs_of(inner, 9), 9));
    merged(v128_or(diagonals, u64x2_shl(runs_of(all, 8), 8)))
}

impl Kernel for Simd128 {
    type Lanes = [v128; 2];
    type Pair = [v128; 4];

    #[inline(always)]
    fn enter_with<A, B, C, D, E, R>(
        self,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        body: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R {
        Portable.enter_with(a, b, c, d, e, body)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, opponent) = (paired(board.mover), paired(board.opponent));
        let inner = board.opponent & FLIPPABLE[0];
        // Along a row, a carry runs through the discs upwards in one step.
        let [_, down] = runs(board.mover, inner, 1);
        let row = inner.wrapping_add(inner & board.mover << 1) | down >> 1;
        (row | ends(|mask, step| runs_upwards(mover, v128_and(opponent, mask), step))) & board.empty()
    }

    #[inline(always)]
    fn moves_flipping(self, board: Board, discs: u64) -> u64 {
        let (mover, all, others) =
            (paired(board.mover), paired(board.opponent), paired(board.opponent & !discs));
        let crossing = ends(|mask, step| {
            v128_xor(
                runs_upwards(mover, v128_and(all, mask), step),
                runs_upwards(mover, v128_and(others, mask), step),
            )
        });
        let inner = board.opponent & FLIPPABLE[0];
        let ([up, down], [other_up, other_down]) =
            (runs(board.mover, inner, 1), runs(board.mover, inner & !discs, 1));
        (crossing | (up ^ other_up) << 1 | (down ^ other_down) >> 1) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (mover, opponent) = (paired(board.mover), paired(board.opponent));
        let [column, rising, falling, [right, left]] = PAIRED_RAYS[square.index()];
        let along = |rays: [u64; 2]| {
            // Subtracting one marks everything as far as the first square that stops the run.
            let stops = v128_andnot(cast(rays), opponent);
            let reach = v128_and(cast(rays), v128_xor(stops, u64x2_add(stops, u64x2_splat(u64::MAX))));
            let without_mover = v128_andnot(reach, mover);
            v128_andnot(without_mover, u64x2_eq(without_mover, reach))
        };
        let stops = right & !board.opponent;
        let rightwards = right & (stops & stops.wrapping_neg() & board.mover).saturating_sub(1);
        let end = (1 << 63 >> (left & !board.opponent | 1).leading_zeros()) & left & board.mover;
        merged(v128_or(v128_or(along(column), along(rising)), along(falling)))
            | rightwards
            | left & (end << 1).wrapping_neg()
    }

    #[inline(always)]
    fn lines(self, discs: u64, square: Square) -> [u8; 4] {
        let (rays, all) = (&RAYS[square.index()], u64x2_splat(discs));
        // A column or diagonal has at most one square in each row, so one bit a byte gathers it.
        let gather = |first: usize| {
            let lines = v128_or(
                cast([rays.up[first], rays.up[first + 1]]),
                cast([rays.down[first], rays.down[first + 1]]),
            );
            i8x16_bitmask(i8x16_neg(v128_and(all, lines))).to_le_bytes()
        };
        let ([_, column], [rising, falling]) = (gather(0), gather(2));
        [(discs >> (square.index() & 56)) as u8, column, rising, falling]
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}

    #[inline(always)]
    fn load(self, values: &[i16; LANES]) -> Self::Lanes {
        cast(*values)
    }

    #[inline(always)]
    fn widen(self, values: &[i8; LANES]) -> Self::Lanes {
        [i16x8_extend_low_i8x16(cast(*values)), i16x8_extend_high_i8x16(cast(*values))]
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> [i16; LANES] {
        cast(lanes)
    }

    #[inline(always)]
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        [i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]
    }

    #[inline(always)]
    fn max(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        [i16x8_max(a[0], b[0]), i16x8_max(a[1], b[1])]
    }

    #[inline(always)]
    fn add_pair(self, [a, b, c, d]: Self::Pair, values: &Pair) -> Self::Pair {
        let [e, f, g, h]: Self::Pair = cast(*values);
        [i8x16_add_sat(a, e), i8x16_add_sat(b, f), i8x16_add_sat(c, g), i8x16_add_sat(d, h)]
    }

    #[inline(always)]
    fn splice(self, a: Self::Pair, b: Self::Pair) -> Self::Pair {
        [a[0], a[1], b[2], b[3]]
    }

    #[inline(always)]
    fn squares(self, pair: Self::Pair) -> [Self::Lanes; 2] {
        let half = |a, b| {
            let (a, b) = (i8x16_max(a, i8x16_splat(0)), i8x16_max(b, i8x16_splat(0)));
            let low = i16x8_add(u16x8_extmul_low_u8x16(a, a), u16x8_extmul_low_u8x16(b, b));
            let high = i16x8_add(u16x8_extmul_high_u8x16(a, a), u16x8_extmul_high_u8x16(b, b));
            [i16x8_shr(low, SQUARE_SHIFT as u32), i16x8_shr(high, SQUARE_SHIFT as u32)]
        };
        [half(pair[0], pair[2]), half(pair[1], pair[3])]
    }

    #[inline(always)]
    fn dense(self, inputs: &[i16], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES] {
        let mut sums: [v128; 4] = cast(sums);
        for (&pair, &weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
            let pair = i32x4_splat(cast(pair));
            for (sum, weights) in sums.iter_mut().zip(cast::<_, [v128; 4]>(weights)) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, weights));
            }
        }
        cast(sums)
    }
}
