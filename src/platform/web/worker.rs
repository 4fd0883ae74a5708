//! A worker's end: it runs what the page sends, and passes its events back.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::folders::{DATA, DOWNLOADS};
use super::messages::{JobMessage, News, Task, WithFiles};
use super::{host, sqlite_files};
use crate::app::{Engines, Event, JobCodecs, JobId};
use crate::platform::runtime::events::{EventSender, Incoming, LastingError};
use crate::platform::runtime::queued_job::QueuedJob;
use crate::platform::runtime::services::Services;
use crate::platform::runtime::store_worker::{StoreRequest, StoreWorker};
use crate::platform::store::DATABASE;
use crate::platform::system::Instant;
use crate::platform::system::disk::{self, BLOCK_BYTES, File, FileChange};
use crate::portable::{from_bytes, to_bytes};
use crate::words::message;

/// A look at a signal takes about a millisecond.
const BETWEEN_LOOKS: Duration = Duration::from_millis(60);

struct Outbox {
    events: mpsc::Receiver<Incoming>,
    codecs: JobCodecs,
    /// The codec of each job that has not ended.
    jobs: Vec<(JobId, usize)>,
    /// Saves that the store has taken in. The page must not remove them before the store is in the browser's storage.
    removed: Vec<PathBuf>,
}

thread_local!(static OUTBOX: RefCell<Option<Outbox>> = const { RefCell::new(None) });

fn with_outbox<T>(work: impl FnOnce(&mut Outbox) -> T) -> T {
    OUTBOX.with_borrow_mut(|outbox| work(outbox.as_mut().expect("the worker has started")))
}

/// Each event is posted as it happens, so that a job's reports arrive while it runs.
fn start_outbox() -> EventSender {
    host::report_panics();
    let (sender, events) = EventSender::new(|| with_outbox(Outbox::post_events));
    OUTBOX.set(Some(Outbox {
        events,
        codecs: crate::features::registry().jobs,
        jobs: Vec::new(),
        removed: Vec::new(),
    }));
    sender
}

impl Outbox {
    fn post_events(&mut self) {
        while let Ok(Incoming::Event(event)) = self.events.try_recv() {
            let (written, removed): (Vec<FileChange>, _) =
                disk::take_changes().into_iter().partition(|(_, bytes)| bytes.is_some());
            self.removed.extend(removed.into_iter().map(|(path, _)| path));
            disk::forget(Path::new(DOWNLOADS));
            host::post(to_bytes(&(written, self.news_of(event))));
        }
    }

    fn news_of(&mut self, event: Event) -> News {
        let encode = |id, reply| {
            let &(_, codec) =
                self.jobs.iter().find(|&&(job, _)| job == id).expect("the job came from the page");
            (self.codecs.0[codec].encode_reply)(&reply)
        };
        match event {
            Event::JobReported(id, reply) => News::JobReported(id, encode(id, reply)),
            Event::JobEnded(id, outcome) => {
                let outcome = outcome.map(|reply| encode(id, reply));
                self.jobs.retain(|&(job, _)| job != id);
                News::JobEnded(id, outcome)
            }
            Event::StoredGame(game) => News::StoredGame(game),
            Event::RatedGamesRead(games) => News::RatedGamesRead(games),
            Event::ProgressRead(rows) => News::ProgressRead(rows),
            Event::Restored(save) => News::Restored(save),
            Event::Notify(notice) => News::Notify(notice),
            Event::Withdraw(notice) => News::Withdraw(notice),
            Event::StoreChanged { has_games } => News::StoreChanged { has_games },
            Event::Started(..)
            | Event::Time
            | Event::EnginesRead(_)
            | Event::TermsRead(_)
            | Event::SettingsRead(_)
            | Event::LanguageChanged
            | Event::Hidden(_)
            | Event::SpareCores(_)
            | Event::SaveAll => {
                unreachable!("only the page has {event:?}")
            }
        }
    }

