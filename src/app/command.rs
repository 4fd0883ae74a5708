use std::sync::Arc;

use super::{Edit, Go, JobId, LabCommand, Lane, Library, Reply, ReviewCommand, Settings, Task};
use crate::board::{ByColor, Color, Square};
use crate::game::Game;
use crate::player::Seat;

/// Everything that can happen to the application. Any command is allowed at any moment.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// A move, an attempt at a retry, or a stroke in the editor.
    Click(Square),
    Go(Go),
    Pause,
    PlayFromHere,
    MoveNow,
    Cancel,
    Hint,
    /// Declines the coach's offer.
    KeepMove,
    Resign,
    Swap,
    Seat(Color, Seat),
    NewGame(ByColor<Seat>, Opening),
    /// Opens a file's only game, or lists its many.
    Open(Arc<Library>),
    OpenListed(usize),
    Show(Tab),
    Review(ReviewCommand),
    Edit(Edit),
    Lab(LabCommand),
    Configure(Settings),
    Notify(Notice),
    Dismiss,
    /// The board has rested long enough for the next move of a line that is being played out.
    Tick,
    Reply(JobId, Reply),
}

/// What the application asks of the world around it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Replaces whatever runs in the task's lane.
    Start(JobId, Task),
    /// Ends the lane's job early. It may still reply.
    Stop(Lane),
    /// Ends the computer's thinking, and plays its move without the usual pause.
    Hurry,
    Autosave,
    SaveSettings,
    /// Keeps a game, with its players, among the recent ones.
    Archive(Box<Game>, ByColor<String>),
    /// Lets the player choose from [`App::library`](super::App::library).
    ListGames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Play,
    Review,
    Lab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Standard,
    RandomBalanced,
}

/// A message beside the board. An error stays until it is dismissed, and others until the next command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Notice {
    pub fn info(text: impl ToString) -> Notice {
        Notice { text: text.to_string(), is_error: false }
    }

    pub fn error(text: impl ToString) -> Notice {
        Notice { text: text.to_string(), is_error: true }
    }
}
