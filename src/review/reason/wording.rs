//! Which message tells each reason. It is addressed to the side that moved, and "it" is the move.

use super::fact::{Fact, Reason, Route};
use super::merit::Merit;
use super::tactic::Trick;
use crate::board::{Color, Square, Squares};
use crate::words::{Message, Phrase, line, message};

/// A longer list of squares is only lit on the board.
const MOST_NAMED: usize = 6;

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

    /// For a move of the mover's.
    fn own(&self, merit: Merit) -> Message {
        merit.against(self.opponent.phrase())
    }

    /// A move of the opponent's, and what is good about it.
    fn strong_reply(&self, square: Square, after: &[Square], merit: Option<Merit>) -> Message {
        message!(
            "reason-lets-play",
            opponent = self.opponent,
            square,
            when = when(after),
            what = what_it_is(merit)
        )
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
                    Some(after) => message!("square-taken", opponent, when = when(after)),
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
            Fact::CanWait { merit } if Squares::CORNERS.contains(played) => {
                message!("reason-hasty-corner", played, best, merit = self.own(merit))
            }
            Fact::CanWait { merit } => message!("reason-can-wait", played, best, merit = self.own(merit)),
            Fact::Allows { tactic, ref after } => {
                let (square, tactic) = (tactic.square, theirs(Merit::Tactic(tactic)));
                message!("reason-allows", opponent, square, when = when(after), tactic, best)
            }
            Fact::Misses { tactic, ref after } => match (tactic.square, self.own(Merit::Tactic(tactic))) {
                (_, merit) if after.is_empty() => message!("reason-passes-up", best, merit),
                (square, tactic) => message!("reason-misses", line = line(after), square, tactic),
            },
            Fact::UnbalancedEdge { edge } => {
                message!("reason-unbalanced-edge", edge = edge_name(edge), opponent)
            }

            Fact::KeySquare { square, ref after, theirs: merit, .. } if self.best.is_none() => {
                self.strong_reply(square, after, merit)
            }
            Fact::KeySquare { square, ref after, own, theirs: merit } => {
                let is_alike = own.zip(merit).is_some_and(|(own, merit)| own.concept() == merit.concept());
                let own =
                    own.filter(|_| !is_alike).map(|own| message!("key-square-own", merit = self.own(own)));
                let taken = match merit {
                    Some(merit) => {
                        message!("key-square-theirs", opponent, when = when(after), merit = theirs(merit))
                    }
                    None => message!("square-taken", opponent, when = when(after)),
                };
                message!("reason-key-square", square).then(own).then(Some(taken))
            }
            Fact::OpensSquare { square, ref after, through, merit } => {
                let what = what_it_is(merit);
                let how = match through - played.into() {
                    Squares::NONE => message!("opens-by-placing", square, opponent, what),
                    flipped => message!("opens-by-flipping", square, opponent, what, discs = list(flipped)),
                };
                how.then((!after.is_empty()).then(|| message!("square-taken", opponent, when = when(after))))
                    .then(Some(message!("reply-illegal-after-best", best, opponent)))
            }
            Fact::LeavesSquare { square, ref after, merit, spoilers } => {
                let prevention = match spoilers {
                    Squares::NONE => message!("reply-denied-by-best", best, opponent, square),
                    discs => message!("reply-spoilt-by-best", best, square, discs = list(discs)),
                };
                self.strong_reply(square, after, merit).then(Some(prevention))
            }
            Fact::StrongReply { square, merit } => self
                .strong_reply(square, &[], Some(merit))
                .then(Some(message!("reply-missing-after-best", best, opponent))),
            Fact::LosesAccess { reply, merit, spoilers } => {
                message!("reason-passes-up", best, merit = self.own(merit)).then(Some(match spoilers {
                    Squares::NONE => message!("chance-gone", opponent, reply),
                    discs => message!("chance-spoilt", opponent, reply, discs = list(discs)),
                }))
            }
            Fact::PassesUp { merit } => message!("reason-passes-up", best, merit = self.own(merit)),

            Fact::BreaksWall { opened } => {
                message!("reason-breaks-wall", opponent).then(new_moves(opened, opponent))
            }
            Fact::BuildsWall { flipped, frontier, opened } => {
                let [many, few] = frontier.map(|count| message!("number", count));
                message!("reason-builds-wall", discs = list(flipped), many, best, few)
                    .then(new_moves(opened, opponent))
            }
            Fact::Surrounds { ref lines, own, theirs } => message!(
                "reason-surrounds",
                replies = line(&lines[0]),
                own = discs(own[0]),
                opponent,
                theirs = number(theirs[0]),
                line = self.best_line(&lines[1]),
                best_own = number(own[1]),
                best_theirs = number(theirs[1]),
            ),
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
            Fact::SpendsTempo => message!("reason-spends-tempo", played, best),
            Fact::WrongOrder { ref line } => {
                message!("reason-wrong-order", played, best, line = self.best_line(line))
            }
            Fact::BadExchange { reply } => message!("reason-bad-exchange", played, reply, opponent, best),
            Fact::Squeezed { ref lines, own, theirs } => message!(
                "reason-squeezed",
                fault = match own[1].len() + theirs[1].len() >= own[0].len() + theirs[0].len() {
                    true => message!("squeezed-own"),
                    false => message!("squeezed-theirs", opponent),
                },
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
            Fact::Counting { ref lines, totals } => {
                let [played, best] =
                    [message!("verbatim", text = line(&lines[0])), self.best_line(&lines[1])];
                let [fewer, more] = totals.map(|count| message!("count-discs", count));
                let difference = (reason.squares.len() <= MOST_NAMED)
                    .then(|| message!("counting-difference", discs = list(reason.squares)));
                message!("reason-counting", played, fewer, best, more).then(difference)
            }
        }
    }
}

