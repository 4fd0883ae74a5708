//! The kernel for 64-bit Arm processors, all of which have NEON. A vector holds two line directions.

#![allow(unsafe_code, reason = "the intrinsics need NEON, which is part of the target")]

use std::arch::aarch64::*;

use bytemuck::cast;

use super::rays::RAYS;
use super::{Kernel, LANES, Pair, Portable, SQUARE_SHIFT};
use crate::board::{Board, Square};

/// It needs no proof, because this file is compiled only for targets with NEON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neon;

/// The discs flipped along the four rays towards higher bits.
#[inline(always)]
fn flips_upwards(mover: u64, opponent: u64, rays: [u64; 4]) -> u64 {
    // SAFETY: the target has NEON.
    unsafe {
        let (mover, opponent, one) = (vdupq_n_u64(mover), vdupq_n_u64(opponent), vdupq_n_u64(1));
        let mut runs = vdupq_n_u64(0);
        for rays in cast::<_, [uint64x2_t; 2]>(rays) {
            // The nearest square that is not the opponent's must be the mover's.
            let stops = vbicq_u64(rays, opponent);
            let end = vandq_u64(vbicq_u64(stops, vsubq_u64(stops, one)), mover);
            runs = vorrq_u64(runs, vandq_u64(rays, vqsubq_u64(end, one)));
        }
        // No two rays share a square, so their sum is their union.
        vaddvq_u64(runs)
    }
}

impl Kernel for Neon {
    type Lanes = [int16x8_t; 2];
    type Pair = [int8x16_t; 4];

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

    /// Arm shifts an operand for nothing in its ordinary registers, which is most of this work.
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        Portable.moves(board)
    }

    #[inline(always)]
    fn moves_flipping(self, board: Board, discs: u64) -> u64 {
        Portable.moves_flipping(board, discs)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        // Reversing the bits, which is one instruction, turns the board round and the downward rays up.
        let turned = RAYS[63 - square.index()].up;
        flips_upwards(board.mover, board.opponent, RAYS[square.index()].up)
            | flips_upwards(board.mover.reverse_bits(), board.opponent.reverse_bits(), turned).reverse_bits()
    }

    #[inline(always)]
    fn lines(self, discs: u64, square: Square) -> [u8; 4] {
        Portable.lines(discs, square)
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: a prefetch of a live reference has no effect but on the cache.
        unsafe {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) value, options(nostack, readonly, preserves_flags));
        }
    }

    #[inline(always)]
    fn load(self, values: &[i16; LANES]) -> Self::Lanes {
        cast(*values)
    }

    #[inline(always)]
    fn widen(self, values: &[i8; LANES]) -> Self::Lanes {
        let bytes = cast(*values);
        // SAFETY: the target has NEON.
        unsafe { [vmovl_s8(vget_low_s8(bytes)), vmovl_high_s8(bytes)] }
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> [i16; LANES] {
        cast(lanes)
    }

    #[inline(always)]
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        // SAFETY: the target has NEON.
        unsafe { [vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn max(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        // SAFETY: the target has NEON.
        unsafe { [vmaxq_s16(a[0], b[0]), vmaxq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn add_pair(self, sums: Self::Pair, values: &Pair) -> Self::Pair {
        let values: Self::Pair = cast(*values);
        // SAFETY: the target has NEON.
        [0, 1, 2, 3].map(|part| unsafe { vqaddq_s8(sums[part], values[part]) })
    }

    #[inline(always)]
    fn splice(self, a: Self::Pair, b: Self::Pair) -> Self::Pair {
        [a[0], a[1], b[2], b[3]]
    }

    #[inline(always)]
    fn squares(self, pair: Self::Pair) -> [Self::Lanes; 2] {
        // SAFETY: the target has NEON.
        [0, 1].map(|half| unsafe {
            let (a, b) = (vmaxq_s8(pair[half], vdupq_n_s8(0)), vmaxq_s8(pair[half + 2], vdupq_n_s8(0)));
            let (low_a, low_b) = (vget_low_s8(a), vget_low_s8(b));
            let low = vmlal_s8(vmull_s8(low_a, low_a), low_b, low_b);
            let high = vmlal_high_s8(vmull_high_s8(a, a), b, b);
            [vshrq_n_s16::<SQUARE_SHIFT>(low), vshrq_n_s16::<SQUARE_SHIFT>(high)]
        })
    }

    #[inline(always)]
    fn dense(self, inputs: &[i16], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES] {
        // SAFETY: the target has NEON.
        unsafe {
            // The two products of a pair stay apart until the end.
            let mut products = [[vdupq_n_s32(0); 2]; 4];
            for (&pair, &weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
                let pair = vreinterpretq_s16_s32(vdupq_n_s32(cast(pair)));
                for ([low, high], weights) in products.iter_mut().zip(cast::<_, [int16x8_t; 4]>(weights)) {
                    *low = vmlal_s16(*low, vget_low_s16(pair), vget_low_s16(weights));
                    *high = vmlal_high_s16(*high, pair, weights);
                }
            }
            let mut sums: [int32x4_t; 4] = cast(sums);
            for (sum, [low, high]) in sums.iter_mut().zip(products) {
                *sum = vaddq_s32(*sum, vpaddq_s32(low, high));
            }
            cast(sums)
        }
    }
}
