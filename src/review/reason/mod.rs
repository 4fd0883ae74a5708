//! Why a move is worse than the best one.
//!
//! Each file proposes reasons of one family, and weighs them with the tests in [`case`]: the fact must follow
//! against the other good replies too, be absent after the best move, and account for much of the loss. The
//! weightiest is the reason. If none weighs enough, there is no simple one.

mod fact;
mod line;
mod merit;
mod shape;
mod tactic;

mod case;

mod corners;
mod ending;
mod key_moves;
mod room;
mod tempo;
mod tricks;

mod wording;

use case::Case;
use fact::Fact;
pub(crate) use fact::Reason;
#[cfg(test)]
pub(super) use fact::{Fact as TestedFact, Route};
pub(crate) use merit::Merit;
#[cfg(test)]
pub(super) use tactic::Trick;
pub(super) use wording::Telling;

use super::{Choice, Concept};
use crate::board::{Color, Position, Squares};

/// A reason that weighs less is more likely to mislead than to help.
const LEAST_WEIGHT: f64 = 0.24;
/// And one that weighs less than this is not worth a second sentence.
const LEAST_EFFECT: f64 = 0.28;
const FEW_MOVES: usize = 5;

/// The reasons that have been proposed. A weight is the share of the loss that a reason accounts for, times how
/// much it tells a player.
#[derive(Default)]
struct Proposals(Vec<(f64, Reason)>);

impl Proposals {
    fn add(&mut self, weight: f64, concept: Concept, fact: Fact, squares: Squares, plies: usize) {
        if weight >= LEAST_WEIGHT {
            self.0.push((weight, Reason { concept, fact, squares, plies }));
        }
    }
}

/// The cause and then, if that needs it, what it leads to. The lines are those of the [`super::Evidence`].
pub(super) fn reasons(position: Position, played: &[Choice], best: &[Choice], is_exact: bool) -> Vec<Reason> {
    let Some(case) = Case::new(position, played, best, is_exact) else { return Vec::new() };
    let mut proposals = Proposals::default();
    for propose in [
        corners::propose,
        tricks::propose,
        key_moves::propose,
        tempo::propose,
        room::propose,
        ending::propose,
    ] {
        propose(&case, &mut proposals);
    }
    proposals.0.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut reasons = proposals.0.into_iter();
    let Some((_, cause)) = reasons.next() else { return Vec::new() };
    let effect =
        reasons.find(|(weight, effect)| *weight >= LEAST_EFFECT && leads_to(&cause, effect, is_exact));
    [cause].into_iter().chain(effect.map(|(_, effect)| effect)).collect()
}

/// A move won or lost means little until it is told what comes of it.
fn leads_to(cause: &Reason, effect: &Reason, is_exact: bool) -> bool {
    use Fact::*;
    let is_about_a_move = matches!(
        cause.fact,
        KeySquare { .. }
            | OpensSquare { .. }
            | LeavesSquare { .. }
            | LosesAccess { .. }
            | PassesUp { .. }
            | BreaksWall { .. }
            | BuildsWall { .. }
            | Loud { .. }
            | EdgeTempo { .. }
            | SpendsTempo
            | WrongOrder { .. }
            | BadExchange { .. }
            | CanWait { .. }
            | StrongReply { .. }
    );
    let follows = match effect.fact {
        // What happens at the other end of the board may have another cause.
        LastInRegion { region: place, .. } | StableEdge { edge: place, .. } => {
            is_exact && shape::meet(cause.squares, place)
        }
        // Where both sides have plenty of moves, a few more or less explain nothing.
        Squeezed { own, theirs, .. } => own[0].len().min(theirs[1].len()) <= FEW_MOVES,
        RunsOut { .. } => true,
        _ => false,
    };
    is_about_a_move && follows
}

/// How many moves a side has that offer no corner.
pub(super) fn safe_move_count(position: Position, side: Color) -> usize {
    shape::safe_moves(position, side).len()
}
