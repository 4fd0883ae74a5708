//! Our reading of the original program's cache, kept to be measured beside the table: every position that is
//! searched goes into an ordered map, as into a `std::map`, and nothing ever makes way.
//!
//! It is the one part of a search that allocates. No player uses it, and only a search by depth with the classic
//! evaluation can.

use std::collections::BTreeMap;

use super::searcher::{INFINITY, Searcher};
use crate::board::Board;
use crate::board::kernel::Kernel;
use crate::eval::Evaluate;

/// The map stops growing here, at about 300 MiB, so that a long search cannot use up the memory.
const MOST_POSITIONS: usize = 5_000_000;

/// The bounds found for each position and depth.
pub(super) type GrowingMap = BTreeMap<(u64, u64, u32), (i32, i32)>;

/// The window of an estimate, which is never just a bound.
pub(super) const ANY_SCORE: (i32, i32) = (-INFINITY, INFINITY);

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// A score from the map that settles a search in the window from `alpha` to `beta`.
    #[inline(always)]
    pub(super) fn recall(&mut self, board: Board, depth: u32, (alpha, beta): (i32, i32)) -> Option<i32> {
        let map = self.growing_map.as_deref().filter(|_| !E::PREDICTS_MARGIN)?;
        self.stats.probes += 1;
        let (lower, upper) = look_up(map, board, depth)?;
        self.stats.hits += 1;
        if upper <= alpha { Some(upper) } else { (lower >= beta || lower == upper).then_some(lower) }
    }

    /// Puts a score in the map, and hands it back.
    #[inline(always)]
    pub(super) fn note(&mut self, board: Board, depth: u32, window: (i32, i32), score: i32) -> i32 {
        if let Some(map) = self.growing_map.as_deref_mut().filter(|_| !E::PREDICTS_MARGIN) {
            insert(map, board, depth, window, score);
        }
        score
    }
}

#[cold]
fn look_up(map: &GrowingMap, board: Board, depth: u32) -> Option<(i32, i32)> {
    map.get(&(board.mover, board.opponent, depth)).copied()
}

#[cold]
fn insert(map: &mut GrowingMap, board: Board, depth: u32, (alpha, beta): (i32, i32), score: i32) {
    let lower = if score > alpha { score } else { -INFINITY };
    let upper = if score < beta { score } else { INFINITY };
    if map.len() < MOST_POSITIONS {
        map.insert((board.mover, board.opponent, depth), (lower, upper));
    }
}
