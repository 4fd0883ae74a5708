//! The kernel for x86-64 processors with AVX2 and BMI. A vector holds the board's four line directions.

#![allow(unsafe_code, reason = "the intrinsics need a processor that has them, which `Avx2` proves")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::node::STABILITY_ROUNDS;
use super::rays::{FLIPPABLE, RAYS, STEPS};
use super::{Kernel, LANES, Node, Pair, Parent, SQUARE_SHIFT};
use crate::board::{Board, Square};

/// Proof that the processor has the instructions: [`Avx2::detect`] is the only way to get one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    #[inline(always)]
    fn steps(times: u32) -> __m256i {
        cast([STEPS[0] * times, 0, STEPS[1] * times, 0, STEPS[2] * times, 0, STEPS[3] * times, 0])
    }

    /// Repeats the same squares in the lane of each direction.
    #[inline(always)]
    fn all(bits: u64) -> __m256i {
        cast([bits; 4])
    }

    /// The unbroken runs of `discs` that start beside one of `starts`, upwards and downwards.
    #[inline(always)]
    fn runs(self, starts: __m256i, discs: __m256i) -> [__m256i; 2] {
        let (one, two) = (Avx2::steps(1), Avx2::steps(2));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let discs = _mm256_and_si256(discs, cast(FLIPPABLE));
            let mut up = _mm256_and_si256(discs, _mm256_sllv_epi64(starts, one));
            let mut down = _mm256_and_si256(discs, _mm256_srlv_epi64(starts, one));
            up = _mm256_or_si256(up, _mm256_and_si256(discs, _mm256_sllv_epi64(up, one)));
            down = _mm256_or_si256(down, _mm256_and_si256(discs, _mm256_srlv_epi64(down, one)));
            let pairs_up = _mm256_and_si256(discs, _mm256_sllv_epi64(discs, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            for _ in 0..2 {
                up = _mm256_or_si256(up, _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, two)));
                down = _mm256_or_si256(down, _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, two)));
            }
            [up, down]
        }
    }

    /// The squares one step on from such runs.
    #[inline(always)]
    fn ends(self, [up, down]: [__m256i; 2]) -> u64 {
        let one = Avx2::steps(1);
        // SAFETY: `self` proves AVX2.
        self.merge(unsafe { _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one)) })
    }

    /// The part of each downward ray before the first square that is not among `discs`.
    #[inline(always)]
    fn run_down(self, rays: __m256i, discs: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            // No borrow runs downwards, so the stops are smeared along the ray instead.
            let mut hidden = _mm256_andnot_si256(discs, rays);
            for times in [1, 2, 4] {
                hidden = _mm256_or_si256(hidden, _mm256_srlv_epi64(hidden, Avx2::steps(times)));
            }
            _mm256_andnot_si256(hidden, rays)
        }
    }

    /// The discs that a legal move flips, for each direction alike. The runs that it takes start beside a disc of the
    /// mover's, and all moves of a position share the work of finding those.
    #[inline(always)]
    fn legal_flips(self, board: Board, square: Square) -> __m256i {
        let rays = &RAYS[square.index()];
        let [from_below, from_above] = self.runs(Avx2::all(board.mover), Avx2::all(board.opponent));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let reach = _mm256_add_epi64(_mm256_andnot_si256(from_above, cast(rays.up)), Avx2::all(u64::MAX));
            let up = _mm256_and_si256(reach, _mm256_and_si256(from_above, cast(rays.up)));
            let flips = _mm256_or_si256(up, self.run_down(cast(rays.down), from_below));
            let flips = _mm256_or_si256(flips, _mm256_shuffle_epi32::<0x4e>(flips));
            _mm256_or_si256(flips, _mm256_permute2x128_si256::<1>(flips, flips))
        }
    }

    /// Stable discs among the mover's `own` after its move, as [`Parent::child`] finds them.
    #[inline(always)]
    fn kept(self, parent: &Parent, square: Square, own: __m256i) -> __m256i {
        let (Node { board, stable, .. }, rays, one) = (parent.node, &RAYS[square.index()], Avx2::steps(1));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let others = _mm256_or_si256(cast(rays.up), cast(rays.down));
            let full = _mm256_cmpeq_epi64(_mm256_and_si256(others, Avx2::all(board.empty())), Avx2::all(0));
            let filled = _mm256_and_si256(_mm256_or_si256(others, Avx2::all(square.bit())), full);
            let closed = _mm256_or_si256(cast(parent.closed), filled);
            let mut kept = Avx2::all(stable & board.mover);
            for _ in 0..STABILITY_ROUNDS {
                let beside = _mm256_or_si256(_mm256_sllv_epi64(kept, one), _mm256_srlv_epi64(kept, one));
                let held = _mm256_or_si256(beside, closed);
                let held = _mm256_and_si256(held, _mm256_shuffle_epi32::<0x4e>(held));
                kept =
                    _mm256_and_si256(_mm256_and_si256(held, own), _mm256_permute2x128_si256::<1>(held, held));
            }
            kept
        }
    }

    /// The union of the four directions.
    #[inline(always)]
    pub(super) fn merge(self, lines: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let half = _mm_or_si128(_mm256_castsi256_si128(lines), _mm256_extracti128_si256::<1>(lines));
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }
}

