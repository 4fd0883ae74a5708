//! Jobs that several features run. A field named `table` says whether the transposition table is on.

use std::path::PathBuf;
use std::time::Duration;

use bincode::{Decode, Encode};

use crate::app::{Context, Job, JobError, JobResult, Lane, Notice, Shared, Source, Worker, file_name};
use crate::board::{Position, Square};
use crate::format::save::Save;
use crate::game::{Game, GameId};
use crate::player::{Forfeit, Opinion, OutsideEngine};
use crate::review::{Budget, Hindsight, Judgement};
use crate::tutor::PositionFile;

/// The lane of what the player is waiting for, such as a hint.
pub(crate) const ADVICE_LANE: Lane = Lane::Worker("advice");

/// Judges a move of a game.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct JudgeMove {
    pub position: Position,
    pub played: Square,
    pub table: bool,
}

/// A review has two lanes, so that it uses two cores.
pub(crate) fn review_lane(position: Position) -> Lane {
    Lane::Worker(["review-1", "review-2"][position.empties() as usize / 2 % 2])
}

impl Job for JudgeMove {
    type Reply = Judgement;

    fn lane(&self) -> Lane {
        review_lane(self.position)
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        worker
            .engines
            .reviewer(self.table)?
            .judge(self.position, self.played, worker.stop)
            .ok_or(JobError::Stopped)
    }
}

/// Judges a move of an exercise, which belongs to no game and is not stored.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct CheckMove {
    pub position: Position,
    pub played: Square,
    pub budget: Budget,
    pub table: bool,
}

impl Job for CheckMove {
    type Reply = Judgement;

    fn lane(&self) -> Lane {
        ADVICE_LANE
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        let reviewer = worker.engines.reviewer(self.table)?;
        reviewer.judge_within(self.budget, self.position, self.played, worker.stop).ok_or(JobError::Stopped)
    }
}

/// Asks an outside engine for the move at the end of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AskEngine {
    name: String,
    /// This is `None` if the user has no engine of that name.
    engine: Option<OutsideEngine>,
    pub game: Game,
    lane: &'static str,
}

impl AskEngine {
    /// Asks for the move at the game's cursor. Each lane keeps its own engine running.
    pub fn new(name: &str, game: &Game, lane: &'static str, shared: &Shared) -> AskEngine {
        AskEngine {
            name: name.to_owned(),
            engine: shared.engines.named(name).cloned(),
            game: game.so_far(),
            lane,
        }
    }
}

impl Job for AskEngine {
    /// The engine's answer, and how long it took.
    type Reply = (Opinion, Duration);

    fn lane(&self) -> Lane {
        Lane::OutsideEngine(self.lane)
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        let engine = self.engine.ok_or_else(|| JobError::UnknownEngine(self.name.clone()))?;
        // Fast browsing queues questions that are out of date before they are asked.
        if (worker.stop)() {
            return Err(JobError::Stopped);
        }
        worker.platform.ask_engine(&engine, &self.game, worker.stop).map_err(|cause| match cause {
            Forfeit::Interrupted => JobError::Stopped,
            cause => JobError::Outside(self.name, cause),
        })
    }
}

/// Reads one of the user's own games from the store.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct FetchGame(pub GameId);

impl Job for FetchGame {
    type Reply = Save;

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.game(self.0)?)
    }
}

/// Takes the reply of a job that only has something to tell.
pub(crate) fn show_notice_of<F, J: Job<Reply = Notice>>(
    _: &mut F,
    _: J,
    reply: JobResult<J>,
    cx: &mut Context,
) {
    reply.into_iter().for_each(|notice| cx.notify(notice));
}

/// Reads the positions of a file, to be used as puzzles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadPositions(pub PathBuf);

impl Job for ReadPositions {
    type Reply = Result<PositionFile, Notice>;

    fn lane(&self) -> Lane {
        Lane::ReadFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        let document = worker
            .platform
            .read_games(&self.0)
            .map_err(|error| Source::of_file(&self.0).refusal(error.cause));
        Ok(document
            .and_then(|document| PositionFile::new(file_name(&self.0), &document).map_err(Notice::error)))
    }
}

/// Judges a move again, because the next position has turned out to be worth something else.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct ReviseMove {
    pub hindsight: Hindsight,
    pub table: bool,
}

impl Job for ReviseMove {
    type Reply = Judgement;

    fn lane(&self) -> Lane {
        review_lane(self.hindsight.position)
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        worker.engines.reviewer(self.table)?.revise(&self.hindsight, worker.stop).ok_or(JobError::Stopped)
    }
}

/// Reads the stored judgements of these moves.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct ReadVerdicts {
    pub moves: Vec<(Position, Square)>,
    pub table: bool,
}

impl Job for ReadVerdicts {
    type Reply = Vec<Judgement>;

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        // A judgement that cannot be read is only worked out again.
        Ok(worker.platform.verdicts(&self.moves, self.table).unwrap_or_default())
    }
}
