//! The application as a state machine: commands go in, effects come out, and views say what to draw.
//! It has no window, thread, file or clock.
//!
//! [`App`] is a shell around activities, which have a folder each. It passes them their commands, and sees to
//! it that their jobs run and their games are kept.

mod activities;
mod activity;
mod archive;
mod board_view;
mod career;
mod collections;
mod command;
mod confirmation;
mod effect;
mod exercise;
mod explorer;
mod games;
mod habits;
mod jobs;
mod keeping;
mod lab;
mod learn;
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
mod trainer;
mod tree_walk;

pub(crate) use activities::Activities;
pub(crate) use activity::{Input, Now, Shared};
pub(crate) use archive::{ArchiveTask, Exploration, FilterForm, ImportProgress};
pub(crate) use board_view::{BoardView, Counts};
pub(crate) use career::Experience;
pub(crate) use collections::CollectionsCommand;
pub(crate) use command::{Command, Event};
pub(crate) use confirmation::Cost;
pub(crate) use effect::Effect;
pub(crate) use exercise::{
    Card, Clue, Counting, Exercise, ExerciseCommand, Item, PositionFile, Stage, Subject, Tone,
};
pub(crate) use explorer::ExplorerCommand;
pub(crate) use games::{Column, Entry, Found, GamesCommand, Order, Results, Shelf, Tally, resumes};
pub(crate) use habits::{HabitsCommand, Standing};
pub(crate) use lab::{Lab, LabCommand, TrialState};
pub(crate) use move_list::{ListItem, ListRow, move_list};
pub(crate) use navigation::Go;
pub(crate) use notice::Notice;
pub(crate) use open_game::{OpenGame, Revision};
pub(crate) use opened_file::{OpenedFile, Source};
pub(crate) use outside::{OutsideEngine, OutsideEngines};
pub(crate) use page::{Page, Place, Whereabouts};
pub(crate) use play::{
    ClockFace, ClockTerms, Finale, Opening, PlayCommand, Terms, rating_change, stake_between,
};
pub(crate) use review::{Attempt, Notes, ReviewCommand, Study};
pub(crate) use set_up::{SetUp, SetUpCommand};
pub(crate) use settings::{BoardTheme, Interface, Settings};
pub(crate) use task::{JobError, JobId, Lane, Query, Question, Reply, Task};
pub(crate) use trainer::{Phase as RehearsalPhase, Rehearsal, TrainerCommand};
pub(crate) use tree_walk::{TREE_DEPTHS, TreeCommand, TreeWalk};

use std::time::Duration;

