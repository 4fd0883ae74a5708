//! Work for the engine. What should be running follows from the state, so after each command the running
//! jobs are compared with that, and a reply to any other job is dropped.

use super::{App, Effect, Notice, Tab};
use crate::board::{Color, Position, Square};
use crate::lab::trial::{Measurement, Trial};
use crate::player::{Level, PlayerSpec};
use crate::review::Judgement;
use crate::search::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JobId(u64);

/// Each lane runs one job at a time, and none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Opponent,
    Advice,
    Review,
    Lab,
}

impl Lane {
    pub const ALL: [Lane; 4] = [Lane::Opponent, Lane::Advice, Lane::Review, Lane::Lab];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// The seed also tells one game from the next.
    Move {
        position: Position,
        player: PlayerSpec,
        seed: u64,
    },
    Hint {
        position: Position,
        player: PlayerSpec,
    },
    Survey {
        position: Position,
        table: bool,
    },
    Judge {
        position: Position,
        played: Square,
        table: bool,
    },
    Trial {
        position: Position,
        trial: Trial,
    },
}

impl Task {
    pub fn lane(&self) -> Lane {
        match self {
            Task::Move { .. } => Lane::Opponent,
            Task::Hint { .. } | Task::Survey { .. } => Lane::Advice,
            Task::Judge { .. } => Lane::Review,
            Task::Trial { .. } => Lane::Lab,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    /// The computer's move, or a hint.
    Square(Square),
    /// A survey's latest pass. Its job goes on until `Finished`.
    Scores(Box<Analysis>),
    Finished,
    Judged(Box<Judgement>),
    Measured(Measurement),
    Failed(String),
}

#[derive(Default)]
pub(super) struct Jobs {
    running: [Option<(JobId, Task)>; 4],
    started: u64,
}

impl App {
    pub(super) fn schedule_jobs(&mut self) {
        for lane in Lane::ALL {
            let wanted = self.wanted(lane);
            let slot = &mut self.jobs.running[lane as usize];
            if wanted.as_ref() != slot.as_ref().map(|(_, task)| task) {
                self.jobs.started += 1;
                *slot = wanted.map(|task| (JobId(self.jobs.started), task));
                self.effects
                    .push(slot.clone().map_or(Effect::Stop(lane), |(id, task)| Effect::Start(id, task)));
            }
        }
    }

    fn wanted(&self, lane: Lane) -> Option<Task> {
        let (position, table) = (self.game.position(), self.settings.table);
        let player = |spec: PlayerSpec| if table { spec } else { spec.without_table() };
        match lane {
            Lane::Opponent => {
                let seed = self
                    .seed
                    .wrapping_add(2 * self.serial + u64::from(position.side_to_move() == Color::White));
                Some(Task::Move { position, player: player(self.computer_to_move()?.clone()), seed })
            }
            Lane::Lab => self.lab.running().map(|(position, trial)| Task::Trial { position, trial }),
            _ if self.analysis_failed || self.editor.is_some() => None,
            Lane::Advice if self.tab == Tab::Review => {
                let finished = self
                    .survey
                    .as_ref()
                    .is_some_and(|(surveyed, _, finished)| *surveyed == position && *finished);
                (!finished && self.retry.is_none() && self.game.result().is_none())
                    .then_some(Task::Survey { position, table })
            }
            Lane::Advice => self
                .hint
                .as_ref()
                .filter(|hint| hint.square.is_none())
                .map(|_| Task::Hint { position, player: player(Level::Master.into()) }),
            Lane::Review => {
                // A judgement that is still needed is left to finish, however fast the player browses.
                let pending = || self.to_judge().filter(|&placement| self.verdicts.get(placement).is_none());
                let running = match self.jobs.running[lane as usize] {
                    Some((_, Task::Judge { position, played, .. })) => {
                        pending().find(|&placement| placement == (position, played))
                    }
                    _ => None,
                };
                running.or_else(|| pending().next()).map(|(position, played)| Task::Judge {
                    position,
                    played,
                    table,
                })
            }
        }
    }

    pub(super) fn receive(&mut self, id: JobId, reply: Reply) {
        let Some(slot) = self
            .jobs
            .running
            .iter_mut()
            .find(|slot| slot.as_ref().is_some_and(|(running, _)| *running == id))
        else {
            return;
        };
        let job = if matches!(reply, Reply::Scores(_)) { slot.clone() } else { slot.take() };
        match (job.map(|(_, task)| task), reply) {
            (Some(Task::Move { .. }), Reply::Square(square)) => self.play(square),
            (Some(Task::Hint { .. }), Reply::Square(square)) => {
                self.hint.iter_mut().for_each(|hint| hint.square = Some(square))
            }
            (Some(Task::Survey { position, .. }), Reply::Scores(analysis)) => {
                self.survey = Some((position, analysis, false))
            }
            (Some(Task::Survey { .. }), Reply::Finished) => {
                self.survey.iter_mut().for_each(|(_, _, finished)| *finished = true)
            }
            (Some(Task::Judge { .. }), Reply::Judged(judgement)) => self.verdicts.insert(*judgement),
            (Some(Task::Trial { .. }), Reply::Measured(measurement)) => self.lab.record(measurement),
            (Some(task), Reply::Failed(cause)) => self.fail(task.lane(), cause),
            _ => {}
        }
    }

    /// Reports a failure, and keeps its job from starting again at once.
    fn fail(&mut self, lane: Lane, cause: String) {
        match lane {
            Lane::Opponent => self.paused = true,
            Lane::Lab => self.lab.apply(super::LabCommand::Cancel, self.game.position()),
            Lane::Advice | Lane::Review => {
                (self.analysis_failed, self.hint, self.coached) = (true, None, None)
            }
        }
        self.notice = Some(Notice::error(cause));
    }
}
