//! The few operations that decide the engine's speed, once for any processor and once for AVX2.
//!
//! Both kernels give the same results, bit for bit.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
mod rays;

use std::sync::LazyLock;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use portable::Portable;

use super::{Board, Position, Square};

/// The number of 16-bit values in [`Kernel::Lanes`].
pub const LANES: usize = 16;

/// A token that proves the processor can run one implementation of the hot operations.
pub trait Kernel: Copy {
    /// A vector of 16-bit integers whose sums wrap.
    type Lanes: Copy;

    /// Runs `body` in a function compiled for this kernel's instruction set.
    ///
    /// Only inlined code inherits that, so `body` and all it calls are `#[inline(always)]`, and each
    /// recursive function enters again.
    fn enter<R>(self, body: impl FnOnce() -> R) -> R;

    /// The mover's legal moves.
    fn moves(self, board: Board) -> u64;

    /// The discs flipped by a move on an empty square: none if it is illegal.
    fn flips(self, board: Board, square: Square) -> u64;

    /// How many discs `mover` flips on `square`, when all other squares are filled.
    fn last_flip_count(self, mover: u64, square: Square) -> i32;

    /// Starts to load `value` into the processor's cache.
    fn prefetch<T>(self, value: &T);

    fn load(self, values: &[i16; LANES]) -> Self::Lanes;
    fn widen(self, values: &[i8; LANES]) -> Self::Lanes;
    fn store(self, lanes: Self::Lanes) -> [i16; LANES];
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;
    fn max(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;

    /// Adds `inputs[2p] * weights[p][n][0] + inputs[2p + 1] * weights[p][n][1]` to `sums[n]`, for every `p`.
    fn dense(self, inputs: &[i16], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES];
}

/// A kernel chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Cpu {
    /// The fastest kernel, unless the environment has `REVERSI_KERNEL=portable`.
    pub fn chosen() -> Cpu {
        static CHOSEN: LazyLock<Cpu> = LazyLock::new(|| {
            let forced = std::env::var_os("REVERSI_KERNEL").is_some_and(|name| name == "portable");
            Cpu::available().last().filter(|_| !forced).unwrap_or(Cpu::Portable)
        });
        *CHOSEN
    }

    /// Every kernel that this processor runs, slowest first.
    pub fn available() -> impl Iterator<Item = Cpu> {
        #[cfg(target_arch = "x86_64")]
        let fast = Avx2::detect().map(Cpu::Avx2);
        #[cfg(not(target_arch = "x86_64"))]
        let fast = None;
        std::iter::once(Cpu::Portable).chain(fast)
    }

    pub fn name(self) -> &'static str {
        if self == Cpu::Portable { "portable" } else { "avx2" }
    }

    pub fn perft(self, position: Position, depth: u32) -> u64 {
        with_kernel!(self, |kernel| position.board().perft(kernel, depth))
    }
}

/// Evaluates an expression with the kernel of a [`Cpu`]. A closure cannot be generic, so this is a macro.
macro_rules! with_kernel {
    ($cpu:expr, |$kernel:ident| $body:expr) => {
        match $cpu {
            $crate::board::kernel::Cpu::Portable => {
                let $kernel = $crate::board::kernel::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::board::kernel::Cpu::Avx2($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use rand::prelude::*;

    use super::*;
    use crate::board::{Squares, oracle};

    #[test]
    fn moves_and_flips_match_the_naive_rules() {
        let played = (0..40).flat_map(oracle::random_game);
        for position in played.chain((0..3000).map(|seed| oracle::scattered(seed, seed as usize % 60))) {
            let board = position.board();
            for cpu in Cpu::available() {
                with_kernel!(cpu, |kernel| {
                    assert_eq!(Squares(kernel.moves(board)), oracle::moves(board), "{cpu:?} {position}");
                    for square in position.empty_squares() {
                        assert_eq!(
                            kernel.flips(board, square),
                            oracle::flips(board, square),
                            "{cpu:?} {position}"
                        );
                    }
                });
            }
        }
    }

    #[test]
    fn the_last_flip_count_matches_the_naive_rules() {
        for seed in 0..5000 {
            let board = oracle::scattered(seed, 1).board();
            let square = Square::first_of(board.empty());
            for cpu in Cpu::available() {
                let counted = with_kernel!(cpu, |kernel| kernel.last_flip_count(board.mover, square));
                assert_eq!(counted as u32, oracle::flips(board, square).count_ones(), "{cpu:?} {board:?}");
            }
        }
    }

    #[test]
    fn vector_operations_match_plain_arithmetic() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..500 {
            let (a, b, bytes): ([i16; LANES], [i16; LANES], [i8; LANES]) = rng.random();
            let weights: [[[i16; 2]; LANES]; LANES / 2] = rng.random();
            let start: [i32; LANES] = rng.random();
            let dense = from_fn(|unit| {
                let products = (0..LANES)
                    .map(|input| i64::from(a[input]) * i64::from(weights[input / 2][unit][input % 2]));
                (i64::from(start[unit]) + products.sum::<i64>()) as i32
            });
            for cpu in Cpu::available() {
                with_kernel!(cpu, |k| {
                    assert_eq!(
                        k.store(k.add(k.load(&a), k.widen(&bytes))),
                        from_fn(|n| a[n].wrapping_add(bytes[n].into()))
                    );
                    assert_eq!(k.store(k.max(k.load(&a), k.load(&b))), from_fn(|n| a[n].max(b[n])));
                    assert_eq!(k.dense(&a, &weights, start), dense);
                });
            }
        }
    }

    #[test]
    fn perft_gives_the_published_counts() {
        for cpu in Cpu::available() {
            let counts = [0, 1, 2, 3, 6, 9].map(|depth| cpu.perft(Position::START, depth));
            assert_eq!(counts, [1, 4, 12, 56, 8200, 3_005_288]);
        }
    }
}
