//! What a reason can say. A pair of values is for the played move and then for the best.

use super::merit::Merit;
use super::tactic::Tactic;
use crate::board::{Square, Squares};
use crate::review::Concept;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub concept: Concept,
    pub fact: Fact,
    /// The squares to light up.
    pub squares: Squares,
    /// How many discs of the played line it takes to see it, the played move included.
    pub plies: usize,
}

/// How the opponent comes by a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// Across the disc that was placed.
    Placed,
    /// Across this disc, which the move flipped.
    Flipped(Square),
    /// It was open already, and the best move closes it.
    Undefended,
    /// By a threat from this square, which the best move prevents.
    Attack(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// With the moves before the corner is taken, or `None` if the opponent can take their time.
    GivesCorner {
        corner: Square,
        route: Route,
        after: Option<Vec<Square>>,
    },
    /// The best line, up to the corner.
    MissesCorner {
        corner: Square,
        line: Vec<Square>,
    },
    /// A disc beside an empty corner, as a weakness that lasts.
    BesideCorner {
        disc: Square,
        corner: Square,
    },
    /// The move takes a corner, which the best line leaves for now.
    HastyCorner {
        merit: Merit,
    },
    Allows {
        tactic: Tactic,
        after: Vec<Square>,
    },
    Misses {
        tactic: Tactic,
        after: Vec<Square>,
    },
    UnbalancedEdge {
        edge: Squares,
    },

    /// The best reply is on the square of the best move.
    KeySquare {
        square: Square,
        merit: Merit,
    },
    /// The best reply needs these discs of the move's.
    OpensSquare {
        square: Square,
        through: Squares,
        merit: Option<Merit>,
    },
    /// The best move makes the best reply illegal or, if it `spoils` it, bad.
    LeavesSquare {
        square: Square,
        merit: Merit,
        spoils: bool,
    },
    /// After the reply, the best move can no longer be played.
    LosesAccess {
        reply: Square,
        merit: Merit,
    },
    /// The best move has this merit, and the played one has none.
    PassesUp {
        merit: Merit,
    },

    /// The move flips a disc of the opponent's wall.
    BreaksWall {
        opened: Squares,
    },
    BuildsWall {
        wall: Squares,
        opened: Squares,
    },
    /// The frontier discs that each move flips, and the safe moves that it opens.
    Loud {
        exposed: [Squares; 2],
        opened: [Squares; 2],
    },
    /// The opponent gets the last of these moves on an edge.
    EdgeTempo {
        edge: Squares,
        replies: Vec<Square>,
    },
    /// The best line keeps the played move for later.
    SpendsTempo,
    /// Each side's safe moves, so far into each line.
    Squeezed {
        lines: [Vec<Square>; 2],
        own: [Squares; 2],
        theirs: [Squares; 2],
    },
    /// After these replies the mover has no safe move and gives up this corner, or else has no move at all.
    RunsOut {
        replies: Vec<Square>,
        corner: Option<Square>,
    },

    /// The opponent gets the last move of a region, which the best line gets.
    LastInRegion {
        region: Squares,
        entered: bool,
    },
    /// The same for the last move of the game.
    LastOfGame,
    /// These discs of an edge become the opponent's for good or, if `missed`, fail to become the mover's.
    StableEdge {
        edge: Squares,
        discs: Squares,
        missed: bool,
    },
    /// The mover's discs at the end, and the move that makes most of the difference.
    Counting {
        totals: [usize; 2],
        sweep: Option<Sweep>,
    },
}

/// A move that turns discs for good, which end up with the other side in the other line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub square: Square,
    pub discs: Squares,
    /// Whether it is the mover's, in the best line. Otherwise it is the opponent's, in the played line.
    pub is_own: bool,
}

impl Fact {
    /// Whether its squares lie in the best line, so that showing them would give the answer away.
    pub fn is_about_best(&self) -> bool {
        matches!(
            self,
            Fact::MissesCorner { .. }
                | Fact::Misses { .. }
                | Fact::LosesAccess { .. }
                | Fact::PassesUp { .. }
                | Fact::HastyCorner { .. }
        )
    }
}
