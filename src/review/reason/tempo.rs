//! Who has to move next: exchanges on an edge, spare moves, and the order of two moves.

use super::Proposals;
use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::{Line, Ply};
use super::shape::{edge_of, safe_moves};
use crate::board::Squares;
use crate::review::Concept;

/// A move that flips more is no spare move, whatever it opens.
const SPARE_FLIPS: usize = 3;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    edge_tempo(case, proposals);
    order(case, proposals);
    can_wait(case, proposals);
    bad_exchange(case, proposals);
}

/// Whoever makes the last move of an exchange on an edge hands the turn over for nothing.
fn edge_tempo(case: &Case, proposals: &mut Proposals) {
    let Some(edge) = case.reply().and_then(|reply| edge_of(reply.square)) else { return };
    let on_edge = |ply: &Ply| (edge - Squares::CORNERS).contains(ply.square);
    let lead = |line: &Line| -> i32 {
        let exchange = line.plies.iter().take(6).filter(|ply| on_edge(ply));
        exchange.map(|ply| ply.side.sign() * case.mover.sign()).sum()
    };
    let main = &case.played[0];
    let plies = 1 + main.plies[1..].iter().take_while(|ply| on_edge(ply)).count();
    let (last, worst) = (&main.plies[plies - 1], lead(main));
    let takes_the_edge = (edge & Squares::CORNERS).any(|corner| main.plays(case.mover, corner, 10).is_some())
        && safe_moves(last.after, case.mover).len() > 6;
    if last.side == case.mover
        || last.opened().len() > 2
        || plies > 6
        || case.best[0].plays(!case.mover, last.square, 6).is_some()
        || takes_the_edge
        || !case.always_after_best(|line| lead(line) > worst)
    {
        return;
    }
    let share = (0.1 + 1.5 * case.share(|line| lead(line) <= worst)).min(1.0);
    let weight = 0.8 * share * (0.6 + case.mobility_share()).clamp(0.5, 1.0);
    let squares = main.plies[..plies].iter().filter(|ply| on_edge(ply)).map(|ply| ply.square).collect();
    proposals.add(
        weight,
        Concept::Tempo,
        Fact::EdgeTempo { edge, replies: main.squares(1..plies) },
        squares,
        plies,
    );
}

/// The best line gets both moves, and the played line only its own.
fn order(case: &Case, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let Some(index) = case.best[0].plays(case.mover, played.square, 9) else { return };
    if Squares::CORNERS.contains(played.square) {
        return;
    }
    let can_wait = case.always_after_best(|line| line.plays(case.mover, played.square, 11).is_some());
    let is_reserved = !safe_moves(case.position, !case.mover).contains(played.square)
        && played.opened().len() <= 1
        && played.flips.len() <= SPARE_FLIPS
        && index > 2;
    let loses_best = case.never_after_played(|line| line.plays(case.mover, best.square, index + 3).is_some())
        && case.played[0].plays(case.mover, best.square, usize::MAX).is_none();
    let weight = match (loses_best, is_reserved) {
        (true, _) if index <= 4 => 0.42,
        (true, true) => 0.36,
        (false, true) => 0.3 * (0.8 + case.mobility_share()).min(1.2),
        _ => return,
    };
    let fact = if loses_best {
        Fact::WrongOrder { line: case.best[0].squares(0..index) }
    } else {
        Fact::SpendsTempo
    };
    proposals.add(weight * if can_wait { 1.0 } else { 0.6 }, Concept::Tempo, fact, played.square.into(), 2);
}

/// The played move keeps, and the best one has a merit that does not.
fn can_wait(case: &Case, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let Some(merit) = case.own_merit() else { return };
    let (is_corner, line) = (Squares::CORNERS.contains(played.square), &case.played[0]);
    let keeps = |line: &Line| {
        line.plays(case.mover, played.square, HORIZON).is_some()
            || (is_corner && line.wins(case.mover, played.square, 16))
    };
    // A move that the played line gets too was not urgent.
    if !keeps(&case.best[0]) || (!is_corner && line.plays(case.mover, best.square, 9).is_some()) {
        return;
    }
    let weight = if is_corner { 0.75 } else { 0.44 * merit.telling().powi(2) };
    let (weight, squares) =
        (weight * if case.always_after_best(keeps) { 1.0 } else { 0.85 }, Squares::from(played.square));
    proposals.add(weight, Concept::Tempo, Fact::CanWait { merit }, squares | best.square.into(), 2);
}

/// The best move comes next all the same, so all that differs is the two discs before it.
fn bad_exchange(case: &Case, proposals: &mut Proposals) {
    let (Some(reply), played, best) = (case.reply(), case.played_move(), case.best_move()) else { return };
    let is_next = case.played[0].plays(case.mover, best.square, 3).is_some();
    if is_next && case.never_after_best(|line| line.plays(!case.mover, reply.square, 4).is_some()) {
        let weight = if reply.square.distance(played.square) == 1 { 0.4 } else { 0.25 };
        let squares = Squares::from(played.square) | reply.square.into();
        proposals.add(weight, Concept::Tempo, Fact::BadExchange { reply: reply.square }, squares, 2);
    }
}
