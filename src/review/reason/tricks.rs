//! Tactics that a move allows or misses.

use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::Line;
use super::proposals::Proposals;
use super::shape::{edge_of, meet, unbalanced};
use super::tactic::{Tactic, Trick};
use crate::board::Color;
use crate::review::Concept;

/// How many discs into a line a tactic may begin.
const REACH: usize = 6;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    allowed(case, proposals);
    missed(case, proposals);
    unbalances(case, proposals);
}

fn tactics(line: &Line, side: Color, horizon: usize) -> impl Iterator<Item = (usize, Tactic)> {
    line.turns(side, horizon).filter_map(|(index, _)| Some((index, Tactic::at(line, index)?)))
}

fn occurs(tactic: Tactic, side: Color) -> impl Fn(&Line) -> bool + Copy {
    move |line| tactics(line, side, HORIZON + 2).any(|(_, other)| other.resembles(&tactic))
}

fn telling(tactic: Tactic) -> f64 {
    match tactic.trick {
        Trick::StonerTrap { .. } => 1.6,
        Trick::Wedge { corner: Some(_) } | Trick::CutsDiagonal { .. } | Trick::EdgeAttack { .. } => 1.4,
        Trick::Swindle { .. } | Trick::HoldsDiagonal { .. } => 1.15,
        Trick::Wedge { corner: None } => 0.9,
    }
}

/// How many discs of a line it takes for the tactic at an index to win what it is said to.
fn until_won(line: &Line, index: usize, tactic: Tactic) -> usize {
    let prize = if let Trick::Swindle { second } = tactic.trick { Some(second) } else { tactic.prize() };
    1 + prize.and_then(|square| line.plays(line.plies[index].side, square, usize::MAX)).unwrap_or(index)
}

fn allowed(case: &Case, proposals: &mut Proposals) {
    let made = case.played_move().touched() | case.best_move().touched();
    for (index, tactic) in tactics(&case.played[0], !case.mover, REACH) {
        let occurs = occurs(tactic, !case.mover);
        // What the mover's own later moves bring about is not this one's doing.
        let is_invited =
            case.played[0].turns(case.mover, index).skip(1).any(|(_, ply)| meet(ply.touched(), tactic.area));
        let is_played_anyway = match index {
            1 => case.best_with_reply(tactic.square).is_some_and(occurs),
            _ => case.best[0].plays(!case.mover, tactic.square, HORIZON).is_some(),
        };
        let is_lost_anyway = tactic.prize().is_some_and(|corner| case.is_lost_anyway(corner));
        if !is_invited && !is_played_anyway && !is_lost_anyway && case.never_after_best(occurs) {
            let nearness = match index {
                1 => 1.0,
                _ if meet(made, tactic.area) => 0.6,
                _ => 0.3,
            };
            let fact = Fact::Allows { tactic };
            let weight = telling(tactic) * nearness * case.share(occurs);
            proposals.add(
                weight,
                tactic.concept(),
                fact,
                tactic.area,
                until_won(&case.played[0], index, tactic),
            );
        }
    }
}

fn missed(case: &Case, proposals: &mut Proposals) {
    for (index, tactic) in tactics(&case.best[0], case.mover, REACH - 1) {
        let occurs = occurs(tactic, case.mover);
        // Nor is a later chance missed if it rests on the opponent's help, or on a corner that is had anyway.
        let is_invited =
            case.best[0].turns(!case.mover, index).any(|(_, ply)| tactic.area.contains(ply.square));
        let is_had = tactic
            .prize()
            .is_some_and(|corner| case.played[0].plays(case.mover, corner, usize::MAX).is_some());
        if !is_invited && !is_had && case.always_after_best(occurs) && case.never_after_played(occurs) {
            let nearness = [0.8, 0.4, 0.4, 0.22, 0.22][index];
            let fact = Fact::Misses { tactic };
            proposals.add(telling(tactic) * nearness, tactic.concept(), fact, tactic.area, 2).best_line =
                case.best[0].first(until_won(&case.best[0], index, tactic));
        }
    }
}

fn unbalances(case: &Case, proposals: &mut Proposals) {
    let played = case.played_move();
    let Some(edge) = edge_of(played.square) else { return };
    let has_it = |line: &Line, plies| unbalanced(line.after(plies), case.mover, edge).is_some();
    if has_it(&case.played[0], 1)
        && case.never_after_best(|line| (1..HORIZON).any(|plies| has_it(line, plies)))
    {
        let is_attacked =
            tactics(&case.played[0], !case.mover, usize::MAX).any(|(_, tactic)| meet(tactic.area, edge));
        let weight = if is_attacked { 0.6 } else { 0.25 } * case.share(|line| has_it(line, 2));
        let discs = edge & played.after.discs(case.mover);
        proposals.add(weight, Concept::UnbalancedEdge, Fact::UnbalancedEdge { edge }, discs, 1);
    }
}
