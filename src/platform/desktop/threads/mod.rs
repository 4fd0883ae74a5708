//! The desktop's threads: one for the store, one that writes the data folder, and one for each lane of jobs.

mod remotes;
mod store_thread;
mod workers;

use std::io;
use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use store_thread::ForStore;
use workers::Workers;

use crate::app::{AnyJob, JobId};
use crate::platform::runtime::Background;
use crate::platform::runtime::data_folder::{DataFolder, Write};
use crate::platform::runtime::events::EventSender;
use crate::platform::runtime::store_worker::StoreRequest;

/// Threads that are writing, and are waited for when this is dropped.
struct JoinOnDrop(Vec<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| drop(thread.join()));
    }
}

/// The fields drop in this order: closing the queues lets their threads finish, which is then waited for. No thread ends
/// before its queue is closed, so sending cannot fail.
struct Threads {
    workers: Workers,
    writer: mpsc::Sender<Vec<Write>>,
    store: mpsc::Sender<ForStore>,
    _threads: JoinOnDrop,
}

pub(crate) fn start_threads(
    folder: &Path,
    mut data: DataFolder,
    events: EventSender,
) -> io::Result<Box<dyn Background>> {
    let (store, store_thread) = store_thread::spawn(folder, events.clone())?;
    let workers = Workers::new(folder, events.clone(), store.clone());
    let (for_writer, (writer, queue)) = (store.clone(), mpsc::channel());
    let writer_thread = thread::Builder::new().name("Writer".to_owned()).spawn(move || {
        while let Ok(first) = queue.recv() {
            let refresh = || drop(for_writer.send(ForStore::Request(StoreRequest::Refresh)));
            data.write_batches([first].into_iter().chain(queue.try_iter()).collect(), &events, refresh);
        }
    })?;
    Ok(Box::new(Threads { workers, writer, store, _threads: JoinOnDrop(vec![writer_thread, store_thread]) }))
}

impl Background for Threads {
    fn start(&mut self, id: JobId, job: Box<dyn AnyJob>) {
        self.workers.start(id, job);
    }

    fn stop(&mut self, id: JobId) {
        self.workers.stop(id);
    }

    fn ask_store(&mut self, request: StoreRequest) {
        let _ = self.store.send(ForStore::Request(request));
    }

    fn write(&mut self, batch: Vec<Write>) {
        let _ = self.writer.send(batch);
    }

    /// One core is left for the window, and for whatever else the user does.
    fn spare_cores(&self) -> usize {
        thread::available_parallelism().map_or(1, |cores| cores.get() - 1)
    }
}
