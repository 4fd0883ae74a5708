//! Which imported games are listed, and the commands that import and remove them.

use super::jobs::{FindGames, ImportGames, ImportNews, ImportProgress, RemoveCollection};
use crate::app::{
    Command, Context, Feature, FeatureCommand, Input, JobError, JobResult, Jobs, Notice, Page, Shared,
};
use crate::board::Position;
use crate::features::common::imported_game::FetchImportedGame;
use crate::features::links::CollectionsRequest;
use crate::library::{CollectionId, Filter, Matches, Sorting, StoreError};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CollectionsCommand {
    /// The user's name in the games of the next import.
    Name(String),
    StopImport,
    Remove(CollectionId),
    /// Lists only the games that reach this position.
    Reaching(Option<Position>),
    Sort(Sorting),
    /// A line of the list as it is shown.
    Choose(usize),
    DismissRemarks,
}

impl FeatureCommand for CollectionsCommand {}

#[derive(Default)]
pub(crate) struct Collections {
    pub name: String,
    pub position: Option<Position>,
    pub sorting: Sorting,
    /// It stays on the screen until a newer search is answered.
    pub found: Option<Result<Matches, StoreError>>,
    /// What the last import did not take.
    pub remarks: Vec<Message>,
    /// The job that has found those games.
    answered: Option<FindGames>,
    choice: Option<FetchImportedGame>,
    /// How many imports are running or waiting.
    imports: usize,
    progress: ImportProgress,
}

impl Collections {
    pub(super) fn request(&mut self, request: CollectionsRequest, cx: &mut Context) {
        match request {
            CollectionsRequest::Import(paths) => {
                self.remarks.clear();
                self.imports += 1;
                cx.start(ImportGames { paths, own_name: self.name.clone() }, Collections::on_import);
            }
            CollectionsRequest::ListReaching(position) => self.position = Some(position),
        }
        cx.send(Command::Show(Page::COLLECTIONS));
    }

    pub(super) fn apply(&mut self, command: CollectionsCommand, cx: &mut Context) {
        self.choice = None;
        match command {
            CollectionsCommand::Name(name) => self.name = name,
            CollectionsCommand::StopImport => self.stop_import(cx),
            CollectionsCommand::Remove(id) => {
                cx.shared.filter.collection.take_if(|chosen| *chosen == id);
                cx.start(RemoveCollection(id), |_: &mut Collections, _, _, cx| cx.shared.store_revision += 1);
            }
            CollectionsCommand::Reaching(position) => self.position = position,
            CollectionsCommand::Sort(sorting) => self.sorting = sorting,
            CollectionsCommand::Choose(row) => {
                self.choice =
                    self.matches().and_then(|matches| FetchImportedGame::of_row(matches, row, self.position))
            }
            CollectionsCommand::DismissRemarks => self.remarks.clear(),
        }
    }

    /// The games that reach a position are those that the explorer counts there.
    pub fn filter(&self, shared: &Shared) -> Filter {
        if self.position.is_some() { shared.filter.for_statistics() } else { shared.filter.for_list() }
    }

    pub fn matches(&self) -> Option<&Matches> {
        self.found.as_ref()?.as_ref().ok()
    }

    fn stop_import(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.imports) > 0 {
            cx.stop::<ImportGames>();
            cx.notify(Notice::info(message!("import-stopped")));
        }
    }

    /// How far the import has got, while there is one.
    pub fn import(&self) -> Option<ImportProgress> {
        (self.imports > 0).then_some(self.progress)
    }

    fn on_import(
        &mut self,
        ImportGames { own_name: name, .. }: ImportGames,
        reply: JobResult<ImportGames>,
        cx: &mut Context,
    ) {
        // An import that was stopped is no longer counted.
        let is_counted = !matches!(reply, Err(JobError::Stopped));
        match reply {
            Ok(ImportNews::Progress(progress)) => return self.progress = progress,
            Ok(ImportNews::Done { imported, remarks }) => {
                let is_nobody = imported.mine == 0 && !name.trim().is_empty();
                let message = imported.phrase().then(is_nobody.then(|| message!("import-nobody", name)));
                cx.notify(Notice { message, is_error: imported.refused > 0 || is_nobody });
                cx.shared.store_has_games |= imported.added + imported.duplicates > 0;
                self.remarks.extend(remarks);
            }
            Err(_) => {}
        }
        (self.imports, self.progress) =
            (self.imports.saturating_sub(is_counted.into()), ImportProgress::default());
        cx.shared.store_revision += 1;
    }

    fn on_matches(&mut self, job: FindGames, reply: JobResult<FindGames>, _: &mut Context) {
        if let Ok(found) = reply {
            (self.found, self.answered) = (Some(found), Some(job));
        }
    }

    fn on_game(&mut self, job: FetchImportedGame, reply: JobResult<FetchImportedGame>, cx: &mut Context) {
        self.choice = None;
        reply.into_iter().for_each(|save| job.open_in_review(save, cx));
    }
}

impl Feature for Collections {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Cancel {
            if self.imports > 0 { self.stop_import(cx) } else { cx.send(Command::Back) }
        }
    }

    fn leave(&mut self) {
        self.choice = None;
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        let (filter, store_revision) = (self.filter(shared), shared.store_revision);
        let search = FindGames { filter, position: self.position, sorting: self.sorting, store_revision };
        if let Some(choice) = &self.choice {
            jobs.want(choice.clone(), Collections::on_game);
        } else if shared.page() == Page::COLLECTIONS && self.answered.as_ref() != Some(&search) {
            jobs.want(search, Collections::on_matches);
        }
    }

    fn is_loading(&self, _: &Shared) -> bool {
        self.choice.is_some()
    }
}
