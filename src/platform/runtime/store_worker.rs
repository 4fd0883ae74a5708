//! The worker that owns the store. Whatever goes wrong there is reported, and tried again with the next request.

use std::path::Path;

use bincode::{Decode, Encode};

use super::events::{EventSender, LastingError, catch_panic};
use super::queued_job::QueuedJob;
use super::services::Services;
use crate::app::{Engines, Event, JobError, Notice};
use crate::board::Position;
use crate::game::GameId;
use crate::player::RatedGame;
use crate::review::{Judgement, Rating, Reviewer};
use crate::tutor::ProgressRow;
use crate::words::message;

#[derive(Encode, Decode)]
pub(crate) enum StoreRequest {
    /// Moves the games of the inbox into the store, and tells the application what the store holds now.
    Refresh,
    SaveVerdict {
        judgement: Box<Judgement>,
        table: bool,
    },
    SaveScores(Position, Vec<Rating>),
    SaveProgress(Vec<ProgressRow>),
    /// Tells the application the stored state of a game, if there is one.
    FetchStoredGame(GameId),
}

pub(crate) struct StoreWorker {
    services: Services,
    /// Whether the first release's games have been looked for.
    has_read_recent: bool,
    /// The rated games and the progress as the application was last told them.
    rated_games: Vec<RatedGame>,
    progress: Option<Vec<ProgressRow>>,
    /// What is still to be written, the latest last.
    unsaved_progress: Vec<ProgressRow>,
    progress_error: LastingError,
    store_error: LastingError,
    events: EventSender,
}

impl StoreWorker {
    pub fn new(folder: &Path, events: EventSender) -> StoreWorker {
        StoreWorker {
            services: Services::new(folder, events.clone()),
            has_read_recent: false,
            rated_games: Vec::new(),
            progress: None,
            unsaved_progress: Vec::new(),
            progress_error: LastingError::default(),
            store_error: LastingError::default(),
            events,
        }
    }

    /// Requests pile up while another program holds the store, so each kind is served once for all.
    pub fn serve(&mut self, requests: Vec<StoreRequest>, jobs: Vec<QueuedJob>) {
        let (mut refreshes, mut verdicts, mut opened_games) = (false, Vec::new(), Vec::new());
        for request in requests {
            match request {
                StoreRequest::Refresh => refreshes = true,
                StoreRequest::SaveVerdict { judgement, table } => verdicts.push((judgement, table)),
                // A score that is not kept is only searched for again.
                StoreRequest::SaveScores(position, ratings) => {
                    let _ = self
                        .services
                        .store
                        .attempt(|store| store.keep_scores(&Reviewer::version(true), position, &ratings));
                }
                StoreRequest::SaveProgress(rows) => self.unsaved_progress.extend(rows),
                StoreRequest::FetchStoredGame(id) => opened_games.push(id),
            }
        }
        let written = catch_panic(|| {
            self.save_progress();
            if refreshes || !opened_games.is_empty() {
                self.refresh();
            }
            for &id in &opened_games {
                if let Ok(save) = self.services.store.attempt(|store| store.game(id)) {
                    self.events.send_event(Event::StoredGame(Box::new(save.game)));
                }
            }
            // A verdict that is not kept is only worked out again.
            let _ = verdicts.iter().try_for_each(|(judgement, table)| {
                self.services.store.attempt(|store| store.keep_verdict(&Reviewer::version(*table), judgement))
            });
        });
        if let Err(panic) = written {
            self.events.notify(Notice::error(panic));
        }
        for job in jobs {
            if (job.stop)() {
                self.events.send_event(Event::JobEnded(job.id, Err(JobError::Stopped)));
            } else {
                job.run(&mut self.services, &mut Engines::default(), &self.events);
            }
        }
    }

    fn save_progress(&mut self) {
        let rows = std::mem::take(&mut self.unsaved_progress);
        if rows.is_empty() {
            return;
        }
        let failure = self.services.store.attempt(|store| store.keep_progress(&rows)).err();
        if failure.is_some() {
            self.unsaved_progress = rows;
        }
        let failure = failure.map(|error| message!("progress-not-kept", error));
        self.progress_error.update(failure).into_iter().for_each(|event| self.events.send_event(event));
    }

    fn refresh(&mut self) {
        let needs_recent = !self.has_read_recent;
        let taken = self.services.store.attempt(|store| {
            let recent = if needs_recent { store.take_in_recent()? } else { Vec::new() };
            Ok(recent.into_iter().chain(store.take_in_inbox()?).collect::<Vec<_>>())
        });
        self.has_read_recent |= taken.is_ok();
        if let Ok([first, others @ ..]) = taken.as_deref() {
            self.events.notify(Notice::error(message!(
                "store-skipped",
                error = first,
                others = others.len()
            )));
        }
        if let Ok(games) = self.services.store.attempt(|store| store.rated_games())
            && games != self.rated_games
        {
            self.rated_games = games.clone();
            self.events.send_event(Event::RatedGamesRead(games));
        }
        // Learn waits for this, so it is told even if there is nothing to read.
        let progress = self.services.store.attempt(|store| store.progress()).unwrap_or_default();
        if self.progress.replace(progress.clone()).as_ref() != Some(&progress) {
            self.events.send_event(Event::ProgressRead(progress));
        }
        let has_games = self.services.store.attempt(|store| store.has_games());
        // The place stays on the rail, to say what is wrong.
        self.events.send_event(Event::StoreChanged { has_games: has_games != Ok(false) });
        let failure = taken.err().or(has_games.err()).map(|error| message!("store-unusable", error));
        self.store_error.update(failure).into_iter().for_each(|event| self.events.send_event(event));
    }
}
