//! When a move that the program makes may go on the board.

use std::time::{Duration, Instant};

use crate::app::{App, Command, Event, Input, JobId, Reply};

/// How long the board rests before the computer's move, so that the last one can be taken in.
const REPLY_PAUSE: Duration = Duration::from_millis(350);
/// Long enough to read that a side has passed.
const PASS_PAUSE: Duration = Duration::from_millis(1100);

/// The computer's move in progress.
struct Thinking {
    id: JobId,
    /// Held here until the board has rested.
    reply: Option<Reply>,
    hurried: bool,
}

#[derive(Default)]
pub(super) struct Pacer {
    thinking: Option<Thinking>,
}

impl Pacer {
    pub fn expect_move(&mut self, id: JobId) {
        self.thinking = Some(Thinking { id, reply: None, hurried: false });
    }

    pub fn hurry(&mut self) {
        self.thinking.iter_mut().for_each(|thinking| thinking.hurried = true);
    }

    /// Keeps the computer's move, and gives any other event back.
    pub fn hold(&mut self, event: Event) -> Option<Event> {
        match (&mut self.thinking, event) {
            (Some(thinking), Event::Reply(id, reply @ Reply::Moved(..))) if id == thinking.id => {
                thinking.reply = Some(reply);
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
        match &self.thinking {
            Some(Thinking { reply: Some(_), hurried: true, .. }) => Some(board_rests),
            Some(Thinking { reply: Some(_), .. }) => Some(rested),
            _ => app.awaits_tick().then_some(rested),
        }
    }

    /// The command that was due.
    pub fn release(&mut self) -> Command {
        match self.thinking.take_if(|thinking| thinking.reply.is_some()) {
            Some(Thinking { id, reply: Some(reply), .. }) => Event::Reply(id, reply).into(),
            _ => Input::Tick.into(),
        }
    }
}
