//! Room to move: loud moves, walls, and running short of safe moves.

use super::case::{Case, HORIZON};
use super::fact::Fact;
use super::line::Line;
use super::merit::Merit;
use super::proposals::Proposals;
use super::shape::{frontier, meet, run_of, safe_moves};
use crate::board::Squares;
use crate::review::Concept;

/// This many frontier discs side by side are a wall.
const WALL: usize = 4;
/// With fewer empty squares, most of the frontier is about to be filled in.
const FRONTIER_EMPTIES: u32 = 18;
/// With fewer empty squares, every move is beside a corner and none is safe.
const MOBILITY_EMPTIES: u32 = 14;

/// With fewer empty squares, one reply or one region matters more than the look of the position.
const MIDDLE_GAME_EMPTIES: u32 = 24;
/// A side with more safe moves than this is not short of them.
const SHORTAGE: usize = 5;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    if case.position.empties() >= FRONTIER_EMPTIES {
        loud(case, proposals);
        outward(case, proposals);
    }
    if case.position.empties() >= MOBILITY_EMPTIES {
        count_moves(case, proposals);
    }
    forced_pass(case, proposals);
    missed_pass(case, proposals);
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
    let least = if case.is_punished_broadly() { 0.6 } else { 0.0 };
    let share = (0.2 + case.mobility_share().max(0.0) + case.frontier_share()).clamp(least, 1.0);
    let weight = share * (0.36 + 0.14 * (more_exposed + more_opened)).min(1.0);

    // Flipping several outer discs more than the best move does is a fault that a player can see and avoid.
    let weight = if more_exposed >= 2.0 && case.position.empties() >= MIDDLE_GAME_EMPTIES {
        weight.max(if case.is_punished_broadly() { 0.7 } else { 0.5 })
    } else {
        weight
    };

    let wall_through = |position, side| {
        let walls = exposed[0].map(|disc| run_of(frontier(position, side), disc));
        walls.max_by_key(|wall| Squares::len(*wall)).filter(|wall| Squares::len(*wall) >= WALL)
    };
    let theirs =
        wall_through(played.before, !case.mover).filter(|wall| !meet(*wall, case.best_move().touched()));
    let behind = theirs.map_or(Squares::NONE, |wall| opened[0] & wall.grown());
    let entry = case.played[0].turns(!case.mover, 4).find(|(_, ply)| behind.contains(ply.square));
    let is_outside = frontier(played.after, case.mover).len() >= frontier(played.after, !case.mover).len();
    let own = wall_through(played.after, case.mover).filter(|_| is_outside);
    let broken =
        theirs.filter(|wall| behind.len() >= 2 && more_opened >= 2.0 && (*wall & played.flips).len() <= 2);
    if let Some((wall, (index, ply))) = broken.zip(entry) {
        proposals.add(
            weight,
            Concept::Wall,
            Fact::BreaksWall { square: ply.square },
            wall | ply.square.into(),
            index + 1,
        );
    } else if let Some(wall) = own.filter(|wall| (*wall & exposed[0]).len() >= 2 && more_exposed >= 2.0) {
        let fact = Fact::BuildsWall { flipped: exposed[0].len() };
        proposals.add(0.85 * weight, Concept::Wall, fact, wall & exposed[0].grown(), 1);
    } else if more_opened >= 2.0 && more_opened > more_exposed && is_used {
        let fact = Fact::OpensMany { counts: opened.map(|moves| moves.len()) };
        proposals.add(0.8 * weight, Concept::Mobility, fact, opened[0], 1);
    } else if more_exposed > 0.0 {
        // One disc more does not account for a great loss.
        let weight = weight
            * if more_exposed < 2.0 && !exposed[1].is_empty() { (6.0 / case.loss).min(0.9) } else { 1.0 };
        let fact = Fact::Loud { exposed: exposed.map(|discs| discs.len()) };
        proposals.add(0.8 * weight, Concept::QuietMove, fact, exposed[0], 1);
    }
}

/// The best move stays inside the discs, and the played one goes round them.
fn outward(case: &Case, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let is_inward = |merit: &Merit| matches!(merit, Merit::Central(_) | Merit::FillsGap);
    if let Some(merit) = Merit::first_at(&case.best[0], 0, is_inward)
        && Merit::at(&case.played[0], 0).is_none()
        && played.exposed().len() >= best.exposed().len()
        && case.played[0].plays(case.mover, best.square, 5).is_none()
    {
        let weight = 0.22 + 0.2 * (case.mobility_share() + case.frontier_share()).clamp(0.0, 1.0);
        proposals.add(weight, Concept::QuietMove, Fact::PassesUp { merit }, best.square.into(), 1);
    }
}

/// Counts of moves are the last resort, and look only one reply ahead.
fn count_moves(case: &Case, proposals: &mut Proposals) {
    let lines = [&case.played[0], &case.best[0]];
    let weight = |many: usize, few: usize| {
        let is_plain = many >= few + 2 && 2 * many >= 3 * few;
        if is_plain {
            let is_shortage = few <= SHORTAGE;
            (0.2 + (0.1 + 0.05 * (many - few) as f64).min(0.35) * case.mobility_share().clamp(0.0, 1.0))
                * if is_shortage { 1.2 } else { 0.6 }
        } else {
            0.0
        }
    };
    let replies = lines.map(|line| safe_moves(line.after(1), !case.mover));
    let counts = replies.map(|moves| moves.len());
    proposals.add(
        weight(counts[0], counts[1]),
        Concept::Mobility,
        Fact::MoreReplies { counts },
        replies[0],
        1,
    );
    if let [Some(reply), Some(other)] = lines.map(Line::reply) {
        let counts = [reply, other].map(|ply| safe_moves(ply.after, case.mover).len());
        let fact = Fact::FewerMoves { reply: reply.square, counts };
        let squares = safe_moves(reply.after, case.mover) | reply.square.into();
        proposals
            .add(weight(counts[1], counts[0]), Concept::Mobility, fact, squares, 2)
            .best_line
            .push(other.square);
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
        let fact = Fact::RunsOut { corner: None };
        proposals.add(weight, Concept::Mobility, fact, case.played[0].plies[index].square.into(), index + 1);
    }
}

/// The best move makes the opponent pass, and the played line never does.
fn missed_pass(case: &Case, proposals: &mut Proposals) {
    let forces_pass = |line: &Line| line.turns(case.mover, HORIZON).any(|(_, ply)| ply.after.must_pass());
    if case.best_move().after.must_pass() && case.never_after_played(forces_pass) {
        let fact = Fact::PassesUp { merit: Merit::ForcesPass };
        proposals.add(0.75, Concept::Mobility, fact, case.best_move().square.into(), 2).best_line =
            case.best[0].first(2);
    }
}
