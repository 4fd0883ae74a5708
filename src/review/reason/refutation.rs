//! The opponent's move that punishes the mistake, and why they would not have it after the best move.

use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::{Line, Ply};
use super::merit::Merit;
use super::proposals::Proposals;
use super::shape::{moves_of, safe_moves};
use crate::board::{Square, Squares};
use crate::review::concept::Concept;

/// In discs.
const CLEAR_LEAD: f64 = 2.5;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    if case.is_gift(&case.played[0]) || stands_alone(case) {
        reply(case, proposals);
    }
    key_square(case, proposals);
}

/// The opponent can take the best move's square, and loses little by that. A square that both sides want tells a
/// player more than a reply that is slightly stronger.
fn key_square(case: &Case, proposals: &mut Proposals) {
    let square = case.best_move().square;
    let takes_it = |line: &&Line| line.reply().is_some_and(|reply| reply.square == square);
    if let Some(line) = case.good(&case.played).find(takes_it)
        && !Squares::CORNERS.contains(square)
    {
        let merit = clear_merit(Merit::first_at(line, 1, |merit| {
            merit.prize().is_none()
                && !matches!(merit, Merit::Denies(_) | Merit::Prepares(_) | Merit::OddRegion(_))
        }));
        let (concept, fact) =
            (merit.map_or(Concept::Access, Merit::concept_as_gift), Fact::KeySquare { square, merit });
        let weight = if case.is_punished_broadly() { 0.33 } else { 0.5 };
        proposals.add(weight, concept, fact, square.into(), 2).line = line.first(2);
    }
}

/// Whether every other reply gives back most of what the mistake has lost.
fn stands_alone(case: &Case) -> bool {
    case.played.len() > 1 && case.played[1..].iter().all(|line| line.concession >= (0.6 * case.loss).max(5.0))
}

/// A merit that is only a matter of style is no reason for a move to be strong.
pub(super) fn clear_merit(merit: Option<Merit>) -> Option<Merit> {
    merit.filter(|merit| !matches!(merit, Merit::FillsGap | Merit::Central(_)))
}

fn reply(case: &Case, proposals: &mut Proposals) {
    let (Some(reply), best) = (case.reply(), case.best_move()) else { return };
    let (square, merit) = (reply.square, clear_merit(case.their_merit()));
    // A square that the opponent gets soon after the best move too has only been put off.
    let is_put_off = case.always_after_best(|line| line.plays(reply.side, square, 4).is_some());
    if Squares::CORNERS.contains(square)
        && (is_put_off || case.best[0].plays(reply.side, square, 6).is_some())
    {
        return;
    }
    // A corner is not the point if the best move gives one up as well.
    let takes_corner = |ply: &Ply| Squares::CORNERS.contains(ply.square);
    if takes_corner(reply)
        && (best.after.legal_moves().contains(square) || case.best[0].reply().is_some_and(takes_corner))
    {
        return;
    }
    let share = case.share(|line| line.plays(reply.side, square, 4).is_some());
    // A reply is the point only if the next best falls clearly short of it.
    let share = share * (share * case.loss / CLEAR_LEAD).min(1.0);
    let share = share.max(0.3 * case.share(|line| case.is_gift(line)));
    // The same two moves later on are a matter of order, and the reply is not what the mistake gives.
    let is_exchange_put_off = case.best[0]
        .plays(case.mover, case.played_move().square, HORIZON)
        .is_some_and(|index| case.best[0].plays(reply.side, square, index + 2).is_some());
    let weight = (0.18 + 1.3 * share).min(1.0)
        * if is_exchange_put_off {
            0.45
        } else if is_put_off {
            0.6
        } else {
            1.0
        }
        * if merit.is_some() { 1.0 } else { 0.9 }
        * if case.is_gift(&case.played[0]) { 1.0 } else { 0.7 };
    // It is still better than no reason.
    let weight = if case.is_punished_broadly() { (0.5 * weight).max(weight.min(0.2)) } else { weight };
    let Some(spoilt) = Ply::new(best.after, square) else { return denied(case, square, weight, proposals) };

    let answered = case
        .best_with_reply(square)
        .filter(|line| line.plies.get(2).is_some_and(|ply| ply.side == case.mover));
    let lost_answer = answered.filter(|line| {
        !moves_of(reply.after, case.mover).contains(line.plies[2].square)
            && line.plies[2].square != case.played_move().square
    });
    let concept = merit.map_or(Concept::Access, Merit::concept_as_gift);
    if let Some(disc) =
        spoiler(&spoilt, reply).filter(|disc| ![case.played_move().square, best.square].contains(disc))
    {
        let fact = Fact::SpoilsReply { square, disc, merit };
        let concept = if concept == Concept::Access { Concept::QuietMove } else { concept };
        proposals.add(0.8 * weight, concept, fact, square.into(), 2).best_line.push(square);
    } else if let Some(line) = lost_answer {
        let answer = line.plies[2].square;
        let fact = Fact::LosesAnswer { reply: square, answer };
        proposals
            .add(0.9 * weight, Concept::Access, fact, Squares::from(square) | answer.into(), 2)
            .best_line = line.first(3);
    } else if stands_alone(case) || !is_put_off {
        let is_alone = stands_alone(case);
        let weight = if is_alone { 0.5 * weight } else { weight.min(0.17) };
        proposals.add(weight, concept, Fact::StrongReply { square, merit, is_alone }, square.into(), 2);
    }
}

/// The opponent's reply is illegal after the best move.
fn denied(case: &Case, square: Square, weight: f64, proposals: &mut Proposals) {
    let played = case.played_move();
    let merit = clear_merit(case.their_merit());
    let concept = merit.map_or(Concept::Access, Merit::concept_as_gift);
    if square == case.best_move().square {
        proposals.add(weight, concept, Fact::KeySquare { square, merit }, square.into(), 2);
    } else if moves_of(case.position, !case.mover).contains(square) {
        proposals.add(weight, concept, Fact::LeavesSquare { square, merit }, square.into(), 2);
    } else {
        let through = played.flip_that_opens(square);
        let squares = Squares::from(square) | through.unwrap_or(played.square).into();
        proposals.add(weight, concept, Fact::OpensSquare { square, through, merit }, squares, 2);
    }
}

/// A further disc that the same move flips `now`, if that makes it louder or unsafe.
pub(super) fn spoiler(now: &Ply, before: &Ply) -> Option<Square> {
    let is_safe = |ply: &Ply| safe_moves(ply.before, ply.side).contains(ply.square);
    let noise = |ply: &Ply| ply.exposed().len() + ply.opened().len();
    let further = now.flips - before.flips;
    let is_worse = (is_safe(before) && !is_safe(now)) || (noise(now) > noise(before) && !now.is_quiet());
    [further & Squares::X_SQUARES, further & now.exposed(), further]
        .into_iter()
        .flatten()
        .next()
        .filter(|_| is_worse)
}
