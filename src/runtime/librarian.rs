//! The thread that owns the store. Whatever goes wrong there is reported, and tried again with the next request.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use super::mail::{Mailer, Trouble, guarded};
use crate::app::{Entry, Event, JobId, Notice, Query, Reply};
use crate::player::RatedGame;
use crate::review::{Judgement, Reviewer};
use crate::store::{OwnGame, Store, StoreError, StoreFault};
use crate::tutor::ProgressRow;
use crate::words::message;

pub(super) enum Request {
    /// Takes in the inbox, and says whether there are games.
    Refresh,
    KeepVerdict {
        judgement: Box<Judgement>,
        table: bool,
    },
    KeepProgress(Vec<ProgressRow>),
    Query(JobId, Query),
}

struct Librarian {
    folder: PathBuf,
    store: Option<Store>,
    /// Whether the first release's games have been looked for.
    has_taken_in_recent: bool,
    /// As they were last told.
    rated_games: Vec<RatedGame>,
    progress: Option<Vec<ProgressRow>>,
    /// What is still to be written, the latest last.
    unkept_progress: Vec<ProgressRow>,
    progress_trouble: Trouble,
    trouble: Trouble,
    mailer: Mailer,
}

pub(super) fn spawn(folder: &Path, mailer: Mailer) -> io::Result<(mpsc::Sender<Request>, JoinHandle<()>)> {
    let mut librarian = Librarian {
        folder: folder.to_owned(),
        store: None,
        has_taken_in_recent: false,
        rated_games: Vec::new(),
        progress: None,
        unkept_progress: Vec::new(),
        progress_trouble: Trouble::default(),
        trouble: Trouble::default(),
        mailer,
    };
    let (sender, queue) = mpsc::channel();
    let thread = thread::Builder::new().name("Store".to_owned()).spawn(move || {
        while let Ok(first) = queue.recv() {
            librarian.serve([first].into_iter().chain(queue.try_iter()).collect());
        }
    })?;
    Ok((sender, thread))
}

impl Librarian {
    /// Requests pile up while another program holds the store, so each kind is served once for all.
    fn serve(&mut self, requests: Vec<Request>) {
        let (mut refreshes, mut verdicts, mut latest_query) = (false, Vec::new(), None);
        for request in requests {
            match request {
                Request::Refresh => refreshes = true,
                Request::KeepVerdict { judgement, table } => verdicts.push((judgement, table)),
                Request::KeepProgress(rows) => self.unkept_progress.extend(rows),
                Request::Query(id, query) => latest_query = Some((id, query)),
            }
        }
        let written = guarded(|| {
            self.keep_progress();
            if refreshes {
                self.refresh();
            }
            // A verdict that is not kept is only worked out again.
            let _ = verdicts.iter().try_for_each(|(judgement, table)| {
                self.attempt(|store| store.keep_verdict(&Reviewer::version(*table), judgement))
            });
        });
        if let Err(panic) = written {
            self.mailer.notify(Notice::error(panic));
        }
        if let Some((id, query)) = latest_query {
            let reply = guarded(|| self.answer(query)).unwrap_or_else(Reply::Failed);
            self.mailer.tell(Event::Reply(id, reply));
        }
    }

    fn keep_progress(&mut self) {
        let rows = std::mem::take(&mut self.unkept_progress);
        if rows.is_empty() {
            return;
        }
        let failure = self.attempt(|store| store.keep_progress(&rows)).err();
        if failure.is_some() {
            self.unkept_progress = rows;
        }
        let failure = failure.map(|error| message!("progress-not-kept", error));
        self.progress_trouble.update(failure).into_iter().for_each(|event| self.mailer.tell(event));
    }

    fn refresh(&mut self) {
        let needs_recent = !self.has_taken_in_recent;
        let taken = self.attempt(|store| {
            let recent = if needs_recent { store.take_in_recent()? } else { Vec::new() };
            Ok(recent.into_iter().chain(store.take_in_inbox()?).collect::<Vec<_>>())
        });
        self.has_taken_in_recent |= taken.is_ok();
        if let Ok([first, others @ ..]) = taken.as_deref() {
            self.mailer.notify(Notice::error(message!(
                "store-skipped",
                error = first,
                others = others.len()
            )));
        }
        if let Ok(games) = self.attempt(|store| store.rated_games())
            && games != self.rated_games
        {
            self.rated_games = games.clone();
            self.mailer.tell(Event::RatedGames(games));
        }
        // Learn waits for this, so it is told even if there is nothing to read.
        let progress = self.attempt(|store| store.progress()).unwrap_or_default();
        if self.progress.replace(progress.clone()).as_ref() != Some(&progress) {
            self.mailer.tell(Event::Progress(progress));
        }
        let has_games = self.attempt(|store| store.has_games());
        // The place stays on the rail, to say what is wrong.
        self.mailer.tell(Event::StoreChanged { has_games: has_games != Ok(false) });
        let failure = taken.err().or(has_games.err()).map(|error| message!("store-unusable", error));
        self.trouble.update(failure).into_iter().for_each(|event| self.mailer.tell(event));
    }

    fn answer(&mut self, query: Query) -> Reply {
        match query {
            Query::List { query, .. } => match self.attempt(|store| store.list()) {
                Ok(games) => Reply::Listed { total: games.len(), games: Entry::find(games, &query) },
                Err(error) => Reply::NoList(error),
            },
            Query::Game(id) => match self.attempt(|store| store.game(id)) {
                Ok(save) => Reply::Game(Box::new(save)),
                Err(error) => Reply::Failed(error.into()),
            },
            Query::Delete(id) => match self.attempt(|store| store.delete(id)) {
                Ok(save) => Reply::Deleted(save.map(Box::new)),
                Err(error) => Reply::Failed(error.into()),
            },
            Query::Claim(id, side) => match self.attempt(|store| store.claim(id, side)) {
                Ok(()) => Reply::Finished,
                Err(error) => Reply::Failed(error.into()),
            },
            Query::OwnGames { most, table, .. } => {
                let found = self.attempt(|store| {
                    let games = store.own_games(most)?;
                    let moves: Vec<_> = games.iter().flat_map(OwnGame::placements).collect();
                    Ok(Reply::OwnGames(games, store.verdicts(&Reviewer::version(table), &moves)?))
                });
                found.unwrap_or_else(Reply::NoList)
            }
            Query::Verdicts { moves, table } => {
                let engine = Reviewer::version(table);
                Reply::Verdicts(self.attempt(|store| store.verdicts(&engine, &moves)).unwrap_or_default())
            }
        }
    }

    /// Does something with the store, and once more with a new one if it turns out to be damaged.
    fn attempt<T>(&mut self, work: impl Fn(&mut Store) -> Result<T, StoreError>) -> Result<T, StoreError> {
        let outcome = self.with_store(&work);
        if !outcome.as_ref().is_err_and(|error| error.fault == StoreFault::Damaged) {
            return outcome;
        }
        self.store = None;
        if let Some(aside) = Store::replace_damaged(&self.folder)? {
            self.mailer.notify(Notice::error(message!("store-replaced", aside = aside.as_path())));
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
            self.mailer.notify(Notice::error(message!("store-put-back", folder = self.folder.as_path())));
        }
        let outcome = work(store);
        self.store.take_if(|store| store.is_read_only());
        outcome
    }
}
