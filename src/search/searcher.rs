//! The state of one search, and the steps that all its tiers share.

use super::gains::Gains;
use super::growing_map::GrowingMap;
use super::table::{Caches, Entry};
use super::{Certainty, Limits, Monitor, Stats, Techniques};
use crate::board::kernel::{Kernel, LAST_FLIPS, LastFlips};
use crate::board::{Board, Squares};
use crate::eval::{BLANK_GUIDE, DISC, Evaluate, GUIDE, Guide};

/// This is greater than every score, in hundredths of a disc.
pub(super) const INFINITY: i32 = 66 * DISC;

/// Every selective search knows all that is forced within this many discs, however soon it is stopped.
pub(super) const LEAST_REACH: u32 = 6;

const NODES_BETWEEN_POLLS: u64 = 2000;

/// The monitor ended the search. It unwinds with `?`, so an unfinished node stores nothing.
pub(super) struct Stopped;

pub(super) type Searched = Result<i32, Stopped>;

pub(super) struct Searcher<'a, K, E> {
    pub kernel: K,
    pub evaluation: E,
    pub caches: Caches<'a>,
    pub gains: &'a mut Gains,
    pub growing_map: Option<&'a mut GrowingMap>,
    pub last_flips: &'static LastFlips,
    pub guide: &'static Guide,
    pub techniques: Techniques,
    /// The certainty of the pass in progress.
    pub certainty: Certainty,
    /// Counts the results that rest on a forecast. A subtree that adds none is a proof.
    pub guesses: u64,
    pub stats: Stats,
    /// How many discs ahead the search for forced ends looks, and its nodes, which `stats` leaves out.
    pub forced_reach: u32,
    pub forced_nodes: u64,
    pub monitor: &'a mut dyn Monitor,
    next_poll: u64,
}

impl<'a, K: Kernel, E: Evaluate> Searcher<'a, K, E> {
    pub fn new(
        kernel: K,
        evaluation: E,
        caches: Caches<'a>,
        gains: &'a mut Gains,
        limits: &Limits,
        monitor: &'a mut dyn Monitor,
    ) -> Self {
        let probcut = limits.techniques.probcut && limits.techniques.pruning && evaluation.spread().is_some();
        Searcher {
            kernel,
            evaluation,
            caches,
            gains,
            growing_map: None,
            last_flips: &LAST_FLIPS,
            guide: if limits.techniques.ordering { &GUIDE } else { &BLANK_GUIDE },
            techniques: Techniques { probcut, ..limits.techniques },
            certainty: Certainty::Full,
            guesses: 0,
            stats: Stats::default(),
            forced_reach: LEAST_REACH,
            forced_nodes: 0,
            monitor,
            next_poll: NODES_BETWEEN_POLLS,
        }
    }

    #[inline(always)]
    pub fn poll(&mut self) -> Result<(), Stopped> {
        if self.stats.nodes >= self.next_poll {
            self.next_poll = self.stats.nodes + NODES_BETWEEN_POLLS;
            if self.monitor.must_stop(self.stats.nodes) {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        if let Some(bucket) = self.caches.bucket(board) {
            self.kernel.prefetch(bucket);
        }
    }

    #[inline(always)]
    pub fn probe(&mut self, board: Board) -> Option<Entry> {
        let entry = self.caches.find(self.caches.bucket(board)?, board);
        self.stats.probes += 1;
        self.stats.hits += u64::from(entry.is_some());
        entry
    }

    /// The worth of a position without search.
    #[inline(always)]
    pub fn evaluate(&mut self, board: Board) -> i32 {
        self.kernel.enter_with(
            self,
            board,
            (),
            (),
            (),
            #[inline(always)]
            |this, board, (), (), ()| this.cached_estimate(board),
        )
    }

    #[inline(always)]
    fn cached_estimate(&mut self, board: Board) -> i32 {
        if let Some(score) = self.recall(board, 0, ANY_SCORE) {
            return score;
        }
        let cached = if E::PREDICTS_MARGIN { self.caches.estimate(board) } else { None };
        if let Some((slot, check)) = &cached
            && (**slot ^ check) >> 16 == 0
        {
            return i32::from(**slot as i16);
        }
        let score = self.evaluation.evaluate(self.kernel, board);
        if let Some((slot, check)) = cached {
            *slot = check | u64::from(score as u16);
        }
        self.note(board, 0, ANY_SCORE, score)
    }

    /// Starts to load the estimate of a position that is likely to be evaluated.
    #[inline(always)]
    pub fn prefetch_estimate(&mut self, board: Board) {
        if E::PREDICTS_MARGIN
            && let Some((slot, _)) = self.caches.estimate(board)
        {
            self.kernel.prefetch(slot);
        }
    }

    /// How many replies the mover has, with corners counted twice.
    #[inline(always)]
    pub fn weighted_mobility(&self, board: Board) -> i32 {
        let moves = self.kernel.moves(board);
        (moves.count_ones() + (moves & Squares::CORNERS.0).count_ones()) as i32
    }
}

/// The window of an estimate, which is never just a bound.
pub(super) const ANY_SCORE: (i32, i32) = (-INFINITY, INFINITY);

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// A score from the growing map that settles a search in the window from `alpha` to `beta`.
    #[inline(always)]
    pub(super) fn recall(&mut self, board: Board, depth: u32, (alpha, beta): (i32, i32)) -> Option<i32> {
        let map = self.growing_map.as_deref().filter(|_| !E::PREDICTS_MARGIN)?;
        self.stats.probes += 1;
        let (lower, upper) = map.get((board.mover, board.opponent, depth))?;
        self.stats.hits += 1;
        if upper <= alpha { Some(upper) } else { (lower >= beta || lower == upper).then_some(lower) }
    }

    /// Puts a score in the growing map, and hands it back.
    #[inline(always)]
    pub(super) fn note(&mut self, board: Board, depth: u32, (alpha, beta): (i32, i32), score: i32) -> i32 {
        if let Some(map) = self.growing_map.as_deref_mut().filter(|_| !E::PREDICTS_MARGIN) {
            let lower = if score > alpha { score } else { -INFINITY };
            let upper = if score < beta { score } else { INFINITY };
            map.insert((board.mover, board.opponent, depth), (lower, upper));
        }
        score
    }
}
