//! Where discs are won for good: last moves, edges, and plain counting.

use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::Line;
use super::proposals::Proposals;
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
    wipe_out(case, proposals);
    parity(case, proposals);
    EDGES.into_iter().for_each(|edge| stable_edge(case, edge, proposals));
    counting(case, proposals);
}

fn wipe_out(case: &Case, proposals: &mut Proposals) {
    let wipes_out = |line: &Line, side| {
        line.plies.len() <= HORIZON + 2 && line.end().is_some_and(|end| end.discs(side).is_empty())
    };
    let (played, best) = (&case.played[0], &case.best[0]);
    if wipes_out(played, case.mover) && !wipes_out(best, case.mover) {
        let last = played.plies[played.plies.len() - 1].square;
        proposals.add(3.0, Concept::WipeOut, Fact::WipeOut, last.into(), usize::MAX);
    } else if wipes_out(best, !case.mover) && !wipes_out(played, !case.mover) {
        let square = case.best_move().square;
        proposals.add(2.5, Concept::WipeOut, Fact::MissesWipeOut, square.into(), 1).best_line =
            best.first(usize::MAX);
    }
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
            worth * case.share(closes(region, !case.mover)) * if index < HORIZON { 0.85 } else { 0.25 };
        let weight = weight * if case.ends.is_some() { 1.0 } else { 0.65 };
        let entered = region.contains(case.played_move().square)
            && region.len() % 2 == 0
            && case.best_move().region().len() % 2 == 1;
        let until_closed = case.best[0].closing(region).map_or(1, |(index, _)| index + 1);
        proposals
            .add(weight, Concept::Parity, Fact::LastInRegion { region, entered }, region, index + 1)
            .best_line = case.best[0].first(until_closed);
    }
    let ends = |side| {
        move |line: &Line| line.end().is_some() && line.plies.last().is_some_and(|ply| ply.side == side)
    };
    if case.ends.is_some() && case.always_after_best(ends(case.mover)) {
        let (line, worth) = (&case.played[0], (2.0 * LAST_MOVE_DISCS / case.loss).min(1.0));
        let nearness = if line.plies.len() <= HORIZON + 2 { 0.65 } else { 0.35 };
        let last = line.squares(line.plies.len() - 1..usize::MAX).into_iter().collect();
        proposals
            .add(
                nearness * worth * case.share(ends(!case.mover)),
                Concept::Parity,
                Fact::LastOfGame,
                last,
                usize::MAX,
            )
            .best_line = case.best[0].first(usize::MAX);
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
    let until_stable = |line: &Line, side| {
        (1..=line.plies.len()).find(|&plies| (discs - line.after(plies).stable_discs(side)).is_empty())
    };
    let [plies, best_plies] =
        [until_stable(played, !case.mover), until_stable(best, case.mover)].map(|plies| plies.unwrap_or(2));
    let fact = Fact::StableEdge { edge, discs, missed };
    // Discs that are won many moves later are the outcome, not the cause.
    let is_soon = if missed { best_plies } else { plies } <= 4;
    proposals
        .add(
            share * if is_at_once && is_soon { 0.75 } else { 0.18 },
            Concept::StableDiscs,
            fact,
            discs,
            plies,
        )
        .best_line = best.first(best_plies);
}

fn counting(case: &Case, proposals: &mut Proposals) {
    let Some(ends @ [played_end, best_end]) = case.ends else { return };
    let weight = match case.position.empties() {
        ..=4 => 0.7,
        5..=COUNTABLE_EMPTIES => 0.33,
        9..=12 => 0.25,
        _ => return,
    };
    let fact = Fact::Counting { totals: ends.map(|end| end.discs(case.mover).len()) };
    let changed = (best_end.discs(case.mover) - played_end.discs(case.mover))
        | (played_end.discs(!case.mover) - best_end.discs(!case.mover));
    proposals.add(weight, Concept::Counting, fact, changed, usize::MAX).best_line =
        case.best[0].first(usize::MAX);
}
