//! Room to move: loud moves, walls, and running short of safe moves.

use super::Proposals;
use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::Line;
use super::shape::{frontier, meet, run_of, safe_moves};
use crate::board::{Color, Position, Square, Squares};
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
        surrounds(case, proposals);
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
    // New moves that the opponent does not use are no cause by themselves.
    let is_used = case.played[0].turns(!case.mover, 6).any(|(_, ply)| opened[0].contains(ply.square));
    if ((more_exposed == 0.0 || more_exposed + more_opened < 2.0) && !is_used)
        || Squares::CORNERS.contains(played.square)
        || more_exposed < 0.0
        || more_opened < -1.0
        || more_exposed + more_opened < 1.0
    {
        return;
    }
    let share = (0.2 + case.mobility_share().max(0.0) + case.frontier_share()).min(1.0);
    let weight = share * (0.36 + 0.14 * (more_exposed + more_opened)).min(1.0);

    let wall_through = |position, side| {
        let walls = exposed[0].map(|disc| run_of(frontier(position, side), disc));
        walls.max_by_key(|wall| Squares::len(*wall)).filter(|wall| Squares::len(*wall) >= WALL)
    };
    let theirs =
        wall_through(played.before, !case.mover).filter(|wall| !meet(*wall, case.best_move().touched()));
    let behind = theirs.map_or(Squares::NONE, |wall| opened[0] & wall.grown());
    let is_entered = case.played[0].turns(!case.mover, 6).any(|(_, ply)| behind.contains(ply.square));
    let is_outside = frontier(played.after, case.mover).len() >= frontier(played.after, !case.mover).len();
    let own = wall_through(played.after, case.mover).filter(|_| is_outside);
    if let Some(wall) = theirs.filter(|wall| {
        is_entered && behind.len() >= 2 && more_opened >= 2.0 && (*wall & played.flips).len() <= 2
    }) {
        proposals.add(weight, Concept::Wall, Fact::BreaksWall { opened: behind }, wall | behind, 1);
    } else if let Some(wall) = own.filter(|wall| (*wall & exposed[0]).len() >= 2 && more_exposed >= 2.0) {
        let frontier = moves.map(|ply| frontier(ply.after, case.mover).len());
        let fact = Fact::BuildsWall { flipped: exposed[0], frontier, opened: opened[0] };
        proposals.add(weight, Concept::Wall, fact, wall & exposed[0].grown(), 1);
    } else {
        let concept = if more_exposed > 0.0 { Concept::QuietMove } else { Concept::Mobility };
        let squares = if more_exposed > 0.0 { exposed[0] } else { opened[0] };
        proposals.add(weight, concept, Fact::Loud { exposed, opened }, squares, 1);
    }
}

/// Some squares of each side's, at a turn of the mover's in both main lines.
struct Snapshot {
    plies: usize,
    lines: [Vec<Square>; 2],
    own: [Squares; 2],
    theirs: [Squares; 2],
}

impl Snapshot {
    fn all(case: &Case, squares: fn(Position, Color) -> Squares) -> impl Iterator<Item = Snapshot> {
        let lines = [&case.played[0], &case.best[0]];
        let is_own_turn = move |&plies: &usize| {
            lines.iter().all(|line| line.plies.get(plies).is_some_and(|ply| ply.side == case.mover))
        };
        (2..HORIZON).step_by(2).filter(is_own_turn).map(move |plies| {
            let [own, theirs] =
                [case.mover, !case.mover].map(|side| lines.map(|line| squares(line.after(plies), side)));
            Snapshot { plies, lines: [lines[0].squares(1..plies), lines[1].squares(0..plies)], own, theirs }
        })
    }

    /// How many more the mover has, beside the opponent, in the best line than in the played one.
    fn swing(&self) -> f64 {
        let lead = |index: usize| self.own[index].len() as f64 - self.theirs[index].len() as f64;
        lead(1) - lead(0)
    }

    /// A reason is told where the lines differ most plainly, and the sooner the better.
    fn clearest(
        all: impl Iterator<Item = Snapshot>,
        contrast: impl Fn(&Snapshot) -> f64,
    ) -> Option<Snapshot> {
        let worth = |it: &Snapshot| contrast(it) * (1.0 - 0.06 * it.plies as f64);
        all.max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }
}

fn squeezed(case: &Case, proposals: &mut Proposals) {
    let ratio = |it: &Snapshot| {
        let [played, best] =
            [0, 1].map(|index| (1.0 + it.own[index].len() as f64) / (1.0 + it.theirs[index].len() as f64));
        best / played
    };
    let is_plain =
        |it: &Snapshot| it.swing() >= 3.0 && ratio(it) >= 1.45 && it.own[0].len() <= it.own[1].len();
    let clearest =
        Snapshot::clearest(Snapshot::all(case, safe_moves).filter(is_plain), |it| ratio(it).log2());
    if let Some(it) = clearest {
        let weight = (0.9 * case.mobility_share() + 0.1 * ratio(&it).log2()).min(0.6);
        let Snapshot { plies, lines, own, theirs } = it;
        let squares = if own[0].is_empty() { case.played[0].after(plies).legal_moves() } else { own[0] };
        proposals.add(weight, Concept::Mobility, Fact::Squeezed { lines, own, theirs }, squares, plies);
    }
}

fn surrounds(case: &Case, proposals: &mut Proposals) {
    let is_plain =
        |it: &Snapshot| it.swing() <= -4.0 && it.own[0].len() > it.own[1].len().max(it.theirs[0].len());
    if let Some(it) = Snapshot::clearest(Snapshot::all(case, frontier).filter(is_plain), |it| -it.swing()) {
        let weight = (0.8 * case.frontier_share() - 0.02 * it.swing()).min(0.32);
        let Snapshot { plies, lines, own, theirs } = it;
        proposals.add(weight, Concept::Wall, Fact::Surrounds { lines, own, theirs }, own[0], plies);
    }
}

fn forced_pass(case: &Case, proposals: &mut Proposals) {
    let passes = |line: &Line, horizon| {
        line.turns(!case.mover, horizon).find(|(_, ply)| ply.after.must_pass()).map(|(index, _)| index)
    };
    let Some(index) = passes(&case.played[0], 6) else { return };
    if case.never_after_best(|line| passes(line, HORIZON + 2).is_some()) {
        let weight = if case.position.empties() >= MOBILITY_EMPTIES { 0.55 } else { 0.35 }
            * case.share(|line| passes(line, HORIZON + 2).is_some());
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
