//! Which message tells each reason. It is one sentence, in which "it" is the move and both sides go by their colours.

use super::fact::{Fact, Reason, Route};
use super::merit::Merit;
use super::tactic::Trick;
use crate::board::{Color, Square, Squares};
use crate::words::{Message, message};

/// What every sentence about one move may need.
pub(in crate::review) struct Telling {
    pub mover: Color,
    pub played: Square,
    /// The best move. It is `None` for a player who is still to find it.
    pub best: Option<Square>,
}

fn number(count: usize) -> Message {
    message!("number", count)
}

fn edge_name(edge: Squares) -> Message {
    let mut corners = edge & Squares::CORNERS;
    let [from, to] = [corners.next(), corners.next()].map(|corner| corner.unwrap_or(Square::A1));
    message!("edge", from, to)
}

/// What a move is, as an aside after its square, or nothing.
fn aside(merit: Option<Merit>, victim: Color) -> Message {
    merit.map_or(message!("verbatim", text = ""), |merit| {
        message!("reason-aside", merit = merit.against(victim))
    })
}

impl Telling {
    pub fn tell(&self, reason: &Reason) -> Message {
        let Telling { mover, played, .. } = *self;
        let (opponent, concept) = (!mover, reason.concept.name());
        let best = self.best.map_or(message!("best-hidden"), |text| message!("verbatim", text));
        let (own, theirs) = (|merit| aside(merit, opponent), |merit| aside(merit, mover));
        match reason.fact {
            Fact::ContestedCorner { corner } if self.best.is_none() => {
                message!("reason-lets-take-corner", opponent, corner)
            }
            ref fact if self.best.is_none() && fact.is_about_best() => message!("reason-hidden", concept),
            Fact::WipeOut => message!("reason-wipe-out", opponent, mover, reply = reason.line[1]),
            Fact::MissesWipeOut => message!("reason-misses-wipe-out", best, mover, opponent),
            Fact::ContestedCorner { corner } => message!("reason-contested-corner", corner, opponent),
            Fact::GivesCorner { corner, route } => match route {
                Route::Placed => message!("route-placed", corner, concept, opponent),
                Route::Flipped(disc) => message!("route-flipped", corner, disc, opponent),
                Route::Undefended => message!("route-undefended", corner, opponent, best),
                Route::Attack(square) => message!("route-attack", corner, square, opponent),
            },
            Fact::MissesCorner { corner } if Some(corner) == self.best => {
                message!("reason-passes-up-corner", corner, mover)
            }
            Fact::MissesCorner { corner } => message!("reason-misses-corner", corner, best),
            Fact::BesideCorner { disc, corner } if disc == played => {
                message!("reason-beside-corner", concept, corner, opponent)
            }
            Fact::BesideCorner { disc, corner } => message!("reason-flips-x-square", disc, corner, opponent),
            Fact::Allows { tactic } if reason.line.get(1) != Some(&tactic.square) => {
                let what = theirs(Some(Merit::Tactic(tactic)));
                message!("reason-leads-to", opponent, reply = reason.line[1], square = tactic.square, what)
            }
            Fact::Allows { tactic } => {
                message!(
                    "reason-lets-play",
                    opponent,
                    square = tactic.square,
                    what = theirs(Some(Merit::Tactic(tactic)))
                )
            }
            Fact::Misses { tactic } if Some(tactic.square) == self.best => {
                message!("reason-passes-up", best, what = own(Some(Merit::Tactic(tactic))))
            }
            Fact::Misses { tactic } => message!(
                "reason-misses",
                best,
                square = tactic.square,
                what = own(Some(Merit::Tactic(tactic)))
            ),
            Fact::UnbalancedEdge { edge } => {
                message!("reason-unbalanced-edge", edge = edge_name(edge), opponent)
            }

            Fact::KeySquare { square, merit } if self.best.is_none() => {
                message!("reason-lets-play", opponent, square, what = theirs(merit))
            }
            Fact::KeySquare { square, merit } => {
                message!("reason-key-square", square, opponent, what = theirs(merit))
            }
            Fact::OpensSquare { square, through: None, merit } => {
                message!("reason-opens", square, opponent, what = theirs(merit))
            }
            Fact::OpensSquare { square, through: Some(disc), merit } => {
                message!("reason-opens-by-flipping", disc, square, opponent, what = theirs(merit))
            }
            Fact::LeavesSquare { square, merit } => {
                message!("reason-leaves", opponent, square, what = theirs(merit), best)
            }
            Fact::SpoilsReply { square, disc, merit } => {
                message!("reason-spoils-reply", opponent, square, what = theirs(merit), best, disc)
            }
            Fact::LosesAnswer { reply, answer } => {
                message!("reason-loses-answer", opponent, reply, mover, answer, best)
            }
            Fact::StrongReply { square, merit, is_alone: true } => {
                message!("reason-strongest-reply", opponent, square, what = theirs(merit))
            }
            Fact::StrongReply { square, merit, is_alone: false } => {
                message!("reason-strong-reply", opponent, square, what = theirs(merit), best)
            }
            Fact::LosesBest { by: Some(reply), merit } => {
                message!("reason-best-taken-away", opponent, reply, mover, best, what = own(merit))
            }
            Fact::LosesBest { by: None, merit } => {
                message!("reason-loses-access", mover, square = best, what = own(merit))
            }
            Fact::BestSpoilt { reply, disc, merit } if disc == reply => {
                message!("reason-best-spoilt-by", best, what = own(Some(merit)), opponent, reply)
            }
            Fact::BestSpoilt { reply, disc, merit } => {
                message!("reason-best-spoilt", best, what = own(Some(merit)), reply, disc)
            }
            Fact::LosesAccess { square, merit } => {
                message!("reason-loses-access", mover, square, what = own(merit))
            }
            Fact::SpoilsOwnMove { square, disc } => message!("reason-spoils-own-move", mover, square, disc),
            Fact::PassesUp { merit } => message!("reason-passes-up", best, what = own(Some(merit))),

            Fact::BreaksWall { square } => message!("reason-breaks-wall", opponent, square),
            Fact::BuildsWall { flipped } => message!("reason-builds-wall", many = number(flipped), opponent),
            Fact::Loud { exposed: [count, few] } => {
                message!("reason-loud", count, best, few = number(few), opponent)
            }
            Fact::Greedy { flipped: [many, few], cramps: true } => {
                message!("reason-greedy-cramps", many = number(many), best, few = number(few), mover)
            }
            Fact::Greedy { flipped: [many, few], cramps: false } => {
                message!("reason-greedy-frees", many = number(many), best, few = number(few), opponent)
            }
            Fact::EarlyEdge { corner: Some(corner) } => message!("reason-early-c-square", corner, best),
            Fact::EarlyEdge { corner: None } => message!("reason-early-edge", best),
            Fact::Outside { gaps: [many, few] } => {
                message!("reason-outside", many = number(many), best, few = number(few))
            }
            Fact::OpensMany { counts: [many, few] } => {
                message!("reason-opens-many", opponent, many = number(many), best, few = number(few))
            }
            Fact::MoreReplies { counts: [many, few] } => {
                message!(
                    "reason-more-replies",
                    opponent,
                    moves = message!("count-safe-moves", count = many),
                    best,
                    few = number(few)
                )
            }
            Fact::FewerMoves { reply, counts: [few, many] } => {
                message!(
                    "reason-fewer-moves",
                    reply,
                    mover,
                    moves = message!("count-safe-moves", count = few),
                    best,
                    many = number(many)
                )
            }
            Fact::RunsOut { corner: Some(corner) } => message!("reason-runs-out", mover, corner),
            Fact::RunsOut { corner: None } => {
                message!("reason-forces-pass", mover, opponent, square = reason.line[reason.line.len() - 1])
            }

            Fact::EdgeTempo { edge } => {
                message!(
                    "reason-edge-tempo",
                    opponent,
                    mover,
                    edge = edge_name(edge),
                    square = reason.line[reason.line.len() - 1]
                )
            }
            Fact::CanWait { merit } => message!("reason-can-wait", played, best, what = own(Some(merit))),
            Fact::SpendsSpareMove => message!("reason-spare-move", played, opponent, mover),
            Fact::WrongOrder => message!("reason-wrong-order", played, best, mover),

            Fact::LastInRegion { region, entered: true } => {
                message!("reason-even-region", count = region.len(), opponent)
            }
            Fact::LastInRegion { region, entered: false } if reason.line.last().copied() == self.best => {
                message!("reason-region-closed-there", count = region.len(), best, opponent)
            }
            Fact::LastInRegion { region, entered: false } => {
                message!(
                    "reason-last-in-region",
                    count = region.len(),
                    square = reason.line[reason.line.len() - 1],
                    opponent,
                    mover,
                    best
                )
            }
            Fact::LastOfGame => message!("reason-last-of-game", opponent, mover, best),
            Fact::StableEdge { edge, discs, missed } => {
                let (edge, discs) = (edge_name(edge), message!("count-discs", count = discs.len()));
                match missed {
                    true => message!("reason-misses-edge", edge, discs, best),
                    false => message!("reason-gives-edge", edge, discs, opponent),
                }
            }
            Fact::Counting { totals: [fewer, more] } => message!("reason-counting", mover, fewer, best, more),
        }
    }
}

