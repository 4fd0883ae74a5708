//! The application as a state machine: commands go in, effects come out, and views say what to draw.
//! It has no window, thread, file or clock.
//!
//! [`App`] is a shell around activities, which have a folder each. It passes them their commands, and sees to
//! it that their jobs run and their games are kept.

mod activities;
mod activity;
mod board_view;
mod command;
mod effect;
mod games;
mod habits;
mod jobs;
mod keeping;
mod lab;
mod move_list;
mod navigation;
mod notice;
mod open_game;
mod opened_file;
mod outside;
mod page;
mod play;
mod review;
mod set_up;
mod settings;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use activities::Activities;
pub(crate) use activity::{Input, Now, Shared};
pub(crate) use board_view::{BoardView, Counts};
pub(crate) use command::{Command, Event};
pub(crate) use effect::Effect;
pub(crate) use games::{Found, GamesCommand, Shelf, resumes};
pub(crate) use habits::{HabitsCommand, Standing};
pub(crate) use lab::{Lab, LabCommand, TrialState};
pub(crate) use move_list::{ListItem, ListRow, move_list};
pub(crate) use navigation::Go;
pub(crate) use notice::Notice;
pub(crate) use open_game::{OpenGame, PlayerName, Revision};
pub(crate) use opened_file::{OpenedFile, Source};
pub(crate) use outside::{OutsideEngine, OutsideEngines};
pub(crate) use page::{Page, Place, Whereabouts};
pub(crate) use play::{Opening, Play, PlayCommand};
pub(crate) use review::{Attempt, Notes, ReviewCommand, Study};
pub(crate) use set_up::{SetUp, SetUpCommand};
pub(crate) use settings::Settings;
pub(crate) use task::{JobError, JobId, Lane, Query, Question, Reply, Task};

use crate::board::Square;
use crate::format::save::Save;
use crate::game::Game;
use crate::words::Message;
use activity::{Context, Handover, Presence};
use jobs::Jobs;
use keeping::Kept;
use notice::Notices;

pub(crate) struct App {
    activities: Activities,
    shared: Shared,
    notices: Notices,
    jobs: Jobs,
    kept: Kept,
}

impl App {
    /// A new game of a human against `easy`. `seed` is the players', and `entropy` makes identities.
    pub fn new(settings: Settings, seed: u64, entropy: u64, now: &Now) -> App {
        let mut shared = Shared::new(settings, entropy);
        let activities = Activities::new(shared.begin(Game::default(), Play::default_seats(), now), seed);
        App { activities, shared, notices: Notices::default(), jobs: Jobs::default(), kept: Kept::default() }
    }

    /// The only way that the state changes.
    pub fn update(&mut self, command: Command, now: &Now) -> Vec<Effect> {
        let App { activities, shared, notices, jobs, kept } = self;
        if !matches!(command, Command::Event(_) | Command::Input(Input::Tick) | Command::Dismiss) {
            jobs.wake();
            notices.expire();
        }
        let mut cx = Context { shared, now, notices, effects: Vec::new(), handover: None };
        match command {
            Command::Event(event) => learn(event, activities, jobs, kept, &mut cx),
            command => obey(command, activities, &mut cx),
        }
        while let Some(handover) = cx.handover.take() {
            activities.follow(handover, &mut cx);
        }
        activities.reconcile(now);
        kept.catch_up(activities.play.open(), &activities.open_games(), &mut cx.effects);
        jobs.schedule(&activities.jobs(cx.shared), &mut cx.effects);
        cx.effects
    }

    pub fn activities(&self) -> &Activities {
        &self.activities
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    pub fn settings(&self) -> Settings {
        self.shared.settings
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notices.shown()
    }

    pub fn page(&self) -> Page {
        self.activities.page()
    }

    /// Those that have something in them.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let has_games = self.shared.store_has_games
            || self.activities.games.file.is_some()
            || self.page().place() == Place::Games;
        Place::ALL.into_iter().filter(move |&place| place != Place::Games || has_games)
    }

    /// The board without overlays. On a page that has none, it is the one that was shown last.
    pub fn board(&self) -> BoardView {
        let own = self.activities.get(self.activities.board_page()).board(&self.shared);
        own.unwrap_or_else(|| BoardView::of_game(self.activities.game(), false))
    }

