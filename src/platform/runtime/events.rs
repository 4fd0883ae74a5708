//! How other threads reach the one that owns the application.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};

use crate::app::{Event, JobError, Notice};
use crate::words::Message;

pub(crate) enum Incoming {
    Event(Event),
    /// `count` batches of writes have been tried. `failure` says why games are not on disk.
    Written {
        count: usize,
        failure: Option<Message>,
    },
}

#[derive(Clone)]
pub(crate) struct EventSender {
    sender: mpsc::Sender<Incoming>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl EventSender {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> (EventSender, mpsc::Receiver<Incoming>) {
        let (sender, receiver) = mpsc::channel();
        (EventSender { sender, wake: Arc::new(wake) }, receiver)
    }

    pub fn send(&self, incoming: Incoming) {
        // This fails only once the program is closing.
        if self.sender.send(incoming).is_ok() {
            (self.wake)();
        }
    }

    pub fn send_event(&self, event: Event) {
        self.send(Incoming::Event(event));
    }

    pub fn notify(&self, notice: Notice) {
        self.send_event(Event::Notify(notice));
    }
}

/// Turns a panic into an error, so that nobody waits for ever for a thread that has died.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, JobError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        JobError::Panicked(text.unwrap_or_default().to_owned())
    })
}

/// An error that is reported when it begins, not again while it lasts, and withdrawn when it ends.
#[derive(Default)]
pub(crate) struct LastingError(Option<Notice>);

impl LastingError {
    pub fn update(&mut self, current: Option<Message>) -> Vec<Event> {
        let current = current.map(Notice::error);
        if current == self.0 {
            return Vec::new();
        }
        let ended = std::mem::replace(&mut self.0, current.clone());
        ended.map(Event::Withdraw).into_iter().chain(current.map(Event::Notify)).collect()
    }
}
