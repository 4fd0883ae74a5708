//! The named tricks of the game, as one move of a line brings them off.

use bincode::{Decode, Encode};

use super::line::{Line, Ply};
use super::shape::{
    EDGES, around, diagonal_from, edge_of, empty_corner_beside, meet, moves_of, run_of, unbalanced,
};
use crate::board::{Square, Squares};
use crate::review::Concept;

/// With this many empty squares a wedge gains a move, even if it leads to no corner.
const MIDGAME_EMPTIES: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Trick {
    /// An edge move between two of the other side's discs, and the corner that it leads to.
    Wedge { corner: Option<Square> },
    /// The X-square beside the gap of an unbalanced edge. Taking this corner would allow a wedge.
    EdgeAttack { corner: Square },
    /// An edge move that threatens this corner. Capturing it would flip the X-square and lose the other.
    StonerTrap { corner: Square, x_square: Square },
    /// Both squares of a region of two, as the other side cannot play the second.
    Swindle { second: Square },
    /// With every disc of the long diagonal, an X-square does not give up this corner.
    HoldsDiagonal { corner: Square },
    /// A disc on the diagonal that the other side held, which wins this corner.
    CutsDiagonal { corner: Square },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Tactic {
    pub trick: Trick,
    pub square: Square,
    /// The edge, diagonal or region where it happens.
    pub area: Squares,
}

impl Tactic {
    /// What the move at an index of a line brings off.
    pub(super) fn at(line: &Line, index: usize) -> Option<Tactic> {
        let finders = [stoner_trap, swindle, edge_attack, wedge, cuts_diagonal, holds_diagonal];
        let (trick, area) = finders.into_iter().find_map(|find| find(line, index))?;
        let square = line.plies[index].square;
        Some(Tactic { trick, square, area: area | square.into() })
    }

    /// Whether it is the same trick in the same place.
    pub(super) fn resembles(&self, other: &Tactic) -> bool {
        self.concept() == other.concept() && meet(self.area - Squares::CORNERS, other.area)
    }

    /// The corner that it is said to win.
    pub(super) fn prize(&self) -> Option<Square> {
        match self.trick {
            Trick::Wedge { corner } => corner,
            Trick::CutsDiagonal { corner } => Some(corner),
            _ => None,
        }
    }

    pub fn concept(&self) -> Concept {
        match self.trick {
            Trick::Wedge { .. } => Concept::Wedge,
            Trick::EdgeAttack { .. } => Concept::UnbalancedEdge,
            Trick::StonerTrap { .. } => Concept::StonerTrap,
            Trick::Swindle { .. } => Concept::Swindle,
            Trick::HoldsDiagonal { .. } | Trick::CutsDiagonal { .. } => Concept::Diagonal,
        }
    }
}

type Found = Option<(Trick, Squares)>;

fn wedge(line: &Line, index: usize) -> Found {
    let ply = &line.plies[index];
    let edge = edge_of(ply.square)?;
    let (victims, beside) = (edge & ply.after.discs(!ply.side), edge & around(ply.square));
    let pierced = beside.fold(Squares::NONE, |discs, disc| discs | run_of(victims, disc));
    let corner = (edge & Squares::CORNERS & pierced.grown() & ply.after.empty_squares())
        .find(|&corner| line.wins(ply.side, corner, index + 9));
    ((beside - victims).is_empty() && (corner.is_some() || ply.before.empties() >= MIDGAME_EMPTIES))
        .then_some((Trick::Wedge { corner }, pierced))
}

fn x_square_corner(ply: &Ply) -> Option<Square> {
    empty_corner_beside(ply.before, ply.square).filter(|_| Squares::X_SQUARES.contains(ply.square))
}

fn edge_attack(line: &Line, index: usize) -> Found {
    let ply = &line.plies[index];
    let corner = x_square_corner(ply)?;
    let edge = EDGES.into_iter().find(|&edge| unbalanced(ply.after, !ply.side, edge) == Some(corner))?;
    let gap = (edge & around(corner)).next()?;
    // The attack fails if the corner is taken and the wedge does not follow.
    let works =
        line.plays(!ply.side, corner, index + 6).is_none() || line.plays(ply.side, gap, index + 9).is_some();
    works.then_some((Trick::EdgeAttack { corner }, edge & ply.after.discs(!ply.side)))
}

/// The trap is named at its X-square if that is still to be played, and else at the attack.
fn stoner_trap(line: &Line, index: usize) -> Found {
    let first = &line.plies[index];
    let spring = |(at, attack): (usize, &Ply)| {
        let edge = edge_of(attack.square)?;
        let threats = moves_of(attack.after, attack.side) - attack.before.legal_moves();
        let corner = (edge & Squares::CORNERS & threats).next()?;
        let other = ((edge & Squares::CORNERS & attack.after.empty_squares()) - corner.into()).next()?;
        let x_square = (around(other) & Squares::X_SQUARES).next()?;
        let capture = Ply::new(attack.after, (around(other) & edge).next()?)?;
        let is_trapped = capture.flips.contains(attack.square)
            && capture.flips.contains(x_square)
            && capture.after.legal_moves().contains(other);
        (is_trapped && (at == index || first.square == x_square)).then_some((
            Trick::StonerTrap { corner, x_square },
            (edge - attack.after.empty_squares()) | x_square.into(),
        ))
    };
    line.turns(first.side, index + 7).filter(|&(at, _)| at >= index).find_map(spring)
}

fn swindle(line: &Line, index: usize) -> Found {
    let ply = &line.plies[index];
    let region = Some(ply.region()).filter(|region| region.len() == 2)?;
    let second = (region - ply.square.into()).next()?;
    // Where the other side could play neither square, nothing was taken from it.
    let had_a_share =
        meet(moves_of(line.plies[0].before, !ply.side) | moves_of(ply.before, !ply.side), region);
    let is_shut_out =
        !ply.after.legal_moves().contains(second) && line.plays(ply.side, second, usize::MAX).is_some();
    (had_a_share && is_shut_out && ply.before.empties() > 2).then_some((Trick::Swindle { second }, region))
}

fn holds_diagonal(line: &Line, index: usize) -> Found {
    let ply = &line.plies[index];
    let holds = |corner: Square| {
        let (diagonal, x_square) = (diagonal_from(corner), around(corner) & Squares::X_SQUARES);
        let denies = moves_of(ply.before, !ply.side).contains(corner) && meet(ply.flips, diagonal);
        meet(x_square, ply.after.discs(ply.side))
            && (x_square.contains(ply.square) || denies)
            && !meet(diagonal, ply.after.discs(!ply.side))
            && !ply.after.legal_moves().contains(corner)
            && line
                .plies
                .get(index + 1)
                .is_none_or(|reply| reply.side == ply.side || !meet(reply.flips, diagonal))
            && line.plays(!ply.side, corner, index + 9).is_none()
    };
    let corner = (Squares::CORNERS & ply.after.empty_squares()).find(|&corner| holds(corner))?;
    Some((Trick::HoldsDiagonal { corner }, diagonal_from(corner) & ply.after.discs(ply.side)))
}

fn cuts_diagonal(line: &Line, index: usize) -> Found {
    let ply = &line.plies[index];
    let cuts = |corner: Square| {
        let diagonal = diagonal_from(corner);
        !meet(diagonal, ply.before.discs(ply.side))
            && meet(diagonal, ply.flips)
            && meet(around(corner) & diagonal, ply.after.discs(!ply.side))
            && (moves_of(ply.after, ply.side) - ply.before.legal_moves()).contains(corner)
            && line.wins(ply.side, corner, index + 5)
    };
    let corner = (Squares::CORNERS & ply.after.empty_squares()).find(|&corner| cuts(corner))?;
    Some((
        Trick::CutsDiagonal { corner },
        (diagonal_from(corner) - ply.after.empty_squares()) | corner.into(),
    ))
}
