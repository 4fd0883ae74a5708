//! Keeps the running jobs in step with those that features want.

use std::any::Any;

use super::context::{JobOrder, Jobs, Requests};
use super::effect::Effect;
use super::job::{AnyJob, JobId, Lane};

struct Running {
    id: JobId,
    order: JobOrder,
    /// Whether it runs to its end even though no feature lists it.
    is_one_off: bool,
}

#[derive(Default)]
pub(super) struct Scheduler {
    running: Vec<Running>,
    /// Lanes whose job has failed, and would only fail again if it were started at once.
    failed_lanes: Vec<Lane>,
    last_id: u64,
}

impl Scheduler {
    /// Gives each lane the first job that is wanted of it. A job that is still wanted is left to finish, however fast
    /// the player browses.
    pub fn schedule(&mut self, Jobs(wanted): Jobs, requests: &mut Requests) {
        let effects = &mut requests.effects;
        for Running { id, order, .. } in &self.running {
            if requests.jobs_to_stop.contains(&(&*order.job as &dyn Any).type_id()) {
                effects.push(Effect::Stop(*id));
            }
        }
        let is_wanted = |order: &JobOrder| {
            wanted.iter().any(|it| it.feature == order.feature && it.job.equals(&*order.job))
        };
        let stale = self.running.extract_if(.., |running| !running.is_one_off && !is_wanted(&running.order));
        effects.extend(stale.map(|running| Effect::Stop(running.id)));
        for order in requests.jobs_to_start.drain(..) {
            effects.push(self.start(order, true));
        }
        for order in wanted {
            let lane = order.job.in_lane();
            let is_busy = self.running.iter().any(|it| !it.is_one_off && it.order.job.in_lane() == lane);
            if !is_busy && !self.failed_lanes.contains(&lane) {
                effects.push(self.start(order, false));
            }
        }
    }

    fn start(&mut self, order: JobOrder, is_one_off: bool) -> Effect {
        self.last_id += 1;
        let (id, job) = (JobId(self.last_id), order.job.duplicate());
        self.running.push(Running { id, order, is_one_off });
        Effect::Start(id, job)
    }

    /// The order of a job that goes on, unless it has been stopped.
    pub fn order(&self, id: JobId) -> Option<&JobOrder> {
        self.running.iter().find(|running| running.id == id).map(|running| &running.order)
    }

    /// The order of a job that has ended, unless it had been stopped.
    pub fn finish(&mut self, id: JobId, has_failed: bool) -> Option<JobOrder> {
        let Running { order, is_one_off, .. } =
            self.running.extract_if(.., |running| running.id == id).next()?;
        self.failed_lanes.extend((has_failed && !is_one_off).then(|| order.job.in_lane()));
        Some(order)
    }

    pub fn retry_failed_jobs(&mut self) {
        self.failed_lanes.clear();
    }

    pub fn running(&self) -> impl Iterator<Item = &dyn AnyJob> {
        self.running.iter().map(|running| &*running.order.job)
    }
}
