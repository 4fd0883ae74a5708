//! Work on the imported games. It has threads of its own, so that the user's own games never wait for it.

use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::{ArchiveTask, Exploration, ImportProgress, Reply};
use crate::board::ByColor;
use crate::format::save::Save;
use crate::game::Origin;
use crate::openings::candidates;
use crate::player::Seat;
use crate::storage::FileError;
use crate::store::{
    Catalogue, ImportWatcher, Imported, Matches, OwnRecord, Sorting, Store, StoreError, StoreFault, identify,
};
use crate::words::{Message, Phrase};

/// Of an import's remarks, so many are shown.
const MOST_REMARKS: usize = 100;

/// What has been read of the store already.
#[derive(Default)]
pub(super) struct Archive {
    catalogue: Catalogue,
    /// With the revision of the store that it is from.
    own: Option<(OwnRecord, u64)>,
}

struct Reporter<'a> {
    stop: &'a dyn Fn() -> bool,
    send: &'a dyn Fn(Reply),
    /// The last share that was sent, in hundredths.
    sent: Option<u32>,
    remarks: Vec<Message>,
}

impl ImportWatcher for Reporter<'_> {
    fn progress(&mut self, share: f64, so_far: Imported) -> bool {
        let percent = (100.0 * share) as u32;
        if self.sent.replace(percent) != Some(percent) {
            (self.send)(Reply::Importing(ImportProgress { percent, added: so_far.added }));
        }
        !(self.stop)()
    }

    fn remark(&mut self, remark: FileError, _: bool) {
        self.remarks.extend((self.remarks.len() < MOST_REMARKS).then(|| remark.phrase()));
    }
}

impl Archive {
    /// The store is opened anew each time, as its own thread may have had to replace it.
    pub fn run(
        &mut self,
        task: ArchiveTask,
        folder: &Path,
        stop: &dyn Fn() -> bool,
        send: &dyn Fn(Reply),
    ) -> Result<Reply, StoreError> {
        let now = || Timestamp::now().to_zoned_datetime(TimeZone::system());
        Ok(match task {
            ArchiveTask::Explore { position, filter, revision } => {
                let found = Store::open(folder).and_then(|store| {
                    if self.own.as_ref().is_none_or(|&(_, read_at)| read_at != revision) {
                        self.own = Some((store.own_record()?, revision));
                    }
                    store.find(&self.catalogue, &filter, Some(position))
                });
                let own = self.own.as_ref().map(|(own, _)| own.moves(position)).unwrap_or_default();
                let matches = found.map(|matches| self.keep(matches, Sorting::default()));
                Reply::Explored(Box::new(Exploration {
                    position,
                    candidates: candidates(position),
                    own,
                    matches,
                }))
            }
            ArchiveTask::List { filter, position, sorting, .. } => {
                match Store::open(folder).and_then(|store| store.find(&self.catalogue, &filter, position)) {
                    Ok(matches) => Reply::Matches(Box::new(self.keep(matches, sorting))),
                    Err(error) => Reply::NoList(error),
                }
            }
            ArchiveTask::Fetch(catalogue, game) => {
                let (store, games) = (Store::open(folder)?, [game]);
                let missing = || Err(StoreError { path: folder.to_owned(), fault: StoreFault::BadGame });
                let mut found = store.collected(&catalogue, &games).next().unwrap_or_else(missing)?;
                identify(
                    &mut found,
                    None,
                    Origin::Collection(catalogue.collection_of(game).name.clone()),
                    &now(),
                );
                // The user may have opened it before, and added to it.
                let kept = found.identity().and_then(|identity| store.game(identity.id).ok());
                let players = ByColor::from_fn(|_| Seat::Human.to_string());
                Reply::Game(Box::new(kept.unwrap_or(Save { game: found, players })))
            }
            ArchiveTask::Import { paths, mine } => {
                let mut reporter = Reporter { stop, send, sent: None, remarks: Vec::new() };
                let imported = Store::open(folder)?.import(&paths, Some(&mine), &now(), &mut reporter)?;
                Reply::Imported(imported, reporter.remarks)
            }
            ArchiveTask::Remove(id) => {
                Store::open(folder)?.remove_collection(id).map(|()| Reply::Finished)?
            }
            ArchiveTask::Settle => Reply::Finished,
        })
    }

    fn keep(&mut self, mut matches: Matches, sorting: Sorting) -> Matches {
        self.catalogue = matches.catalogue.clone();
        matches.sort(sorting);
        matches
    }
}
