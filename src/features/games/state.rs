//! Which games are listed, and the commands that search, open, delete and claim them.

use std::path::PathBuf;
use std::sync::Arc;

use super::entries::{Entry, Order, Results};
use super::jobs::{ClaimGame, DeleteGame, ExportGames, GameList, ListGames, SearchFile};
use crate::app::{
    Command, Context, Feature, FeatureCommand, JobResult, Jobs, Notice, OpenGame, OpenedFile, Page, Shared,
};
use crate::board::Color;
use crate::features::common::jobs::{FetchGame, show_notice_of};
use crate::features::links::{
    ListFile, MOST_TOURNAMENT_GAMES, PlayRequest, ReviewAll, ReviewRequest, open_from_file,
};
use crate::format::save::Save;
use crate::game::{GameDate, GameId, Origin};
use crate::library::{Listed, StoreError};
use crate::words::message;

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
    Export(PathBuf),
}

impl FeatureCommand for GamesCommand {}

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
    /// The query and the store's revision that `found` is for. It stays on the screen until a newer search is answered.
    answered: Option<(String, u64)>,
    choice: Option<Choice>,
    /// The games deleted since the window opened, the latest last.
    deleted: Vec<Save>,
}

/// Whether a stored game is opened to be played on. Any other is opened to be reviewed.
pub(crate) fn resumes(game: &Listed) -> bool {
    game.identity.origin == Origin::Played && !game.is_finished
}

impl Games {
    pub(super) fn list_file(&mut self, ListFile(file): ListFile, cx: &mut Context) {
        self.file = Some(file);
        self.turn_to(Shelf::File);
        cx.send(Command::Show(Page::GAMES));
    }

    fn turn_to(&mut self, shelf: Shelf) {
        (self.shelf, self.found) = (shelf, Found::NothingYet);
        (self.answered, self.choice) = (None, None);
        self.query.clear();
    }

    /// The request to review the games that are listed, if they are few enough. Of the user's own it takes
    /// those that a search has found, or else the event of the one that was added last.
    pub fn review_all(&self) -> Option<ReviewAll> {
        let fits = |count| (2..=MOST_TOURNAMENT_GAMES).contains(&count);
        match &self.found {
            Found::InFile(file, indices) if fits(indices.len()) => {
                Some(ReviewAll::InFile(file.clone(), indices.clone()))
            }
            Found::Stored { games, .. } if fits(games.len()) && !self.query.trim().is_empty() => {
                Some(ReviewAll::Stored(games.iter().map(|entry| entry.game.identity.id).collect()))
            }
            Found::Stored { games, .. } => self
                .review_event(&games.iter().max_by_key(|entry| entry.game.identity.added)?.game)
                .filter(|event| matches!(event, ReviewAll::Stored(ids) if fits(ids.len()))),
            _ => None,
        }
    }

