//! Faults that show in the move itself: it flips too much, or stands too far out. They are the point where many
//! replies punish the move alike, and otherwise a last resort.

use super::case::Case;
use super::fact::Fact;
use super::line::Ply;
use super::proposals::Proposals;
use super::shape::{around, empty_corner_beside, safe_moves};
use crate::board::Squares;
use crate::review::Concept;

/// With fewer empty squares, flipping many discs is often right.
const GREED_EMPTIES: u32 = 16;
/// With fewer empty squares, the game has reached the edges.
const CENTRE_EMPTIES: u32 = 38;

pub(super) fn propose(case: &Case, proposals: &mut Proposals) {
    let breadth = if case.is_punished_broadly() { 1.0 } else { 0.5 };
    if case.position.empties() >= GREED_EMPTIES {
        greedy(case, breadth, proposals);
    }
    if case.position.empties() >= CENTRE_EMPTIES {
        early_edge(case, breadth, proposals);
        outside(case, breadth, proposals);
    }
}

fn greedy(case: &Case, breadth: f64, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let flipped = [played.flips.len(), best.flips.len()];
    if flipped[0] < flipped[1] + 2 || Squares::CORNERS.contains(played.square) || case.mobility_share() <= 0.0
    {
        return;
    }
    let surplus =
        |side| safe_moves(played.after, side).len() as i32 - safe_moves(best.after, side).len() as i32;
    let (freed, cramped) = (surplus(!case.mover), -surplus(case.mover));
    if freed.max(cramped) > 0 {
        let weight = breadth * (0.3 + 0.1 * (flipped[0] - flipped[1]) as f64).min(0.75);
        let fact = Fact::Greedy { flipped, cramps: cramped > freed };
        proposals.add(weight, Concept::Mobility, fact, played.flips, 1);
    }
}

fn early_edge(case: &Case, breadth: f64, proposals: &mut Proposals) {
    let (square, best) = (case.played_move().square, case.best_move().square);
    let is_put_off = case.best[0].plays(case.mover, square, 5).is_some();
    if !(Squares::EDGES - Squares::CORNERS).contains(square)
        || (Squares::EDGES | Squares::X_SQUARES).contains(best)
        || is_put_off
    {
        return;
    }
    let corner = empty_corner_beside(case.position, square);
    let (weight, concept) =
        if corner.is_some() { (0.6, Concept::CSquare) } else { (0.33, Concept::QuietMove) };
    let squares = corner.into_iter().chain([square]).collect();
    proposals.add(breadth * weight, concept, Fact::EarlyEdge { corner }, squares, 1);
}

fn outside(case: &Case, breadth: f64, proposals: &mut Proposals) {
    let (played, best) = (case.played_move(), case.best_move());
    let gaps_of = |ply: &Ply| around(ply.square) & ply.after.empty_squares();
    let gaps = [played, best].map(|ply| gaps_of(ply).len());
    if gaps[0] >= gaps[1] + 2
        && !Squares::EDGES.contains(best.square)
        && played.exposed().len() >= best.exposed().len()
    {
        proposals.add(breadth * 0.38, Concept::QuietMove, Fact::Outside { gaps }, gaps_of(played), 1);
    }
}
