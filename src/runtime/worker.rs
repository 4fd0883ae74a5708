//! A thread that owns an engine, so that the window never waits for one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{io, thread};

type Job<State> = Box<dyn FnOnce(&mut State, &dyn Fn() -> bool) + Send>;

/// Runs one job at a time. Each has its own stop flag, so stopping one can never stop the next.
pub(super) struct Worker<State> {
    jobs: mpsc::Sender<(Job<State>, Arc<AtomicBool>)>,
    latest: Arc<AtomicBool>,
    thread: Option<thread::JoinHandle<()>>,
}

impl<State: Default + 'static> Worker<State> {
    pub fn spawn(name: &str) -> io::Result<Worker<State>> {
        let (jobs, queue) = mpsc::channel::<(Job<State>, Arc<AtomicBool>)>();
        let thread = thread::Builder::new().name(name.to_owned()).spawn(move || {
            let mut state = State::default();
            for (job, stop) in queue {
                job(&mut state, &|| stop.load(Ordering::Relaxed));
            }
        })?;
        Ok(Worker { jobs, latest: Arc::default(), thread: Some(thread) })
    }

    /// Stops the job before, and queues this one. A job gets the thread's state and a way to ask whether to stop.
    pub fn submit(&mut self, job: impl FnOnce(&mut State, &dyn Fn() -> bool) + Send + 'static) {
        self.stop();
        self.latest = Arc::default();
        // The thread ends only when this sender is dropped.
        let _ = self.jobs.send((Box::new(job), Arc::clone(&self.latest)));
    }
}

impl<State> Worker<State> {
    /// Stops the job, and waits until the thread has dropped its state.
    pub fn finish(mut self) {
        let thread = self.thread.take();
        drop(self);
        thread.into_iter().for_each(|thread| drop(thread.join()));
    }

    pub fn stop(&self) {
        self.latest.store(true, Ordering::Relaxed);
    }
}

impl<State> Drop for Worker<State> {
    fn drop(&mut self) {
        self.stop();
    }
}
