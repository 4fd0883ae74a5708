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
    /// The best line plays the move later, after one with this merit.
    CanWait {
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

    /// The opponent takes the square of the best move, `after` these replies. It has a merit for one side at least.
    KeySquare {
        square: Square,
        after: Vec<Square>,
        own: Option<Merit>,
        theirs: Option<Merit>,
    },
    /// A move of the opponent's that needs these discs of the played one.
    OpensSquare {
        square: Square,
        after: Vec<Square>,
        through: Squares,
        merit: Option<Merit>,
    },
    /// After the best move it would be illegal, or else flip the `spoilers` too.
    LeavesSquare {
        square: Square,
        after: Vec<Square>,
        merit: Option<Merit>,
        spoilers: Squares,
    },
    /// The opponent's reply has this merit, and the best line does without it.
    StrongReply {
        square: Square,
        merit: Merit,
    },
    /// After the reply the best move is illegal, or else flips the `spoilers` too.
    LosesAccess {
        reply: Square,
        merit: Merit,
        spoilers: Squares,
    },
    /// The best move has this merit, and the played one has none.
    PassesUp {
        merit: Merit,
    },

    /// The move flips a disc of the opponent's wall.
    BreaksWall {
        opened: Squares,
    },
    /// It flips these outer discs, and each move leaves the mover so many on the frontier.
    BuildsWall {
        flipped: Squares,
        frontier: [usize; 2],
        opened: Squares,
    },
    /// Each side's frontier, so far into each line.
    Surrounds {
        lines: [Vec<Square>; 2],
        own: [Squares; 2],
        theirs: [Squares; 2],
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
    /// After this line the played move is still there, while the played line never gets the best one.
    WrongOrder {
        line: Vec<Square>,
    },
    /// After this reply the best move is played all the same.
    BadExchange {
        reply: Square,
    },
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
    /// The two lines to the end, and the mover's discs there.
    Counting {
        lines: [Vec<Square>; 2],
        totals: [usize; 2],
    },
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
                | Fact::CanWait { .. }
        )
    }
}
