//! Which message tells each reason. It is addressed to the side that moved, and "it" is the move.

use super::fact::{Fact, Reason, Route, Sweep};
use super::merit::Merit;
use super::tactic::{Tactic, Trick};
use crate::board::{Color, Square, Squares};
use crate::words::{Message, Phrase, line, message};

/// What every sentence about one move may need.
pub(in crate::review) struct Telling {
    pub opponent: Color,
    pub played: Square,
    /// `None` for a player who is still to find it.
    pub best: Option<Square>,
}

fn name(square: Square) -> Message {
    message!("verbatim", text = square)
}

fn number(squares: Squares) -> Message {
    message!("number", count = squares.len())
}

fn discs(squares: Squares) -> Message {
    message!("count-discs", count = squares.len())
}

fn safe_moves(squares: Squares) -> Message {
    message!("count-safe-moves", count = squares.len())
}

fn list(squares: Squares) -> Message {
    let mut names: Vec<_> = squares.map(name).collect();
    let last = names.pop().unwrap_or_else(|| number(squares));
    match names.into_iter().reduce(|first, second| message!("and", first, second)) {
        Some(others) => message!("list-end", others, last),
        None => last,
    }
}

fn edge_name(edge: Squares) -> Message {
    let mut corners = edge & Squares::CORNERS;
    let [from, to] = [corners.next(), corners.next()].map(|corner| corner.unwrap_or(Square::A1));
    message!("edge", from, to)
}

fn when(after: &[Square]) -> Message {
    if after.is_empty() { message!("when-at-once") } else { message!("when-after", replies = line(after)) }
}

fn new_moves(opened: Squares, opponent: Color) -> Option<Message> {
    (!opened.is_empty())
        .then(|| message!("reason-new-moves", opponent, count = opened.len(), squares = list(opened)))
}

impl Telling {
    fn best(&self) -> Message {
        self.best.map_or(message!("best-hidden"), name)
    }

    fn best_line(&self, squares: &[Square]) -> Message {
        self.best.map_or(message!("best-hidden"), |_| message!("verbatim", text = line(squares)))
    }