    /// The request to review the listed games that were played at an event in the same year as this one.
    pub fn review_event(&self, of: &Listed) -> Option<ReviewAll> {
        let Found::Stored { games, .. } = &self.found else { return None };
        let event = |game: &Listed| {
            (game.info.event.trim().to_lowercase(), GameDate::of(&game.info.date).map(|date| date.year))
        };
        let same = games.iter().map(|entry| &entry.game).filter(|game| event(game) == event(of));
        (!event(of).0.is_empty()).then(|| {
            ReviewAll::Stored(same.take(MOST_TOURNAMENT_GAMES).map(|game| game.identity.id).collect())
        })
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
            GamesCommand::Delete(id) => delete(id, cx),
            GamesCommand::Restore => self.deleted.pop().into_iter().for_each(|save| cx.save_game(save)),
            GamesCommand::Claim(id, side) => {
                // An open game must know too, or it would be saved over the claim.
                if let Some(open) = cx.shared.games.with_id(id) {
                    open.game.conditions_mut().claimed_side = side;
                }
                cx.start(ClaimGame { id, side }, |_: &mut Games, _, _, cx| cx.shared.store_revision += 1);
            }
            GamesCommand::Export(path) => cx.start(ExportGames(path), show_notice_of::<Games, _>),
            GamesCommand::Choose(line) => self.choose(line, cx),
            GamesCommand::ChooseFirst if self.is_answered(cx.shared) => self.choose(0, cx),
            GamesCommand::ChooseFirst => self.choice = Some(Choice::FirstFound),
        }
    }

    fn is_answered(&self, shared: &Shared) -> bool {
        self.answered.as_ref().is_some_and(|(query, revision)| {
            *query == self.query && (self.shelf == Shelf::File || *revision == shared.store_revision)
        })
    }

    fn choose(&mut self, line: usize, cx: &mut Context) {
        match &self.found {
            Found::Stored { games, .. } => {
                self.choice = games
                    .get(line)
                    .map(|Entry { game, .. }| Choice::Stored { id: game.identity.id, resumes: resumes(game) })
            }
            Found::InFile(file, indices) => {
                indices.get(line).into_iter().for_each(|&index| open_from_file(file, index, cx))
            }
            Found::NothingYet | Found::Unavailable(_) => {}
        }
    }

    fn on_found(&mut self, found: Found, query: String, cx: &mut Context) {
        (self.found, self.answered) = (found, Some((query, cx.shared.store_revision)));
        if self.choice.take() == Some(Choice::FirstFound) {
            self.choose(0, cx);
        }
    }

    fn on_list(&mut self, job: ListGames, reply: JobResult<ListGames>, cx: &mut Context) {
        let found = match reply {
            Ok(Ok(GameList { mut games, total })) => {
                self.order.sort(&mut games);
                Found::Stored { results: Results::of(&games), games, total }
            }
            Ok(Err(cause)) => Found::Unavailable(cause),
            Err(_) => return self.choice = None,
        };
        self.on_found(found, job.query, cx);
    }

    fn on_file_search(&mut self, job: SearchFile, reply: JobResult<SearchFile>, cx: &mut Context) {
        let Ok(indices) = reply else { return self.choice = None };
        self.on_found(Found::InFile(job.file, indices), job.query, cx);
    }

    fn on_game(&mut self, _: FetchGame, reply: JobResult<FetchGame>, cx: &mut Context) {
        let resumes = matches!(self.choice.take(), Some(Choice::Stored { resumes: true, .. }));
        let Ok(save) = reply else { return };
        let open = Box::new(OpenGame::from_store(save, |notice| cx.notify(notice)));
        if resumes { cx.send(PlayRequest::PlayOn(open)) } else { cx.send(ReviewRequest::Open(open)) }
    }

    fn on_deleted(&mut self, _: DeleteGame, reply: JobResult<DeleteGame>, cx: &mut Context) {
        self.deleted.extend(reply.ok().flatten());
        cx.shared.store_revision += 1;
    }
}

/// The game is taken off every board too, or it would be saved again.
fn delete(id: GameId, cx: &mut Context) {
    let in_play = cx.shared.games.in_play();
    if in_play.id() == Some(id) {
        if in_play.is_committed() {
            return cx.notify(Notice::info(message!("games-still-rated")));
        }
        cx.send(PlayRequest::Clear);
    }
    cx.close_game(id);
    cx.start(DeleteGame(id), Games::on_deleted);
}

impl Feature for Games {
    fn leave(&mut self) {
        self.choice = None;
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        let query = self.query.clone();
        match (self.choice, self.file.clone().filter(|_| self.shelf == Shelf::File)) {
            (Some(Choice::Stored { id, .. }), _) => jobs.want(FetchGame(id), Games::on_game),
            _ if shared.page() != Page::GAMES || self.is_answered(shared) => {}
            (_, Some(file)) => jobs.want(SearchFile { file, query }, Games::on_file_search),
            (_, None) => {
                jobs.want(ListGames { query, store_revision: shared.store_revision }, Games::on_list)
            }
        }
    }

    fn is_loading(&self, _: &Shared) -> bool {
        self.choice.is_some()
    }
}
