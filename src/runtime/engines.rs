//! Runs the application's searches on worker threads, and sends back their replies.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::archive::Archive;
use super::mail::{Mailer, guarded};
use super::worker::Worker;
use crate::app::{Event, JobError, JobId, Lane, OutsideEngine, Question, Reply, Task};
use crate::board::ByColor;
use crate::lab::starts;
use crate::player::{Clock, Player, PlayerSpec, Request};
use crate::protocol::{Forfeit, Opinion, Remote};
use crate::review::Reviewer;
use crate::words::Phrase;
use crate::{human, openings};

pub(super) struct Engines {
    workers: HashMap<Lane, Worker<Workbench>>,
    mailer: Mailer,
    /// The data folder, which has the store and the user's own starts.
    folder: PathBuf,
}

/// What a worker keeps between jobs, so that tables are allocated once and stay warm within a game.
#[derive(Default)]
pub(super) struct Workbench {
    /// Each with the seed of its game.
    players: ByColor<Option<(Player, u64)>>,
    remotes: ByColor<Option<(OutsideEngine, Remote)>>,
    /// With whether its table is on.
    reviewer: Option<(Reviewer, bool)>,
    archive: Archive,
}

/// The last reply, unless the task was stopped and has nothing to show.
type Outcome = Result<Option<Reply>, JobError>;

impl Engines {
    pub fn new(mailer: Mailer, folder: &Path) -> io::Result<Engines> {
        let lanes = Lane::ALL.into_iter().filter(|&lane| lane != Lane::Store);
        let workers = lanes.map(|lane| Ok((lane, Worker::spawn(&format!("{lane:?}"))?)));
        Ok(Engines { workers: workers.collect::<io::Result<_>>()?, mailer, folder: folder.to_owned() })
    }

    pub fn start(&mut self, id: JobId, task: Task) {
        let folder = self.folder.clone();
        self.submit(id, task.lane(), move |workbench, stop, send| workbench.run(task, &folder, stop, send));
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

impl Drop for Engines {
    /// An outside engine that hangs would outlive the program, unless its worker has the time to end it.
    fn drop(&mut self) {
        [Lane::Opponent, Lane::Opinion]
            .iter()
            .filter_map(|lane| self.workers.remove(lane))
            .for_each(Worker::finish);
    }
}

impl Workbench {
    fn run(&mut self, task: Task, folder: &Path, stop: &dyn Fn() -> bool, send: &dyn Fn(Reply)) -> Outcome {
        Ok(match task {
            Task::Move { position, player, seed, clock } => {
                let player = reuse(&mut self.players[position.side_to_move()], &player, seed)?;
                let started = Instant::now();
                let clock = clock.map(|remaining| Clock { remaining, moves: None });
                let decision = player.decide(position, Request { clock, ..Request::default() }, stop);
                decision
                    .and_then(|(action, _)| action.square())
                    .map(|square| Reply::Moved(square, started.elapsed()))
            }
            Task::OutsideMove(question) => {
                let answer =
                    ask(&mut self.remotes[question.game.position().side_to_move()], *question, stop)?;
                answer.map(|(opinion, thought)| Reply::Moved(opinion.square, thought))
            }
            Task::Opinion(question) => {
                ask(&mut self.remotes.black, *question, stop)?.map(|(opinion, _)| Reply::Opinion(opinion))
            }
            Task::Deal { seed, own_list: false } => Some(Reply::Dealt(starts::deal(seed))),
            Task::Deal { seed, own_list: true } => Some(Reply::Dealt(
                super::own_starts::deal(folder, seed).map_err(|cause| JobError::Starts(cause.phrase()))?,
            )),
            Task::Hint { position, player } => {
                let table = player != player.clone().without_table();
                let analysis = reuse(&mut self.players.black, &player, 0)?.analyse(
                    position,
                    Request::default(),
                    stop,
                    &mut |_| {},
                );
                let reviewer = self.reviewer(table)?;
                // A hint that is hurried still gets its reason, which takes a moment.
                analysis
                    .best_square()
                    .map(|square| Reply::Hint(square, reviewer.praise(position, square, &|| false)))
            }
            Task::Survey { position, goal, table } => {
                self.reviewer(table)?
                    .survey(position, goal, stop, &mut |finding| send(Reply::Scores(finding)));
                Some(Reply::Finished)
            }
            Task::Judge { position, played, table } => {
                self.reviewer(table)?.judge(position, played, stop).map(Box::new).map(Reply::Judged)
            }
            Task::Examine { position, played, budget, table } => self
                .reviewer(table)?
                .judge_within(budget, position, played, stop)
                .map(Box::new)
                .map(Reply::Judged),
            Task::Chances(position) => Some(Reply::Chances(human::chances(position))),
            Task::Suggest { side, stem, known } => {
                Some(Reply::Suggested(openings::suggest(side, &stem, &known)))
            }
            Task::Trial { position, trial, weights } => {
                trial.run(position, weights, stop)?.map(Reply::Measured)
            }
            Task::Filter { file, query } => (!stop()).then(|| Reply::Filtered(file.filter(&query))),
            Task::Archive(_) if stop() => None,
            Task::Archive(task) => Some(self.archive.run(task, folder, stop, send)?),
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

/// The answer and how long it took. An engine that fails or is stopped is ended, and started anew when it is needed.
fn ask(
    slot: &mut Option<(OutsideEngine, Remote)>,
    Question { name, engine, game }: Question,
    stop: &dyn Fn() -> bool,
) -> Result<Option<(Opinion, Duration)>, JobError> {
    let engine = engine.ok_or_else(|| JobError::UnknownEngine(name.clone()))?;
    // Fast browsing queues questions that are out of date before they are asked.
    if stop() {
        return Ok(None);
    }
    let answer = || {
        let mut remote = match slot.take() {
            Some((running, remote)) if running == engine => remote,
            _ => Remote::start(&engine.spec, Duration::from_secs(engine.seconds.into()), stop)?,
        };
        let started = Instant::now();
        let opinion = remote.choose(&game, stop)?;
        *slot = Some((engine, remote));
        Ok((opinion, started.elapsed()))
    };
    match answer() {
        Err(Forfeit::Interrupted) => Ok(None),
        outcome => outcome.map(Some).map_err(|cause| JobError::Outside(name, cause)),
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