impl Merit {
    /// What the move is, as a noun with its article. The `victim` is the other side.
    pub fn against(self, victim: Color) -> Message {
        match self {
            Merit::Corner => message!("merit-corner"),
            Merit::Tactic(tactic) => match tactic.trick {
                Trick::Wedge { corner: None } => message!("trick-wedge"),
                Trick::Wedge { corner: Some(corner) } => message!("trick-wedge-for-corner", corner),
                Trick::EdgeAttack { .. } => message!("trick-edge-attack"),
                Trick::StonerTrap { corner, .. } => message!("trick-stoner-trap", corner),
                Trick::Swindle { second } => message!("trick-swindle", second),
                Trick::HoldsDiagonal { .. } => message!("trick-holds-diagonal"),
                Trick::CutsDiagonal { corner } => message!("trick-cuts-diagonal", corner),
            },
            Merit::ForcesPass => message!("merit-forces-pass", victim),
            Merit::WinsCorner(corner) => message!("merit-wins-corner", corner),
            Merit::LastInRegion => message!("merit-last-in-region"),
            Merit::OddRegion(_) => message!("merit-odd-region"),
            Merit::StableDiscs(gained) => {
                message!("merit-stable-discs", discs = message!("count-discs", count = gained.len()))
            }
            Merit::Quiet => message!("merit-quiet"),
            Merit::Free { on_edge: true } => message!("merit-free-on-edge"),
            Merit::Free { on_edge: false } => message!("merit-free"),
            Merit::Squeeze(left) => {
                message!("merit-squeeze", moves = message!("count-safe-moves", count = left.len()), victim)
            }
            Merit::Denies(mut denied) => {
                message!("merit-denies", square = denied.next().unwrap_or(Square::A1), victim)
            }
            Merit::NearlyQuiet(_) => message!("merit-nearly-quiet"),
            Merit::Prepares(square) => message!("merit-prepares", square),
            Merit::FillsGap => message!("merit-fills-gap"),
            Merit::Central(_) => message!("merit-central"),
        }
    }
}
