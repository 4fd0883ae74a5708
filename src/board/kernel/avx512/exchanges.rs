//! Eight moves at once, one in each lane. The lanes may belong to different positions.

use std::arch::x86_64::*;
use std::array::from_fn;

use bytemuck::cast;

use super::Avx512;
use crate::board::Squares;
use crate::board::kernel::exchanges::{MOST_ANSWERS, MOST_MOVES, NEUTRAL_COST, Nodes};
use crate::board::kernel::node::STABILITY_ROUNDS;
use crate::board::kernel::rays::STEPS;
use crate::board::kernel::{Aim, Exchanges, Node};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const INNER_COLUMNS: u64 = !(COLUMN_A | COLUMN_A << 7);

/// The diagonals like h1-a8 by row plus column, and those like a1-h8 by row less column, modulo 16.
const DIAGONALS: [[u64; 16]; 2] = {
    let (mut diagonals, mut square) = ([[0; 16]; 2], 0);
    while square < 64 {
        let (row, column) = (square / 8, square % 8);
        diagonals[0][row + column] |= 1 << square;
        diagonals[1][(row + 16 - column) % 16] |= 1 << square;
        square += 1;
    }
    diagonals
};

/// A position in each lane.
#[derive(Clone, Copy)]
struct Boards {
    mover: __m512i,
    opponent: __m512i,
    /// The squares that cannot be flipped along each line, in the order of [`STEPS`].
    closed: [__m512i; 4],
}

impl Avx512 {
    /// The numbers of the first sixteen squares of a set.
    #[inline(always)]
    fn numbers(self, squares: u64) -> [u8; 16] {
        let all: [u8; 64] = from_fn(|square| square as u8);
        // SAFETY: `self` proves AVX-512.
        cast(unsafe { _mm512_castsi512_si128(_mm512_maskz_compress_epi8(squares, cast(all))) })
    }

