//! The few operations that decide the engine's speed, for any processor, for AVX2, AVX-512, NEON and WebAssembly.
//!
//! All kernels give the same results, bit for bit.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod exchanges;
mod last_flips;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod node;
mod portable;
pub(super) mod rays;
#[cfg(target_feature = "simd128")]
mod simd128;
pub(crate) mod stability;

use std::sync::LazyLock;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
#[cfg(target_arch = "x86_64")]
pub use avx512::Avx512;
pub use exchanges::{Aim, Exchanges, MOST_MOVES, reply_class};
pub use last_flips::{LAST_FLIPS, LastFlips, LastTwo};
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub use neon::Neon;
pub use node::{Node, Parent};
pub use portable::Portable;
#[cfg(target_feature = "simd128")]
pub use simd128::Simd128;

use super::{Board, Square};

/// The number of 16-bit values in [`Kernel::Lanes`].
pub const LANES: usize = 16;

/// Two rows of bytes, which fill a cache line.
pub type Pair = [[i8; 2 * LANES]; 2];

/// The bits that [`Kernel::squares`] drops, so that several of its results can be added.
pub const SQUARE_SHIFT: i32 = 4;

/// A token that proves the processor can run one implementation of the hot operations.
pub trait Kernel: Copy {
    /// A vector of 16-bit integers whose sums wrap.
    type Lanes: Copy;
    /// A [`Pair`] whose sums saturate.
    type Pair: bytemuck::Pod;

    /// Runs `body` in a function compiled for this kernel's instruction set.
    ///
    /// Only inlined code inherits that, so `body` and all it calls are `#[inline(always)]`, and each
    /// recursive function enters again.
    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        self.enter_with(
            body,
            (),
            (),
            (),
            (),
            #[inline(always)]
            |body, (), (), (), ()| body(),
        )
    }

    /// Works like [`Kernel::enter`], for the hottest calls. What a closure captures goes through memory, and these go
    /// in registers.
    fn enter_with<A, B, C, D, E, R>(
        self,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        body: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R;

    /// The mover's legal moves.
    fn moves(self, board: Board) -> u64;

    /// The mover's moves that flip at least one of `discs`.
    fn moves_flipping(self, board: Board, discs: u64) -> u64;

    /// The discs flipped by a move on an empty square: none if it is illegal.
    fn flips(self, board: Board, square: Square) -> u64;

    /// The node after a legal move, in which more of the mover's discs may be known to be stable.
    #[inline(always)]
    fn child(self, parent: &Parent, square: Square) -> Node {
        parent.child(self, square)
    }

    /// Plays each of a node's moves, of which there are at most [`MOST_MOVES`], and each answer to them. Returns a
    /// bit for every move that no answer settles by its stable discs. Only the answers to those are ranked.
    #[inline(always)]
    fn exchanges(self, node: &Node, aim: Aim, found: &mut Exchanges) -> u8 {
        found.fill(self, node, aim)
    }

    /// Plays out a position whose only empty squares are these.
    #[inline(always)]
    fn last_two(self, board: Board, squares: [Square; 2], table: &LastFlips) -> LastTwo {
        table.both_orders(self, board, squares)
    }

    /// The discs in the four lines through `square`: its row by column, then its column and diagonals by row.
    fn lines(self, discs: u64, square: Square) -> [u8; 4];

    /// Starts to load `value` into the processor's cache.
    fn prefetch<T>(self, value: &T);

    fn load(self, values: &[i16; LANES]) -> Self::Lanes;
    fn widen(self, values: &[i8; LANES]) -> Self::Lanes;
    fn store(self, lanes: Self::Lanes) -> [i16; LANES];
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;
    fn max(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;

    fn add_pair(self, sums: Self::Pair, values: &Pair) -> Self::Pair;

    /// The first row of `a` and the second of `b`.
    fn splice(self, a: Self::Pair, b: Self::Pair) -> Self::Pair;

    /// For each lane the sum of both rows' squares, with a negative byte as zero, shifted by [`SQUARE_SHIFT`].
    fn squares(self, pair: Self::Pair) -> [Self::Lanes; 2];

    /// Adds `inputs[2p] * weights[p][n][0] + inputs[2p + 1] * weights[p][n][1]` to `sums[n]`, for every `p`.
    fn dense(self, inputs: &[i16], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES];
}

impl Board {
    /// The board after a legal move.
    #[inline(always)]
    pub fn play(self, kernel: impl Kernel, square: Square) -> Board {
        self.after(square, kernel.flips(self, square))
    }
}

/// A kernel chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon(Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(Simd128),
}

