//! One good move that changes hands: opened for the opponent, left to them, or lost.

use super::Proposals;
use super::case::Case;
use super::fact::Fact;
use super::line::{Line, Ply};
use super::merit::Merit;
use super::shape::{moves_of, safe_moves};
use crate::board::Squares;
use crate::review::Concept;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    for (index, _) in case.played[0].turns(!case.mover, 4) {
        gift(case, index, proposals);
    }
    key_square(case, proposals);
    strong_reply(case, proposals);
    best_move(case, proposals);
}

/// How much of the loss rests on the opponent's getting a square soon. One move seldom makes all of a loss, so
/// half of it is taken for the whole.
fn resting_on(case: &Case, reply: &Ply, horizon: usize) -> f64 {
    (0.15 + 1.6 * case.share(|line| line.plays(reply.side, reply.square, horizon).is_some())).min(1.0)
}

fn key_square(case: &Case, proposals: &mut Proposals) {
    let (square, line) = (case.best_move().square, &case.played[0]);
    let Some(index) = line.plays(!case.mover, square, 4) else { return };
    let (theirs, own) = (case.their_merit(index), case.own_merit());
    // Squares that the other side might have played say little beside what it does play.
    let own = own.filter(|own| theirs.is_none() || !matches!(own, Merit::Denies(_)));
    let Some(merit) = theirs.or(own) else { return };
    let telling = theirs.into_iter().chain(own).map(Merit::telling).fold(0.0, f64::max);
    let weight =
        telling * resting_on(case, &line.plies[index], 4).max(0.6) * if index == 1 { 1.1 } else { 0.65 };
    let fact = Fact::KeySquare { square, after: line.squares(1..index), own, theirs };
    proposals.add(weight, merit.concept(), fact, square.into(), index + 1);
}

/// The opponent's move at an index, which they have after the played move and not after the best.
fn gift(case: &Case, index: usize, proposals: &mut Proposals) {
    let (line, played, best) = (&case.played[0], case.played_move(), case.best_move());
    let (square, merit) = (line.plies[index].square, case.their_merit(index));
    let Some(reply) = Ply::new(played.after, square).filter(|_| square != best.square) else { return };
    // What the mover's own later move makes of the square is not this one's doing.
    if line.turns(case.mover, index).skip(1).any(|(_, later)| later.square.distance(square) == 1) {
        return;
    }
    if Squares::CORNERS.contains(square) && case.is_lost_anyway(square) {
        return;
    }
    let is_denied = |horizon| case.never_after_best(|line| line.plays(reply.side, square, horizon).is_some());
    let share = match (is_denied(6), is_denied(4)) {
        (true, _) => resting_on(case, &reply, 6),
        (false, true) if index == 1 => 0.55 * resting_on(case, &reply, 4),
        _ => return,
    };
    let weight = share * merit.map_or(0.55, Merit::telling) * if index == 1 { 0.9 } else { 0.52 };
    let (after, concept) = (line.squares(1..index), merit.map_or(Concept::Access, Merit::concept_as_gift));
    match Ply::new(best.after, square) {
        None if !moves_of(case.position, reply.side).contains(square) => {
            let through = reply.flips & played.touched();
            let fact = Fact::OpensSquare { square, after, through, merit };
            proposals.add(weight, concept, fact, through | square.into(), index + 1);
        }
        None => {
            let fact = Fact::LeavesSquare { square, after, merit, spoilers: Squares::NONE };
            proposals.add(0.95 * weight, concept, fact, square.into(), index + 1);
        }
        Some(spoilt) if is_worse(&spoilt, &reply) => {
            let weight =
                if merit.is_some_and(|merit| merit.telling() == 1.0) { weight } else { 0.65 * weight };
            let fact = Fact::LeavesSquare { square, after, merit, spoilers: spoilt.flips - reply.flips };
            proposals.add(0.85 * weight, Concept::QuietMove, fact, square.into(), index + 1);
        }
        Some(_) => {}
    }
}

/// For want of anything better: the reply is a good move, and the best line never allows it as one.
fn strong_reply(case: &Case, proposals: &mut Proposals) {
    let Some((reply, merit)) = case.reply().zip(case.their_merit(1)) else { return };
    let (square, best) = (reply.square, case.best_move());
    if square != best.square
        && best.after.legal_moves().contains(square)
        && case.never_after_best(|line| line.plays(reply.side, square, 6).is_some())
    {
        let weight = 0.32 * merit.telling() * resting_on(case, reply, 6).max(0.8);
        proposals.add(weight, merit.concept_as_gift(), Fact::StrongReply { square, merit }, square.into(), 2);
    }
}

/// Whether the same move flips further discs, which make it louder or unsafe.
fn is_worse(now: &Ply, before: &Ply) -> bool {
    let is_safe = |ply: &Ply| safe_moves(ply.before, ply.side).contains(ply.square);
    let noise = |ply: &Ply| ply.exposed().len() + ply.opened().len();
    !(now.flips - before.flips).is_empty()
        && ((is_safe(before) && !is_safe(now)) || noise(now) > noise(before))
}

fn best_move(case: &Case, proposals: &mut Proposals) {
    let (best, Some(merit)) = (case.best_move(), case.own_merit()) else { return };
    let gets_it = |line: &Line| line.plays(case.mover, best.square, 5).is_some();
    if gets_it(&case.played[0]) {
        return;
    }
    let stands_out = Merit::at(&case.played[0], 0).is_none_or(|own| own.telling() < merit.telling());
    let certainty = if case.never_after_played(gets_it) { 1.0 } else { 0.6 };
    let backing = certainty
        * (0.55 + case.mobility_share().max(0.0) + case.frontier_share()).clamp(0.4, 1.0)
        * merit.telling();
    if let (Some(reply), Some(next)) =
        (case.reply().filter(|reply| reply.square != best.square), case.played[0].plies.get(2))
    {
        let spoilers = match Ply::new(next.before.with_side(case.mover), best.square) {
            None => Some(Squares::NONE),
            Some(later) => is_worse(&later, best).then(|| later.flips - best.flips),
        };
        if let Some(spoilers) = spoilers {
            let concept = if spoilers.is_empty() { Concept::Access } else { Concept::QuietMove };
            let fact = Fact::LosesAccess { reply: reply.square, merit, spoilers };
            proposals.add(
                if stands_out { 0.65 } else { 0.42 } * backing,
                concept,
                fact,
                best.square.into(),
                2,
            );
        }
    }
    if stands_out {
        proposals.add(0.5 * backing, merit.concept(), Fact::PassesUp { merit }, best.square.into(), 2);
    }
}
