//! Runs the application's tasks on worker threads, and sends back their replies.

use std::io;

use winit::event_loop::EventLoopProxy;

use super::action::Action;
use crate::app::{Command, JobId, Lane, Reply, Task};
use crate::board::ByColor;
use crate::player::{Player, PlayerSpec, Request, Worker};
use crate::review::Reviewer;

pub(super) struct Engines {
    /// One for each [`Lane`].
    workers: Vec<Worker<Workbench>>,
    proxy: EventLoopProxy<Action>,
}

/// What a worker keeps between jobs, so that tables are allocated once and stay warm within a game.
#[derive(Default)]
struct Workbench {
    /// Each with the seed of its game.
    players: ByColor<Option<(Player, u64)>>,
    /// With whether its table is on.
    reviewer: Option<(Reviewer, bool)>,
}

impl Engines {
    pub fn new(proxy: EventLoopProxy<Action>) -> io::Result<Engines> {
        let workers = Lane::ALL
            .into_iter()
            .map(|lane| Worker::spawn(&format!("{lane:?}")))
            .collect::<io::Result<_>>()?;
        Ok(Engines { workers, proxy })
    }

    pub fn start(&mut self, id: JobId, task: Task) {
        let proxy = self.proxy.clone();
        self.workers[task.lane() as usize].submit(move |workbench, stop| {
            // This fails only once the window has closed.
            let send = |reply| drop(proxy.send_event(Command::Reply(id, reply).into()));
            workbench
                .run(task, stop, &send)
                .unwrap_or_else(|cause| Some(Reply::Failed(cause.to_string())))
                .into_iter()
                .for_each(send);
        });
    }

    pub fn stop(&self, lane: Lane) {
        self.workers[lane as usize].stop();
    }
}

type Failure = Box<dyn std::error::Error>;

impl Workbench {
    /// The last reply, unless the task was stopped and has nothing to show.
    fn run(
        &mut self,
        task: Task,
        stop: &dyn Fn() -> bool,
        send: &dyn Fn(Reply),
    ) -> Result<Option<Reply>, Failure> {
        Ok(match task {
            Task::Move { position, player, seed } => {
                let decision = reuse(&mut self.players[position.side_to_move()], &player, seed)?.decide(
                    position,
                    Request::default(),
                    stop,
                );
                decision.and_then(|(action, _)| action.square()).map(Reply::Square)
            }
            Task::Hint { position, player } => reuse(&mut self.players.black, &player, 0)?
                .analyse(position, Request::default(), stop, &mut |_| {})
                .best_square()
                .map(Reply::Square),
            Task::Survey { position, table } => {
                self.reviewer(table)?
                    .survey(position, stop, &mut |analysis| send(Reply::Scores(Box::new(analysis))));
                Some(Reply::Finished)
            }
            Task::Judge { position, played, table } => {
                self.reviewer(table)?.judge(position, played, stop).map(Box::new).map(Reply::Judged)
            }
            Task::Trial { position, trial } => trial.run(position, stop)?.map(Reply::Measured),
        })
    }

    fn reviewer(&mut self, table: bool) -> Result<&mut Reviewer, Failure> {
        let kept = self.reviewer.take().filter(|(_, has_table)| *has_table == table);
        Ok(&mut self
            .reviewer
            .insert(kept.map_or_else(|| Reviewer::new(table).map(|reviewer| (reviewer, table)), Ok)?)
            .0)
    }
}

fn reuse<'a>(
    slot: &'a mut Option<(Player, u64)>,
    spec: &PlayerSpec,
    seed: u64,
) -> Result<&'a mut Player, Failure> {
    let kept = slot.take().filter(|(player, _)| player.spec() == spec);
    let (player, game) =
        slot.insert(kept.map_or_else(|| Player::new(spec, seed).map(|player| (player, seed)), Ok)?);
    if std::mem::replace(game, seed) != seed {
        player.new_game(seed);
    }
    Ok(player)
}
