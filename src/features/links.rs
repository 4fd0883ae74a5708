//! How one feature leads to another: the pages that are linked to, and the requests that may come from anywhere.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::{
    App, Command, Context, FeatureCommand, Go, OpenGame, OpenedFile, Opening, Page, PageKind, Place, Shared,
    Terms,
};
use crate::board::{ByColor, Color, Position, Square};
use crate::format::Transcription;
use crate::format::save::Save;
use crate::game::GameId;
use crate::library::{Catalogue, GameRef};
use crate::openings::OwnLine;
use crate::picture::Picture;
use crate::player::Seat;
use crate::tutor::Programme;
use crate::ui::scene::Action;

impl Place {
    pub const PLAY: Place = Place("play");
    pub const LEARN: Place = Place("learn");
    pub const GAMES: Place = Place("games");
    pub const ANALYSE: Place = Place("analyse");
}

impl Page {
    pub const PLAY: Page = Page { name: "play", place: Place::PLAY, kind: PageKind::Game };
    pub const SET_UP: Page = Page { name: "set-up", place: Place::PLAY, kind: PageKind::Position };
    pub const LEARN: Page = Page { name: "learn", place: Place::LEARN, kind: PageKind::NoBoard };
    pub const EXERCISE: Page = Page { name: "exercise", place: Place::LEARN, kind: PageKind::Position };
    pub const TRAINER: Page = Page { name: "trainer", place: Place::LEARN, kind: PageKind::Position };
    pub const SHEET: Page = Page { name: "sheet", place: Place::LEARN, kind: PageKind::NoBoard };
    pub const GAMES: Page = Page { name: "games", place: Place::GAMES, kind: PageKind::NoBoard };
    pub const HABITS: Page = Page { name: "habits", place: Place::GAMES, kind: PageKind::NoBoard };
    pub const COLLECTIONS: Page = Page { name: "collections", place: Place::GAMES, kind: PageKind::NoBoard };
    pub const ENTRY: Page = Page { name: "entry", place: Place::GAMES, kind: PageKind::Position };
    pub const TOURNAMENT: Page = Page { name: "tournament", place: Place::GAMES, kind: PageKind::NoBoard };
    pub const REVIEW: Page = Page { name: "review", place: Place::ANALYSE, kind: PageKind::Game };
    pub const OPENINGS: Page = Page { name: "openings", place: Place::ANALYSE, kind: PageKind::Game };
    pub const LAB: Page = Page { name: "lab", place: Place::ANALYSE, kind: PageKind::OverGame };
    pub const TREE: Page = Page { name: "tree", place: Place::ANALYSE, kind: PageKind::Position };
}

#[derive(Clone, Debug)]
pub(crate) enum PlayRequest {
    Start {
        terms: Terms,
        coach: bool,
    },
    /// Starts a practice game with no clock.
    Practise(ByColor<Seat>, Opening),
    /// Starts a game on the last terms, between the players of the game in play if that was played here.
    Rematch,
    /// Puts a game on the board. While a rated game is under way, Review gets it instead.
    Open(Box<OpenGame>),
    /// Has a game go on from its cursor.
    PlayOn(Box<OpenGame>),
    /// Leaves an untouched board, ready for a game on the last terms.
    Clear,
    /// Abandons a rated game without asking, because the command line has named players or a file.
    Abandon,
}

/// Sets up a position for a game between these players, beginning with the position on the board.
#[derive(Clone, Debug)]
pub(crate) struct SetUpRequest(pub ByColor<Seat>);

/// Begins something in Learn, or goes on with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Study(pub Programme);

/// The moves of a line are given as if the game began with f5.
#[derive(Clone, Debug)]
pub(crate) enum TrainerRequest {
    Keep(OwnLine),
    /// Adds lines that begin with these moves.
    Suggest(Color, Vec<Square>),
    /// Plays on from these moves, against the replies that people choose.
    Spar(Color, Vec<Square>),
    PractiseDue,
}

/// Lists the games of a file that holds many.
#[derive(Clone, Debug)]
pub(crate) struct ListFile(pub Arc<OpenedFile>);

#[derive(Clone, Debug)]
pub(crate) enum CollectionsRequest {
    Import(Vec<PathBuf>),
    /// Lists the games that reach a position.
    ListReaching(Position),
}

#[derive(Clone, Debug)]
pub(crate) enum EntryRequest {
    /// Opens a record that is not legal, with the repairs that it may need.
    Repair(Box<Transcription>),
    /// Has the moves of a game that was entered before corrected.
    Correct(Box<OpenGame>),
}

/// A review of more games than this would take the better part of an hour.
pub(crate) const MOST_TOURNAMENT_GAMES: usize = 500;

/// Reviews all these games, and lists them in the order of their rounds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReviewAll {
    /// These are indices of the file's games.
    InFile(Arc<OpenedFile>, Vec<usize>),
    Stored(Vec<GameId>),
    Imported(Catalogue, Vec<GameRef>),
}

#[derive(Clone, Debug)]
pub(crate) enum ReviewRequest {
    Open(Box<OpenGame>),
    /// Reviews the game on the board, and takes a step there.
    Go(Go),
}

#[derive(Clone, Debug)]
pub(crate) enum ExplorerRequest {
    /// Shows the line of a game.
    Open(Box<OpenGame>),
    /// Shows the position after these moves from the usual start.
    ShowLine(Vec<Square>),
}

#[derive(Clone, Debug)]
pub(crate) enum FileRequest {
    /// Opens a file's only game, lists its many games, or imports a folder.
    Open(PathBuf),
    /// Does the same with a file that has been read already.
    Show(Arc<OpenedFile>),
    Paste(String),
    Save(PathBuf, Box<Save>),
    SavePicture(PathBuf, Box<Picture>),
    /// Writes a page or a diagram, to a file that must have this extension.
    SaveText(PathBuf, &'static str, String),
}

impl FeatureCommand for PlayRequest {}
impl FeatureCommand for SetUpRequest {}
impl FeatureCommand for Study {}
impl FeatureCommand for TrainerRequest {}
impl FeatureCommand for ListFile {}
impl FeatureCommand for CollectionsRequest {}
impl FeatureCommand for EntryRequest {}
impl FeatureCommand for ReviewAll {}
impl FeatureCommand for ReviewRequest {}
impl FeatureCommand for ExplorerRequest {}
impl FeatureCommand for FileRequest {}

/// Opens a game of a file. A record with a slip of the pen goes to the page that offers repairs.
pub(crate) fn open_from_file(file: &OpenedFile, index: usize, cx: &mut Context) {
    let now = cx.now;
    if let Some(written) = file.document.slips(index) {
        cx.send(EntryRequest::Repair(Box::new(written)));
    } else if let Some(open) = file.open(index, &now.wall, |notice| cx.notify(notice)) {
        cx.send(open_on_game_page(open, cx.shared));
    }
}

/// Opens a game on the page that has the current game.
fn open_on_game_page(open: OpenGame, shared: &Shared) -> Command {
    match shared.navigation.game_page() {
        Page::REVIEW => ReviewRequest::Open(Box::new(open)).into(),
        Page::OPENINGS => ExplorerRequest::Open(Box::new(open)).into(),
        _ => PlayRequest::Open(Box::new(open)).into(),
    }
}

/// What the key of a page in Analyse does: it takes the game on the board there, or leads from there back to Play.
/// It does nothing on a board that shows no game, such as a puzzle's.
pub(crate) fn toggle_page(page: Page, app: &App) -> Option<Action> {
    let command = Command::Show(if app.page() == page { Page::PLAY } else { page });
    app.page().shows_game().then(|| command.into())
}
