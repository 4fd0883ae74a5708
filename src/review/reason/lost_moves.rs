//! A good move of the mover's own that the mistake lets go.

use super::case::Case;
use super::fact::Fact;
use super::line::{Line, Ply};
use super::merit::Merit;
use super::proposals::Proposals;
use super::refutation::{clear_merit, spoiler};
use super::shape::moves_of;
use crate::board::Squares;
use crate::review::concept::Concept;

/// With more empty squares than this, a side has many moves to choose from.
const OPEN_EMPTIES: u32 = 24;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    best_move(case, proposals);
    next_move(case, proposals);
    spoilt_move(case, proposals);
}

fn best_move(case: &Case, proposals: &mut Proposals) {
    let (played, best, merit) = (case.played_move(), case.best_move(), clear_merit(case.own_merit()));
    let gets_it = |line: &Line| line.plays(case.mover, best.square, 5).is_some();
    if gets_it(&case.played[0]) {
        return;
    }
    let own = Merit::at(&case.played[0], 0);
    let stands_out = merit.filter(|merit| own.is_none_or(|own| own.telling() < merit.telling()));
    let certainty = if case.never_after_played(gets_it) { 1.0 } else { 0.6 };
    let room = (0.65 + case.mobility_share().max(0.0) + case.frontier_share()).clamp(0.55, 1.0);
    let weight = certainty
        * room
        * if stands_out.is_some() {
            1.0
        } else if merit.is_some() {
            0.8
        } else {
            0.65
        };
    let (square, when_own_turn) =
        (best.square, |ply: &Ply| Ply::new(ply.after.with_side(case.mover), best.square));
    let reply = case.reply().filter(|reply| reply.square != square);
    match (when_own_turn(played), reply, reply.and_then(when_own_turn)) {
        // Two moves that flip the same disc each destroy the other.
        (None, Some(_), None) if moves_of(best.after, case.mover).contains(played.square) => {
            // While the board is open that is a side effect, and the discs that each move flips are the point.
            let telling = if case.position.empties() > OPEN_EMPTIES { 0.25 } else { 0.6 };
            proposals.add(
                telling * weight,
                Concept::Access,
                Fact::LosesBest { by: None, merit },
                square.into(),
                1,
            );
        }
        (Some(_), Some(reply), None) => {
            let fact = Fact::LosesBest { by: Some(reply.square), merit };
            let is_gone = |line: &Line| !moves_of(line.after(2), case.mover).contains(square);
            let weight = weight * (0.3 + 1.2 * case.share(is_gone)).min(0.8);
            proposals.add(weight, Concept::Access, fact, square.into(), 2);
        }
        (Some(before), Some(reply), Some(after)) => {
            if let Some((disc, merit)) =
                spoiler(&after, &before).filter(|&disc| !best.flips.contains(disc)).zip(merit)
            {
                let fact = Fact::BestSpoilt { reply: reply.square, disc, merit };
                proposals.add(
                    0.55 * weight,
                    Concept::QuietMove,
                    fact,
                    Squares::from(square) | disc.into(),
                    2,
                );
            }
        }
        _ => {}
    }
    if let Some(merit) = stands_out {
        // A move that is still there, as good as it was, has not been lost.
        let keeps = reply.and_then(when_own_turn).is_some_and(|later| later.flips == best.flips);
        let weight = weight * if keeps { 0.6 } else { 1.0 };
        // Praise for a quiet move says less than what is loud about the played one.
        let weight = weight
            * if played.exposed().len() > best.exposed().len() && merit.concept() == Concept::QuietMove {
                0.65
            } else {
                1.0
            };
        proposals.add(
            0.5 * weight * merit.telling(),
            merit.concept(),
            Fact::PassesUp { merit },
            square.into(),
            2,
        );
    }
}

/// The move that the best line plays next was there already, and the mistake itself takes it away.
fn next_move(case: &Case, proposals: &mut Proposals) {
    let (played, Some(next)) = (case.played_move(), case.best[0].plies.get(2)) else { return };
    let (square, plays) = (next.square, |line: &Line| line.plays(case.mover, next.square, 7).is_some());
    let is_lost =
        case.position.legal_moves().contains(square) && !moves_of(played.after, case.mover).contains(square);
    if next.side == case.mover
        && square != played.square
        && is_lost
        && case.never_after_played(plays)
        && case.always_after_best(plays)
    {
        let is_plain = |merit: &Merit| !matches!(merit, Merit::Denies(_) | Merit::Prepares(_));
        let merit = clear_merit(Merit::first_at(&case.best[0], 2, is_plain));
        let weight = if merit.is_some() { 0.45 } else { 0.24 };
        proposals
            .add(weight, Concept::Access, Fact::LosesAccess { square, merit }, square.into(), 1)
            .best_line = case.best[0].first(3);
    }
}

/// A good move that the best line plays is still legal, but the mistake makes it flip more.
fn spoilt_move(case: &Case, proposals: &mut Proposals) {
    let played = case.played_move();
    for (index, next) in case.best[0].turns(case.mover, 5) {
        let square = next.square;
        let plays = |line: &Line| line.plays(case.mover, square, 5).is_some();
        let [before, now] =
            [case.position, played.after.with_side(case.mover)].map(|at| Ply::new(at, square));
        let Some((before, now)) = before.zip(now).filter(|(before, _)| before.is_quiet()) else { continue };
        let disc =
            spoiler(&now, &before).filter(|&disc| !(next.flips | case.best_move().flips).contains(disc));
        if let Some(disc) = disc.filter(|_| case.never_after_played(plays) && case.always_after_best(plays)) {
            let (fact, squares) = (Fact::SpoilsOwnMove { square, disc }, Squares::from(square) | disc.into());
            let weight = if index == 0 { 0.2 } else { 0.34 };
            proposals.add(weight, Concept::QuietMove, fact, squares, 1).best_line =
                case.best[0].first(index + 1);
        }
    }
}
