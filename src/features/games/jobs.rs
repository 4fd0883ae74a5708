//! Listing, searching, deleting, claiming and exporting games.

use std::path::PathBuf;
use std::sync::Arc;

use bincode::{Decode, Encode};

use super::entries::Entry;
use crate::app::{Job, JobError, JobResult, Lane, Notice, OpenedFile, Worker};
use crate::board::Color;
use crate::format::save::Save;
use crate::game::GameId;
use crate::library::StoreError;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct ListGames {
    pub query: String,
    pub store_revision: u64,
}

#[derive(Debug, Encode, Decode)]
pub(super) struct GameList {
    /// The games that the query finds.
    pub games: Vec<Entry>,
    pub total: usize,
}

impl Job for ListGames {
    /// A failure is shown in place of the list, and not as one more notice.
    type Reply = Result<GameList, StoreError>;

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker
            .platform
            .list_games()
            .map(|all| GameList { total: all.len(), games: Entry::find(all, &self.query) }))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SearchFile {
    pub file: Arc<OpenedFile>,
    pub query: String,
}

impl Job for SearchFile {
    type Reply = Vec<usize>;

    fn lane(&self) -> Lane {
        Lane::Worker("file-search")
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        if (worker.stop)() { Err(JobError::Stopped) } else { Ok(self.file.filter(&self.query)) }
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct DeleteGame(pub GameId);

impl Job for DeleteGame {
    type Reply = Option<Save>;

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.delete_game(self.0)?)
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct ClaimGame {
    pub id: GameId,
    pub side: Option<Color>,
}

impl Job for ClaimGame {
    type Reply = ();

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.claim_game(self.id, self.side)?)
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct ExportGames(pub PathBuf);

impl Job for ExportGames {
    type Reply = Notice;

    fn lane(&self) -> Lane {
        Lane::WriteFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.export_games(&self.0))
    }
}