fn what_it_is(merit: Option<Merit>) -> Message {
    merit.map_or(message!("merit-strongest"), theirs)
}

/// For a move of the opponent's.
fn theirs(merit: Merit) -> Message {
    merit.against(message!("victim-you"))
}

impl Merit {
    /// What the move is, as a noun with its article. The `victim` is the other side.
    pub(in crate::review) fn against(self, victim: Message) -> Message {
        match self {
            Merit::Corner => message!("merit-corner"),
            Merit::Tactic(tactic) => match tactic.trick {
                Trick::Wedge { corner: None } => message!("trick-wedge"),
                Trick::Wedge { corner: Some(corner) } => message!("trick-wedge-for-corner", corner),
                Trick::EdgeAttack { corner } => message!("trick-edge-attack", corner),
                Trick::StonerTrap { corner, x_square } => message!("trick-stoner-trap", corner, x_square),
                Trick::Swindle { second } => message!("trick-swindle", second, victim),
                Trick::HoldsDiagonal { corner } => message!("trick-holds-diagonal", corner, victim),
                Trick::CutsDiagonal { corner } => message!("trick-cuts-diagonal", corner),
            },
            Merit::ForcesPass => message!("merit-forces-pass", victim),
            Merit::WinsCorner(corner) => message!("merit-wins-corner", corner),
            Merit::LastInRegion => message!("merit-last-in-region"),
            Merit::OddRegion(region) => message!("merit-odd-region", count = region.len()),
            Merit::StableDiscs(gained) => message!("merit-stable-discs", discs = discs(gained)),
            Merit::Quiet => message!("merit-quiet"),
            Merit::Free { on_edge: true } => message!("merit-free-on-edge", victim),
            Merit::Free { on_edge: false } => message!("merit-free", victim),
            Merit::Squeeze(left) => message!("merit-squeeze", moves = safe_moves(left), victim),
            Merit::Denies(denied) => {
                message!("merit-denies", squares = list(denied), count = denied.len(), victim)
            }
            Merit::NearlyQuiet(disc) => message!("merit-nearly-quiet", disc),
            Merit::Prepares(square) => message!("merit-prepares", square),
            Merit::FillsGap => message!("merit-fills-gap"),
            Merit::Central(inner) => message!("merit-central", discs = list(inner)),
        }
    }
}