    /// `pointed` is the square under the pointer or the keyboard's cursor.
    pub fn board_view(&self, pointed: Option<Square>) -> BoardView {
        let mut view = self.board();
        if self.settings().valid_moves {
            view.dots = view.playable;
        }
        self.activities.get(self.page()).overlay(&mut view, pointed, &self.shared);
        view
    }

    pub fn announcement(&self) -> Option<Message> {
        self.activities.get(self.activities.board_page()).announcement(&self.shared)
    }

    pub fn awaits_tick(&self) -> bool {
        self.activities.get(self.page()).awaits_tick()
    }

    /// Whether another game is about to be on the board, so that what is typed now is meant for that one.
    pub fn awaits_game(&self) -> bool {
        let is_dealing = self.jobs.running().any(|task| matches!(task, Task::Deal { .. }));
        is_dealing || self.activities.games.is_fetching() || self.activities.review.is_fetching()
    }
}

fn obey(command: Command, all: &mut Activities, cx: &mut Context) {
    let is_shown = |page| all.presence(page) != Presence::Hidden;
    match command {
        Command::Input(Input::Cancel) | Command::Dismiss if cx.notices.shown().is_some() => {
            cx.notices.dismiss()
        }
        Command::Input(input) => all.input(input, cx),
        Command::Play(command) if is_shown(Page::Play) => all.play.apply(command, cx),
        Command::SetUp(command) if is_shown(Page::SetUp) => all.set_up.apply(command, cx),
        Command::Games(command) if is_shown(Page::Games) => all.games.apply(command, cx),
        Command::Habits(command) if all.page() == Page::Habits => all.habits.apply(command, cx),
        Command::Review(command) if all.page() == Page::Review => all.review.apply(command, cx),
        Command::Lab(command) if is_shown(Page::Lab) => all.lab.apply(command, all.game().game.position()),

        Command::Visit(place) => all.visit(place, cx.shared),
        Command::Show(page) => all.show(page, cx.shared),
        Command::NewGame(seats, opening) => {
            all.play.new_game(seats, opening, cx);
            all.return_to_play();
        }
        Command::BeginSetUp(seats) => {
            all.set_up = SetUp::new(all.game().game.position(), seats);
            all.turn_to(Page::SetUp);
        }
        Command::Open(file) => {
            file.unread().into_iter().for_each(|notice| cx.notify(notice));
            if file.document.game_count() > 1 {
                all.games.list_file(file);
                all.turn_to(Page::Games);
            } else {
                cx.handover = file.open(0, &cx.now.wall, |notice| cx.notices.add(notice)).map(Handover::Open);
            }
        }
        Command::Configure(settings) if settings != cx.shared.settings => {
            cx.shared.settings = settings;
            cx.effects.push(Effect::SaveSettings);
        }
        Command::ListEngines(engines) if engines != cx.shared.engines => {
            cx.shared.engines = engines;
            cx.effects.push(Effect::SaveEngines);
        }
        // Such as a command for an activity that has gone out of sight.
        _ => {}
    }
}

fn learn(event: Event, all: &mut Activities, jobs: &mut Jobs, kept: &mut Kept, cx: &mut Context) {
    match event {
        Event::Resume(autosave, whereabouts) => {
            if let Some(Save { game, players }) = autosave.map(|save| *save) {
                all.play.take(OpenGame::seated(game, &players, |notice| cx.notices.add(notice)), cx.now);
            }
            all.return_to(whereabouts, cx.shared);
        }
        Event::Reply(id, reply) => {
            let Some((owner, task)) = jobs.accept(id, &reply) else { return };
            if let Reply::Failed(cause) = &reply {
                cx.notify(Notice::error(cause));
            }
            all.get_mut(owner).receive(task, reply, cx);
        }
        Event::Notify(notice) => cx.notify(notice),
        Event::Withdraw(notice) => cx.notices.withdraw(&notice),
        Event::StoreChanged { has_games } => {
            cx.shared.store_has_games = has_games;
            cx.shared.store_revision += 1;
        }
        Event::EnginesRead(engines) => cx.shared.engines = engines,
        Event::KeepAll => *kept = Kept::default(),
    }
}
