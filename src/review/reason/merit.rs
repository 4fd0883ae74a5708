//! Why a move is worth having, for whichever side plays it.

use bincode::{Decode, Encode};

use super::line::{Line, Ply};
use super::shape::{around, moves_of, safe_moves};
use super::tactic::Tactic;
use crate::board::{Position, Square, Squares};
use crate::review::Concept;

const TELLING_STABLE_DISCS: usize = 3;
const LARGEST_REGION: usize = 5;
/// Before this, a region is a place for spare moves, and its parity is not what they are wanted for.
const ENDGAME_EMPTIES: u32 = 24;
/// With fewer empty squares, a move is no longer wanted for being quiet.
const QUIET_EMPTIES: u32 = 13;
/// A side with no more safe moves than this is running out.
const FEW_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Merit {
    Corner,
    Tactic(Tactic),
    ForcesPass,
    WinsCorner(Square),
    /// It fills a region of its own.
    LastInRegion,
    /// It begins a region with an odd number of squares, whose last one the same side gets.
    OddRegion(Squares),
    StableDiscs(Squares),
    /// It flips no disc of the frontier.
    Quiet,
    /// It gives the other side no new safe move.
    Free {
        on_edge: bool,
    },
    /// The other side is left with only these safe moves.
    Squeeze(Squares),
    /// The other side could play these quiet moves, and now cannot.
    Denies(Squares),
    /// It flips only this disc of the frontier.
    NearlyQuiet(Square),
    /// It gains access to this quiet move, which the same side plays next.
    Prepares(Square),
    /// The move's own disc touches two empty squares at most.
    FillsGap,
    /// Most of what it flips is these inner discs.
    Central(Squares),
}

impl Merit {
    /// The merit of the first move of a line.
    pub fn of(position: Position, line: &[Square]) -> Option<Merit> {
        Merit::at(&Line::new(position, line, 0.0), 0)
    }

    pub(super) fn at(line: &Line, index: usize) -> Option<Merit> {
        Merit::first_at(line, index, |_| true)
    }

    /// The most telling of a move's merits that pass a test.
    pub(super) fn first_at(line: &Line, index: usize, counts: impl Fn(&Merit) -> bool) -> Option<Merit> {
        let ply = line.plies.get(index)?;
        let (side, region, left) = (ply.side, ply.region(), safe_moves(ply.after, !ply.side));
        let threats = (moves_of(ply.after, side) - ply.before.legal_moves()) & Squares::CORNERS;
        let stable = ply.after.stable_discs(side) - ply.before.stable_discs(side);
        let had = safe_moves(ply.before, !side);
        let was_quiet =
            |&square: &Square| Ply::new(ply.before.with_side(!side), square).is_some_and(|it| it.is_quiet());
        let denied: Squares = (had - ply.after.legal_moves() - ply.square.into())
            .filter(was_quiet)
            .filter(|&square| line.plays(!side, square, index + 6).is_none())
            .collect();
        let next = line.plies.get(index + 2).filter(|next| next.side == side && next.is_quiet());
        let prepared =
            next.filter(|next| (moves_of(ply.after, side) - ply.before.legal_moves()).contains(next.square));
        let inner = ply.flips - ply.exposed() - Squares::EDGES;
        let gaps = around(ply.square) & ply.after.empty_squares();
        let keeps_last = line.closing(region).is_some_and(|(_, last)| last.side == side);
        let (exposed, opened) = (ply.exposed().len(), ply.opened().len());
        let is_safe = safe_moves(ply.before, side).contains(ply.square);
        let is_recaptured = Squares::EDGES.contains(ply.square)
            && line.plies.get(index + 1).is_some_and(|reply| reply.flips.contains(ply.square));
        let is_late = ply.before.empties() <= ENDGAME_EMPTIES;
        let merits = [
            Squares::CORNERS.contains(ply.square).then_some(Merit::Corner),
            Tactic::at(line, index).map(Merit::Tactic),
            ply.after.must_pass().then_some(Merit::ForcesPass),
            { threats }.find(|&corner| line.plays(side, corner, index + 5).is_some()).map(Merit::WinsCorner),
            (stable.len() >= TELLING_STABLE_DISCS).then_some(Merit::StableDiscs(stable)),
            (is_late && region.len() == 1).then_some(Merit::LastInRegion),
            (region.len() % 2 == 1 && region.len() <= LARGEST_REGION && is_late && keeps_last)
                .then_some(Merit::OddRegion(region)),
            (is_safe && opened == 0 && exposed <= 3 && Squares::EDGES.contains(ply.square) && !is_recaptured)
                .then_some(Merit::Free { on_edge: true }),
            (is_safe && exposed == 0).then_some(Merit::Quiet),
            (is_safe && opened == 0 && !is_recaptured).then_some(Merit::Free { on_edge: false }),
            (left.len() <= FEW_MOVES && left.len() < had.len() && ply.before.empties() >= QUIET_EMPTIES)
                .then_some(Merit::Squeeze(left)),
            (is_safe && exposed == 1 && opened <= 2)
                .then(|| ply.exposed().next().map(Merit::NearlyQuiet))
                .flatten(),
            (!denied.is_empty() && denied.len() + 1 >= opened).then_some(Merit::Denies(denied)),
            prepared.map(|next| Merit::Prepares(next.square)),
            (is_safe && gaps.len() <= 2 && !Squares::EDGES.contains(ply.square)).then_some(Merit::FillsGap),
            (is_safe && inner.len() >= 2 && inner.len() > exposed).then_some(Merit::Central(inner)),
        ];
        let is_timely = |merit: &Merit| ply.before.empties() >= QUIET_EMPTIES || !merit.is_about_room();
        merits.into_iter().flatten().filter(is_timely).find(counts)
    }

    fn is_about_room(self) -> bool {
        matches!(self.concept(), Concept::QuietMove | Concept::Access | Concept::Tempo)
    }

    /// The corner that it is said to win.
    pub fn prize(self) -> Option<Square> {
        match self {
            Merit::WinsCorner(corner) => Some(corner),
            Merit::Tactic(tactic) => tactic.prize(),
            _ => None,
        }
    }

    /// How likely it is that a move with this merit is wanted for it.
    pub fn telling(self) -> f64 {
        match self {
            Merit::FillsGap | Merit::Central(_) => 0.65,
            Merit::NearlyQuiet(_) | Merit::Denies(_) | Merit::Prepares(_) => 0.78,
            _ => 1.0,
        }
    }

    /// Letting the opponent reach a quiet move is a matter of access. Any other gift is of its own kind.
    pub(super) fn concept_as_gift(self) -> Concept {
        if self.concept() == Concept::QuietMove { Concept::Access } else { self.concept() }
    }

    pub fn concept(&self) -> Concept {
        match self {
            Merit::Corner | Merit::WinsCorner(_) => Concept::Corner,
            Merit::Tactic(tactic) => tactic.concept(),
            Merit::ForcesPass | Merit::Squeeze(_) => Concept::Mobility,
            Merit::LastInRegion | Merit::OddRegion(_) => Concept::Parity,
            Merit::StableDiscs(_) => Concept::StableDiscs,
            Merit::Quiet
            | Merit::NearlyQuiet(_)
            | Merit::FillsGap
            | Merit::Central(_)
            | Merit::Free { on_edge: false } => Concept::QuietMove,
            Merit::Free { on_edge: true } => Concept::Tempo,
            Merit::Denies(_) | Merit::Prepares(_) => Concept::Access,
        }
    }
}
