//! Both orders of the last two moves at once: half a vector for each, and a lane for each line.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Avx512;
use crate::board::kernel::LastTwo;
use crate::board::kernel::rays::RAYS;
use crate::board::{Board, Square};

impl Avx512 {
    /// The upward and the downward rays of two squares.
    #[inline(always)]
    fn rays(self, first: Square, second: Square) -> [__m512i; 2] {
        let (first, second) = (&RAYS[first.index()], &RAYS[second.index()]);
        let [first, second]: [__m512i; 2] = cast([first.up, first.down, second.up, second.down]);
        // SAFETY: `self` proves AVX-512.
        unsafe { [_mm512_shuffle_i64x2::<0x44>(first, second), _mm512_shuffle_i64x2::<0xee>(first, second)] }
    }

    /// How many discs `own` flips along each line from the last empty square. Its nearest disc ends a run.
    #[inline(always)]
    fn last_flips(self, own: __m512i, [up, down]: [__m512i; 2]) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let upwards = _mm512_and_si512(up, self.before(_mm512_and_si512(own, up)));
            let downwards = _mm512_and_si512(down, self.onwards(self.highest(_mm512_and_si512(own, down))));
            _mm512_popcnt_epi64(_mm512_andnot_si512(own, _mm512_or_si512(upwards, downwards)))
        }
    }

    #[inline(always)]
    pub(super) fn both_orders(self, board: Board, [a, b]: [Square; 2]) -> LastTwo {
        let (opponent, last) = (self.all(board.opponent), self.rays(b, a));
        let [up, down] = self.rays(a, b);
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let flips = self.runs(self.all(board.mover), opponent, up, down);
            let flips = _mm512_or_si512(flips, _mm512_shuffle_epi32::<0x4e>(flips));
            let theirs =
                _mm512_andnot_si512(_mm512_or_si512(flips, _mm512_permutex_epi64::<0x4e>(flips)), opponent);
            let legal = _mm512_cmpneq_epi64_mask(theirs, opponent);

            // The opponent's flips are summed in the low half of each lane, and the mover's in the high half.
            let ours = _mm512_xor_si512(theirs, self.all(u64::MAX));
            let both = _mm512_or_si512(
                self.last_flips(theirs, last),
                _mm512_slli_epi64::<32>(self.last_flips(ours, last)),
            );
            let both = _mm512_add_epi64(both, _mm512_shuffle_epi32::<0x4e>(both));
            let both = _mm512_add_epi64(both, _mm512_permutex_epi64::<0x4e>(both));

            // The last square is the opponent's, unless it flips nothing and the mover can or is ahead.
            let (discs, lost) = (_mm512_popcnt_epi64(theirs), _mm512_srli_epi64::<32>(both));
            let claim = _mm512_or_si512(lost, _mm512_andnot_si512(discs, self.all(32)));
            let taken = _mm512_mask_test_epi32_mask(_mm512_testn_epi32_mask(both, both), claim, claim);
            let kept = _mm512_add_epi32(_mm512_add_epi32(discs, self.all(1)), both);
            let total =
                _mm512_mask_blend_epi64(legal, self.all(64), _mm512_mask_sub_epi32(kept, taken, discs, lost));
            let least = _mm_min_epi32(_mm512_castsi512_si128(total), _mm512_extracti32x4_epi32::<2>(total));
            LastTwo { margin: 64 - 2 * _mm_cvtsi128_si32(least), moves: legal.count_ones() / 4 }
        }
    }
}