    /// The first eight bytes, one in each lane.
    #[inline(always)]
    fn lanes(self, bytes: &[u8]) -> __m512i {
        let bytes = bytemuck::pod_read_unaligned(&bytes[..8]);
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_cvtepu8_epi64(_mm_cvtsi64_si128(bytes)) }
    }

    /// Plays the legal move whose number is in each lane.
    #[inline(always)]
    fn play_each(self, Boards { mover, opponent, mut closed }: Boards, squares: __m512i) -> Boards {
        let [falling_low, falling_high, rising_low, rising_high]: [__m512i; 4] = cast(DIAGONALS);
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let (row, column) = (_mm512_srli_epi64::<3>(squares), _mm512_and_si512(squares, self.all(7)));
            let lines = [
                _mm512_sllv_epi64(self.all(0xff), _mm512_and_si512(squares, self.all(56))),
                _mm512_sllv_epi64(self.all(COLUMN_A), column),
                _mm512_permutex2var_epi64(falling_low, _mm512_add_epi64(row, column), falling_high),
                _mm512_permutex2var_epi64(rising_low, _mm512_sub_epi64(row, column), rising_high),
            ];
            let bit = _mm512_sllv_epi64(self.all(1), squares);
            let (above, below) = (_mm512_add_epi64(bit, bit), _mm512_sub_epi64(bit, self.all(1)));
            let (filled, mut flips) = (_mm512_or_si512(_mm512_or_si512(mover, opponent), bit), self.all(0));
            for (line, closed) in lines.into_iter().zip(&mut closed) {
                // Upwards, a carry runs through the opponent's discs and lands on the square that stops the run.
                let passable = _mm512_or_si512(opponent, _mm512_andnot_si512(line, self.all(u64::MAX)));
                let carried = _mm512_add_epi64(passable, above);
                let ends_up = _mm512_test_epi64_mask(carried, _mm512_and_si512(line, mover));
                let run_up = _mm512_maskz_andnot_epi64(ends_up, carried, _mm512_and_si512(line, opponent));

                let ray = _mm512_and_si512(line, below);
                let above_stop = _mm512_lzcnt_epi64(_mm512_andnot_si512(opponent, ray));
                let ends_down = _mm512_movepi64_mask(_mm512_sllv_epi64(mover, above_stop));
                let run_down = _mm512_andnot_si512(_mm512_srlv_epi64(self.all(u64::MAX), above_stop), ray);
                flips = _mm512_or_si512(flips, _mm512_mask_or_epi64(run_up, ends_down, run_up, run_down));

                let is_full = _mm512_cmpeq_epi64_mask(_mm512_and_si512(line, filled), line);
                *closed = _mm512_mask_or_epi64(*closed, is_full, *closed, line);
            }
            let played = _mm512_or_si512(_mm512_or_si512(mover, flips), bit);
            Boards { mover: _mm512_xor_si512(opponent, flips), opponent: played, closed }
        }
    }

    #[inline(always)]
    fn moves_of_each(self, Boards { mover, opponent, .. }: Boards) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let mut ends = self.all(0);
            for step in STEPS {
                let passable =
                    _mm512_and_si512(opponent, self.all(if step == 8 { u64::MAX } else { INNER_COLUMNS }));
                let (one, two) = (self.all(step.into()), self.all((2 * step).into()));
                let pairs_up = _mm512_and_si512(passable, _mm512_sllv_epi64(passable, one));
                let pairs_down = _mm512_srlv_epi64(pairs_up, one);
                let mut up = _mm512_and_si512(passable, _mm512_sllv_epi64(mover, one));
                let mut down = _mm512_and_si512(passable, _mm512_srlv_epi64(mover, one));
                for (distance, over_up, over_down) in
                    [(one, passable, passable), (two, pairs_up, pairs_down), (two, pairs_up, pairs_down)]
                {
                    up = _mm512_or_si512(up, _mm512_and_si512(over_up, _mm512_sllv_epi64(up, distance)));
                    down =
                        _mm512_or_si512(down, _mm512_and_si512(over_down, _mm512_srlv_epi64(down, distance)));
                }
                ends = _mm512_or_si512(
                    ends,
                    _mm512_or_si512(_mm512_sllv_epi64(up, one), _mm512_srlv_epi64(down, one)),
                );
            }
            _mm512_andnot_si512(_mm512_or_si512(mover, opponent), ends)
        }
    }

    /// The stable discs of the side that has just moved, spreading from those that it had before.
    #[inline(always)]
    fn kept_by_each(self, boards: Boards, mut kept: __m512i) -> __m512i {
        for _ in 0..STABILITY_ROUNDS {
            let mut held = boards.opponent;
            for (step, closed) in STEPS.into_iter().zip(boards.closed) {
                let step = self.all(step.into());
                // SAFETY: `self` proves AVX-512.
                held = unsafe {
                    let beside =
                        _mm512_or_si512(_mm512_sllv_epi64(kept, step), _mm512_srlv_epi64(kept, step));
                    _mm512_and_si512(held, _mm512_or_si512(closed, beside))
                };
            }
            kept = held;
        }
        kept
    }

    /// For each lane, the weight at that place modulo 64.
    #[inline(always)]
    fn look_up(self, weights: &[i8; 64], places: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            _mm512_srai_epi64::<56>(_mm512_slli_epi64::<56>(_mm512_permutexvar_epi8(places, cast(*weights))))
        }
    }

    #[inline(always)]
    pub(super) fn fill_exchanges(self, node: &Node, aim: Aim, found: &mut Exchanges) -> u8 {
        let first_lanes = |count: usize| ((1_u32 << count.min(MOST_MOVES)) - 1) as u8;
        let ([row, column, falling, rising], in_use) =
            (node.parent().closed, first_lanes(node.moves.count_ones() as usize));
        let closed = [self.all(row), self.all(column), self.all(falling), self.all(rising)];
        let start =
            Boards { mover: self.all(node.board.mover), opponent: self.all(node.board.opponent), closed };
        // SAFETY: `self` proves AVX-512.
        unsafe {
            // 1. Play the moves.
            let children = self.play_each(start, self.lanes(&self.numbers(node.moves)));
            found.after_moves = Nodes {
                mover: cast(children.mover),
                opponent: cast(children.opponent),
                moves: cast(_mm512_maskz_mov_epi64(in_use, self.moves_of_each(children))),
                stable: [node.stable; MOST_MOVES],
            };

            // 2. List all answers in one row: the square of each, and the move that it answers.
            let [mut squares, mut answered] = [[0_u8; MOST_ANSWERS + 16]; 2];
            let mut count = 0;
            for (index, &answers) in found.after_moves.moves.iter().enumerate() {
                found.first_answers[index] = count as u8;
                squares[count % MOST_ANSWERS..][..16].copy_from_slice(&self.numbers(answers));
                answered[count % MOST_ANSWERS..][..16].fill(index as u8);
                count += answers.count_ones() as usize;
            }

            // 3. Play and rank them, eight at a time.
            let mut settled = self.all(0);
            for group in 0..count.min(MOST_ANSWERS).div_ceil(MOST_MOVES) {
                let (first, lane) = (group * MOST_MOVES, self.lanes(&answered[group * MOST_MOVES..]));
                let mut before = children;
                for field in [&mut before.mover, &mut before.opponent].into_iter().chain(&mut before.closed) {
                    *field = _mm512_permutexvar_epi64(lane, *field);
                }
                let after = self.play_each(before, self.lanes(&squares[first..]));
                let kept = self.kept_by_each(after, _mm512_and_si512(self.all(node.stable), before.mover));
                let (moves, stable) =
                    (self.moves_of_each(after), _mm512_or_si512(kept, self.all(node.stable)));
                let nodes = &mut found.after_answers;
                nodes.mover.as_chunks_mut::<MOST_MOVES>().0[group] = cast(after.mover);
                nodes.opponent.as_chunks_mut::<MOST_MOVES>().0[group] = cast(after.opponent);
                nodes.moves.as_chunks_mut::<MOST_MOVES>().0[group] = cast(moves);
                nodes.stable.as_chunks_mut::<MOST_MOVES>().0[group] = cast(stable);

                let own_stable = _mm512_popcnt_epi64(_mm512_and_si512(stable, after.opponent));
                let shortfall = _mm512_sub_epi64(_mm512_set1_epi64(aim.stable_discs.into()), own_stable);
                let settles =
                    _mm512_mask_cmple_epi64_mask(first_lanes(count - first), shortfall, self.all(0));
                settled =
                    _mm512_mask_or_epi64(settled, settles, settled, _mm512_sllv_epi64(self.all(1), lane));

                let corners = _mm512_popcnt_epi64(_mm512_and_si512(moves, self.all(Squares::CORNERS.0)));
                let class = _mm512_add_epi64(_mm512_slli_epi64::<4>(corners), _mm512_popcnt_epi64(moves));
                let appeal = _mm512_add_epi64(
                    self.look_up(aim.by_shortfall, shortfall),
                    self.look_up(aim.by_replies, class),
                );
                let cost = _mm512_sub_epi64(self.all(NEUTRAL_COST as u64), appeal);
                let slots = _mm512_add_epi64(self.all(first as u64), cast([0_u64, 1, 2, 3, 4, 5, 6, 7]));
                let ranks = _mm512_add_epi64(_mm512_slli_epi64::<{ MOST_ANSWERS.ilog2() }>(cost), slots);
                found.ranks.as_chunks_mut::<MOST_MOVES>().0[group] = cast(_mm512_cvtepi64_epi16(ranks));
            }
            in_use & !(_mm512_reduce_or_epi64(settled) as u8)
        }
    }
}