use crate::board::{Color, Position, Square};
use crate::format::save::Save;
use crate::tutor::Programme;
use crate::words::{Grouped, Message, message};
use activity::{Context, Handover, Presence};
use confirmation::{Confirmation, cost_of};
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
    /// A new game of a human against the weakest opponent. `seed` is the players', and `entropy` makes identities.
    pub fn new(settings: Settings, seed: u64, entropy: u64, now: &Now) -> App {
        let mut shared = Shared::new(settings, entropy);
        let open = shared.terms.clone().begin(&mut shared, now);
        shared.today = now.wall.date().into();
        shared.career.update(&open.game, settings.experience);
        let activities = Activities::new(open, seed);
        App { activities, shared, notices: Notices::default(), jobs: Jobs::default(), kept: Kept::default() }
    }

    /// The only way that the state changes.
    pub fn update(&mut self, command: Command, now: &Now) -> Vec<Effect> {
        let App { activities, shared, notices, jobs, kept } = self;
        if !matches!(command, Command::Event(_) | Command::Input(Input::Tick) | Command::Dismiss) {
            jobs.wake();
            notices.expire();
        }
        shared.today = now.wall.date().into();
        shared.progress.guess_rating(shared.settings.experience.puzzle_rating());
        let mut cx = Context { shared, now, notices, effects: Vec::new(), handover: None };
        activities.play.read_clock(&mut cx);
        match command {
            Command::Event(event) => take_in(event, activities, jobs, kept, &mut cx),
            command => obey_or_ask(command, activities, &mut cx),
        }
        while let Some(handover) = cx.handover.take() {
            activities.follow(handover, &mut cx);
        }
        activities.reconcile();
        activities.play.settle();
        activities.play.set_clock(activities.presence(Page::Play), &cx);
        cx.shared.career.update(&activities.play.open().game, cx.shared.settings.experience);
        // The game may have ended meanwhile.
        let is_moot =
            |asked: &Confirmation| cost_of(&asked.command, activities, cx.shared) != Some(asked.cost);
        if cx.shared.confirmation.as_ref().is_some_and(is_moot) {
            cx.shared.confirmation = None;
        }
        kept.catch_up(activities.play.open(), &activities.open_games(), &mut cx.effects);
        let progress = cx.shared.progress.take_unsaved();
        cx.effects.extend((!progress.is_empty()).then_some(Effect::KeepProgress(progress)));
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

    /// What a command that waits for an [answer](Command::Answer) would cost.
    pub fn cost_to_confirm(&self) -> Option<Cost> {
        self.shared.confirmation.as_ref().map(|asked| asked.cost)
    }

    /// When [`Event::Time`] is due, as [`Now::elapsed`] counts.
    pub fn next_second(&self) -> Option<Duration> {
        self.activities.play.next_second()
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

    /// The side that the user alone plays on the board that is shown.
    pub fn own_side(&self) -> Option<Color> {
        match self.page() {
            Page::Exercise => self.activities.exercise.side(),
            Page::Trainer => Some(self.activities.trainer.side),
            _ => self.activities.game().own_side(),
        }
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
        let Activities { games, review, collections, explorer, .. } = &self.activities;
        is_dealing
            || games.is_fetching()
            || review.is_fetching()
            || collections.is_fetching()
            || explorer.is_fetching()
    }
}

fn obey_or_ask(command: Command, all: &mut Activities, cx: &mut Context) {
    match (cx.shared.confirmation.take(), command) {
        (Some(Confirmation { cost, command }), Command::Answer(true)) => {
            all.play.pay(cost, cx);
            obey(command, all, cx);
        }
        (_, command) => match cost_of(&command, all, cx.shared) {
            Some(cost) => cx.shared.confirmation = Some(Confirmation { cost, command }),
            None => obey(command, all, cx),
        },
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
        Command::Games(command) if is_shown(Page::Games) => all.manage_games(command, cx),
        Command::Habits(command) if all.page() == Page::Habits => all.habits.apply(command, cx),
        Command::Exercise(command) if all.page() == Page::Exercise => all.exercise.apply(command, cx),
        Command::Trainer(command) => {
            if command.opens_trainer() {
                all.turn_to(Page::Trainer);
            }
            all.trainer.apply(command, cx);
        }
        Command::Study(programme) => all.study(programme, cx.shared),
        Command::StudyFile(file) => {
            file.loss.iter().for_each(|loss| cx.notify(Notice::error(loss)));
            all.exercise.file = Some(file);
            all.study(Programme::File, cx.shared);
        }
        Command::Review(command) if all.page() == Page::Review => all.review.apply(command, cx),
        Command::Explorer(command) if all.page() == Page::Openings => all.explorer.apply(command),
        Command::Collections(command) => {
            if matches!(command, CollectionsCommand::Import(_)) {
                all.turn_to(Page::Collections);
            }
            all.collections.apply(command, cx);
        }
        Command::Lab(command) if is_shown(Page::Lab) => all.lab.apply(command, all.game().game.position()),

        Command::DrawTree if all.page() == Page::Lab => all.draw_tree(cx),
        Command::Tree(command) => all.tree_walk().into_iter().for_each(|walk| walk.apply(command)),
        Command::Visit(place) => all.visit(place, cx.shared),
        Command::Show(page) => all.show(page, cx.shared),
        Command::NewGame(seats, opening) => all.start(Terms::practice(seats, opening), cx),
        Command::Start { terms, coach } => {
            cx.configure(Settings { coach, ..cx.shared.settings });
            all.start(terms, cx);
        }
        Command::Rematch => all.start(cx.shared.terms.for_rematch(all.play.open()), cx),
        Command::PlayOn(open) => all.play_on(*open),
        Command::BeginSetUp(seats) => {
            // From there the position of a rated game could be analysed.
            let position = if all.play.is_committed() { Position::START } else { all.game().game.position() };
            all.set_up = SetUp::new(position, seats);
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
        Command::Filter(form) => cx.shared.filter = *form,
        Command::Configure(settings) => cx.configure(settings),
        Command::ListEngines(engines) if engines != cx.shared.engines => {
            cx.shared.engines = engines;
            cx.effects.push(Effect::SaveEngines);
        }
        // Such as a command for an activity that has gone out of sight.
        _ => {}
    }
}

fn take_in(event: Event, all: &mut Activities, jobs: &mut Jobs, kept: &mut Kept, cx: &mut Context) {
    match event {
        Event::Resume(autosave, whereabouts) => {
            if let Some(Save { game, players }) = autosave.map(|save| *save) {
                all.play.take(OpenGame::seated(game, &players, |notice| cx.notices.add(notice)));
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
        Event::TermsRead(terms) => cx.shared.terms = terms,
        Event::MakeRoom => {
            if all.play.is_committed() {
                cx.notify(Notice::error(message!("rated-game-left")));
                all.play.clear(cx);
            }
        }
        // Every command reads the clock.
        Event::Time => {}
        Event::RatedGames(games) => cx.shared.career.replace(games),
        Event::Progress(rows) => {
            cx.shared.progress.read(&rows);
            all.exercise.resume(cx.shared);
        }
        Event::StartsTakenIn(count) => {
            cx.configure(Settings { own_starts: true, ..cx.shared.settings });
            cx.notify(Notice::info(message!("starts-taken-in", count, all = Grouped(count as u64))));
        }
        Event::Notify(notice) => cx.notify(notice),
        Event::Withdraw(notice) => cx.notices.withdraw(&notice),
        // The lists hold the names of computers as text.
        Event::LanguageChanged => cx.shared.store_revision += 1,
        Event::StoreChanged { has_games } => {
            cx.shared.store_has_games = has_games;
            cx.shared.store_revision += 1;
        }
        Event::EnginesRead(engines) => cx.shared.engines = engines,
        Event::KeepAll => *kept = Kept::default(),
    }
}
