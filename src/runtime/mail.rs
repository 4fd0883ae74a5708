//! How other threads reach the one that owns the application.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};

use crate::app::{Command, Event, JobError, Notice};
use crate::words::Message;

pub(super) enum Mail {
    Event(Event),
    /// A file or the clipboard has been read.
    Read(Command),
    /// So many of the writes that were asked for have been tried, and this is why games are not on disk.
    Written {
        count: usize,
        failure: Option<Message>,
    },
}

#[derive(Clone)]
pub(super) struct Mailer {
    sender: mpsc::Sender<Mail>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Mailer {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> (Mailer, mpsc::Receiver<Mail>) {
        let (sender, receiver) = mpsc::channel();
        (Mailer { sender, wake: Arc::new(wake) }, receiver)
    }

    pub fn send(&self, mail: Mail) {
        // This fails only once the program is closing.
        if self.sender.send(mail).is_ok() {
            (self.wake)();
        }
    }

    pub fn tell(&self, event: Event) {
        self.send(Mail::Event(event));
    }

    pub fn notify(&self, notice: Notice) {
        self.tell(Event::Notify(notice));
    }
}

/// Turns a panic into an error, so that nobody waits for ever for a thread that has died.
pub(crate) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, JobError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        JobError::Panicked(text.unwrap_or_default().to_owned())
    })
}

/// An error that is reported when it begins, not again while it lasts, and withdrawn when it ends.
#[derive(Default)]
pub(super) struct Trouble(Option<Notice>);

impl Trouble {
    pub fn update(&mut self, current: Option<Message>) -> Vec<Event> {
        let current = current.map(Notice::error);
        if current == self.0 {
            return Vec::new();
        }
        let ended = std::mem::replace(&mut self.0, current.clone());
        ended.map(Event::Withdraw).into_iter().chain(current.map(Event::Notify)).collect()
    }
}
