//! The page's end of the work that is done elsewhere. It sends each job to the store's worker or to one that searches,
//! and runs a job that only handles the player's files itself.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use super::folders::{DATA, DOWNLOADS};
use super::host;
use super::messages::{JobMessage, News, Task, WithFiles};
use crate::app::{AnyJob, Engines, Event, JobCodecs, JobId, Lane, Requires, file_name};
use crate::platform::runtime::Background;
use crate::platform::runtime::data_folder::{DataFolder, Write};
use crate::platform::runtime::events::EventSender;
use crate::platform::runtime::queued_job::QueuedJob;
use crate::platform::runtime::services::Services;
use crate::platform::runtime::store_worker::StoreRequest;
use crate::platform::store::DATABASE;
use crate::platform::system::assets;
use crate::platform::system::disk::{self, FileChange};
use crate::portable::{from_bytes, to_bytes};
use crate::words::Language;

/// The number of the store's worker. Those that search come after it.
const STORE: usize = 0;
/// Each search has a copy of the network and a table, and a phone has little memory.
const MOST_SPARE_CORES: usize = 2;

struct Sent {
    id: JobId,
    codec: usize,
    lane: Lane,
    signal: Option<String>,
    worker: usize,
}

pub(super) struct Dispatcher {
    codecs: JobCodecs,
    data: DataFolder,
    events: EventSender,
    /// Jobs that wait for the large assets or for their lane, the oldest first.
    waiting: Vec<(Lane, JobMessage)>,
    sent: Vec<Sent>,
    /// The worker that each lane last had, whose table may still be warm.
    last_workers: HashMap<Lane, usize>,
}

impl Dispatcher {
    pub fn new(codecs: JobCodecs, data: DataFolder, events: EventSender) -> Dispatcher {
        Dispatcher {
            codecs,
            data,
            events,
            waiting: Vec::new(),
            sent: Vec::new(),
            last_workers: HashMap::new(),
        }
    }

    /// Sends every job that need wait no longer.
    pub fn send_waiting(&mut self) {
        let has_assets = assets::have_arrived();
        for (lane, job) in std::mem::take(&mut self.waiting) {
            let requires = self.codecs.0[job.codec].requires;
            let is_lane_busy = self.sent.iter().any(|sent| sent.lane == lane && sent.worker != STORE);
            let worker = match requires {
                Requires::Store => STORE,
                Requires::StoreAndEngine if has_assets => STORE,
                Requires::Engine if has_assets && !is_lane_busy => self.idle_worker(lane),
                Requires::StoreAndEngine | Requires::Engine => {
                    self.waiting.push((lane, job));
                    continue;
                }
            };
            self.sent.push(Sent { id: job.id, codec: job.codec, lane, signal: job.signal.clone(), worker });
            if worker == STORE { send_to_store(Task::Job(job)) } else { host::send(worker, to_bytes(&job)) }
        }
        host::set_waiting(!has_assets && self.waiting.iter().any(|(_, job)| job.signal.is_some()));
    }

    /// Lanes share workers, so that there are only as many as there are searches at one time.
    fn idle_worker(&mut self, lane: Lane) -> usize {
        let mut candidates = self.last_workers.get(&lane).copied().into_iter().chain(STORE + 1..);
        let worker = candidates
            .find(|&worker| self.sent.iter().all(|sent| sent.worker != worker))
            .expect("they never end");
        self.last_workers.insert(lane, worker);
        worker
    }

