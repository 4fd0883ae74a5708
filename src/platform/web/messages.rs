//! What the page and its workers say to each other.

use bincode::{Decode, Encode};

use crate::app::{JobError, JobId, Notice};
use crate::format::save::Save;
use crate::game::Game;
use crate::platform::runtime::store_worker::StoreRequest;
use crate::platform::system::disk::FileChange;
use crate::player::RatedGame;
use crate::tutor::ProgressRow;
use crate::words::Language;

/// A message comes with the changes to its sender's files, so that the page and the store's worker see the same.
pub(super) type WithFiles<T> = (Vec<FileChange>, T);

#[derive(Encode, Decode)]
pub(super) enum Task {
    Job(JobMessage),
    Request(StoreRequest),
}

#[derive(Encode, Decode)]
pub(super) struct JobMessage {
    pub id: JobId,
    /// An index of the registry's codecs.
    pub codec: usize,
    pub bytes: Vec<u8>,
    pub language: Language,
    /// It is raised when the job should stop. A job that was stopped before it was sent has none.
    pub signal: Option<String>,
}

/// The events that a worker can cause, with replies as bytes.
#[derive(Encode, Decode)]
pub(super) enum News {
    JobReported(JobId, Vec<u8>),
    JobEnded(JobId, Result<Vec<u8>, JobError>),
    StoredGame(Box<Game>),
    RatedGamesRead(Vec<RatedGame>),
    ProgressRead(Vec<ProgressRow>),
    Restored(Option<Box<Save>>),
    Notify(Notice),
    Withdraw(Notice),
    StoreChanged {
        has_games: bool,
    },
    /// Only files have changed.
    Nothing,
}
