//! When a move that the program makes may go on the board.

use std::time::{Duration, Instant};

use crate::app::{App, Command, Event, Input, JobId, Reply};

/// How long the board rests before the computer's move, so that the last one can be taken in.
const REPLY_PAUSE: Duration = Duration::from_millis(350);
/// Long enough to read that a side has passed.
const PASS_PAUSE: Duration = Duration::from_millis(1100);

/// The computer's move in progress.
struct Turn {
    id: JobId,
    /// Held here until the board has rested.
    reply: Option<Reply>,
    hurried: bool,
}

#[derive(Default)]
pub(super) struct Pacer {
    turn: Option<Turn>,
}

impl Pacer {
    pub fn begin_turn(&mut self, id: JobId) {
        self.turn = Some(Turn { id, reply: None, hurried: false });
    }

    pub fn hurry(&mut self) {
        self.turn.iter_mut().for_each(|turn| turn.hurried = true);
    }

    /// Keeps the computer's move, and gives any other event back.
    pub fn hold(&mut self, event: Event) -> Option<Event> {
        match (&mut self.turn, event) {
            (Some(turn), Event::Reply(id, reply @ Reply::Moved(..))) if id == turn.id => {
                turn.reply = Some(reply);
                None
            }
            (_, event) => Some(event),
        }
    }

    /// When the computer's move, or the next of a line being played out, is due.
    pub fn due(&self, app: &App, board_rests: Instant) -> Option<Instant> {
        let game = &app.activities().game().game;
        let rested =
            board_rests + if game.passer(game.cursor()).is_some() { PASS_PAUSE } else { REPLY_PAUSE };
        match &self.turn {
            Some(Turn { reply: Some(_), hurried: true, .. }) => Some(board_rests),
            Some(Turn { reply: Some(_), .. }) => Some(rested),
            _ => app.awaits_tick().then_some(rested),
        }
    }

    /// The command that was due.
    pub fn release(&mut self) -> Command {
        match self.turn.take_if(|turn| turn.reply.is_some()) {
            Some(Turn { id, reply: Some(reply), .. }) => Event::Reply(id, reply).into(),
            _ => Input::Tick.into(),
        }
    }
}