    fn take_job(&mut self, JobMessage { id, codec, bytes, language, signal }: JobMessage) -> QueuedJob {
        self.jobs.push((id, codec));
        let (last_look, is_stopped) = (Cell::new(Instant::now()), Cell::new(signal.is_none()));
        let stop = move || {
            if !is_stopped.get() && last_look.get().elapsed() >= BETWEEN_LOOKS {
                is_stopped.set(signal.as_deref().is_none_or(host::is_raised));
                last_look.set(Instant::now());
            }
            is_stopped.get()
        };
        QueuedJob { id, job: (self.codecs.0[codec].decode_job)(&bytes), stop: Box::new(stop), language }
    }
}

#[wasm_bindgen]
pub struct SearchEnd {
    services: Services,
    engines: Engines,
    events: EventSender,
}

#[wasm_bindgen]
impl SearchEnd {
    pub fn start() -> SearchEnd {
        let events = start_outbox();
        SearchEnd {
            services: Services::new(Path::new(DATA), events.clone()),
            engines: Engines::default(),
            events,
        }
    }

    pub fn run(&mut self, message: &[u8]) {
        let job = with_outbox(|outbox| outbox.take_job(from_bytes(message)));
        job.run(&mut self.services, &mut self.engines, &self.events);
    }
}

#[wasm_bindgen]
pub struct StoreEnd {
    worker: StoreWorker,
    requests: Vec<StoreRequest>,
    jobs: Vec<QueuedJob>,
    storage_error: LastingError,
    events: EventSender,
}

fn database() -> File {
    File::open(Path::new(DATA).join(DATABASE)).unwrap_or_default()
}

#[wasm_bindgen]
impl StoreEnd {
    /// The stored database has this many bytes, which [`StoreEnd::load_block`] then fills in.
    pub fn start(length: usize) -> StoreEnd {
        let events = start_outbox();
        sqlite_files::install();
        disk::apply((Path::new(DATA).join(DATABASE), Some(vec![0; length])));
        let worker = StoreWorker::new(Path::new(DATA), events.clone());
        StoreEnd {
            worker,
            requests: Vec::new(),
            jobs: Vec::new(),
            storage_error: LastingError::default(),
            events,
        }
    }

    #[wasm_bindgen(js_name = loadBlock)]
    pub fn load_block(&self, index: usize, block: &[u8]) {
        if let Some(place) = database().contents.borrow_mut().bytes.chunks_mut(BLOCK_BYTES).nth(index) {
            let length = place.len().min(block.len());
            place[..length].copy_from_slice(&block[..length]);
        }
    }

    pub fn receive(&mut self, message: &[u8]) {
        let (files, task): WithFiles<Task> = from_bytes(message);
        files.into_iter().for_each(disk::apply);
        match task {
            Task::Job(job) => self.jobs.push(with_outbox(|outbox| outbox.take_job(job))),
            Task::Request(request) => self.requests.push(request),
        }
    }

    /// Serves all that has been received, and returns the blocks of the database that are not yet in storage.
    pub fn work(&mut self) -> Vec<usize> {
        self.worker.serve(std::mem::take(&mut self.requests), std::mem::take(&mut self.jobs));
        let count = self.block_count();
        database().contents.borrow().changed_blocks.range(..count).copied().collect()
    }

    pub fn length(&self) -> usize {
        database().contents.borrow().bytes.len()
    }

    #[wasm_bindgen(js_name = blockCount)]
    pub fn block_count(&self) -> usize {
        self.length().div_ceil(BLOCK_BYTES)
    }

    pub fn block(&self, index: usize) -> Vec<u8> {
        database().contents.borrow().bytes.chunks(BLOCK_BYTES).nth(index).unwrap_or_default().to_vec()
    }

    /// Says whether those blocks have reached the browser's storage.
    pub fn stored(&mut self, is_stored: bool) {
        let failure = (!is_stored).then(|| message!("web-store-not-kept"));
        self.storage_error.update(failure).into_iter().for_each(|event| self.events.send_event(event));
        let removed =
            if is_stored { with_outbox(|outbox| std::mem::take(&mut outbox.removed)) } else { Vec::new() };
        if is_stored {
            database().contents.borrow_mut().changed_blocks.clear();
        }
        if !removed.is_empty() {
            let files: Vec<FileChange> = removed.into_iter().map(|path| (path, None)).collect();
            host::post(to_bytes(&(files, News::Nothing)));
        }
    }
}