impl Cpu {
    /// The fastest kernel, unless `REVERSI_KERNEL` names another that this processor runs.
    pub fn chosen() -> Cpu {
        static CHOSEN: LazyLock<Cpu> = LazyLock::new(|| {
            let wanted = crate::platform::system::variable("REVERSI_KERNEL").unwrap_or_default();
            let named = Cpu::available().find(|cpu| wanted == cpu.name());
            named.or_else(|| Cpu::available().last()).unwrap_or(Cpu::Portable)
        });
        *CHOSEN
    }

    /// Every kernel that this processor runs, slowest first.
    pub fn available() -> impl Iterator<Item = Cpu> {
        #[cfg(target_arch = "x86_64")]
        let fast = Avx2::detect().map(Cpu::Avx2).into_iter().chain(Avx512::detect().map(Cpu::Avx512));
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        let fast = Some(Cpu::Neon(Neon));
        #[cfg(target_feature = "simd128")]
        let fast = Some(Cpu::Simd128(Simd128));
        #[cfg(not(any(
            target_arch = "x86_64",
            target_feature = "simd128",
            all(target_arch = "aarch64", target_feature = "neon")
        )))]
        let fast = None;
        std::iter::once(Cpu::Portable).chain(fast)
    }

    pub fn name(self) -> &'static str {
        match self {
            Cpu::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512(_) => "avx512",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Cpu::Neon(_) => "neon",
            #[cfg(target_feature = "simd128")]
            Cpu::Simd128(_) => "simd128",
        }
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
            #[cfg(target_arch = "x86_64")]
            $crate::board::kernel::Cpu::Avx512($kernel) => $body,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            $crate::board::kernel::Cpu::Neon($kernel) => $body,
            #[cfg(target_feature = "simd128")]
            $crate::board::kernel::Cpu::Simd128($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use rand::prelude::*;

    use super::*;
    use crate::board::{Position, Squares, oracle};

    /// The tests of the kernels can run only those that this processor has. The browser tests run `simd128`.
    #[test]
    fn the_kernels_that_cannot_run_here_are_named() {
        use std::io::Write;
        let (run, not_run): (Vec<_>, Vec<_>) = ["portable", "avx2", "avx512", "neon", "simd128"]
            .into_iter()
            .partition(|&name| Cpu::available().any(|it| it.name() == name));
        assert_eq!(run.len(), Cpu::available().count(), "a kernel is missing from the list");
        // Unlike `eprintln!`, this is not hidden when the test passes.
        writeln!(
            std::io::stderr(),
            "kernels tested: {}; NOT TESTED on this processor: {}",
            run.join(", "),
            not_run.join(", ")
        )
        .unwrap();
    }

    #[test]
    fn moves_and_flips_match_the_naive_rules() {
        let played = (0..40).flat_map(oracle::random_game);
        for position in played.chain((0..3000).map(|seed| oracle::scattered(seed, seed as usize % 60))) {
            let board = position.board();
            for cpu in Cpu::available() {
                with_kernel!(cpu, |kernel| {
                    assert_eq!(Squares(kernel.moves(board)), oracle::moves(board), "{cpu:?} {position}");
                    let discs = board.key() & board.key().rotate_left(17);
                    let flipping = oracle::moves(board).filter(|&at| oracle::flips(board, at) & discs != 0);
                    assert_eq!(Squares(kernel.moves_flipping(board, discs)), flipping.collect(), "{cpu:?}");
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
    fn byte_operations_match_plain_arithmetic() {
        let mut rng = StdRng::seed_from_u64(2);
        for _ in 0..500 {
            let [a, b, c]: [[i8; 2 * LANES]; 3] = rng.random();
            let square = |value: i32| value.clamp(0, 127).pow(2);
            let expected: [i16; 2 * LANES] = from_fn(|n| {
                ((square(i32::from(a[n]) + i32::from(b[n])) + square(c[n].into())) >> SQUARE_SHIFT) as i16
            });
            for cpu in Cpu::available() {
                let found = with_kernel!(cpu, |k| {
                    let sums = k.add_pair(bytemuck::cast([a, a]), &[b, b]);
                    k.squares(k.splice(sums, bytemuck::cast([b, c]))).map(|lanes| k.store(lanes))
                });
                assert_eq!(found.as_flattened(), expected, "{cpu:?}");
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
