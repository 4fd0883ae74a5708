//! Corners given away or missed, and the squares beside them.

use super::Proposals;
use super::case::{Case, HORIZON};
use super::fact::{Fact, Route};
use super::line::{Line, Ply};
use super::shape::{EDGES, around, edge_of, empty_corner_beside, meet, moves_of, safe_moves};
use crate::board::{Square, Squares};
use crate::review::Concept;

/// A corner that falls within this many more discs after the best move is lost anyway.
const SOON_AFTER: usize = 6;
/// With this many empty squares a disc beside a corner is a weakness, even if the line ends before the corner falls.
const EARLY_EMPTIES: u32 = 26;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    for corner in Squares::CORNERS & case.position.empty_squares() {
        given(case, corner, proposals);
        missed(case, corner, proposals);
        beside(case, corner, proposals);
    }
}

fn concept_of(disc: Square) -> Concept {
    match disc {
        _ if Squares::X_SQUARES.contains(disc) => Concept::XSquare,
        _ if Squares::C_SQUARES.contains(disc) => Concept::CSquare,
        _ => Concept::Corner,
    }
}

/// Whether a corner matters: it is not merely traded for another and, where the end is known, the discs are lost
/// on its edges.
fn worth(case: &Case, corner: Square, horizon: usize) -> f64 {
    let lead = |line: &Line| {
        let won = |side| Squares::CORNERS.filter(|&corner| line.wins(side, corner, horizon)).count() as f64;
        won(case.mover) - won(!case.mover)
    };
    let edges =
        EDGES.into_iter().filter(|edge| edge.contains(corner)).fold(Squares::NONE, |all, edge| all | edge);
    match case.share_on(edges) {
        Some(share) => (0.2 + 1.4 * share).min(1.0),
        None => (0.2 + case.gain(lead)).min(1.0),
    }
}

fn given(case: &Case, corner: Square, proposals: &mut Proposals) {
    let (line, played, opponent) = (&case.played[0], case.played_move(), !case.mover);
    let is_open = played.after.legal_moves().contains(corner);
    let taken = line.plays(opponent, corner, if is_open { usize::MAX } else { HORIZON + 2 });
    if !line.wins(opponent, corner, HORIZON + 2) || (taken.is_none() && !is_open) {
        return;
    }
    let index = taken.unwrap_or(1);
    let window = if is_open { 2 } else { index + 1 } + SOON_AFTER;
    // A corner that falls late is no fault of a move that the best line plays too.
    let is_played_anyway = index > 3 && case.best[0].plays(case.mover, played.square, HORIZON).is_some();
    if is_played_anyway || !case.never_after_best(|line| line.wins(opponent, corner, window)) {
        return;
    }
    let share = case.share(|line| line.wins(opponent, corner, window + 2)) * worth(case, corner, window + 2);
    let crossed = if is_open { played.after.flips(corner) } else { line.plies[index].flips };
    // A disc that has changed hands since is no longer the move's doing.
    let kept = line.plies[1..if is_open { 1 } else { index }]
        .iter()
        .fold(played.touched(), |kept, ply| kept - ply.flips);
    let was_open = moves_of(case.position, opponent).contains(corner);
    let route = match (crossed & kept & around(corner)).next().or((crossed & kept).next()) {
        _ if is_open && case.best_move().after.legal_moves().contains(corner) => return,
        _ if is_open && was_open => Route::Undefended,
        _ if (crossed & kept).contains(played.square) => Route::Placed,
        Some(disc) => Route::Flipped(disc),
        None => match opener(case, corner, index) {
            Opener::Attack(square) => Route::Attack(square),
            Opener::Forced(index) => {
                let fact = Fact::RunsOut { replies: line.squares(1..index), corner: Some(corner) };
                let squares = line.plies[index].before.legal_moves() | corner.into();
                return proposals.add(0.85 * share, Concept::Mobility, fact, squares, index);
            }
            Opener::Chosen => return,
        },
    };
    let (concept, disc, telling) = match route {
        Route::Placed if around(corner).contains(played.square) => {
            (concept_of(played.square), played.square, 1.5)
        }
        Route::Placed => (Concept::Corner, played.square, if index <= 3 { 1.5 } else { 0.6 }),
        Route::Flipped(disc) if Squares::X_SQUARES.contains(disc) => (Concept::XSquare, disc, 1.4),
        Route::Flipped(disc) => (Concept::Corner, disc, 1.3),
        Route::Undefended => (Concept::Corner, corner, 1.3),
        Route::Attack(square) => (Concept::Corner, square, 0.9),
    };
    let after = (!is_open || index == 1).then(|| line.squares(1..index)).filter(|_| taken.is_some());
    let plies = if after.is_some() { index + 1 } else { 1 };
    let weight = telling * share * if is_open || index <= 3 { 1.0 } else { 0.75 };
    proposals.add(
        weight,
        concept,
        Fact::GivesCorner { corner, route, after },
        Squares::from(corner) | disc.into(),
        plies,
    );
}

