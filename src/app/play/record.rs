//! Writing down how a game is played: who moved, how long they took, and which moves were given.

use std::sync::Arc;
use std::time::Duration;

use crate::app::activity::Context;
use crate::app::open_game::OpenGame;
use crate::board::{ByColor, Square};
use crate::game::{GameInfo, Help, Identity, NodeId, PlayError, Step, Turn};
use crate::player::Seat;

/// Takes a step at the cursor. The line that it is on becomes the game proper.
pub(super) fn take_step(
    open: &mut OpenGame,
    step: Step,
    time: Duration,
    by_person: bool,
    cx: &mut Context,
) -> Result<(), PlayError> {
    let (from, mut seats) = (open.game.cursor(), open.seats.clone());
    if by_person && matches!(step, Step::Place(_)) {
        // A person may move for a computer that is paused.
        seats[open.game.position().side_to_move()] = Seat::Human;
    }
    open.game.take(step)?;
    let to = open.game.cursor();
    if open.is_on_main_line(to) {
        return Ok(());
    }
    if !open.was_played_here() && open.has_computer() {
        adopt(open, from, cx);
    } else if open.was_played_here() && open.main == NodeId::ROOT {
        date(open, cx);
    } else if from != open.main {
        open.move_main(to, Help::Undo);
    }
    if open.was_played_here() {
        let controllers = ByColor::from_fn(|side| Arc::from(seats[side].to_string()));
        open.game.record_turn(to, Turn { time: Some(time), controllers: Some(controllers) });
    }
    open.main = to;
    Ok(())
}

/// Playing on from someone else's game makes a new one, whose moves so far were given. Theirs stays as it is.
fn adopt(open: &mut OpenGame, from: NodeId, cx: &mut Context) {
    open.game.set_identity(cx.shared.new_identity(cx.now));
    *open.game.info_mut() = GameInfo::default();
    *open.game.conditions_mut() = Default::default();
    open.game.conditions_mut().given_moves = open.game.move_number(from);
    date(open, cx);
}

/// A game is dated by its first move, as the board may have stood ready for days.
fn date(open: &mut OpenGame, cx: &Context) {
    if let Some(identity) = open.game.identity().cloned() {
        open.game.set_identity(Identity { added: cx.now.wall.timestamp(), ..identity });
    }
    open.game.info_mut().date = cx.now.wall.date().to_string();
}

/// Plays an opening that nobody chose.
pub(super) fn deal(open: &mut OpenGame, squares: Vec<Square>) {
    let given = squares.into_iter().take_while(|&square| open.game.play(square).is_ok()).count();
    open.game.conditions_mut().given_moves = given as u32;
    open.main = open.game.cursor();
}
