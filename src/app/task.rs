//! Work that is done on other threads, and its results.

use std::sync::Arc;
use std::time::Duration;

use super::archive::{ArchiveTask, Exploration, ImportProgress};
use super::games::Entry;
use super::opened_file::OpenedFile;
use super::outside::OutsideEngine;
use crate::board::{Color, Position, Square};
use crate::eval::Classic;
use crate::format::save::Save;
use crate::game::{Game, GameId};
use crate::human::Chances;
use crate::lab::trial::{Measurement, Trial};
use crate::openings::{OwnLine, Preparation};
use crate::player::{PlayerError, PlayerSpec, Seat};
use crate::protocol::{Forfeit, Opinion};
use crate::review::{Budget, Finding, Goal, Judgement, Praise};
use crate::search::OutOfMemory;
use crate::store::{Imported, Matches, OwnGame, StoreError};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JobId(pub(super) u64);

/// Each lane runs one job at a time, and none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    Opponent,
    Advice,
    Opinion,
    /// There are two, so that a review uses two cores.
    Review(u8),
    Lab,
    Filter,
    /// Searches of the imported games.
    Archive,
    Import,
    Store,
}

impl Lane {
    pub const ALL: [Lane; 10] = [
        Lane::Opponent,
        Lane::Advice,
        Lane::Opinion,
        Lane::Review(0),
        Lane::Review(1),
        Lane::Lab,
        Lane::Filter,
        Lane::Archive,
        Lane::Import,
        Lane::Store,
    ];
}

/// `table` is the setting of the transposition table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// The seed also tells one game from the next.
    Move {
        position: Position,
        player: PlayerSpec,
        seed: u64,
        /// What the side has left, if it has a clock.
        clock: Option<Duration>,
    },
    OutsideMove(Box<Question>),
    Opinion(Box<Question>),
    /// Draws an even start, from our list or the user's.
    Deal {
        seed: u64,
        own_list: bool,
    },
    Hint {
        position: Position,
        player: PlayerSpec,
    },
    Survey {
        position: Position,
        goal: Goal,
        table: bool,
    },
    Judge {
        position: Position,
        played: Square,
        table: bool,
    },
    /// Judges a move of an exercise, which is nobody's game and is not kept.
    Examine {
        position: Position,
        played: Square,
        budget: Budget,
        table: bool,
    },
    /// What a tournament player would play.
    Chances(Position),
    /// Lines for the user that begin with the stem.
    Suggest {
        side: Color,
        stem: Vec<Square>,
        known: Box<Preparation>,
    },
    Trial {
        position: Position,
        trial: Trial,
        weights: Classic,
    },
    Filter {
        file: Arc<OpenedFile>,
        query: String,
    },
    Archive(ArchiveTask),
    Store(Query),
}

/// Asks an outside engine for a move at the end of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub name: String,
    /// `None` if the user has none of that name.
    pub engine: Option<OutsideEngine>,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Query {
    /// The revision makes it a new job when the store has changed.
    List {
        query: String,
        revision: u64,
    },
    Game(GameId),
    Delete(GameId),
    /// Which side was the user's.
    Claim(GameId, Option<Color>),
    /// The user's latest games, with the verdicts that there are on their own moves.
    OwnGames {
        most: usize,
        table: bool,
        revision: u64,
    },
    Verdicts {
        moves: Vec<(Position, Square)>,
        table: bool,
    },
}

impl Task {
    pub fn lane(&self) -> Lane {
        match self {
            Task::Move { .. } | Task::OutsideMove(_) | Task::Deal { .. } => Lane::Opponent,
            Task::Opinion(_) => Lane::Opinion,
            Task::Hint { .. } | Task::Survey { .. } | Task::Examine { .. } => Lane::Advice,
            Task::Judge { position, .. } => Lane::Review((position.empties() / 2 % 2) as u8),
            Task::Chances(_) => Lane::Advice,
            Task::Trial { .. } => Lane::Lab,
            Task::Filter { .. } | Task::Suggest { .. } => Lane::Filter,
            Task::Archive(task) if task.writes() => Lane::Import,
            Task::Archive(_) => Lane::Archive,
            Task::Store(_) => Lane::Store,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    /// The computer's move, and how long it thought.
    Moved(Square, Duration),
    Opinion(Opinion),
    Dealt(Vec<Square>),
    Hint(Square, Praise),
    /// A survey's latest news. Its job goes on until `Finished`.
    Scores(Finding),
    Finished,
    Judged(Box<Judgement>),
    Chances(Chances),
    Suggested(Vec<OwnLine>),
    Measured(Measurement),
    /// Indices of a file's games.
    Filtered(Vec<usize>),
    Listed {
        games: Vec<Entry>,
        total: usize,
    },
    /// This is shown in place of the list, and not as one more error.
    NoList(StoreError),
    Game(Box<Save>),
    /// With the game, unless it could not be read.
    Deleted(Option<Box<Save>>),
    OwnGames(Vec<OwnGame>, Vec<Judgement>),
    Verdicts(Vec<Judgement>),
    Explored(Box<Exploration>),
    Matches(Box<Matches>),
    /// Its job goes on until `Imported`.
    Importing(ImportProgress),
    /// With what was not taken, and why.
    Imported(Imported, Vec<Message>),
    Failed(JobError),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum JobError {
    OutOfMemory(#[from] OutOfMemory),
    Player(#[from] PlayerError),
    Store(#[from] StoreError),
    /// With the engine's name.
    Outside(String, Forfeit),
    UnknownEngine(String),
    /// Why the user's list of starts cannot be read.
    Starts(Message),
    /// A fault in the program, with what the panic said.
    Panicked(String),
}

impl Phrase for JobError {
    fn phrase(&self) -> Message {
        match self {
            JobError::OutOfMemory(_) => message!("job-out-of-memory"),
            JobError::Player(cause) => message!("job-player", cause = cause.to_string()),
            JobError::Store(cause) => message!("sentence", text = cause),
            JobError::Outside(name, cause) => message!("job-outside", name, cause),
            JobError::UnknownEngine(name) => {
                message!("job-unknown-engine", name = Seat::Outside(name.clone()))
            }
            JobError::Starts(cause) => message!("job-starts", cause),
            JobError::Panicked(cause) => message!("job-panicked", cause),
        }
    }
}
