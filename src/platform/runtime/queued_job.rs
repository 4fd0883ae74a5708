//! A job on its way to a worker.

use super::events::{EventSender, catch_panic};
use super::services::Services;
use crate::app::{AnyJob, Engines, Event, JobId};
use crate::words::Language;

pub(crate) struct QueuedJob {
    pub id: JobId,
    pub job: Box<dyn AnyJob>,
    /// Says whether it has been told to stop. Each job has its own, so stopping one can never stop the next.
    pub stop: Box<dyn Fn() -> bool + Send>,
    /// The language of the thread that has started it.
    pub language: Language,
}

impl QueuedJob {
    /// Runs it on this thread, and sends its replies as events.
    pub fn run(self, services: &mut Services, engines: &mut Engines, events: &EventSender) {
        let QueuedJob { id, job, stop, language } = self;
        language.make_current();
        let report = |reply| events.send_event(Event::JobReported(id, reply));
        let outcome = catch_panic(|| job.run_any(services, engines, &stop, &report));
        if outcome.is_err() {
            // A panic may have left an engine in any state.
            *engines = Engines::default();
        }
        events.send_event(Event::JobEnded(id, outcome.flatten()));
    }
}