impl Kernel for Avx2 {
    type Lanes = __m256i;
    type Pair = [__m256i; 2];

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
        fn compiled_for_avx2<A, B, C, D, E, R>(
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
        unsafe { compiled_for_avx2(a, b, c, d, e, body) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.ends(self.runs(Avx2::all(board.mover), Avx2::all(board.opponent))) & board.empty()
    }

    #[inline(always)]
    fn moves_flipping(self, board: Board, discs: u64) -> u64 {
        let [up, down] = self.runs(Avx2::all(board.mover), Avx2::all(board.opponent));
        let [other_up, other_down] = self.runs(Avx2::all(board.mover), Avx2::all(board.opponent & !discs));
        // SAFETY: `self` proves AVX2.
        let runs = unsafe { [_mm256_xor_si256(up, other_up), _mm256_xor_si256(down, other_down)] };
        self.ends(runs) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let (up, down): (__m256i, __m256i) = (cast(rays.up), cast(rays.down));
        // SAFETY: `self` proves AVX2.
        let runs = unsafe {
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);

            // Upwards, subtracting one marks everything as far as the first square that stops the run.
            let stops = _mm256_andnot_si256(opponent, up);
            let reach = _mm256_and_si256(
                up,
                _mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1))),
            );
            let without_mover = _mm256_andnot_si256(mover, reach);
            let run_up = _mm256_andnot_si256(_mm256_cmpeq_epi64(without_mover, reach), without_mover);

            let run = self.run_down(down, opponent);
            let end = _mm256_and_si256(_mm256_srlv_epi64(run, Avx2::steps(1)), _mm256_and_si256(mover, down));
            let run_down = _mm256_andnot_si256(_mm256_cmpeq_epi64(end, _mm256_setzero_si256()), run);

            _mm256_or_si256(run_up, run_down)
        };
        self.merge(runs)
    }

    #[inline(always)]
    fn child(self, parent: &Parent, square: Square) -> Node {
        // The discs stay in vectors throughout, since each trip to an ordinary register and back takes nine cycles.
        let Node { board, stable, .. } = parent.node;
        let flips = self.legal_flips(board, square);
        // SAFETY: `self` proves AVX2.
        unsafe {
            let mover = _mm256_xor_si256(Avx2::all(board.opponent), flips);
            let played = _mm256_or_si256(Avx2::all(board.mover), Avx2::all(square.bit()));
            let opponent = _mm256_or_si256(played, flips);
            let first = |lanes: __m256i| cast::<_, [u64; 4]>(lanes)[0];
            Node {
                board: Board { mover: first(mover), opponent: first(opponent) },
                moves: self.ends(self.runs(mover, opponent)) & (board.empty() ^ square.bit()),
                stable: stable | first(self.kept(parent, square, opponent)),
            }
        }
    }

    #[inline(always)]
    fn lines(self, discs: u64, square: Square) -> [u8; 4] {
        let rays = &RAYS[square.index()];
        // A column or diagonal has at most one square in each row, so one bit a byte gathers it.
        // SAFETY: `self` proves AVX2.
        let [_, column, rising, falling] = unsafe {
            let lines = _mm256_or_si256(cast(rays.up), cast(rays.down));
            let discs = _mm256_and_si256(_mm256_set1_epi64x(discs as i64), lines);
            _mm256_movemask_epi8(_mm256_sub_epi8(_mm256_setzero_si256(), discs))
        }
        .to_le_bytes();
        [(discs >> (square.index() & 56)) as u8, column, rising, falling]
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: a prefetch of a live reference has no effect but on the cache.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn load(self, values: &[i16; LANES]) -> __m256i {
        cast(*values)
    }

    #[inline(always)]
    fn widen(self, values: &[i8; LANES]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_cvtepi8_epi16(cast(*values)) }
    }

    #[inline(always)]
    fn store(self, lanes: __m256i) -> [i16; LANES] {
        cast(lanes)
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn max(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_max_epi16(a, b) }
    }

    #[inline(always)]
    fn add_pair(self, [a, b]: Self::Pair, values: &Pair) -> Self::Pair {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_adds_epi8(a, cast(values[0])), _mm256_adds_epi8(b, cast(values[1]))] }
    }

    #[inline(always)]
    fn splice(self, a: Self::Pair, b: Self::Pair) -> Self::Pair {
        [a[0], b[1]]
    }

    #[inline(always)]
    fn squares(self, [a, b]: Self::Pair) -> [__m256i; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let zero = _mm256_setzero_si256();
            let (a, b) = (_mm256_max_epi8(a, zero), _mm256_max_epi8(b, zero));
            let (low, high) = (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b));
            let low = _mm256_srai_epi16::<SQUARE_SHIFT>(_mm256_maddubs_epi16(low, low));
            let high = _mm256_srai_epi16::<SQUARE_SHIFT>(_mm256_maddubs_epi16(high, high));
            // Unpacking works within each half of a vector, so the halves go back in order.
            [_mm256_permute2x128_si256::<0x20>(low, high), _mm256_permute2x128_si256::<0x31>(low, high)]
        }
    }

    #[inline(always)]
    fn dense(self, inputs: &[i16], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES] {
        let [mut low, mut high]: [__m256i; 2] = cast(sums);
        for (&pair, &weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
            let [low_weights, high_weights]: [__m256i; 2] = cast(weights);
            // SAFETY: `self` proves AVX2.
            unsafe {
                let pair = _mm256_set1_epi32(cast(pair));
                low = _mm256_add_epi32(low, _mm256_madd_epi16(pair, low_weights));
                high = _mm256_add_epi32(high, _mm256_madd_epi16(pair, high_weights));
            }
        }
        cast([low, high])
    }
}
