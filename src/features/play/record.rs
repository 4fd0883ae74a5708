//! Writing down how a game is played: who moved, how long they took, which moves were dealt, and the rated outcome.

use std::time::Duration;

use crate::app::{Context, Now, OpenGame, stake_between};
use crate::board::{Position, Square};
use crate::game::{
    Conditions, Controller, Game, GameInfo, Help, Identity, NodeId, Outcome, PlayError, Step, Turn,
};
use crate::player::{Seat, ladder};

/// A game with more given moves than this was not played from the opening, and does not count on the ladder.
const LONGEST_DEAL: u32 = 12;

/// Takes a step at the cursor of the game in play. The line that it is on becomes the game proper.
pub(super) fn record_step(
    step: Step,
    time: Duration,
    by_person: bool,
    cx: &mut Context,
) -> Result<(), PlayError> {
    let new_identity = cx.shared.new_identity(cx.now);
    let open = cx.shared.games.in_play_mut();
    let (from, mut controllers) = (open.game.cursor(), open.controllers());
    if by_person && matches!(step, Step::Place(_)) {
        // A person may move for a computer that is paused.
        controllers[open.game.position().side_to_move()] = Controller::Person;
    }
    open.game.take(step)?;
    let to = open.game.cursor();
    if open.is_on_main_line(to) {
        return Ok(());
    }
    if !open.was_played_here() && open.has_computer() {
        // Playing on from someone else's game makes a new one, whose moves so far were given. Theirs stays as it is.
        open.game.set_identity(new_identity);
        *open.game.info_mut() = GameInfo::default();
        *open.game.conditions_mut() =
            Conditions { given_moves: open.game.move_number(from), ..Conditions::default() };
        set_date(&mut open.game, cx.now);
    } else if open.was_played_here() && open.main == NodeId::ROOT {
        set_date(&mut open.game, cx.now);
    } else if from != open.main {
        open.move_main(to, Help::Undo);
    }
    if open.was_played_here() {
        open.game.record_turn(to, Turn { time: Some(time), controllers: Some(controllers) });
    }
    open.main = to;
    Ok(())
}

/// A game is dated by its first move, as the board may have stood ready for days.
fn set_date(game: &mut Game, now: &Now) {
    if let Some(identity) = game.identity().cloned() {
        game.set_identity(Identity { added: now.wall.timestamp(), ..identity });
    }
    game.info_mut().date = now.wall.date().to_string();
}

/// Plays an opening that nobody chose.
pub(super) fn record_dealt_moves(open: &mut OpenGame, squares: Vec<Square>) {
    let given = squares.into_iter().take_while(|&square| open.game.play(square).is_ok()).count();
    open.game.conditions_mut().given_moves = given as u32;
    open.main = open.game.cursor();
}

/// Records the outcome of a rated game that has just ended. Until the user moves, the stake follows the seats.
pub(super) fn settle_stake(open: &mut OpenGame) {
    let (result, follows_seats) = (open.game.result_at(open.main), !open.is_committed());
    if open.is_at_stake() {
        let stake = &mut open.game.conditions_mut().stake;
        if follows_seats {
            *stake = stake_between(&open.seats);
        }
        if let (Some(stake), Some(result)) = (stake, result) {
            stake.outcome = Some(Outcome::of(stake.side, result.winner));
        }
    }
}

/// Notes a win of the user's over a computer. After one on the ladder, the next game is against the next opponent.
pub(super) fn note_win(cx: &mut Context) {
    let open = cx.shared.games.in_play();
    let winner =
        open.game.result().and_then(|result| result.winner).filter(|&side| open.own_side() == Some(side));
    let is_whole = open.game.start() == Position::START && open.game.conditions().given_moves <= LONGEST_DEAL;
    let Some((side, id)) = winner.zip(open.id()).filter(|_| is_whole && open.was_played_here()) else {
        return;
    };
    if let Some(rung) = ladder().find(|rung| Seat::Computer(rung.clone()) == open.seats[!side]) {
        if cx.shared.first_win_against(&rung).is_none() {
            cx.shared.progress.note_win(&rung.to_string(), id);
        }
        cx.remember_terms(cx.shared.terms.against(side, Seat::Computer(cx.shared.next_rung())));
    }
}
