//! The computer's move, a hint, and a random start.

use std::time::Duration;

use bincode::{Decode, Encode};
use rand::prelude::*;

use crate::app::{Job, JobError, JobResult, Lane, Worker};
use crate::board::{Color, Position, Square};
use crate::features::common::jobs::ADVICE_LANE;
use crate::openings::{deal_start, own_start};
use crate::platform::system::{FileError, Instant};
use crate::player::{Clock, PlayerSpec, Request};
use crate::review::{KnownConcepts, Praise};

const OPPONENT_LANE: Lane = Lane::Worker("opponent");

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct ComputerMove {
    pub position: Position,
    pub player: PlayerSpec,
    /// The seed also tells one game from the next.
    pub seed: u64,
    /// The time that the side has left, if it has a clock.
    pub clock: Option<Duration>,
}

impl Job for ComputerMove {
    /// The move, and how long the computer thought.
    type Reply = (Square, Duration);

    fn lane(&self) -> Lane {
        OPPONENT_LANE
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        let player = worker.engines.player(self.position.side_to_move(), &self.player, self.seed)?;
        let (started, clock) = (Instant::now(), self.clock.map(|remaining| Clock { remaining, moves: None }));
        let decision = player.decide(self.position, Request { clock, ..Request::default() }, worker.stop);
        let square = decision.and_then(|(action, _)| action.square()).ok_or(JobError::Stopped)?;
        Ok((square, started.elapsed()))
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct FindHint {
    pub position: Position,
    pub player: PlayerSpec,
    pub table: bool,
    pub known: KnownConcepts,
}

impl Job for FindHint {
    type Reply = (Square, Praise);

    fn lane(&self) -> Lane {
        ADVICE_LANE
    }

    fn run(self, Worker { engines, stop, .. }: Worker<Self>) -> JobResult<Self> {
        let player = engines.player(Color::Black, &self.player, 0)?;
        let analysis = player.analyse(self.position, Request::default(), stop, &mut |_| {});
        let square = analysis.best_square().ok_or(JobError::Stopped)?;
        Ok((square, engines.reviewer(self.table)?.praise(self.position, square, self.known)))
    }
}

/// Draws an even start, from our list or from the user's own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DealStart {
    pub seed: u64,
    pub is_from_own_list: bool,
}

impl Job for DealStart {
    type Reply = Vec<Square>;

    fn lane(&self) -> Lane {
        OPPONENT_LANE
    }

    fn run(self, Worker { platform, .. }: Worker<Self>) -> JobResult<Self> {
        if !self.is_from_own_list {
            return Ok(deal_start(self.seed));
        }
        let path = platform.own_starts_path();
        let list = platform.read_games(&path).map_err(JobError::Starts)?;
        let index = StdRng::seed_from_u64(self.seed).random_range(0..list.game_count().max(1));
        let start = own_start(&list, index).map_err(|fault| JobError::Starts(FileError::of(&path, fault)))?;
        Ok(start.moves().collect())
    }
}