    pub fn receive(&mut self, message: &[u8]) {
        let (files, news): WithFiles<News> = from_bytes(message);
        files.into_iter().for_each(take_file);
        let decode = |id, bytes: Vec<u8>| {
            let sent = self.sent.iter().find(|sent| sent.id == id).expect("the job has not ended");
            (self.codecs.0[sent.codec].decode_reply)(&bytes)
        };
        let event = match news {
            News::JobReported(id, bytes) => Event::JobReported(id, decode(id, bytes)),
            News::JobEnded(id, outcome) => {
                let outcome = outcome.map(|bytes| decode(id, bytes));
                self.end(id);
                Event::JobEnded(id, outcome)
            }
            News::StoredGame(game) => Event::StoredGame(game),
            News::RatedGamesRead(games) => Event::RatedGamesRead(games),
            News::ProgressRead(rows) => Event::ProgressRead(rows),
            News::Restored(save) => Event::Restored(save),
            News::Notify(notice) => Event::Notify(notice),
            News::Withdraw(notice) => Event::Withdraw(notice),
            News::StoreChanged { has_games } => Event::StoreChanged { has_games },
            News::Nothing => return,
        };
        self.events.send_event(event);
    }

    fn end(&mut self, id: JobId) {
        for Sent { signal, worker, .. } in self.sent.extract_if(.., |sent| sent.id == id) {
            // That also frees it.
            signal.iter().for_each(|signal| host::raise_signal(signal));
            if worker != STORE {
                host::rest(worker);
            }
        }
        self.send_waiting();
    }

    fn run_here(&mut self, id: JobId, job: Box<dyn AnyJob>) {
        let job = QueuedJob { id, job, stop: Box::new(|| false), language: Language::current() };
        job.run(
            &mut Services::new(Path::new(DATA), self.events.clone()),
            &mut Engines::default(),
            &self.events,
        );
        for path in disk::list(Path::new(DOWNLOADS)) {
            let bytes = disk::File::open(&path).ok().map(|file| file.contents.take().bytes);
            take_file((path, bytes));
        }
        disk::forget(Path::new(DOWNLOADS));
    }
}

fn send_to_store(task: Task) {
    host::send(STORE, to_bytes(&(disk::take_changes(), task)));
}

/// Takes in a file that a job has written or removed. A damaged database that has been set aside is too large to keep
/// here, so the player gets it.
fn take_file((path, bytes): FileChange) {
    match bytes {
        Some(bytes) if path.starts_with(DOWNLOADS) || file_name(&path).starts_with(DATABASE) => {
            host::download(&file_name(&path), bytes)
        }
        bytes => {
            // If local storage is full, the next autosave says so.
            let _ = host::keep_file(&path.to_string_lossy(), bytes.clone());
            disk::apply((path, bytes));
        }
    }
}

/// The runtime starts work through this, and the page passes in the workers' messages.
impl Background for Rc<RefCell<Dispatcher>> {
    fn start(&mut self, id: JobId, job: Box<dyn AnyJob>) {
        let mut dispatcher = self.borrow_mut();
        let Some(codec) = dispatcher.codecs.index_of(&*job) else { return dispatcher.run_here(id, job) };
        let (bytes, signal) = ((dispatcher.codecs.0[codec].encode_job)(&*job), Some(host::new_signal()));
        dispatcher
            .waiting
            .push((job.in_lane(), JobMessage { id, codec, bytes, language: Language::current(), signal }));
        dispatcher.send_waiting();
    }

    fn stop(&mut self, id: JobId) {
        let Dispatcher { waiting, sent, .. } = &mut *self.borrow_mut();
        let waiting = waiting.iter_mut().filter(|(_, job)| job.id == id).map(|(_, job)| &mut job.signal);
        let sent = sent.iter_mut().filter(|sent| sent.id == id).map(|sent| &mut sent.signal);
        waiting.chain(sent).filter_map(Option::take).for_each(|signal| host::raise_signal(&signal));
    }

    fn ask_store(&mut self, request: StoreRequest) {
        send_to_store(Task::Request(request));
    }

    /// Local storage is written at once, so a tab that is closed right after a move has kept it.
    fn write(&mut self, batch: Vec<Write>) {
        let Dispatcher { data, events, .. } = &mut *self.borrow_mut();
        data.write_batches(vec![batch], events, || send_to_store(Task::Request(StoreRequest::Refresh)));
    }

    fn spare_cores(&self) -> usize {
        host::cores().saturating_sub(1).clamp(1, MOST_SPARE_CORES)
    }
}
