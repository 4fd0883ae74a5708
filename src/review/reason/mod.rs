//! Why a move is worse than the best one.
//!
//! A reason starts from the *refutation*: the good reply that gains most from the mistake, beside its worth after the best
//! move. Each file proposes reasons of one family and weighs them with the tests in [`case`]. A fact must be absent after
//! the best move, and much of the loss must rest on it. The weightiest is the reason. If none weighs enough, there is no
//! simple one.

mod fact;
mod line;
mod merit;
mod shape;
mod tactic;

mod arrow;
mod case;

mod corners;
mod ending;
mod lost_moves;
mod proposals;
mod refutation;
mod room;
mod style;
mod tempo;
mod tricks;

mod wording;

pub(crate) use arrow::Arrow;
use case::Case;
pub(crate) use fact::Reason;
#[cfg(test)]
pub(super) use fact::{Fact, Route};
pub(crate) use merit::Merit;
use proposals::Proposals;
pub(super) use shape::safe_moves;
#[cfg(test)]
pub(super) use tactic::Trick;
pub(super) use wording::Telling;

use super::Choice;
use crate::board::Position;

/// The lines are those of the [`super::Evidence`].
pub(super) fn reason(
    position: Position,
    played: &[Choice],
    best: &[Choice],
    is_exact: bool,
) -> Option<Reason> {
    let case = Case::new(position, played, best, is_exact)?;
    let mut proposals = Proposals::new(&case);
    for propose in [
        corners::propose,
        tricks::propose,
        refutation::propose,
        lost_moves::propose,
        tempo::propose,
        room::propose,
        style::propose,
        ending::propose,
    ] {
        propose(&case, &mut proposals);
    }
    proposals.weightiest()
}
