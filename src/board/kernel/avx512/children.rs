//! The positions after eight moves at once, one in each lane.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Avx512;
use crate::board::kernel::children::KINDS;
use crate::board::kernel::rays::FLIPPABLE;
use crate::board::kernel::{Children, MoveCosts, Rank};
use crate::board::{Board, Squares};

/// For each line, the squares after a1 and those before h8. Shifted to another square they wrap around the board,
/// which does no harm, because a run ends at the edge first.
const RAYS_UP: [u64; 4] = [0xfe, 0x0101_0101_0101_0100, 0x0002_0408_1020_4080, 0x8040_2010_0804_0200];

const SQUARE_NUMBERS: [u8; 64] = {
    let (mut numbers, mut index) = ([0; 64], 0);
    while index < 64 {
        numbers[index] = index as u8;
        index += 1;
    }
    numbers
};

impl Avx512 {
    #[inline(always)]
    pub(super) fn eight_at_a_time<const QUADRANTS: bool>(
        self,
        board: Board,
        moves: u64,
        costs: &MoveCosts,
        children: &mut Children,
    ) -> Rank {
        let (count, mut least) = (moves.count_ones(), Children::NO_RANK);
        children.ranks = Children::NONE.ranks;
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let mut listed = _mm512_castsi512_si128(_mm512_maskz_compress_epi8(moves, cast(SQUARE_NUMBERS)));
            for half in 0..2 {
                let squares = _mm512_cvtepu8_epi64(listed);
                let (placed, flips) =
                    (_mm512_sllv_epi64(self.all(1), squares), self.flips_of_eight(board, squares));
                let movers = _mm512_xor_si512(self.all(board.opponent), flips);
                let opponents = _mm512_or_si512(_mm512_or_si512(self.all(board.mover), flips), placed);
                let empty = _mm512_xor_si512(self.all(board.empty()), placed);
                let replies = self.moves_of_eight(movers, opponents, empty);
                children.movers.as_chunks_mut::<8>().0[half] = cast(movers);
                children.opponents.as_chunks_mut::<8>().0[half] = cast(opponents);
                children.replies.as_chunks_mut::<8>().0[half] = cast(replies);

                let costs =
                    _mm512_cvtepi64_epi16(self.costs_of_eight::<QUADRANTS>(squares, empty, replies, costs));
                let slots =
                    _mm_add_epi16(_mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7), _mm_set1_epi16(8 * half as i16));
                let unused = _mm_cmpgt_epi16(slots, _mm_set1_epi16(count as i16 - 1));
                let ranks = _mm_or_si128(_mm_or_si128(_mm_slli_epi16::<4>(costs), slots), unused);
                children.ranks.as_chunks_mut::<8>().0[half] = cast(ranks);
                least = least.min(_mm_cvtsi128_si32(_mm_minpos_epu16(ranks)) as Rank);
                if count <= 8 || !QUADRANTS {
                    break;
                }
                listed = _mm_srli_si128::<8>(listed);
            }
        }
        least
    }

    #[inline(always)]
    fn flips_of_eight(self, board: Board, squares: __m512i) -> __m512i {
        let (mover, opponent, mut flips) = (self.all(board.mover), self.all(board.opponent), self.all(0));
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let from_the_top = _mm512_xor_si512(squares, self.all(63));
            for line in 0..4 {
                let up = _mm512_sllv_epi64(self.all(RAYS_UP[line]), squares);
                let down = _mm512_srlv_epi64(self.all(RAYS_UP[line].reverse_bits()), from_the_top);
                let passable = _mm512_and_si512(opponent, self.all(FLIPPABLE[line]));
                flips = _mm512_or_si512(flips, self.runs(mover, passable, up, down));
            }
            _mm512_and_si512(flips, opponent)
        }
    }

    /// The squares just beyond each run of `discs` that starts beside `mover`, along one line.
    #[inline(always)]
    fn run_ends<const STEP: u32, const TWO_STEPS: u32>(self, mover: __m512i, discs: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let mut up = _mm512_and_si512(discs, _mm512_slli_epi64::<STEP>(mover));
            let mut down = _mm512_and_si512(discs, _mm512_srli_epi64::<STEP>(mover));
            up = _mm512_or_si512(up, _mm512_and_si512(discs, _mm512_slli_epi64::<STEP>(up)));
            down = _mm512_or_si512(down, _mm512_and_si512(discs, _mm512_srli_epi64::<STEP>(down)));
            let pairs_up = _mm512_and_si512(discs, _mm512_slli_epi64::<STEP>(discs));
            let pairs_down = _mm512_srli_epi64::<STEP>(pairs_up);
            for _ in 0..2 {
                up = _mm512_or_si512(up, _mm512_and_si512(pairs_up, _mm512_slli_epi64::<TWO_STEPS>(up)));
                down =
                    _mm512_or_si512(down, _mm512_and_si512(pairs_down, _mm512_srli_epi64::<TWO_STEPS>(down)));
            }
            _mm512_or_si512(_mm512_slli_epi64::<STEP>(up), _mm512_srli_epi64::<STEP>(down))
        }
    }

    #[inline(always)]
    fn moves_of_eight(self, mover: __m512i, opponent: __m512i, empty: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let inner = _mm512_and_si512(opponent, self.all(FLIPPABLE[0]));
            let straight =
                _mm512_or_si512(self.run_ends::<1, 2>(mover, inner), self.run_ends::<8, 16>(mover, opponent));
            let slanting =
                _mm512_or_si512(self.run_ends::<7, 14>(mover, inner), self.run_ends::<9, 18>(mover, inner));
            _mm512_and_si512(_mm512_or_si512(straight, slanting), empty)
        }
    }

    #[inline(always)]
    fn count(self, squares: __m512i, among: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_popcnt_epi64(_mm512_and_si512(squares, among)) }
    }

    /// The terms of [`MoveCosts`], each looked up in a byte of its own and then summed across the lane.
    #[inline(always)]
    fn costs_of_eight<const QUADRANTS: bool>(
        self,
        squares: __m512i,
        empty: __m512i,
        replies: __m512i,
        costs: &MoveCosts,
    ) -> __m512i {
        const FIRST_BYTES: u64 = 0x0101_0101_0101_0101;
        let [by_square, by_replies, by_quadrant]: [__m512i; 3] = cast(costs.0);
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let quadrant = _mm512_sllv_epi64(self.all(0x0f0f_0f0f), _mm512_and_si512(squares, self.all(36)));
            let left = _mm512_min_epu64(self.count(empty, quadrant), self.all(5));
            let place = _mm512_add_epi8(_mm512_permutexvar_epi8(squares, cast(KINDS)), left);
            let square_cost = _mm512_maskz_permutexvar_epi8(FIRST_BYTES, place, by_square);

            let corners = _mm512_min_epu64(self.count(replies, self.all(Squares::CORNERS.0)), self.all(3));
            let place = _mm512_add_epi64(_mm512_slli_epi64::<4>(corners), _mm512_popcnt_epi64(replies));
            let cost =
                _mm512_add_epi64(square_cost, _mm512_maskz_permutexvar_epi8(FIRST_BYTES, place, by_replies));
            if !QUADRANTS {
                return cost;
            }

            let mut places = [self.all(0); 2];
            for (place, half) in places.iter_mut().zip([0x0f0f_0f0f_0f0f_0f0f, 0xf0f0_f0f0_f0f0_f0f0]) {
                let empties = _mm512_popcnt_epi32(_mm512_and_si512(empty, self.all(half)));
                let playable = _mm512_popcnt_epi32(_mm512_and_si512(replies, self.all(half)));
                *place = _mm512_add_epi32(_mm512_slli_epi32::<3>(empties), playable);
            }
            let places = _mm512_or_si512(places[0], _mm512_slli_epi32::<8>(places[1]));
            let quadrants = _mm512_maskz_permutexvar_epi8(0x3333_3333_3333_3333, places, by_quadrant);
            _mm512_add_epi64(cost, _mm512_sad_epu8(quadrants, self.all(0)))
        }
    }
}
