//! What a search is asked for, and what it answers.

use std::fmt;

use arrayvec::ArrayVec;
use bincode::{Decode, Encode};

use crate::board::{Move, Square, Squares};
use crate::eval::Score;

/// Discs placed one after another. Forced passes between them are implied.
pub type Line = ArrayVec<Square, 64>;

/// The ideas that can be switched off to see what they are worth. The table has its own switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques {
    /// Whether alpha-beta pruning is on. Without it a depth-limited search is plain minimax.
    pub pruning: bool,
    /// Likely better moves first.
    pub ordering: bool,
    /// Shallower searches before the one asked for.
    pub deepening: bool,
    /// Multi-ProbCut, if the evaluation has been fitted for it.
    pub probcut: bool,
    /// Beside a selective search, a full-width one for wipe-outs and other ends that can be forced in a few moves.
    pub forced_ends: bool,
}

impl Techniques {
    pub const ALL: Techniques =
        Techniques { pruning: true, ordering: true, deepening: true, probcut: true, forced_ends: true };
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How many discs ahead to look, unless the position is solved.
    pub depth: u32,
    /// The position is solved if it has at most this many empty squares.
    pub exact: u32,
    /// The moves that need a true score even if they are not the best.
    pub rate: Squares,
    /// Moves that are not considered. At least one legal move must be left.
    pub leave_out: Squares,
    /// Seeds a small bonus for each move, which decides between nearly equal estimates.
    pub variety: Option<u64>,
    pub techniques: Techniques,
}

impl Limits {
    pub const SOLVE: Limits = Limits { exact: 64, ..Limits::depth(64) };

    pub const fn depth(depth: u32) -> Limits {
        Limits {
            depth,
            exact: 0,
            rate: Squares::NONE,
            leave_out: Squares::NONE,
            variety: None,
            techniques: Techniques::ALL,
        }
    }
}

/// How unlikely it must be that a line matters before it is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub enum Certainty {
    Rough,
    Likely,
    VeryLikely,
    /// Nothing is cut on a guess.
    Full,
}

/// One pass of a search. Later passes compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub enum Stage {
    /// The search looks this many discs ahead.
    Depth(u32),
    /// The search goes to the end of the game.
    End(Certainty),
}

impl Stage {
    pub const EXACT: Stage = Stage::End(Certainty::Full);

    /// Whether it is enough further on for its scores to be believed where the two disagree.
    pub(crate) fn is_well_beyond(self, other: Stage) -> bool {
        match (self, other) {
            (Stage::Depth(depth), Stage::Depth(other)) => depth >= other + 3,
            _ => self > other,
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stage::Depth(depth) => write!(f, "depth {depth}"),
            &Stage::EXACT => write!(f, "exact"),
            Stage::End(_) => write!(f, "selectively to the end"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Stats {
    /// Positions reached by placing a disc.
    pub nodes: u64,
    /// Look-ups in the transposition table and the cache near the leaves.
    pub probes: u64,
    /// Look-ups that found their position.
    pub hits: u64,
}

impl Stats {
    pub fn hit_rate(self) -> Option<f64> {
        (self.probes > 0).then(|| self.hits as f64 / self.probes as f64)
    }
}

impl std::ops::AddAssign for Stats {
    fn add_assign(&mut self, other: Stats) {
        self.nodes += other.nodes;
        self.probes += other.probes;
        self.hits += other.hits;
    }
}

/// A move with its score for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rated {
    pub action: Move,
    pub score: Score,
    /// The best play after the move.
    pub replies: Line,
}

impl Rated {
    /// The move and its replies.
    pub fn line(&self) -> impl Iterator<Item = Square> + '_ {
        self.action.square().into_iter().chain(self.replies.iter().copied())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The last pass that was finished.
    pub stage: Stage,
    /// The score for the side to move.
    pub score: Score,
    /// The best move, then those of [`Limits::rate`] from good to bad. Empty if the game is over.
    pub moves: ArrayVec<Rated, 64>,
    pub stats: Stats,
}

impl Analysis {
    pub fn best(&self) -> Option<&Rated> {
        self.moves.first()
    }

    pub fn best_square(&self) -> Option<Square> {
        self.best()?.action.square()
    }

    pub fn rating(&self, action: impl Into<Move>) -> Option<&Rated> {
        let action = action.into();
        self.moves.iter().find(|rated| rated.action == action)
    }

    pub fn is_exact(&self) -> bool {
        self.stage == Stage::EXACT
    }
}

/// The search's only link to the outside: clocks, stop flags and progress reports sit behind it.
pub trait Monitor {
    /// Asked every few thousand nodes. A search that is stopped still has a move.
    fn must_stop(&mut self, nodes: u64) -> bool;

    /// Called after each finished pass. It returns whether to start another.
    fn go_deeper(&mut self, _: &Analysis) -> bool {
        true
    }
}

/// Lets a search run to its limits.
pub struct Unwatched;

impl Monitor for Unwatched {
    fn must_stop(&mut self, _: u64) -> bool {
        false
    }
}
