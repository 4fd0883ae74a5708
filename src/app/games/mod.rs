//! Lists of games to choose from: those in the store, and those of a file that holds many.

use std::sync::Arc;

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::open_game::OpenGame;
use super::opened_file::OpenedFile;
use super::task::{Query, Reply, Task};
use crate::game::{GameId, Origin};
use crate::store::{Listed, StoreError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GamesCommand {
    Shelf(Shelf),
    Search(String),
    /// A line of the list as it is shown.
    Choose(usize),
    /// The first line for what has been typed, once that is known.
    ChooseFirst,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelf {
    #[default]
    Stored,
    File,
}

#[derive(Default)]
pub(crate) enum Found {
    #[default]
    NothingYet,
    Stored {
        games: Vec<Listed>,
        total: usize,
    },
    /// Indices of the file's games.
    InFile(Arc<OpenedFile>, Vec<usize>),
    Unavailable(StoreError),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    FirstFound,
    /// It is being fetched from the store.
    Stored {
        id: GameId,
        resumes: bool,
    },
}

#[derive(Default)]
pub(crate) struct Games {
    pub shelf: Shelf,
    pub query: String,
    pub file: Option<Arc<OpenedFile>>,
    pub found: Found,
    /// The search that `found` answers. It stays on the screen until a newer one is answered.
    answered: Option<Task>,
    choice: Option<Choice>,
}

/// Whether a stored game is opened to be played on. Any other is opened to be reviewed.
pub(crate) fn resumes(game: &Listed) -> bool {
    game.identity.origin == Origin::Played && !game.is_finished
}

impl Games {
    pub(super) fn list_file(&mut self, file: Arc<OpenedFile>) {
        *self = Games { shelf: Shelf::File, file: Some(file), ..Games::default() };
    }

    pub(super) fn apply(&mut self, command: GamesCommand, cx: &mut Context) {
        self.choice = None;
        match command {
            GamesCommand::Shelf(shelf) if shelf == self.shelf || self.file.is_none() => {}
            GamesCommand::Shelf(shelf) => *self = Games { shelf, file: self.file.take(), ..Games::default() },
            GamesCommand::Search(query) => self.query = query,
            GamesCommand::Choose(line) => self.choose(line, cx),
            GamesCommand::ChooseFirst if self.answered == Some(self.search(cx.shared)) => self.choose(0, cx),
            GamesCommand::ChooseFirst => self.choice = Some(Choice::FirstFound),
        }
    }

    fn search(&self, shared: &Shared) -> Task {
        let query = self.query.clone();
        match (self.shelf, self.file.clone()) {
            (Shelf::File, Some(file)) => Task::Filter { file, query },
            _ => Task::Store(Query::List { query, revision: shared.store_revision }),
        }
    }

    fn choose(&mut self, line: usize, cx: &mut Context) {
        match &self.found {
            Found::Stored { games, .. } => {
                self.choice = games
                    .get(line)
                    .map(|game| Choice::Stored { id: game.identity.id, resumes: resumes(game) })
            }
            Found::InFile(file, indices) => {
                let open = |&index| file.open(index, &cx.now.wall, |notice| cx.notices.add(notice));
                cx.handover = indices.get(line).and_then(open).map(Handover::Open);
            }
            Found::NothingYet | Found::Unavailable(_) => {}
        }
    }

    /// Whether a game has been chosen, and is about to be on a board.
    pub(super) fn is_fetching(&self) -> bool {
        self.choice.is_some()
    }
}

impl Activity for Games {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Cancel {
            cx.hand_over(Handover::Back);
        }
    }

    fn leave(&mut self) {
        self.choice = None;
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        let task = match self.choice {
            Some(Choice::Stored { id, .. }) => Task::Store(Query::Game(id)),
            _ => self.search(shared),
        };
        if presence == Presence::Front && self.answered.as_ref() != Some(&task) {
            vec![task]
        } else {
            Vec::new()
        }
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        let choice = self.choice.take();
        self.found = match (&task, reply) {
            (_, Reply::Game(save)) => {
                let open = OpenGame::from_store(*save, |notice| cx.notify(notice));
                let resumes = matches!(choice, Some(Choice::Stored { resumes: true, .. }));
                return cx.hand_over(if resumes { Handover::Play(open) } else { Handover::Review(open) });
            }
            (_, Reply::Listed { games, total }) => Found::Stored { games, total },
            (_, Reply::NoList(cause)) => Found::Unavailable(cause),
            (Task::Filter { file, .. }, Reply::Filtered(indices)) => Found::InFile(Arc::clone(file), indices),
            _ => return,
        };
        self.answered = Some(task);
        if choice == Some(Choice::FirstFound) {
            self.choose(0, cx);
        }
    }
}