/// The move of the played line since which a corner has been open.
enum Opener {
    Attack(Square),
    /// The mover's at this index, for want of a safe one.
    Forced(usize),
    /// A sacrifice of the mover's own choosing.
    Chosen,
}

fn opener(case: &Case, corner: Square, taken: usize) -> Opener {
    let plies = &case.played[0].plies[..taken];
    let crossed = case.played[0].plies[taken].flips & around(corner);
    let own = plies.iter().rposition(|ply| ply.side == case.mover && meet(ply.touched(), crossed));
    match own.or_else(|| plies.iter().rposition(|ply| !moves_of(ply.before, !case.mover).contains(corner))) {
        Some(index) if plies[index].side != case.mover => Opener::Attack(plies[index].square),
        Some(index) if index > 0 && safe_moves(plies[index].before, case.mover).is_empty() => {
            Opener::Forced(index)
        }
        _ => Opener::Chosen,
    }
}

fn missed(case: &Case, corner: Square, proposals: &mut Proposals) {
    let Some(index) = case.best[0].plays(case.mover, corner, 5) else { return };
    let window = index + 1 + SOON_AFTER;
    let could_at_once = case.position.legal_moves().contains(corner);
    if (index == 0 || !could_at_once)
        && case.always_after_best(|line| line.wins(case.mover, corner, window))
        && case.never_after_played(|line| line.wins(case.mover, corner, window))
        && (index == 0 || case.played[0].plays(case.mover, corner, usize::MAX).is_none())
    {
        let weight = if index == 0 {
            1.3
        } else if index == 2 {
            1.05
        } else {
            0.75
        } * worth(case, corner, window);
        let fact = Fact::MissesCorner { corner, line: case.best[0].squares(0..index + 1) };
        proposals.add(weight, Concept::Corner, fact, corner.into(), 2);
    }
}

fn beside(case: &Case, corner: Square, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let risky = (played.touched() & Squares::X_SQUARES) | (Squares::C_SQUARES & played.square.into());
    let Some(disc) = (risky & around(corner)).next() else { return };
    let is_x = Squares::X_SQUARES.contains(disc);
    let holds = |line: &Line, plies| line.after(plies).disc_at(disc) == Some(case.mover);
    let is_avoided = case.never_after_best(|line| holds(line, 1) || holds(line, 3) || holds(line, 5))
        && !(Squares::X_SQUARES.contains(best.square)
            && empty_corner_beside(case.position, best.square).is_some());
    // On an edge that its side already holds, a C-square cannot be attacked.
    let is_sheltered = edge_of(disc).is_some_and(|edge| (edge & played.after.discs(case.mover)).len() > 4);
    let falls = case.played[0].wins(!case.mover, corner, usize::MAX);
    let is_offered =
        is_x && played.after.legal_moves().contains(corner) && !best.after.legal_moves().contains(corner);
    if (case.position.empties() < EARLY_EMPTIES && !is_offered)
        || !is_avoided
        || is_sheltered
        || played.square == corner
    {
        return;
    }
    let lasts =
        case.share(|line| (holds(line, 2) && holds(line, 4)) || line.wins(!case.mover, corner, HORIZON));
    let attacks = |ply: &Ply| {
        ply.flips.contains(disc) || (edge_of(ply.square) == edge_of(disc) && ply.square.distance(disc) <= 2)
    };
    let is_attacked = case.played[0].turns(!case.mover, HORIZON + 2).any(|(_, ply)| attacks(ply));
    let telling = match (is_x, falls) {
        _ if case.position.empties() < EARLY_EMPTIES => 0.4,
        (true, true) if case.played[0].wins(!case.mover, corner, HORIZON) => 1.45,
        (true, true) => 1.1,
        (true, false) => 0.9,
        // A C-square is blamed only if it is attacked.
        (false, _) if !is_attacked => return,
        (false, true) => 0.8,
        (false, false) => 0.35,
    };
    let squares = Squares::from(disc) | corner.into();
    proposals.add(telling * lasts, concept_of(disc), Fact::BesideCorner { disc, corner }, squares, 2);
}
