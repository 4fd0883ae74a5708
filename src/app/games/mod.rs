//! Lists of games to choose from: those in the store, and those of a file that holds many.

mod summary;

use std::collections::VecDeque;
use std::sync::Arc;

pub(crate) use summary::{Column, Entry, Order, Results, Tally};

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::effect::Effect;
use super::open_game::OpenGame;
use super::opened_file::OpenedFile;
use super::task::{Query, Reply, Task};
use crate::board::Color;
use crate::format::save::Save;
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
    Sort(Order),
    Delete(GameId),
    /// Brings back the game that was deleted last.
    Restore,
    /// Says which side was the user's.
    Claim(GameId, Option<Color>),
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
        games: Vec<Entry>,
        total: usize,
        results: Results,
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
    pub order: Order,
    /// The search that `found` answers. It stays on the screen until a newer one is answered.
    answered: Option<Task>,
    choice: Option<Choice>,
    /// Changes that the store has yet to make, wherever the player goes meanwhile.
    chores: VecDeque<Query>,
    /// The games deleted since the window opened, the latest last.
    deleted: Vec<Save>,
}

/// Whether a stored game is opened to be played on. Any other is opened to be reviewed.
pub(crate) fn resumes(game: &Listed) -> bool {
    game.identity.origin == Origin::Played && !game.is_finished
}

impl Games {
    pub(super) fn list_file(&mut self, file: Arc<OpenedFile>) {
        self.file = Some(file);
        self.turn_to(Shelf::File);
    }

    fn turn_to(&mut self, shelf: Shelf) {
        (self.shelf, self.found) = (shelf, Found::NothingYet);
        (self.answered, self.choice) = (None, None);
        self.query.clear();
    }

    /// How many deleted games can be brought back.
    pub fn deleted(&self) -> usize {
        self.deleted.len()
    }

    pub(super) fn apply(&mut self, command: GamesCommand, cx: &mut Context) {
        self.choice = None;
        match command {
            GamesCommand::Shelf(shelf) if shelf == self.shelf || self.file.is_none() => {}
            GamesCommand::Shelf(shelf) => self.turn_to(shelf),
            GamesCommand::Search(query) => self.query = query,
            GamesCommand::Sort(order) => {
                self.order = order;
                if let Found::Stored { games, .. } = &mut self.found {
                    order.sort(games);
                }
            }
            GamesCommand::Delete(id) => self.chores.push_back(Query::Delete(id)),
            GamesCommand::Restore => cx.effects.extend(self.deleted.pop().map(Box::new).map(Effect::Keep)),
            GamesCommand::Claim(id, side) => self.chores.push_back(Query::Claim(id, side)),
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
                    .map(|Entry { game, .. }| Choice::Stored { id: game.identity.id, resumes: resumes(game) })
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
        let is_wanted = presence == Presence::Front && self.answered.as_ref() != Some(&task);
        self.chores.front().cloned().map(Task::Store).into_iter().chain(is_wanted.then_some(task)).collect()
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        if matches!(task, Task::Store(Query::Delete(_) | Query::Claim(..))) {
            if let Reply::Deleted(Some(save)) = reply {
                self.deleted.push(*save);
            }
            self.chores.pop_front();
            cx.shared.store_revision += 1;
            return;
        }
        let choice = self.choice.take();
        self.found = match (&task, reply) {
            (_, Reply::Game(save)) => {
                let open = OpenGame::from_store(*save, |notice| cx.notify(notice));
                let resumes = matches!(choice, Some(Choice::Stored { resumes: true, .. }));
                return cx.hand_over(if resumes { Handover::Play(open) } else { Handover::Review(open) });
            }
            (_, Reply::Listed { mut games, total }) => {
                self.order.sort(&mut games);
                Found::Stored { results: Results::of(&games), games, total }
            }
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
