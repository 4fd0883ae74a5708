//! Searching, importing and removing collections.

use std::path::PathBuf;

use bincode::{Decode, Encode};

use crate::app::{Job, JobError, JobResult, Lane, Worker};
use crate::board::Position;
use crate::features::common::imported_game::COLLECTIONS_LANE;
use crate::library::{CollectionId, Filter, ImportWatcher, Imported, Matches, Sorting, StoreError};
use crate::platform::system::FileError;
use crate::words::{Message, Phrase};

/// Changes to the collections are made one after another, while searches go on.
const IMPORT_LANE: Lane = Lane::Worker("import");

/// No more of an import's remarks than this are shown.
const MOST_REMARKS: usize = 100;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct FindGames {
    pub filter: Filter,
    pub position: Option<Position>,
    pub sorting: Sorting,
    pub store_revision: u64,
}

impl Job for FindGames {
    /// A failure is shown in place of the list, and not as one more notice.
    type Reply = Result<Matches, StoreError>;

    fn lane(&self) -> Lane {
        COLLECTIONS_LANE
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        if (worker.stop)() {
            return Err(JobError::Stopped);
        }
        let mut found = worker.platform.find_imported(&self.filter, self.position);
        found.iter_mut().for_each(|matches| matches.sort(self.sorting));
        Ok(found)
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct RemoveCollection(pub CollectionId);

impl Job for RemoveCollection {
    type Reply = ();

    fn lane(&self) -> Lane {
        IMPORT_LANE
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.remove_collection(self.0)?)
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct ImportGames {
    pub paths: Vec<PathBuf>,
    /// The user's name in these games. It may be empty.
    pub own_name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct ImportProgress {
    pub percent: u32,
    pub added: usize,
}

#[derive(Debug, Encode, Decode)]
pub(super) enum ImportNews {
    Progress(ImportProgress),
    /// The remarks say what was not taken, and why.
    Done {
        imported: Imported,
        remarks: Vec<Message>,
    },
}

impl Job for ImportGames {
    type Reply = ImportNews;

    fn lane(&self) -> Lane {
        IMPORT_LANE
    }

    fn run(self, Worker { platform, stop, report, .. }: Worker<Self>) -> JobResult<Self> {
        if stop() {
            return Err(JobError::Stopped);
        }
        let mut reporter = Reporter { stop, report, reported_percent: None, remarks: Vec::new() };
        let imported = platform.import(&self.paths, &self.own_name, &mut reporter);
        if stop() {
            Err(JobError::Stopped)
        } else {
            Ok(ImportNews::Done { imported: imported?, remarks: reporter.remarks })
        }
    }
}

struct Reporter<'a> {
    stop: &'a dyn Fn() -> bool,
    report: &'a dyn Fn(ImportNews),
    reported_percent: Option<u32>,
    remarks: Vec<Message>,
}

impl ImportWatcher for Reporter<'_> {
    fn progress(&mut self, share: f64, so_far: Imported) -> bool {
        let percent = (100.0 * share) as u32;
        if self.reported_percent.replace(percent) != Some(percent) {
            (self.report)(ImportNews::Progress(ImportProgress { percent, added: so_far.added }));
        }
        !(self.stop)()
    }

    fn remark(&mut self, remark: FileError) {
        self.remarks.extend((self.remarks.len() < MOST_REMARKS).then(|| remark.phrase()));
    }
}
