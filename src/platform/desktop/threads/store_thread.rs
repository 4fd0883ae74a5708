//! The thread that owns the store.

use std::io;
use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use crate::platform::runtime::events::EventSender;
use crate::platform::runtime::queued_job::QueuedJob;
use crate::platform::runtime::store_worker::{StoreRequest, StoreWorker};

pub(super) enum ForStore {
    Request(StoreRequest),
    Job(QueuedJob),
}

/// The thread lasts as long as the sender and its clones.
pub(super) fn spawn(
    folder: &Path,
    events: EventSender,
) -> io::Result<(mpsc::Sender<ForStore>, JoinHandle<()>)> {
    let (folder, (sender, queue)) = (folder.to_owned(), mpsc::channel());
    let thread = thread::Builder::new().name("Store".to_owned()).spawn(move || {
        let mut worker = StoreWorker::new(&folder, events);
        while let Ok(first) = queue.recv() {
            let (mut requests, mut jobs) = (Vec::new(), Vec::new());
            for waiting in [first].into_iter().chain(queue.try_iter()) {
                match waiting {
                    ForStore::Request(request) => requests.push(request),
                    ForStore::Job(job) => jobs.push(job),
                }
            }
            worker.serve(requests, jobs);
        }
    })?;
    Ok((sender, thread))
}
