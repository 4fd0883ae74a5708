//! Room to move: loud moves, walls, and running short of safe moves.

use super::Proposals;
use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::Line;
use super::shape::{frontier, meet, run_of, safe_moves};
use crate::board::Squares;
use crate::review::Concept;

/// So many frontier discs side by side are a wall.
const WALL: usize = 4;
/// With fewer empty squares, most of the frontier is about to be filled in.
const FRONTIER_EMPTIES: u32 = 18;
/// With fewer, every move is beside a corner and none is safe.
const MOBILITY_EMPTIES: u32 = 14;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    if case.position.empties() >= FRONTIER_EMPTIES {
        loud(case, proposals);
    }
    if case.position.empties() >= MOBILITY_EMPTIES {
        squeezed(case, proposals);
    }
    forced_pass(case, proposals);
}

fn loud(case: &Case, proposals: &mut Proposals) {
    let (played, moves) = (case.played_move(), [case.played_move(), case.best_move()]);
    let (exposed, opened) = (moves.map(|ply| ply.exposed()), moves.map(|ply| ply.opened()));
    let more = |[played, best]: [Squares; 2]| played.len() as f64 - best.len() as f64;
    let (more_exposed, more_opened) = (more(exposed), more(opened));
    if more_exposed < 0.0 || more_opened < 0.0 || more_exposed + more_opened < 2.0 {
        return;
    }
    let share = (0.15 + case.mobility_share().max(0.0) + case.frontier_share()).min(1.0);
    let weight = share * (0.45 + 0.11 * (more_exposed + more_opened)).min(1.0);

    let wall_through = |position, side| {
        let walls = exposed[0].map(|disc| run_of(frontier(position, side), disc));
        walls.max_by_key(|wall| Squares::len(*wall)).filter(|wall| Squares::len(*wall) >= WALL)
    };
    let theirs =
        wall_through(played.before, !case.mover).filter(|wall| !meet(*wall, case.best_move().touched()));
    let behind = theirs.map_or(Squares::NONE, |wall| opened[0] & wall.grown());
    let own = wall_through(played.after, case.mover);
    if let Some(wall) =
        theirs.filter(|wall| behind.len() >= 2 && more_opened >= 2.0 && (*wall & played.flips).len() <= 2)
    {
        proposals.add(weight, Concept::Wall, Fact::BreaksWall { opened: behind }, wall | behind, 1);
    } else if let Some(wall) = own.filter(|wall| (*wall & exposed[0]).len() >= 2 && more_exposed >= 2.0) {
        proposals.add(weight, Concept::Wall, Fact::BuildsWall { wall, opened: opened[0] }, wall, 1);
    } else {
        let concept = if more_exposed > 0.0 { Concept::QuietMove } else { Concept::Mobility };
        let squares = if more_exposed > 0.0 { exposed[0] } else { opened[0] };
        proposals.add(weight, concept, Fact::Loud { exposed, opened }, squares, 1);
    }
}

/// Told at the turn where the two main lines differ most plainly, and the sooner the better.
fn squeezed(case: &Case, proposals: &mut Proposals) {
    let lines = [&case.played[0], &case.best[0]];
    let at = |plies: usize| {
        let is_own_turn = |line: &&Line| line.plies.get(plies).is_some_and(|ply| ply.side == case.mover);
        let [own, theirs] =
            [case.mover, !case.mover].map(|side| lines.map(|line| safe_moves(line.after(plies), side)));
        let ratio = |index: usize| (1.0 + own[index].len() as f64) / (1.0 + theirs[index].len() as f64);
        let lead = |index: usize| own[index].len() as i32 - theirs[index].len() as i32;
        let contrast = (ratio(1) / ratio(0)).log2() * (1.0 - 0.06 * plies as f64);
        (lines.iter().all(is_own_turn) && lead(1) - lead(0) >= 2 && own[0].len() <= own[1].len())
            .then_some((contrast, plies, own, theirs))
    };
    let clearest = (2..HORIZON).step_by(2).filter_map(at).max_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((_, plies, own, theirs)) = clearest {
        let fact =
            Fact::Squeezed { lines: [lines[0].squares(1..plies), lines[1].squares(0..plies)], own, theirs };
        let squares = if own[0].is_empty() { lines[0].after(plies).legal_moves() } else { own[0] };
        proposals.add((0.9 * case.mobility_share()).min(0.55), Concept::Mobility, fact, squares, plies);
    }
}

fn forced_pass(case: &Case, proposals: &mut Proposals) {
    let passes = |line: &Line, horizon| {
        line.turns(!case.mover, horizon).find(|(_, ply)| ply.after.must_pass()).map(|(index, _)| index)
    };
    let Some(index) = passes(&case.played[0], 6) else { return };
    if case.never_after_best(|line| passes(line, HORIZON + 2).is_some()) {
        let weight = 0.55 * case.share(|line| passes(line, HORIZON + 2).is_some());
        let fact = Fact::RunsOut { replies: case.played[0].squares(1..index + 1), corner: None };
        proposals.add(
            weight,
            Concept::Mobility,
            fact,
            case.played[0].after(index + 1).passed().legal_moves(),
            index + 1,
        );
    }
}
