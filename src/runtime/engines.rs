//! Runs the application's searches on worker threads, and sends back their replies.

use std::collections::HashMap;
use std::io;
use std::time::Instant;

use super::mail::{Mailer, guarded};
use super::worker::Worker;
use crate::app::{Event, JobError, JobId, Lane, Reply, Task};
use crate::board::ByColor;
use crate::lab::openings;
use crate::player::{Player, PlayerSpec, Request};
use crate::review::Reviewer;

pub(super) struct Engines {
    workers: HashMap<Lane, Worker<Workbench>>,
    mailer: Mailer,
}

/// What a worker keeps between jobs, so that tables are allocated once and stay warm within a game.
#[derive(Default)]
pub(super) struct Workbench {
    /// Each with the seed of its game.
    players: ByColor<Option<(Player, u64)>>,
    /// With whether its table is on.
    reviewer: Option<(Reviewer, bool)>,
}

/// The last reply, unless the task was stopped and has nothing to show.
type Outcome = Result<Option<Reply>, JobError>;

impl Engines {
    pub fn new(mailer: Mailer) -> io::Result<Engines> {
        let lanes = Lane::ALL.into_iter().filter(|&lane| lane != Lane::Store);
        let workers = lanes.map(|lane| Ok((lane, Worker::spawn(&format!("{lane:?}"))?)));
        Ok(Engines { workers: workers.collect::<io::Result<_>>()?, mailer })
    }

    pub fn start(&mut self, id: JobId, task: Task) {
        self.submit(id, task.lane(), move |workbench, stop, send| workbench.run(task, stop, send));
    }

    pub(super) fn submit(
        &mut self,
        id: JobId,
        lane: Lane,
        job: impl FnOnce(&mut Workbench, &dyn Fn() -> bool, &dyn Fn(Reply)) -> Outcome + Send + 'static,
    ) {
        let (Some(worker), mailer) = (self.workers.get_mut(&lane), self.mailer.clone()) else { return };
        worker.submit(move |workbench, stop| {
            let send = |reply| mailer.tell(Event::Reply(id, reply));
            match guarded(|| job(workbench, stop, &send)).flatten() {
                Ok(reply) => reply.into_iter().for_each(send),
                Err(cause) => {
                    // A panic may have left an engine in any state.
                    *workbench = Workbench::default();
                    send(Reply::Failed(cause));
                }
            }
        });
    }

    pub fn stop(&self, lane: Lane) {
        self.workers.get(&lane).inspect(|worker| worker.stop());
    }
}

impl Workbench {
    fn run(&mut self, task: Task, stop: &dyn Fn() -> bool, send: &dyn Fn(Reply)) -> Outcome {
        Ok(match task {
            Task::Move { position, player, seed } => {
                let player = reuse(&mut self.players[position.side_to_move()], &player, seed)?;
                let started = Instant::now();
                let decision = player.decide(position, Request::default(), stop);
                decision
                    .and_then(|(action, _)| action.square())
                    .map(|square| Reply::Moved(square, started.elapsed()))
            }
            Task::Deal { seed } => {
                openings::balanced(seed).next().map(|game| Reply::Dealt(game.moves().collect()))
            }
            Task::Hint { position, player } => reuse(&mut self.players.black, &player, 0)?
                .analyse(position, Request::default(), stop, &mut |_| {})
                .best_square()
                .map(Reply::Hint),
            Task::Survey { position, table } => {
                self.reviewer(table)?
                    .survey(position, stop, &mut |analysis| send(Reply::Scores(Box::new(analysis))));
                Some(Reply::Finished)
            }
            Task::Judge { position, played, table } => {
                self.reviewer(table)?.judge(position, played, stop).map(Box::new).map(Reply::Judged)
            }
            Task::Trial { position, trial } => trial.run(position, stop)?.map(Reply::Measured),
            Task::Filter { file, query } => (!stop()).then(|| Reply::Filtered(file.filter(&query))),
            Task::Store(_) => unreachable!("the store has a thread of its own"),
        })
    }

    fn reviewer(&mut self, table: bool) -> Result<&mut Reviewer, JobError> {
        let reviewer = match self.reviewer.take() {
            Some((reviewer, has_table)) if has_table == table => reviewer,
            _ => Reviewer::new(table)?,
        };
        Ok(&mut self.reviewer.insert((reviewer, table)).0)
    }
}

fn reuse<'a>(
    slot: &'a mut Option<(Player, u64)>,
    spec: &PlayerSpec,
    seed: u64,
) -> Result<&'a mut Player, JobError> {
    let kept = slot.take().filter(|(player, _)| player.spec() == spec);
    let (player, game) =
        slot.insert(kept.map_or_else(|| Player::new(spec, seed).map(|player| (player, seed)), Ok)?);
    if std::mem::replace(game, seed) != seed {
        player.new_game(seed);
    }
    Ok(player)
}
