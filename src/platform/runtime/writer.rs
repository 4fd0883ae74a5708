//! Writing the data folder's files. It never touches the database, so it never waits for it.

use super::data_folder::{DataFolder, Write};
use super::events::{EventSender, Incoming, catch_panic};
use crate::app::Notice;
use crate::words::{Phrase, message};

impl DataFolder {
    /// Writes batches and tells how that went. `refresh_store` is called if the store may have something to take in.
    pub fn write_batches(
        &mut self,
        batches: Vec<Vec<Write>>,
        events: &EventSender,
        refresh_store: impl FnOnce(),
    ) {
        let concerns_store = |batch: &Vec<Write>| {
            batch.is_empty() || batch.iter().any(|write| matches!(write, Write::Game(_)))
        };
        let (count, refreshes) =
            (batches.len(), self.has_unsaved_games() || batches.iter().any(concerns_store));
        let checks_folder = batches.iter().any(Vec::is_empty);
        batches.into_iter().flatten().for_each(|write| self.queue(write));
        let failure = match catch_panic(|| self.flush()) {
            Ok(outcome) => outcome.err().map(|text| message!("sentence", text)),
            Err(panic) => Some(panic.phrase()),
        };
        self.problems.drain(..).for_each(|problem| events.notify(Notice::error(problem)));
        if checks_folder {
            self.changes_from_outside().into_iter().for_each(|event| events.send_event(event));
        }
        if refreshes {
            refresh_store();
        }
        events.send(Incoming::Written { count, failure });
    }
}
