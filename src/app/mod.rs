//! The application as a state machine: commands go in, effects come out, and views say what to draw.
//! It has no window, thread, file or clock.

mod command;
mod editor;
mod jobs;
mod lab;
mod library;
mod move_list;
mod navigation;
mod play;
mod reviewing;
mod settings;
#[cfg(test)]
mod tests;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use command::{Command, Effect, Notice, Opening, Tab};
pub(crate) use editor::{Edit, Editor};
pub(crate) use jobs::{JobId, Lane, Reply, Task};
pub(crate) use lab::{Lab, LabCommand, TrialState};
pub(crate) use library::Library;
pub(crate) use move_list::{ListItem, ListRow, move_list};
pub(crate) use navigation::Go;
pub(crate) use reviewing::{Attempt, Retry, ReviewCommand};
pub(crate) use settings::Settings;
pub(crate) use view::{BoardView, seat_name};

use crate::board::{ByColor, Position, Square};
use crate::format::Document;
use crate::game::{Game, NodeId};
use crate::player::{Level, Seat};
use crate::review::Verdicts;
use crate::search::Analysis;
use jobs::Jobs;
use play::Hint;
use reviewing::Demonstration;

/// What the command line asks of the window.
pub(crate) struct Launch {
    pub file: Option<(PathBuf, Document)>,
    pub seats: ByColor<Option<Seat>>,
    pub seed: u64,
}

pub(crate) struct App {
    game: Game,
    /// The end of the game proper. Other lines are its variations.
    main: NodeId,
    /// Counts the games that have been open, since node numbers mean nothing from one to the next.
    serial: u64,
    seed: u64,
    seats: ByColor<Seat>,
    settings: Settings,
    tab: Tab,
    /// The computer waits, because the player is looking through the game.
    paused: bool,
    hint: Option<Hint>,
    /// A human's move that the coach is to check before the game goes on.
    coached: Option<NodeId>,
    verdicts: Verdicts,
    /// The scores of all moves in a position, and whether they are final.
    survey: Option<(Position, Box<Analysis>, bool)>,
    /// An analysis has failed, and is not tried again until the player does something.
    analysis_failed: bool,
    demonstration: Option<Demonstration>,
    retry: Option<Retry>,
    editor: Option<Editor>,
    lab: Lab,
    library: Option<Arc<Library>>,
    notice: Option<Notice>,
    jobs: Jobs,
    effects: Vec<Effect>,
}

impl App {
    /// A new game of a human against `easy`.
    pub fn new(settings: Settings, seed: u64) -> App {
        App {
            game: Game::default(),
            main: NodeId::ROOT,
            serial: 0,
            seed,
            seats: App::default_seats(),
            settings,
            tab: Tab::Play,
            paused: false,
            hint: None,
            coached: None,
            verdicts: Verdicts::default(),
            survey: None,
            analysis_failed: false,
            demonstration: None,
            retry: None,
            editor: None,
            lab: Lab::default(),
            library: None,
            notice: None,
            jobs: Jobs::default(),
            effects: Vec::new(),
        }
    }

    pub fn default_seats() -> ByColor<Seat> {
        ByColor { black: Seat::Human, white: Level::Easy.into() }
    }

    /// The only way that the state changes.
    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        let before = (self.revision(), self.game.cursor(), self.game.end(), self.seats.clone());
        if !matches!(command, Command::Reply(..) | Command::Tick | Command::Notify(_)) {
            self.analysis_failed = false;
            self.notice.take_if(|notice| !notice.is_error);
        }
        self.dispatch(command);

        let position = self.game.position();
        self.hint.take_if(|hint| hint.position != position || self.tab == Tab::Review);
        self.coached.take_if(|node| *node != self.game.cursor() || !self.settings.coach);
        self.schedule_jobs();
        if before != (self.revision(), self.game.cursor(), self.game.end(), self.seats.clone()) {
            self.effects.push(Effect::Autosave);
        }
        std::mem::take(&mut self.effects)
    }

    fn dispatch(&mut self, command: Command) {
        match command {
            Command::Click(square) => self.click(square),
            Command::Go(go) => self.go(go),
            Command::Pause => self.paused = true,
            Command::PlayFromHere => self.play_from_here(),
            Command::MoveNow => self.move_now(),
            Command::Cancel => self.cancel(),
            Command::Hint => self.ask_for_hint(),
            Command::KeepMove => self.coached = None,
            Command::Resign => self.resign(),
            Command::Swap => self.change_seats(ByColor::swap),
            Command::Seat(side, seat) => self.change_seats(|seats| seats[side] = seat),
            Command::NewGame(seats, opening) => self.new_game(seats, opening),
            Command::Open(library) => self.open(library),
            Command::OpenListed(index) => self.open_listed(index),
            Command::Show(tab) => self.show(tab),
            Command::Review(command) => self.review(command),
            Command::Edit(edit) => self.edit(edit),
            Command::Lab(command) => self.lab.apply(command, self.game.position()),
            Command::Configure(settings) => self.configure(settings),
            Command::Notify(notice) => self.notice = Some(notice),
            Command::Dismiss => self.notice = None,
            Command::Tick => self.tick(),
            Command::Reply(id, reply) => self.receive(id, reply),
        }
    }

    fn click(&mut self, square: Square) {
        if self.editor.is_some() {
            self.edit(Edit::Paint(square));
        } else if self.retry.is_some() {
            self.attempt(square);
        } else {
            self.place(square);
        }
    }

    /// Backs out of the innermost thing that is going on.
    fn cancel(&mut self) {
        if self.editor.take().is_some() || self.retry.take().is_some() || self.hint.take().is_some() {
        } else if self.demonstration.is_some() {
            self.review(ReviewCommand::BackToGame);
        } else if self.tab == Tab::Lab && self.lab.running().is_some() {
            self.lab.apply(LabCommand::Cancel, self.game.position());
        } else if self.notice.take().is_none()
            && self.coached.take().is_none()
            && self.computer_to_move().is_some()
        {
            self.paused = true;
        }
    }

    fn configure(&mut self, settings: Settings) {
        if settings != self.settings {
            self.settings = settings;
            self.effects.push(Effect::SaveSettings);
        }
    }

    /// Puts the open game among the recent ones, and another in its place.
    fn replace_game(&mut self, game: Game, seats: ByColor<Seat>) {
        let old = std::mem::replace(&mut self.game, game);
        if old.nodes().len() > 1 || old.start() != Position::START {
            self.effects.push(Effect::Archive(Box::new(old), self.players()));
        }
        (self.main, self.serial, self.seats) = (self.game.end(), self.serial + 1, seats);
        self.paused = self.game.cursor() != self.main;
        self.verdicts = Verdicts::default();
        (self.hint, self.coached, self.demonstration, self.retry, self.editor) =
            (None, None, None, None, None);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn main(&self) -> NodeId {
        self.main
    }

    /// Changes whenever the tree does.
    pub fn revision(&self) -> (u64, usize) {
        (self.serial, self.game.nodes().len())
    }

    pub fn seats(&self) -> &ByColor<Seat> {
        &self.seats
    }

    /// The seats as a save records them.
    pub fn players(&self) -> ByColor<String> {
        ByColor::from_fn(|side| self.seats[side].to_string())
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn verdicts(&self) -> &Verdicts {
        &self.verdicts
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub fn lab(&self) -> &Lab {
        &self.lab
    }

    pub fn library(&self) -> Option<&Arc<Library>> {
        self.library.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }
}
