//! Who has to move next: exchanges on an edge, spare moves, and the order of two moves.

use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::{Line, Ply};
use super::proposals::Proposals;
use super::refutation::clear_merit;
use super::shape::{edge_of, moves_of, safe_moves};
use crate::board::Squares;
use crate::review::Concept;

/// With fewer empty squares, the last move of a region matters and not that of an exchange.
const TEMPO_EMPTIES: u32 = 12;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    edge_tempo(case, proposals);
    order(case, proposals);
    can_wait(case, proposals);
    spare_move(case, proposals);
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
        || (plies == 2 && !on_edge(case.played_move()))
        || case.position.empties() < TEMPO_EMPTIES
        || case.best[0].plays(!case.mover, last.square, 6).is_some()
        || takes_the_edge
        || !case.always_after_best(|line| lead(line) > worst)
    {
        return;
    }
    let share = (0.1 + 1.5 * case.share(|line| lead(line) <= worst)).min(1.0);
    let weight = 0.8 * share * (0.6 + case.mobility_share()).clamp(0.5, 1.0);
    let squares = main.plies[..plies].iter().filter(|ply| on_edge(ply)).map(|ply| ply.square).collect();
    proposals.add(weight, Concept::Tempo, Fact::EdgeTempo { edge }, squares, plies);
}

/// The best line gets both moves, and the played line only its own.
fn order(case: &Case, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let Some(index) = case.best[0].plays(case.mover, played.square, 5) else { return };
    let can_wait = case.always_after_best(|line| line.plays(case.mover, played.square, 7).is_some());
    let loses_best = case.never_after_played(|line| line.plays(case.mover, best.square, index + 3).is_some())
        && case.played[0].plays(case.mover, best.square, usize::MAX).is_none();
    let is_gone = !moves_of(case.played[0].after(2), case.mover).contains(best.square);
    if loses_best && is_gone && !Squares::CORNERS.contains(played.square) {
        let squares = Squares::from(played.square) | best.square.into();
        proposals
            .add(if can_wait { 0.42 } else { 0.3 }, Concept::Tempo, Fact::WrongOrder, squares, 2)
            .best_line = case.best[0].first(index + 1);
    }
}

/// The played move keeps, and the best one has a merit that does not.
fn can_wait(case: &Case, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let Some(merit) = clear_merit(case.own_merit()) else { return };
    let (is_corner, line) = (Squares::CORNERS.contains(played.square), &case.played[0]);
    let keeps = |line: &Line| {
        line.plays(case.mover, played.square, HORIZON).is_some()
            || (is_corner && line.wins(case.mover, played.square, 16))
    };
    // A move that the played line gets too was not urgent.
    if !keeps(&case.best[0]) || (!is_corner && line.plays(case.mover, best.square, 9).is_some()) {
        return;
    }
    // Nor was one that the opponent's reply leaves just as it is.
    let later = Ply::new(line.after(2).with_side(case.mover), best.square);
    if case.reply().is_none() || (!is_corner && later.is_some_and(|later| later.flips == best.flips)) {
        return;
    }
    let until_played = case.best[0].plays(case.mover, played.square, usize::MAX).map_or(1, |index| index + 1);
    let weight = if is_corner { 0.75 } else { 0.44 * merit.telling().powi(2) };
    let (weight, squares) =
        (weight * if case.always_after_best(keeps) { 1.0 } else { 0.85 }, Squares::from(played.square));
    proposals
        .add(weight, Concept::Tempo, Fact::CanWait { merit }, squares | best.square.into(), 2)
        .best_line = case.best[0].first(until_played);
}

/// The opponent cannot play the square, and the best line keeps it until a move is needed.
fn spare_move(case: &Case, proposals: &mut Proposals) {
    let played = case.played_move();
    let kept = |line: &Line| {
        let index = line.plays(case.mover, played.square, 2 * HORIZON)?;
        let is_shut = |ply: &Ply| !moves_of(ply.after, !case.mover).contains(played.square);
        line.plies[..index].iter().all(is_shut).then_some(index)
    };
    let is_spare = Squares::CORNERS.contains(played.square)
        || (played.opened().is_empty() && played.exposed().len() <= 2);
    // Near the end any such move is a spare one, and keeping it for a turn may win the last move.
    let is_late = case.position.empties() < TEMPO_EMPTIES;
    if let Some(index) = kept(&case.best[0]).filter(|&index| index >= 4 || is_late)
        && (is_spare || is_late)
        && moves_of(case.position, !case.mover).contains(case.best_move().square)
        && case.always_after_best(|line| kept(line).is_some())
    {
        let weight = if is_late { 0.5 } else { 0.4 };
        proposals.add(weight, Concept::Tempo, Fact::SpendsSpareMove, played.square.into(), 1).best_line =
            case.best[0].first(index + 1);
    }
}
