//! Where discs are won for good: last moves, edges, and plain counting.

use super::Proposals;
use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::Line;
use super::shape::{EDGES, meet};
use crate::board::{Color, Squares};
use crate::review::Concept;

const LARGEST_REGION: usize = 6;
const TELLING_EDGE_DISCS: usize = 3;
/// A player can be expected to count this many empty squares out.
const COUNTABLE_EMPTIES: u32 = 8;
/// What the last move of a region is worth beyond the discs that it flips, as it also gains a move.
const LAST_MOVE_DISCS: f64 = 3.0;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    parity(case, proposals);
    EDGES.into_iter().for_each(|edge| stable_edge(case, edge, proposals));
    counting(case, proposals);
}

fn parity(case: &Case, proposals: &mut Proposals) {
    let closes =
        |region, side| move |line: &Line| line.closing(region).is_some_and(|(_, ply)| ply.side == side);
    let regions = [Some(case.played_move()), Some(case.best_move()), case.reply()]
        .map(|ply| ply.map(|ply| case.position.empty_squares().region_of(ply.square)));
    for region in
        regions.into_iter().flatten().filter(|region| (2..=LARGEST_REGION).contains(&Squares::len(*region)))
    {
        let Some((index, last)) = case.played[0].closing(region) else { continue };
        if !case.always_after_best(closes(region, case.mover)) {
            continue;
        }
        let worth = (2.0 * (LAST_MOVE_DISCS + last.flips.len() as f64) / case.loss).min(1.0);
        let weight =
            worth * case.share(closes(region, !case.mover)) * if index < HORIZON { 0.85 } else { 0.6 };
        let weight = weight * if case.ends.is_some() { 1.0 } else { 0.65 };
        let entered = region.contains(case.played_move().square) && region.len() % 2 == 0;
        proposals.add(
            weight,
            Concept::Parity,
            Fact::LastInRegion { region, entered },
            region,
            (index + 1).min(HORIZON),
        );
    }
    let ends = |side| {
        move |line: &Line| line.end().is_some() && line.plies.last().is_some_and(|ply| ply.side == side)
    };
    if case.ends.is_some() && case.always_after_best(ends(case.mover)) {
        let (line, worth) = (&case.played[0], (2.0 * LAST_MOVE_DISCS / case.loss).min(1.0));
        let last = line.squares(line.plies.len() - 1..usize::MAX).into_iter().collect();
        proposals.add(
            0.5 * worth * case.share(ends(!case.mover)),
            Concept::Parity,
            Fact::LastOfGame,
            last,
            HORIZON,
        );
    }
}

fn stable_edge(case: &Case, edge: Squares, proposals: &mut Proposals) {
    let horizon = if case.ends.is_some() { usize::MAX } else { HORIZON + 2 };
    let held = |line: &Line, side: Color| line.after(horizon).stable_discs(side) & edge;
    let (played, best) = (&case.played[0], &case.best[0]);
    // A disc that the opponent gets in the best line too, if only later, is not conceded.
    let theirs_anyway = best.after(usize::MAX).discs(!case.mover);
    let conceded = held(played, !case.mover) - theirs_anyway;
    let forgone = held(best, case.mover) - played.after(usize::MAX).discs(case.mover);
    let missed = forgone.len() > conceded.len();
    let discs = if missed { forgone } else { conceded };
    let lead = |line: &Line| held(line, case.mover).len() as f64 - held(line, !case.mover).len() as f64;
    let swing = lead(best) - lead(played);
    if discs.len() < TELLING_EDGE_DISCS
        || !case.always_after_best(|line| lead(line) >= lead(played) + swing / 2.0)
    {
        return;
    }
    let is_at_once = played.plies.iter().take(2).chain(&best.plies[..1]).any(|ply| meet(ply.touched(), edge));
    let share = (swing / case.loss).min(1.0) * case.share(|line| lead(line) <= lead(best) - swing / 2.0);
    let settled = |plies: &usize| (discs - played.after(*plies).stable_discs(!case.mover)).is_empty();
    let plies = (2..=HORIZON).find(settled).unwrap_or(2);
    let fact = Fact::StableEdge { edge, discs, missed };
    proposals.add(share * if is_at_once { 0.8 } else { 0.3 }, Concept::StableDiscs, fact, discs, plies);
}

fn counting(case: &Case, proposals: &mut Proposals) {
    let Some(ends @ [played_end, best_end]) = case.ends else { return };
    let weight = match case.position.empties() {
        ..=4 => 0.7,
        5..=COUNTABLE_EMPTIES => 0.45,
        9..=12 => 0.25,
        _ => return,
    };
    let lines = [&case.played[0], &case.best[0]].map(|line| line.squares(0..usize::MAX));
    let fact = Fact::Counting { lines, totals: ends.map(|end| end.discs(case.mover).len()) };
    let changed = (best_end.discs(case.mover) - played_end.discs(case.mover))
        | (played_end.discs(!case.mover) - best_end.discs(!case.mover));
    proposals.add(weight, Concept::Counting, fact, changed, case.played[0].plies.len());
}