    pub fn tell(&self, reason: &Reason) -> Message {
        let (opponent, played, best) = (self.opponent, self.played, self.best());
        match reason.fact {
            ref fact if self.best.is_none() && fact.is_about_best() => {
                message!("reason-hidden", concept = reason.concept.name())
            }
            Fact::GivesCorner { corner, route, ref after } => {
                let how = match route {
                    Route::Placed => message!("route-placed", corner, concept = reason.concept.name()),
                    Route::Flipped(disc) => message!("route-flipped", corner, disc),
                    Route::Undefended => message!("route-undefended", corner, opponent, best),
                    Route::Attack(square) => message!("route-attack", corner, square, opponent, best),
                };
                how.then(Some(match after {
                    Some(after) => message!("corner-taken", opponent, when = when(after)),
                    None => message!("corner-open", opponent),
                }))
            }
            Fact::MissesCorner { corner, ref line } => match line.split_last() {
                Some((_, before @ [_, ..])) => {
                    message!("reason-misses-corner", corner, line = self.best_line(before))
                }
                _ => message!("reason-passes-up-corner", corner),
            },
            Fact::BesideCorner { disc, corner } if Squares::C_SQUARES.contains(disc) => {
                message!("reason-c-square", corner, opponent)
            }
            Fact::BesideCorner { disc, corner } if disc == played => {
                message!("reason-x-square", corner, opponent)
            }
            Fact::BesideCorner { disc, corner } => message!("reason-flips-x-square", disc, corner, opponent),
            Fact::HastyCorner { merit } => message!("reason-hasty-corner", played, best, merit),
            Fact::Allows { tactic, ref after } => {
                message!("reason-allows", opponent, square = tactic.square, when = when(after), tactic, best)
            }
            Fact::Misses { tactic, ref after } if after.is_empty() => {
                message!("reason-passes-up", best, merit = tactic)
            }
            Fact::Misses { tactic, ref after } => {
                message!("reason-misses", line = line(after), square = tactic.square, tactic)
            }
            Fact::UnbalancedEdge { edge } => {
                message!("reason-unbalanced-edge", edge = edge_name(edge), opponent)
            }

            Fact::KeySquare { square, merit } if self.best.is_none() => {
                message!("reason-key-square-hidden", square, opponent, merit)
            }
            Fact::KeySquare { square, merit } => message!("reason-key-square", square, opponent, merit),
            Fact::OpensSquare { square, through, merit } => {
                let how = match through - played.into() {
                    Squares::NONE => message!("opens-by-placing", square, opponent),
                    flipped => message!("opens-by-flipping", square, opponent, discs = list(flipped)),
                };
                how.then(merit.map(|merit| message!("reply-merit", square, merit))).then(Some(message!(
                    "reply-illegal-after-best",
                    best,
                    opponent
                )))
            }
            Fact::LeavesSquare { square, merit, spoils } => {
                message!("reason-leaves-square", opponent, square, merit).then(Some(match spoils {
                    true => message!("reply-spoilt-after-best", best),
                    false => message!("reply-illegal-after-best", best, opponent),
                }))
            }
            Fact::LosesAccess { reply, merit } => message!("reason-loses-access", best, merit, reply),
            Fact::PassesUp { merit } => message!("reason-passes-up", best, merit),

            Fact::BreaksWall { opened } => {
                message!("reason-breaks-wall", opponent).then(new_moves(opened, opponent))
            }
            Fact::BuildsWall { wall, opened } => {
                message!("reason-builds-wall", discs = discs(wall), opponent)
                    .then(new_moves(opened, opponent))
            }
            Fact::Loud { exposed: [many, few], opened } if many.len() > few.len() => {
                message!("reason-loud", discs = list(many), best, few = number(few))
                    .then(new_moves(opened[0], opponent))
            }
            Fact::Loud { opened: [many, few], .. } => {
                message!("reason-opens-moves", opponent, squares = list(many), best, few = number(few))
            }
            Fact::EdgeTempo { edge, ref replies } => {
                message!("reason-edge-tempo", opponent, edge = edge_name(edge), replies = line(replies))
            }
            Fact::SpendsTempo => message!("reason-spends-tempo", played, opponent, best),
            Fact::Squeezed { ref lines, own, theirs } => message!(
                "reason-squeezed",
                replies = line(&lines[0]),
                own = safe_moves(own[0]),
                opponent,
                theirs = number(theirs[0]),
                line = self.best_line(&lines[1]),
                best_own = number(own[1]),
                best_theirs = number(theirs[1]),
            ),
            Fact::RunsOut { ref replies, corner: Some(corner) } => {
                message!("reason-runs-out", replies = line(replies), corner)
            }
            Fact::RunsOut { ref replies, corner: None } => {
                message!("reason-forces-pass", replies = line(replies), opponent)
            }

            Fact::LastInRegion { region, entered: true } => {
                message!("reason-even-region", region = list(region), opponent, best)
            }
            Fact::LastInRegion { region, .. } => {
                message!("reason-last-in-region", region = list(region), opponent, best)
            }
            Fact::LastOfGame => message!("reason-last-of-game", opponent, best),
            Fact::StableEdge { edge, discs: won, missed: true } => {
                message!("reason-misses-edge", edge = edge_name(edge), discs = discs(won), best)
            }
            Fact::StableEdge { edge, discs: won, .. } => {
                message!("reason-gives-edge", edge = edge_name(edge), discs = discs(won), opponent, best)
            }
            Fact::Counting { totals, sweep } => {
                let sweep = sweep.filter(|sweep| self.best.is_some() || !sweep.is_own);
                let told = sweep.map(|Sweep { square, discs, is_own }| match is_own {
                    true => message!("sweep-own", square, discs = list(discs), best = self.best(), opponent),
                    false => {
                        message!("sweep-theirs", square, discs = list(discs), best = self.best(), opponent)
                    }
                });
                let fewer = message!("count-discs", count = totals[1].saturating_sub(totals[0]));
                message!("reason-counting", fewer, best).then(told)
            }
        }
    }
}

/// What the move is, as a noun with its article.
impl Phrase for Tactic {
    fn phrase(&self) -> Message {
        match self.trick {
            Trick::Wedge { corner: None } => message!("trick-wedge"),
            Trick::Wedge { corner: Some(corner) } => message!("trick-wedge-for-corner", corner),
            Trick::EdgeAttack { corner } => message!("trick-edge-attack", corner),
            Trick::StonerTrap { corner, x_square } => message!("trick-stoner-trap", corner, x_square),
            Trick::Swindle { second } => message!("trick-swindle", second),
            Trick::HoldsDiagonal { corner } => message!("trick-holds-diagonal", corner),
            Trick::CutsDiagonal { corner } => message!("trick-cuts-diagonal", corner),
        }
    }
}

/// The same, and true of either side.
impl Phrase for Merit {
    fn phrase(&self) -> Message {
        match *self {
            Merit::Corner => message!("merit-corner"),
            Merit::Tactic(tactic) => tactic.phrase(),
            Merit::ForcesPass => message!("merit-forces-pass"),
            Merit::WinsCorner(corner) => message!("merit-wins-corner", corner),
            Merit::LastInRegion => message!("merit-last-in-region"),
            Merit::OddRegion(region) => message!("merit-odd-region", count = region.len()),
            Merit::StableDiscs(gained) => message!("merit-stable-discs", discs = discs(gained)),
            Merit::Quiet => message!("merit-quiet"),
            Merit::Free { on_edge: true } => message!("merit-free-on-edge"),
            Merit::Free { on_edge: false } => message!("merit-free"),
            Merit::Squeeze(left) => message!("merit-squeeze", moves = safe_moves(left)),
            Merit::Denies(denied) => message!("merit-denies", squares = list(denied)),
            Merit::NearlyQuiet => message!("merit-nearly-quiet"),
        }
    }
}
