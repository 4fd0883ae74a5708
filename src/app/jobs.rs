//! What should be running follows from the state. After each command the running jobs are compared with that,
//! and a reply to any other job is dropped.

use super::effect::Effect;
use super::page::Page;
use super::task::{JobId, Lane, Reply, Task};

#[derive(Clone)]
struct Job {
    id: JobId,
    owner: Page,
    task: Task,
}

#[derive(Default)]
pub(super) struct Jobs {
    running: [Option<Job>; Lane::ALL.len()],
    /// Lanes whose job has failed, and would only fail again if it were started at once.
    resting: Vec<Lane>,
    started: u64,
}

impl Jobs {
    /// Gives each lane the first task wanted of it. A job that is still wanted is left to finish, however fast
    /// the player browses.
    pub fn schedule(&mut self, wanted: &[(Page, Task)], effects: &mut Vec<Effect>) {
        for (lane, slot) in Lane::ALL.into_iter().zip(&mut self.running) {
            let mut wanted =
                wanted.iter().filter(|(_, task)| task.lane() == lane && !self.resting.contains(&lane));
            if slot.as_ref().is_some_and(|job| {
                wanted.clone().any(|(owner, task)| (*owner, task) == (job.owner, &job.task))
            }) {
                continue;
            }
            if let Some((owner, task)) = wanted.next() {
                self.started += 1;
                let job = slot.insert(Job { id: JobId(self.started), owner: *owner, task: task.clone() });
                effects.push(Effect::Start(job.id, task.clone()));
            } else if slot.take().is_some() {
                effects.push(Effect::Stop(lane));
            }
        }
    }

    /// Whose job a reply answers, unless it is stale.
    pub fn accept(&mut self, id: JobId, reply: &Reply) -> Option<(Page, Task)> {
        let slot = self.running.iter_mut().find(|slot| slot.as_ref().is_some_and(|job| job.id == id))?;
        let job =
            if matches!(reply, Reply::Scores(_) | Reply::Importing(_)) { slot.clone() } else { slot.take() }?;
        if matches!(reply, Reply::Failed(_)) {
            self.resting.push(job.task.lane());
        }
        Some((job.owner, job.task))
    }

    /// Lets failed jobs be tried again, as the player has done something.
    pub fn wake(&mut self) {
        self.resting.clear();
    }

    pub fn running(&self) -> impl Iterator<Item = &Task> {
        self.running.iter().flatten().map(|job| &job.task)
    }
}
