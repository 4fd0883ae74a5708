//! The last plies of a selective search, which try only the moves that have lately done well enough.

use super::gains::MoveKey;
use super::searcher::{INFINITY, Searched, Searcher};
use super::stack::{Frame, split};
use super::table::Finding;
use crate::board::kernel::Kernel;
use crate::board::{Board, Square, Squares};
use crate::eval::{DISC, Evaluate};

pub(super) const GAINS_DEPTH: u32 = REACH.len() as u32;

/// For each depth from 1, how far short of the window a move's usual gain may leave it.
const REACH: [i32; 3] = [13 * DISC / 2, 17 * DISC / 2, 10 * DISC];
/// Each move that has failed takes this off the reach.
const DISCOURAGEMENT: i32 = 3 * DISC / 10;

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Finds out whether the score is above `alpha`. There is at least one move.
    #[inline(always)]
    pub(super) fn likely_moves(
        &mut self,
        stack: &mut [Frame],
        board: Board,
        moves: u64,
        depth: u32,
        alpha: i32,
    ) -> Searched {
        let ((frame, below), standing) = (split(stack), self.evaluate(board));
        let bucket = if depth > 1 { self.caches.bucket(board) } else { None };
        let stored = bucket.and_then(|bucket| self.caches.find(bucket, board)?.best());
        for (slot, square) in Squares(moves).enumerate() {
            let child = board.play(self.kernel, square);
            self.prefetch_estimate(child);
            let key = MoveKey::of(board, square, child);
            frame.keys[square.index()] = key;
            let priority = if stored == Some(square) { 2 * INFINITY } else { self.gains.expected(key) };
            frame.moves.put(slot, square, child, priority);
        }

        let (count, least_gain) = (moves.count_ones() as usize, alpha - standing - REACH[depth as usize - 1]);
        let (mut score, mut best) = (-INFINITY, Square::A1);
        for next in 0..count {
            let (square, child) = frame.moves.take(next, count);
            let key = frame.keys[square.index()];
            if next > 0 && self.gains.expected(key) < least_gain + DISCOURAGEMENT * next as i32 {
                break;
            }
            self.stats.nodes += 1;
            if depth > 2 {
                self.prefetch(child);
            }
            let mut found = -self.evaluate(child);
            self.gains.record(key, found - standing);
            if depth > 1 {
                found = -self.scout(below, child, depth - 1, -alpha - 1)?;
            }
            if found > score {
                (score, best) = (found, square);
                if score > alpha {
                    break;
                }
            }
        }
        if depth > 1 {
            let certainty = self.certainty;
            self.caches.store(board, Finding { depth, certainty, alpha, beta: alpha + 1, score, best });
        }
        Ok(score)
    }
}
