//! One good move that changes hands: opened for the opponent, left to them, or lost.

use super::Proposals;
use super::case::Case;
use super::fact::Fact;
use super::line::{Line, Ply};
use super::merit::Merit;
use super::shape::{edge_of, moves_of, safe_moves};
use crate::board::Squares;
use crate::review::Concept;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    reply(case, proposals);
    best_move(case, proposals);
    edge_tempo(case, proposals);
    spent_tempo(case, proposals);
}

/// How much a move with this merit is likely to be wanted for it.
fn telling(merit: Merit) -> f64 {
    match merit {
        Merit::NearlyQuiet | Merit::Denies(_) => 0.75,
        _ => 1.0,
    }
}

fn reply(case: &Case, proposals: &mut Proposals) {
    let Some(reply) = case.reply() else { return };
    let (square, best, merit) = (reply.square, case.best_move(), Merit::at(&case.played[0], 1));
    // One move seldom makes all of a loss, so half of it is taken for the whole.
    let share = (0.1 + 1.6 * case.share(|line| case.soon_plays(line, square))).min(1.0);
    if square == best.square {
        if let Some(merit) = merit.filter(|_| Merit::at(&case.best[0], 0).is_some()).or(merit) {
            let fact = Fact::KeySquare { square, merit };
            proposals.add(telling(merit) * share.max(0.4), merit.concept(), fact, square.into(), 2);
        }
        return;
    }
    if !case.never_after_best(|line| case.soon_plays(line, square))
        && best.after.legal_moves().contains(square)
    {
        return;
    }
    let share = share * if case.never_after_best(|line| case.soon_plays(line, square)) { 1.0 } else { 0.5 };
    let was_open = moves_of(case.position, !case.mover).contains(square);
    let mut leaves = |merit: Merit, spoils: bool| {
        let concept = if spoils { Concept::QuietMove } else { Concept::Access };
        let weight = if spoils { 0.8 } else { 0.9 } * telling(merit) * share;
        proposals.add(weight, concept, Fact::LeavesSquare { square, merit, spoils }, square.into(), 2);
    };
    match (Ply::new(best.after, square), merit) {
        (None, _) if !was_open => {
            let through = reply.flips & case.played_move().touched();
            let weight = 0.9 * merit.map_or(0.5, telling) * share;
            let fact = Fact::OpensSquare { square, through, merit };
            proposals.add(weight, Concept::Access, fact, through | square.into(), 2);
        }
        (None, Some(merit)) => leaves(merit, false),
        (Some(spoilt), Some(merit)) if is_worse(&spoilt, reply) => leaves(merit, true),
        _ => {}
    }
}

/// Whether the same move has become louder, or unsafe.
fn is_worse(now: &Ply, before: &Ply) -> bool {
    let is_safe = |ply: &Ply| safe_moves(ply.before, ply.side).contains(ply.square);
    (is_safe(before) && !is_safe(now))
        || (now.exposed().len() > before.exposed().len() && now.opened().len() > before.opened().len())
}

fn best_move(case: &Case, proposals: &mut Proposals) {
    let (best, Some(merit)) = (case.best_move(), Merit::at(&case.best[0], 0)) else { return };
    if !case.never_after_played(|line| line.plays(case.mover, best.square, 5).is_some()) {
        return;
    }
    let is_gone =
        |line: &Line| line.plies.get(2).is_some_and(|ply| !ply.before.legal_moves().contains(best.square));
    let backing = (0.45 + case.mobility_share()).clamp(0.3, 1.0) * telling(merit);
    if let Some(reply) = case.reply().filter(|reply| reply.square != best.square && is_gone(&case.played[0]))
    {
        let fact = Fact::LosesAccess { reply: reply.square, merit };
        let weight = 0.65 * backing * (0.4 + case.share(is_gone)).min(1.0);
        proposals.add(weight, Concept::Access, fact, best.square.into(), 2);
    }
    if Merit::at(&case.played[0], 0).is_none_or(|own| own == Merit::NearlyQuiet && merit != own) {
        proposals.add(0.5 * backing, merit.concept(), Fact::PassesUp { merit }, best.square.into(), 2);
    }
}

/// Whoever makes the last move of an exchange on an edge hands the turn over for nothing.
fn edge_tempo(case: &Case, proposals: &mut Proposals) {
    let Some(edge) = case.reply().and_then(|reply| edge_of(reply.square)) else { return };
    let on_edge = |ply: &Ply| (edge - Squares::CORNERS).contains(ply.square);
    let lead = |line: &Line| -> i32 {
        line.plies
            .iter()
            .take(6)
            .filter(|ply| on_edge(ply))
            .map(|ply| ply.side.sign() * case.mover.sign())
            .sum()
    };
    let main = &case.played[0];
    let plies = 1 + main.plies[1..].iter().take_while(|ply| on_edge(ply)).count();
    let last = &main.plies[plies - 1];
    if last.side == case.mover || last.opened().len() > 1 || plies > 6 {
        return;
    }
    let worst = lead(main);
    if case.always_after_best(|line| lead(line) > worst) {
        let weight = 0.8
            * (0.2 + case.share(|line| lead(line) <= worst)).min(1.0)
            * (0.5 + case.mobility_share()).min(1.0);
        let fact = Fact::EdgeTempo { edge, replies: main.squares(1..plies) };
        let squares = main.plies[..plies].iter().filter(|ply| on_edge(ply)).map(|ply| ply.square).collect();
        proposals.add(weight, Concept::Tempo, fact, squares, plies);
    }
}

fn spent_tempo(case: &Case, proposals: &mut Proposals) {
    let played = case.played_move();
    let is_reserved = !safe_moves(case.position, !case.mover).contains(played.square)
        && !Squares::CORNERS.contains(played.square)
        && played.opened().len() <= 1;
    if is_reserved && case.always_after_best(|line| line.plays(case.mover, played.square, 9).is_some()) {
        let weight = 0.45 * (0.7 + case.mobility_share()).min(1.0);
        proposals.add(weight, Concept::Tempo, Fact::SpendsTempo, played.square.into(), 2);
    }
}
