//! Work that is done on other threads, and its results.

use std::sync::Arc;
use std::time::Duration;

use super::opened_file::OpenedFile;
use crate::board::{Position, Square};
use crate::format::save::Save;
use crate::game::GameId;
use crate::lab::trial::{Measurement, Trial};
use crate::player::{PlayerError, PlayerSpec};
use crate::review::Judgement;
use crate::search::{Analysis, OutOfMemory};
use crate::store::{Listed, StoreError};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JobId(pub(super) u64);

/// Each lane runs one job at a time, and none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    Opponent,
    Advice,
    Review,
    Lab,
    Filter,
    Store,
}

impl Lane {
    pub const ALL: [Lane; 6] =
        [Lane::Opponent, Lane::Advice, Lane::Review, Lane::Lab, Lane::Filter, Lane::Store];
}

/// `table` is the setting of the transposition table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// The seed also tells one game from the next.
    Move {
        position: Position,
        player: PlayerSpec,
        seed: u64,
    },
    /// Finds a random balanced opening.
    Deal {
        seed: u64,
    },
    Hint {
        position: Position,
        player: PlayerSpec,
    },
    Survey {
        position: Position,
        table: bool,
    },
    Judge {
        position: Position,
        played: Square,
        table: bool,
    },
    Trial {
        position: Position,
        trial: Trial,
    },
    Filter {
        file: Arc<OpenedFile>,
        query: String,
    },
    Store(Query),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Query {
    /// The revision makes it a new job when the store has changed.
    List {
        query: String,
        revision: u64,
    },
    Game(GameId),
    Verdicts {
        moves: Vec<(Position, Square)>,
        table: bool,
    },
}

impl Task {
    pub fn lane(&self) -> Lane {
        match self {
            Task::Move { .. } | Task::Deal { .. } => Lane::Opponent,
            Task::Hint { .. } | Task::Survey { .. } => Lane::Advice,
            Task::Judge { .. } => Lane::Review,
            Task::Trial { .. } => Lane::Lab,
            Task::Filter { .. } => Lane::Filter,
            Task::Store(_) => Lane::Store,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    /// The computer's move, and how long it thought.
    Moved(Square, Duration),
    Dealt(Vec<Square>),
    Hint(Square),
    /// A survey's latest iteration. Its job goes on until `Finished`.
    Scores(Box<Analysis>),
    Finished,
    Judged(Box<Judgement>),
    Measured(Measurement),
    /// Indices of a file's games.
    Filtered(Vec<usize>),
    Listed {
        games: Vec<Listed>,
        total: usize,
    },
    /// This is shown in place of the list, and not as one more error.
    NoList(StoreError),
    Game(Box<Save>),
    Verdicts(Vec<Judgement>),
    Failed(JobError),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum JobError {
    OutOfMemory(#[from] OutOfMemory),
    Player(#[from] PlayerError),
    Store(#[from] StoreError),
    /// A fault in the program, with what the panic said.
    Panicked(String),
}

impl Phrase for JobError {
    fn phrase(&self) -> Message {
        match self {
            JobError::OutOfMemory(_) => message!("job-out-of-memory"),
            JobError::Player(cause) => message!("job-player", cause = cause.to_string()),
            JobError::Store(cause) => message!("sentence", text = cause),
            JobError::Panicked(cause) => message!("job-panicked", cause),
        }
    }
}
