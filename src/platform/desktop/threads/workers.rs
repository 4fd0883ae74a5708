//! The threads that run jobs. Each is started when its lane gets its first job.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread::JoinHandle;
use std::{io, thread};

use super::remotes::Remotes;
use super::store_thread::ForStore;
use crate::app::{AnyJob, Engines, Event, JobError, JobId, Lane};
use crate::platform::runtime::events::EventSender;
use crate::platform::runtime::queued_job::QueuedJob;
use crate::platform::runtime::services::Services;
use crate::platform::system::IoFault;
use crate::words::Language;

pub(super) struct Workers {
    folder: PathBuf,
    events: EventSender,
    queues: HashMap<Lane, mpsc::Sender<QueuedJob>>,
    store_worker: mpsc::Sender<ForStore>,
    /// A flag lives as long as its job.
    stop_flags: Vec<(JobId, Lane, Weak<AtomicBool>)>,
    /// The threads that write a file or own an outside engine. Closing waits for them.
    awaited: Vec<JoinHandle<()>>,
}

impl Workers {
    pub fn new(folder: &Path, events: EventSender, store_worker: mpsc::Sender<ForStore>) -> Workers {
        Workers {
            folder: folder.to_owned(),
            events,
            queues: HashMap::new(),
            store_worker,
            stop_flags: Vec::new(),
            awaited: Vec::new(),
        }
    }

    pub fn start(&mut self, id: JobId, job: Box<dyn AnyJob>) {
        let (lane, stop) = (job.in_lane(), Arc::new(AtomicBool::new(false)));
        self.stop_flags.retain(|(.., flag)| flag.strong_count() > 0);
        self.stop_flags.push((id, lane, Arc::downgrade(&stop)));
        let stop = Box::new(move || stop.load(Ordering::Relaxed));
        let job = QueuedJob { id, job, stop, language: Language::current() };
        // A worker ends only when its queue is dropped, so sending cannot fail.
        let queued = match lane {
            Lane::Store => return drop(self.store_worker.send(ForStore::Job(job))),
            Lane::ReadFile | Lane::WriteFile => self.spawn(lane).map(|queue| drop(queue.send(job))),
            Lane::Worker(_) | Lane::OutsideEngine(_) => {
                self.queue_of(lane).map(|queue| drop(queue.send(job)))
            }
        };
        if let Err(cause) = queued {
            self.events.send_event(Event::JobEnded(id, Err(JobError::NoWorker(IoFault::from(&cause)))));
        }
    }

    pub fn stop(&self, id: JobId) {
        self.stop_where(|job, _| job == id);
    }

    fn stop_where(&self, fits: impl Fn(JobId, Lane) -> bool) {
        let flags = self.stop_flags.iter().filter(|&&(id, lane, _)| fits(id, lane));
        flags.filter_map(|(.., flag)| flag.upgrade()).for_each(|flag| flag.store(true, Ordering::Relaxed));
    }

    fn queue_of(&mut self, lane: Lane) -> io::Result<&mpsc::Sender<QueuedJob>> {
        if !self.queues.contains_key(&lane) {
            let queue = self.spawn(lane)?;
            self.queues.insert(lane, queue);
        }
        Ok(&self.queues[&lane])
    }

    fn spawn(&mut self, lane: Lane) -> io::Result<mpsc::Sender<QueuedJob>> {
        let (folder, events, (sender, queue)) =
            (self.folder.clone(), self.events.clone(), mpsc::channel::<QueuedJob>());
        let thread = thread::Builder::new().name(format!("{lane:?}")).spawn(move || {
            let (mut services, mut engines) = (Services::new(&folder, events.clone()), Engines::default());
            services.outside_engines = Some(Box::<Remotes>::default());
            for job in queue {
                job.run(&mut services, &mut engines, &events);
                // Only the store's own worker holds it open.
                services.store.close();
            }
        })?;
        self.awaited.retain(|thread| !thread.is_finished());
        self.awaited.extend(matches!(lane, Lane::WriteFile | Lane::OutsideEngine(_)).then_some(thread));
        Ok(sender)
    }
}

impl Drop for Workers {
    /// Changes to the store and to files are finished. An outside engine that hangs would outlive the program,
    /// unless its worker has the time to end it.
    fn drop(&mut self) {
        self.stop_where(|_, lane| !matches!(lane, Lane::Store | Lane::WriteFile));
        self.queues.clear();
        self.awaited.drain(..).for_each(|thread| drop(thread.join()));
    }
}
