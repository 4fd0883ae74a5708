//! Work that is done away from the window's thread.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bincode::{Decode, Encode};

use super::platform::Platform;
use crate::board::{ByColor, Color};
use crate::library::StoreError;
use crate::platform::system::{FileError, IoFault};
use crate::player::{Forfeit, Player, PlayerError, PlayerSpec, Seat};
use crate::review::Reviewer;
use crate::search::OutOfMemory;
use crate::words::{Message, Phrase, message};

/// A job and its reply are plain data: they own what they hold, and hold no closure or handle. Two jobs that are
/// equal do the same work, so a running job is left alone for as long as an equal one is wanted.
pub(crate) trait Job: Clone + Debug + PartialEq + Send + 'static {
    type Reply: Debug + Send + Sync + 'static;

    fn lane(&self) -> Lane;

    fn run(self, worker: Worker<Self>) -> JobResult<Self>;
}

pub(crate) type JobResult<J> = Result<<J as Job>::Reply, JobError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct JobId(pub(super) u64);

/// Where a job runs. No lane waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    /// A worker of this name, which runs one job at a time.
    Worker(&'static str),
    /// The same for jobs that start an outside engine. Closing the window waits until that has been ended.
    OutsideEngine(&'static str),
    /// The worker that owns the user's own games.
    Store,
    /// Each of these jobs gets a worker of its own, because a pipe might never end.
    ReadFile,
    /// Each of these jobs gets a worker of its own, and closing the window waits for it.
    WriteFile,
}

/// What a running job can use.
pub(crate) struct Worker<'a, J: Job> {
    pub platform: &'a mut dyn Platform,
    pub engines: &'a mut Engines,
    /// Says whether the job should end now.
    pub stop: &'a dyn Fn() -> bool,
    /// Sends a reply ahead of the last one, such as news of progress.
    pub report: &'a dyn Fn(J::Reply),
}

/// The engines that a worker keeps between jobs, so that their tables are allocated once and stay warm.
#[derive(Default)]
pub(crate) struct Engines {
    players: ByColor<Option<(Player, u64)>>,
    reviewer: Option<(Reviewer, bool)>,
}

impl Engines {
    /// A player who has moved for this side before goes on with its game, unless the seed has changed.
    pub fn player(&mut self, side: Color, spec: &PlayerSpec, seed: u64) -> Result<&mut Player, JobError> {
        let kept = self.players[side].take().filter(|(player, _)| player.spec() == spec);
        let new = || Player::new(spec, seed).map(|player| (player, seed));
        let (player, last_seed) = self.players[side].insert(kept.map_or_else(new, Ok)?);
        if std::mem::replace(last_seed, seed) != seed {
            player.new_game(seed);
        }
        Ok(player)
    }

    /// `table` says whether it has a transposition table.
    pub fn reviewer(&mut self, table: bool) -> Result<&mut Reviewer, JobError> {
        let reviewer = match self.reviewer.take() {
            Some((reviewer, has_table)) if has_table == table => reviewer,
            _ => Reviewer::new(table)?,
        };
        Ok(&mut self.reviewer.insert((reviewer, table)).0)
    }
}

/// A reply whose type only its job knows.
pub(crate) type AnyReply = Arc<dyn Any + Send + Sync>;

/// A [`Job`] of any type, as the shell and the platform handle it.
pub(crate) trait AnyJob: Any + Debug + Send {
    fn in_lane(&self) -> Lane;
    fn equals(&self, other: &dyn AnyJob) -> bool;
    fn duplicate(&self) -> Box<dyn AnyJob>;
    fn run_any(
        self: Box<Self>,
        platform: &mut dyn Platform,
        engines: &mut Engines,
        stop: &dyn Fn() -> bool,
        report: &dyn Fn(AnyReply),
    ) -> Result<AnyReply, JobError>;
}

impl<J: Job> AnyJob for J {
    fn in_lane(&self) -> Lane {
        self.lane()
    }

    fn equals(&self, other: &dyn AnyJob) -> bool {
        other.downcast() == Some(self)
    }

    fn duplicate(&self) -> Box<dyn AnyJob> {
        Box::new(self.clone())
    }

    fn run_any(
        self: Box<Self>,
        platform: &mut dyn Platform,
        engines: &mut Engines,
        stop: &dyn Fn() -> bool,
        report: &dyn Fn(AnyReply),
    ) -> Result<AnyReply, JobError> {
        let reply =
            (*self).run(Worker { platform, engines, stop, report: &|reply| report(Arc::new(reply)) })?;
        Ok(Arc::new(reply))
    }
}

impl dyn AnyJob {
    pub fn downcast<J: Job>(&self) -> Option<&J> {
        (self as &dyn Any).downcast_ref()
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Encode, Decode)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum JobError {
    OutOfMemory(#[from] OutOfMemory),
    Player(#[from] PlayerError),
    Store(#[from] StoreError),
    /// The outside engine of this name has failed.
    Outside(String, Forfeit),
    UnknownEngine(String),
    /// The user's list of starts cannot be read.
    Starts(FileError),
    /// The platform could not start a worker for the job.
    NoWorker(IoFault),
    /// A fault in the program has caused a panic with this text.
    Panicked(String),
    /// The job was told to stop, and has nothing to show. Nobody is told of this.
    Stopped,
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
            JobError::NoWorker(cause) => message!("threads-failed", cause),
            JobError::Stopped => Forfeit::Interrupted.phrase(),
            JobError::Panicked(cause) => message!("job-panicked", cause),
        }
    }
}
