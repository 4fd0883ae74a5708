//! Corners given away or missed, and the squares beside them.

use super::case::{Case, HORIZON};
use super::fact::{Fact, Route};
use super::line::{Line, Ply};
use super::merit::Merit;
use super::proposals::Proposals;
use super::shape::{EDGES, around, edge_of, empty_corner_beside, meet, moves_of, safe_moves};
use crate::board::{Square, Squares};
use crate::review::Concept;

/// A corner that falls within this many more discs after the best move is lost anyway.
const SOON_AFTER: usize = 6;
/// The best move saves a corner if it delays its fall by at least this many moves.
const MUCH_LATER: usize = 14;
/// With this many empty squares a disc beside a corner is a weakness, even if the line ends before the corner falls.
const EARLY_EMPTIES: u32 = 26;
/// With fewer empty squares, a corner is wanted for the discs and the last moves that come with it.
const ENDING_EMPTIES: u32 = 14;
/// Taking a corner late is blamed only if the move loses at least this many discs.
const COSTLY_DELAY: f64 = 6.0;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    for corner in Squares::CORNERS & case.position.empty_squares() {
        contested(case, corner, proposals);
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

/// Whether a move before the ending plainly costs a corner. Either it is an early X-square beside it, or the opponent
/// gets the corner in the played line and not, or only much later, in the best line.
fn costs(case: &Case, corner: Square) -> bool {
    let is_early_x_square = (Squares::X_SQUARES & around(corner)).contains(case.played_move().square)
        && case.position.empties() >= EARLY_EMPTIES;
    let is_saved_by_best = |index| case.best[0].plays(!case.mover, corner, index + MUCH_LATER).is_none();
    let changes_hands = case.played[0].plays(!case.mover, corner, usize::MAX).is_some_and(is_saved_by_best);
    is_early_x_square || (changes_hands && case.position.empties() >= ENDING_EMPTIES)
}

/// The played line in which the opponent takes a corner, and the index of that move. A corner that is open and
/// worth taking is taken at once, even if the engine would be in no hurry.
fn taking(case: &Case, corner: Square) -> Option<(&Line, usize)> {
    let takes = |line: &&Line| line.reply().is_some_and(|reply| reply.square == corner);
    // Taking a corner that could wait wastes a move, and so understates what the corner is worth.
    let tolerance = case.loss * if costs(case, corner) { 2.0 / 3.0 } else { 1.0 / 3.0 };
    let at_once = case.played.iter().find(takes).filter(|line| line.concession <= tolerance);
    let later = || Some((&case.played[0], case.played[0].plays(!case.mover, corner, HORIZON + 2)?));
    at_once.map(|line| (line, 1)).or_else(later)
}

fn contested(case: &Case, corner: Square, proposals: &mut Proposals) {
    if let Some((line, index @ ..=3)) = taking(case, corner)
        && case.best_move().square == corner
    {
        let fact = match moves_of(case.position, !case.mover).contains(corner) {
            true => Fact::ContestedCorner { corner },
            false if index == 1 => Fact::MissesCorner { corner },
            false => return,
        };
        proposals.add(2.0, Concept::Corner, fact, corner.into(), 1).line = line.first(index + 1);
    }
}

fn given(case: &Case, corner: Square, proposals: &mut Proposals) {
    let (played, opponent) = (case.played_move(), !case.mover);
    let Some((line, index)) = taking(case, corner) else { return };
    let is_open = played.after.legal_moves().contains(corner);
    let window = if is_open { 2 } else { index + 1 } + SOON_AFTER;
    // A corner that falls late is no fault of a move that the best line plays too.
    let is_played_anyway = index > 3 && case.best[0].plays(case.mover, played.square, HORIZON).is_some();
    // Nor is giving a corner the fault if the best move gives another at once.
    let offered = Squares::CORNERS - moves_of(case.position, opponent);
    let best_gives_one = case.best[0].reply().is_some_and(|reply| offered.contains(reply.square));
    if is_played_anyway
        || best_gives_one
        || !case.never_after_best(|line| line.wins(opponent, corner, window))
    {
        return;
    }
    let share = case.share(|line| line.wins(opponent, corner, window + 2)) * worth(case, corner, window + 2);
    let crossed = if is_open { played.after.flips(corner) } else { line.plies[index].flips };
    // A disc that has changed hands since is no longer the move's doing.
    let kept = line.plies[1..if is_open { 1 } else { index }]
        .iter()
        .fold(played.touched(), |kept, ply| kept - ply.flips);
    let was_open = moves_of(case.position, opponent).contains(corner);
    // A corner that is worth taking at once is what a player has to see first.
    let share = match index {
        1 if costs(case, corner) => share.max(0.7),
        1 if !was_open => share.max(0.45),
        _ => share,
    };
    let route = match (crossed & kept & around(corner)).next().or((crossed & kept).next()) {
        _ if is_open && case.best_move().after.legal_moves().contains(corner) => return,
        _ if case.best_move().square == corner => return,
        _ if is_open && was_open => Route::Undefended,
        _ if (crossed & kept).contains(played.square) => Route::Placed,
        Some(disc) if !is_open => Route::Flipped(disc),
        Some(_) => played.flip_that_opens(corner).map_or(Route::Placed, Route::Flipped),
        None => match opener(case, corner, index) {
            Opener::Attack(square) if case.reply().is_some_and(|reply| reply.square == square) => {
                Route::Attack(square)
            }
            // A side that has no safe move now cannot run out of them.
            Opener::Forced if !safe_moves(case.position, case.mover).is_empty() => {
                let fact = Fact::RunsOut { corner: Some(corner) };
                proposals.add(0.85 * share, Concept::Mobility, fact, corner.into(), index + 1);
                return;
            }
            Opener::Attack(_) | Opener::Forced | Opener::Chosen => return,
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
    let falls_anyway = case.best[0].plays(opponent, corner, 2 * HORIZON).is_some();
    // A corner that falls after another is what follows from that one.
    let is_second = line.turns(opponent, index).any(|(_, ply)| Squares::CORNERS.contains(ply.square));
    let telling = telling * if (falls_anyway || is_second) && !is_open { 0.5 } else { 1.0 };
    let weight = telling * share * if is_open || index <= 3 { 1.0 } else { 0.75 };
    let (fact, squares) = (Fact::GivesCorner { corner, route }, Squares::from(corner) | disc.into());
    proposals.add(weight, concept, fact, squares, 1).line = line.first(index + 1);
}

/// The move of the played line since which a corner has been open.
enum Opener {
    Attack(Square),
    /// The mover had no safe move.
    Forced,
    /// A sacrifice of the mover's own choosing.
    Chosen,
}

fn opener(case: &Case, corner: Square, taken: usize) -> Opener {
    let plies = &case.played[0].plies[..taken];
    let crossed = case.played[0].plies[taken].flips & around(corner);
    let own = plies.iter().rposition(|ply| ply.side == case.mover && meet(ply.touched(), crossed));
    match own.or_else(|| plies.iter().rposition(|ply| !moves_of(ply.before, !case.mover).contains(corner))) {
        Some(index) if plies[index].side != case.mover => Opener::Attack(plies[index].square),
        Some(index) if index > 0 && safe_moves(plies[index].before, case.mover).is_empty() => Opener::Forced,
        _ => Opener::Chosen,
    }
}

fn missed(case: &Case, corner: Square, proposals: &mut Proposals) {
    let Some(index) = case.best[0].plays(case.mover, corner, 5) else { return };
    let window = index + 1 + SOON_AFTER;
    let could_at_once = case.position.legal_moves().contains(corner);
    let is_still_open = moves_of(case.played[0].after(2), case.mover).contains(corner);
    let taken = case.played[0].plays(case.mover, corner, HORIZON);
    // A corner that is the best move is called one, even if it can still be had, unless the delay costs little.
    if index == 0 && taken.is_none_or(|later| later >= 3 && case.loss >= COSTLY_DELAY) {
        let is_forgone = taken.is_none()
            && case.position.empties() >= ENDING_EMPTIES
            && !Squares::CORNERS.contains(case.played_move().square);
        let weight = if is_forgone {
            0.9
        } else if case.is_punished_broadly() {
            0.65
        } else {
            0.45
        };
        proposals.add(weight, Concept::Corner, Fact::PassesUp { merit: Merit::Corner }, corner.into(), 2);
    }
    if (index == 0 || !could_at_once)
        && !is_still_open
        && case.always_after_best(|line| line.wins(case.mover, corner, window))
        // A corner that rests on the opponent's help is not won by the move.
        && (index == 0 || moves_of(case.best_move().after, case.mover).contains(corner) || safe_moves(case.best_move().after, !case.mover).is_empty())
        && !case.best_move().after.legal_moves().contains(corner)
        && case.never_after_played(|line| line.wins(case.mover, corner, window))
        && (index == 0 || case.played[0].plays(case.mover, corner, usize::MAX).is_none())
    {
        let weight = if index == 0 {
            1.6
        } else if index == 2 {
            1.05
        } else {
            0.75
        } * worth(case, corner, window);
        proposals.add(weight, Concept::Corner, Fact::MissesCorner { corner }, corner.into(), 2).best_line =
            case.best[0].first(index + 1);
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
    let taken = case.played[0].plays(!case.mover, corner, usize::MAX);
    let falls = taken.is_some();
    // A corner that can be taken now is either given away or offered on purpose.
    if played.after.legal_moves().contains(corner)
        || case.position.empties() < EARLY_EMPTIES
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
        (true, true) if case.played[0].wins(!case.mover, corner, HORIZON) => 1.45,
        (true, true) => 1.1,
        (true, false) => 0.75,
        // A C-square is blamed only if it is attacked.
        (false, _) if !is_attacked => return,
        (false, true) => 0.65,
        (false, false) => 0.35,
    };
    let falls_anyway = case.best[0].plays(!case.mover, corner, 2 * HORIZON).is_some();
    let squares = Squares::from(disc) | corner.into();
    proposals.add(
        telling * lasts * if falls_anyway { 0.6 } else { 1.0 },
        concept_of(disc),
        Fact::BesideCorner { disc, corner },
        squares,
        taken.map_or(1, |index| index + 1),
    );
}
