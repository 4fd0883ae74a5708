//! The jobs that only Review runs.

use bincode::{Decode, Encode};

use crate::app::{Job, JobError, JobResult, Lane, Worker};
use crate::board::{Position, Square};
use crate::features::common::jobs::{ADVICE_LANE, review_lane};
use crate::review::{Correction, Judgement};

/// Judges a move anew by the scores of the analysis board.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct CorrectMove {
    pub correction: Correction,
    pub table: bool,
}

impl Job for CorrectMove {
    type Reply = Judgement;

    fn lane(&self) -> Lane {
        ADVICE_LANE
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        worker.engines.reviewer(self.table)?.correct(&self.correction, worker.stop).ok_or(JobError::Stopped)
    }
}

/// Judges a move with many times the usual effort.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct JudgeDeeply {
    pub position: Position,
    pub played: Square,
    pub table: bool,
}

impl Job for JudgeDeeply {
    type Reply = Judgement;

    fn lane(&self) -> Lane {
        review_lane(self.position)
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        let reviewer = worker.engines.reviewer(self.table)?;
        reviewer.judge_deeply(self.position, self.played, worker.stop).ok_or(JobError::Stopped)
    }
}
