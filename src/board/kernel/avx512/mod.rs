//! The kernel for x86-64 processors with AVX-512. What it does no better, it leaves to AVX2.

#![allow(unsafe_code, reason = "the intrinsics need a processor that has them, which `Avx512` proves")]

mod exchanges;
mod last_two;

use std::arch::x86_64::*;

use bytemuck::cast;

use super::rays::RAYS;
use super::{Aim, Avx2, Exchanges, Kernel, LANES, LastFlips, LastTwo, Node, Pair, Parent};
use crate::board::{Board, Square};

/// Proof that the processor has the instructions, as Intel's do from Ice Lake on and AMD's from Zen 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| present).map(Avx512)
    }

    #[inline(always)]
    fn all(self, bits: u64) -> __m512i {
        cast([bits; 8])
    }

    /// In each lane, sets every bit below the lowest of `bits` and keeps the bits above it. An empty lane stays
    /// empty.
    #[inline(always)]
    fn before(self, bits: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_sub_epi64(_mm512_max_epu64(bits, self.all(1)), self.all(1)) }
    }

    /// A single bit and all above it. Nothing if there is none.
    #[inline(always)]
    fn onwards(self, bit: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_sub_epi64(self.all(0), bit) }
    }

    #[inline(always)]
    fn highest(self, bits: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_srlv_epi64(self.all(1 << 63), _mm512_lzcnt_epi64(bits)) }
    }

    /// The runs of `passable` squares that start each ray and end at a disc of `mover`. One downwards comes with
    /// that disc.
    #[inline(always)]
    fn runs(self, mover: __m512i, passable: __m512i, up: __m512i, down: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let stops = _mm512_andnot_si512(passable, up);
            let end_up =
                _mm512_and_si512(_mm512_and_si512(stops, _mm512_sub_epi64(self.all(0), stops)), mover);
            let end_down = _mm512_and_si512(self.highest(_mm512_andnot_si512(passable, down)), mover);
            _mm512_or_si512(
                _mm512_and_si512(up, self.before(end_up)),
                _mm512_and_si512(down, self.onwards(end_down)),
            )
        }
    }
}

impl Kernel for Avx512 {
    type Lanes = __m256i;
    type Pair = __m512i;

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
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
        #[target_feature(enable = "avx512vbmi,avx512vbmi2,avx512vpopcntdq")]
        fn compiled_for_avx512<A, B, C, D, E, R>(
            a: A,
            b: B,
            c: C,
            d: D,
            e: E,
            body: impl FnOnce(A, B, C, D, E) -> R,
        ) -> R {
            body(a, b, c, d, e)
        }
        // SAFETY: `detect` found each of these features.
        unsafe { compiled_for_avx512(a, b, c, d, e, body) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn moves_flipping(self, board: Board, discs: u64) -> u64 {
        self.0.moves_flipping(board, discs)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let (up, down): (__m256i, __m256i) = (cast(rays.up), cast(rays.down));
        let [mover, opponent, zero, one, top]: [__m256i; 5] =
            cast([[board.mover; 4], [board.opponent; 4], [0; 4], [1; 4], [1 << 63; 4]]);
        // SAFETY: `self` proves AVX-512.
        let runs = unsafe {
            let stops = _mm256_andnot_si256(opponent, up);
            let end = _mm256_and_si256(_mm256_and_si256(stops, _mm256_sub_epi64(zero, stops)), mover);
            let run_up = _mm256_and_si256(up, _mm256_sub_epi64(_mm256_max_epu64(end, one), one));

            let above = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, down));
            let end = _mm256_and_si256(_mm256_srlv_epi64(top, above), mover);
            _mm256_or_si256(run_up, _mm256_and_si256(down, _mm256_sub_epi64(zero, end)))
        };
        self.0.merge(runs) & board.opponent
    }

    #[inline(always)]
    fn child(self, parent: &Parent, square: Square) -> Node {
        self.0.child(parent, square)
    }

    #[inline(always)]
    fn exchanges(self, node: &Node, aim: Aim, found: &mut Exchanges) -> u8 {
        self.fill_exchanges(node, aim, found)
    }

    #[inline(always)]
    fn last_two(self, board: Board, squares: [Square; 2], _: &LastFlips) -> LastTwo {
        self.both_orders(board, squares)
    }

    #[inline(always)]
    fn lines(self, discs: u64, square: Square) -> [u8; 4] {
        self.0.lines(discs, square)
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        self.0.prefetch(value);
    }

    #[inline(always)]
    fn load(self, values: &[i16; LANES]) -> __m256i {
        self.0.load(values)
    }

    #[inline(always)]
    fn widen(self, values: &[i8; LANES]) -> __m256i {
        self.0.widen(values)
    }

    #[inline(always)]
    fn store(self, lanes: __m256i) -> [i16; LANES] {
        self.0.store(lanes)
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.add(a, b)
    }

    #[inline(always)]
    fn max(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.max(a, b)
    }

    #[inline(always)]
    fn add_pair(self, sums: __m512i, values: &Pair) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_adds_epi8(sums, cast(*values)) }
    }

    #[inline(always)]
    fn splice(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_mask_blend_epi64(0xf0, a, b) }
    }

    #[inline(always)]
    fn squares(self, pair: __m512i) -> [__m256i; 2] {
        self.0.squares(cast(pair))
    }

    #[inline(always)]
    fn dense(self, inputs: &[i16], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES] {
        let mut sums: __m512i = cast(sums);
        for (&pair, &weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
            // SAFETY: `self` proves AVX-512.
            sums = unsafe {
                _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_set1_epi32(cast(pair)), cast(weights)))
            };
        }
        cast(sums)
    }
}
