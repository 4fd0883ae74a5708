//! The store as one thread uses it: opened when it is needed, and put back or replaced when its file has gone bad.

use std::path::{Path, PathBuf};

use super::events::EventSender;
use crate::app::Notice;
use crate::library::{StoreError, StoreFault};
use crate::platform::store::Store;
use crate::words::message;

pub(crate) struct StoreHandle {
    folder: PathBuf,
    store: Option<Store>,
    events: EventSender,
}

impl StoreHandle {
    pub fn new(folder: &Path, events: EventSender) -> StoreHandle {
        StoreHandle { folder: folder.to_owned(), store: None, events }
    }

    pub fn close(&mut self) {
        self.store = None;
    }

    /// Does something with the store, and once more with a new one if it turns out to be damaged.
    pub fn attempt<T>(
        &mut self,
        work: impl Fn(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let outcome = self.with_store(&work);
        if !outcome.as_ref().is_err_and(|error| error.fault == StoreFault::Damaged) {
            return outcome;
        }
        self.store = None;
        if let Some(aside) = Store::replace_damaged(&self.folder)? {
            self.events.notify(Notice::error(message!("store-replaced", aside = aside.as_path())));
        }
        self.with_store(&work)
    }

    fn with_store<T>(&mut self, work: impl Fn(&mut Store) -> Result<T, StoreError>) -> Result<T, StoreError> {
        let store = match &mut self.store {
            Some(store) => store,
            closed => closed.insert(Store::open(&self.folder)?),
        };
        if store.has_vanished() {
            store.put_back()?;
            self.events.notify(Notice::error(message!("store-put-back", folder = self.folder.as_path())));
        }
        let outcome = work(store);
        self.store.take_if(|store| store.is_read_only());
        outcome
    }
}
