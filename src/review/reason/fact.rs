//! What a reason can say. A pair of values is for the played move and then for the best.

use bincode::{Decode, Encode};

use super::merit::Merit;
use super::tactic::Tactic;
use crate::board::{Square, Squares};
use crate::review::Concept;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Reason {
    pub concept: Concept,
    pub fact: Fact,
    /// The squares to light up.
    pub squares: Squares,
    /// The played move and what follows it, until the point has happened.
    pub line: Vec<Square>,
    /// The best move and what follows it, until the difference shows.
    pub best_line: Vec<Square>,
}

/// How the opponent comes by a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Route {
    /// The way leads across the disc that was placed.
    Placed,
    /// The way leads across this disc, which the move flipped.
    Flipped(Square),
    /// The corner was open already, and the best move closes it.
    Undefended,
    /// The corner falls to a threat from this square, which the best move prevents.
    Attack(Square),
}

/// A fact about a square of the opponent's is about the last move of the reason's line.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Fact {
    /// The opponent can force the loss of every disc.
    WipeOut,
    /// The best move forces the opponent's loss of every disc.
    MissesWipeOut,
    /// Both sides could take the corner. The best move does, and otherwise the opponent does.
    ContestedCorner {
        corner: Square,
    },
    GivesCorner {
        corner: Square,
        route: Route,
    },
    MissesCorner {
        corner: Square,
    },
    /// A disc beside an empty corner is a weakness that lasts.
    BesideCorner {
        disc: Square,
        corner: Square,
    },
    Allows {
        tactic: Tactic,
    },
    Misses {
        tactic: Tactic,
    },
    UnbalancedEdge {
        edge: Squares,
    },

    /// The opponent takes the square of the best move.
    KeySquare {
        square: Square,
        merit: Option<Merit>,
    },
    /// The opponent gets a move that was illegal. It would still be, if the disc `through` had not been flipped.
    OpensSquare {
        square: Square,
        through: Option<Square>,
        merit: Option<Merit>,
    },
    /// The opponent keeps a move that the best move makes illegal.
    LeavesSquare {
        square: Square,
        merit: Option<Merit>,
    },
    /// After the best move the reply would be bad, and would flip `disc`.
    SpoilsReply {
        square: Square,
        disc: Square,
        merit: Option<Merit>,
    },
    /// After the best move the reply would fail to `answer`, which is now illegal.
    LosesAnswer {
        reply: Square,
        answer: Square,
    },
    /// The reply is strong now, and would be weak after the best move. If `is_alone`, every other falls far short of it.
    StrongReply {
        square: Square,
        merit: Option<Merit>,
        is_alone: bool,
    },
    /// The best move becomes illegal: by the opponent's reply `by`, or else by the played move itself.
    LosesBest {
        by: Option<Square>,
        merit: Option<Merit>,
    },
    /// After the reply the best move would flip `disc`, which it would not without the reply.
    BestSpoilt {
        reply: Square,
        disc: Square,
        merit: Merit,
    },
    /// The mover could play this square, which is the next move of the best line, and now cannot.
    LosesAccess {
        square: Square,
        merit: Option<Merit>,
    },
    /// The mover's own good move at this square would now flip `disc`.
    SpoilsOwnMove {
        square: Square,
        disc: Square,
    },
    /// The best move has this merit, and the played one has not.
    PassesUp {
        merit: Merit,
    },

    /// The move flips a disc of the opponent's wall, and the opponent plays this square behind it.
    BreaksWall {
        square: Square,
    },
    /// The move flips this many outer discs into a wall of its own.
    BuildsWall {
        flipped: usize,
    },
    /// Each move flips this many outer discs.
    Loud {
        exposed: [usize; 2],
    },
    /// Each move flips this many discs in all. The mover is left fewer safe moves if `cramps`, and else the opponent more.
    Greedy {
        flipped: [usize; 2],
        cramps: bool,
    },
    /// The move goes to an edge, beside this empty corner if any, while the best one stays off the edges.
    EarlyEdge {
        corner: Option<Square>,
    },
    /// Each move's own disc touches this many empty squares.
    Outside {
        gaps: [usize; 2],
    },
    /// Each move gives the opponent this many new safe moves.
    OpensMany {
        counts: [usize; 2],
    },
    /// Each move leaves the opponent this many safe moves.
    MoreReplies {
        counts: [usize; 2],
    },
    /// After each move and its best reply, the mover has this many safe moves.
    FewerMoves {
        reply: Square,
        counts: [usize; 2],
    },
    /// The mover comes to have no safe move and gives up this corner, or else has no move at all.
    RunsOut {
        corner: Option<Square>,
    },

    /// The opponent gets the last move of an exchange on this edge.
    EdgeTempo {
        edge: Squares,
    },
    /// The best line plays the move later, after one with this merit.
    CanWait {
        merit: Merit,
    },
    /// The best line plays the move later, and until then the opponent cannot.
    SpendsSpareMove,
    /// The best line gets both moves, and the played line never gets the best one.
    WrongOrder,

    /// The opponent gets the last move of a region, which the best line gets. With `entered`, the played move is
    /// first into an even region, and the best move is not.
    LastInRegion {
        region: Squares,
        entered: bool,
    },
    /// The opponent gets the last move of the game, which the best line gets.
    LastOfGame,
    /// These discs of an edge become the opponent's for good or, if `missed`, fail to become the mover's.
    StableEdge {
        edge: Squares,
        discs: Squares,
        missed: bool,
    },
    /// The mover's discs at the end of each line.
    Counting {
        totals: [usize; 2],
    },
}

impl Fact {
    /// Whether its squares mean nothing once another move has been played.
    pub fn is_about_played_discs(&self) -> bool {
        use Fact::*;
        matches!(
            self,
            WipeOut
                | UnbalancedEdge { .. }
                | BuildsWall { .. }
                | Loud { .. }
                | Greedy { .. }
                | EarlyEdge { .. }
                | Outside { .. }
                | OpensMany { .. }
                | MoreReplies { .. }
                | FewerMoves { .. }
                | RunsOut { .. }
                | LastOfGame
        )
    }

    /// Whether it lies in the best line, so that telling it would give the answer away.
    pub fn is_about_best(&self) -> bool {
        use Fact::*;
        matches!(
            self,
            MissesWipeOut
                | ContestedCorner { .. }
                | MissesCorner { .. }
                | Misses { .. }
                | LosesBest { .. }
                | BestSpoilt { .. }
                | PassesUp { .. }
                | CanWait { .. }
                | WrongOrder
                | StableEdge { missed: true, .. }
        )
    }
}
