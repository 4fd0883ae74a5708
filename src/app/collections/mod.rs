//! The imported games as a list, and importing and removing them.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::archive::{self, ArchiveTask, ImportProgress};
use super::notice::Notice;
use super::task::{Reply, Task};
use crate::board::Position;
use crate::store::{CollectionId, Matches, Sorting, StoreError};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CollectionsCommand {
    Import(Vec<PathBuf>),
    /// The user's name in the games of the next import.
    Name(String),
    StopImport,
    Remove(CollectionId),
    /// Only the games that reach this position.
    Reaching(Option<Position>),
    Sort(Sorting),
    /// A line of the list as it is shown.
    Choose(usize),
    DismissRemarks,
}

#[derive(Default)]
pub(crate) struct Collections {
    pub name: String,
    pub position: Option<Position>,
    pub sorting: Sorting,
    /// It stays on the screen until a newer search is answered.
    pub found: Option<Result<Matches, StoreError>>,
    /// What the last import did not take.
    pub remarks: Vec<Message>,
    answered: Option<Task>,
    choice: Option<ArchiveTask>,
    /// Changes to the store, which go on wherever the player goes meanwhile.
    chores: VecDeque<ArchiveTask>,
    progress: ImportProgress,
}

impl Collections {
    pub(super) fn apply(&mut self, command: CollectionsCommand, cx: &mut Context) {
        self.choice = None;
        match command {
            CollectionsCommand::Import(paths) => {
                self.remarks.clear();
                self.chores.push_back(ArchiveTask::Import { paths, mine: self.name.clone() });
            }
            CollectionsCommand::Name(name) => self.name = name,
            CollectionsCommand::StopImport => self.stop_import(cx),
            CollectionsCommand::Remove(id) => {
                cx.shared.filter.collection.take_if(|chosen| *chosen == id);
                self.chores.push_back(ArchiveTask::Remove(id));
            }
            CollectionsCommand::Reaching(position) => self.position = position,
            CollectionsCommand::Sort(sorting) => self.sorting = sorting,
            CollectionsCommand::Choose(line) => {
                let found = self.found.as_ref().and_then(|found| found.as_ref().ok());
                self.choice =
                    found.and_then(|it| Some(ArchiveTask::Fetch(it.catalogue.clone(), *it.games.get(line)?)));
            }
            CollectionsCommand::DismissRemarks => self.remarks.clear(),
        }
    }

    fn stop_import(&mut self, cx: &mut Context) {
        if self.import().is_some() {
            self.chores.retain(|chore| !matches!(chore, ArchiveTask::Import { .. }));
            self.chores.push_front(ArchiveTask::Settle);
            cx.notify(Notice::info(message!("import-stopped")));
        }
    }

    /// How far the import has got, while there is one.
    pub fn import(&self) -> Option<ImportProgress> {
        matches!(self.chores.front(), Some(ArchiveTask::Import { .. })).then_some(self.progress)
    }

    pub(super) fn is_fetching(&self) -> bool {
        self.choice.is_some()
    }
}

impl Activity for Collections {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Cancel if self.import().is_some() => self.stop_import(cx),
            Input::Cancel => cx.hand_over(Handover::Back),
            _ => {}
        }
    }

    fn leave(&mut self) {
        self.choice = None;
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        let (filter, revision) = (shared.filter.filter(), shared.store_revision);
        let list = ArchiveTask::List { filter, position: self.position, sorting: self.sorting, revision };
        let task = Task::Archive(self.choice.clone().unwrap_or(list));
        let is_wanted = presence == Presence::Front && self.answered.as_ref() != Some(&task);
        self.chores.front().cloned().map(Task::Archive).into_iter().chain(is_wanted.then_some(task)).collect()
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        match (&task, reply) {
            (_, Reply::Importing(progress)) => self.progress = progress,
            (Task::Archive(chore), reply) if chore.writes() => {
                if let (ArchiveTask::Import { mine, .. }, Reply::Imported(imported, remarks)) = (chore, reply)
                {
                    let is_nobody = imported.mine == 0 && !mine.trim().is_empty();
                    let message =
                        imported.phrase().then(is_nobody.then(|| message!("import-nobody", name = mine)));
                    cx.notify(Notice { message, is_error: imported.refused > 0 || is_nobody });
                    cx.shared.store_has_games |= imported.added > 0;
                    self.remarks.extend(remarks);
                }
                self.chores.pop_front();
                self.progress = ImportProgress::default();
                cx.shared.store_revision += 1;
            }
            (_, Reply::Game(save)) => archive::review(*save, self.position, cx),
            (_, Reply::Matches(matches)) => (self.found, self.answered) = (Some(Ok(*matches)), Some(task)),
            (_, Reply::NoList(cause)) => (self.found, self.answered) = (Some(Err(cause)), Some(task)),
            _ => self.choice = None,
        }
    }
}
