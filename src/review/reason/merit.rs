//! Why a move is worth having, for whichever side plays it.

use super::line::Line;
use super::shape::{moves_of, safe_moves};
use super::tactic::Tactic;
use crate::board::{Position, Square, Squares};
use crate::review::Concept;

const TELLING_STABLE_DISCS: usize = 3;
const LARGEST_REGION: usize = 5;
/// A side with no more safe moves than this is running out.
const FEW_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The other side could play these safe moves, and now cannot.
    Denies(Squares),
    /// It flips one disc of the frontier, and opens one safe move.
    NearlyQuiet,
}

impl Merit {
    /// That of the first move of a line.
    pub fn of(position: Position, line: &[Square]) -> Option<Merit> {
        Merit::at(&Line::new(position, line, 0.0), 0)
    }

    pub(super) fn at(line: &Line, index: usize) -> Option<Merit> {
        let ply = line.plies.get(index)?;
        let (side, region, left) = (ply.side, ply.region(), safe_moves(ply.after, !ply.side));
        let threats = (moves_of(ply.after, side) - ply.before.legal_moves()) & Squares::CORNERS;
        let stable = ply.after.stable_discs(side) - ply.before.stable_discs(side);
        let had = safe_moves(ply.before, !side);
        let denied = had - ply.after.legal_moves() - ply.square.into();
        let keeps_last = line.closing(region).is_some_and(|(_, last)| last.side == side);
        let (exposed, opened) = (ply.exposed().len(), ply.opened().len());
        let is_safe = safe_moves(ply.before, side).contains(ply.square);
        let merits = [
            Squares::CORNERS.contains(ply.square).then_some(Merit::Corner),
            Tactic::at(line, index).map(Merit::Tactic),
            ply.after.must_pass().then_some(Merit::ForcesPass),
            { threats }.find(|&corner| line.plays(side, corner, index + 5).is_some()).map(Merit::WinsCorner),
            (stable.len() >= TELLING_STABLE_DISCS).then_some(Merit::StableDiscs(stable)),
            (region.len() == 1).then_some(Merit::LastInRegion),
            (region.len() % 2 == 1 && region.len() <= LARGEST_REGION && keeps_last)
                .then_some(Merit::OddRegion(region)),
            (is_safe && opened == 0 && Squares::EDGES.contains(ply.square))
                .then_some(Merit::Free { on_edge: true }),
            (is_safe && exposed == 0).then_some(Merit::Quiet),
            (is_safe && opened == 0).then_some(Merit::Free { on_edge: false }),
            (left.len() <= FEW_MOVES && left.len() < had.len()).then_some(Merit::Squeeze(left)),
            (denied.len() >= 2 && denied.len() >= opened).then_some(Merit::Denies(denied)),
            (is_safe && exposed == 1 && opened <= 2).then_some(Merit::NearlyQuiet),
        ];
        merits.into_iter().flatten().next()
    }

    pub fn concept(&self) -> Concept {
        match self {
            Merit::Corner | Merit::WinsCorner(_) => Concept::Corner,
            Merit::Tactic(tactic) => tactic.concept(),
            Merit::ForcesPass | Merit::Squeeze(_) => Concept::Mobility,
            Merit::LastInRegion | Merit::OddRegion(_) => Concept::Parity,
            Merit::StableDiscs(_) => Concept::StableDiscs,
            Merit::Quiet | Merit::NearlyQuiet | Merit::Free { on_edge: false } => Concept::QuietMove,
            Merit::Free { on_edge: true } => Concept::Tempo,
            Merit::Denies(_) => Concept::Access,
        }
    }
}
