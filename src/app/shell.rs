//! The application itself, which passes commands to features and turns their state into effects.

use std::collections::VecDeque;
use std::time::Duration;

use super::autosave::Autosave;
use super::board_view::BoardView;
use super::command::{Command, Event};
use super::context::{Context, Cost, Jobs, Requests};
use super::effect::Effect;
use super::feature::{Arrival, Feature, Features};
use super::input::Input;
use super::job::{JobError, Lane};
use super::navigation::{Page, PageKind, ResumeState};
use super::notice::{Notice, Notices};
use super::open_game::OpenGame;
use super::scheduler::Scheduler;
use super::shared::{Now, Shared};
use crate::board::{ByColor, Square};
use crate::format::save::Save;
use crate::game::{Game, GameId, GameResult, Help};
use crate::library::is_worth_keeping;
use crate::player::Seat;
use crate::settings::Settings;
use crate::words::Message;

/// The key under which [`ResumeState`] holds the name of the page.
const PAGE_KEY: &str = "page";

pub(crate) struct App {
    features: Features,
    shared: Shared,
    notices: Notices,
    scheduler: Scheduler,
    autosave: Autosave,
    confirmation: Option<Confirmation>,
}

/// Commands that wait for the player's yes.
struct Confirmation {
    cost: Cost,
    commands: VecDeque<Command>,
    /// The question is withdrawn if the game in play ends or is replaced meanwhile.
    game: (Option<GameId>, Option<GameResult>),
}

impl Confirmation {
    fn game(shared: &Shared) -> (Option<GameId>, Option<GameResult>) {
        let open = shared.games.in_play();
        (open.id(), open.game.result_at(open.main))
    }
}

impl App {
    /// Starts with a new game of a person against the weakest opponent. `entropy` seeds all chance but the players'.
    pub fn new(features: Features, settings: Settings, player_seed: u64, entropy: u64, now: &Now) -> App {
        let play_page = features.pages().next().expect("some feature has a page");
        App {
            shared: Shared::new(play_page, settings, player_seed, entropy, now),
            features,
            notices: Notices::default(),
            scheduler: Scheduler::default(),
            autosave: Autosave::default(),
            confirmation: None,
        }
    }

    /// This is the only way that the state changes.
    pub fn update(&mut self, command: Command, now: &Now) -> Vec<Effect> {
        let App { features, shared, notices, scheduler, autosave, confirmation } = self;
        let is_the_players = !matches!(command, Command::Event(_) | Command::Input(Input::Tick));
        if is_the_players && !matches!(command, Command::DismissNotice) {
            scheduler.retry_failed_jobs();
            notices.clear_non_errors();
        }
        shared.today = now.wall.date().into();
        shared.progress.guess_rating(shared.settings.experience.puzzle_rating());
        let mut cx = Context { shared, now, notices, requests: Requests::default() };
        features.iter_mut().for_each(|feature| feature.before_command(&mut cx));

        confirmation.take_if(|asked| asked.game != Confirmation::game(cx.shared));
        match (confirmation.take_if(|_| is_the_players), command) {
            (Some(Confirmation { cost, commands, .. }), Command::Answer(true)) => {
                (cx.requests.agreed, cx.requests.commands) = (Some(cost), commands);
            }
            (_, command) => cx.send(command),
        }
        while let Some(command) = cx.requests.commands.pop_front() {
            // A reply must have one owner, so events are not copied. They never wait for a yes.
            let copy = (!matches!(command, Command::Event(_))).then(|| command.clone());
            carry_out(command, features, scheduler, autosave, &mut cx);
            if let Some(cost) = cx.requests.question.take() {
                let commands = copy.into_iter().chain(cx.requests.commands.drain(..)).collect();
                *confirmation = Some(Confirmation { cost, commands, game: Confirmation::game(cx.shared) });
            }
        }
        features.iter_mut().for_each(|feature| feature.after_command(&mut cx));
        confirmation.take_if(|asked| asked.game != Confirmation::game(cx.shared));

        let Context { shared, mut requests, .. } = cx;
        shared.ratings.update(&shared.games.in_play().game, shared.settings.experience);
        autosave.save_changes(&shared.games, &mut requests.effects);
        let progress = shared.progress.take_unsaved();
        requests.effects.extend((!progress.is_empty()).then_some(Effect::SaveProgress(progress)));
        let mut wanted = Jobs::default();
        features.iter().for_each(|feature| feature.jobs(&mut wanted, shared));
        scheduler.schedule(wanted, &mut requests);
        requests.effects
    }

    pub fn feature<F: Feature>(&self) -> &F {
        self.features.get()
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    pub fn settings(&self) -> Settings {
        self.shared.settings
    }

    pub fn page(&self) -> Page {
        self.shared.page()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notices.shown()
    }

    /// What the command that waits for an [answer](Command::Answer) would cost.
    pub fn cost_to_confirm(&self) -> Option<Cost> {
        self.confirmation.as_ref().map(|asked| asked.cost)
    }

    /// When [`Event::Time`] is due, counted like [`Now::elapsed`].
    pub fn wake_at(&self) -> Option<Duration> {
        self.features.iter().filter_map(|feature| feature.wake_at(&self.shared)).min()
    }

    fn board_feature(&self) -> &dyn Feature {
        self.features.of_page(self.shared.navigation.board_page())
    }

    /// The board without overlays. On a page that has none, it is that of the current game.
    pub fn board(&self) -> BoardView {
        self.board_feature()
            .board(&self.shared)
            .unwrap_or_else(|| BoardView::of_game(self.shared.game(), false))
    }

    /// The board with its overlays. `pointed` is the square under the pointer or the keyboard's cursor.
    pub fn board_view(&self, pointed: Option<Square>) -> BoardView {
        let mut view = self.board();
        if self.settings().valid_moves {
            view.dots = view.playable;
        }
        self.features.of_page(self.page()).overlay(&mut view, pointed, &self.shared);
        view
    }

    /// What is saved or copied: the current game, or the position alone if the board shows a puzzle or the like.
    pub fn game_on_board(&self) -> OpenGame {
        match self.page().kind {
            PageKind::Position => {
                OpenGame::new(Game::new(self.board().position), ByColor::from_fn(|_| Seat::Human))
            }
            PageKind::Game | PageKind::OverGame | PageKind::NoBoard => self.shared.game().clone(),
        }
    }

    pub fn main_action(&self) -> Option<Command> {
        self.board_feature().main_action(&self.shared)
    }

    pub fn has_lists(&self) -> bool {
        self.features.of_page(self.page()).has_lists(&self.shared)
    }

    pub fn announcement(&self) -> Option<Message> {
        self.board_feature().announcement(&self.shared)
    }

    pub fn awaits_tick(&self) -> bool {
        self.board_feature().awaits_tick()
    }

    /// Whether another game is about to be on the board, so that what is typed now is meant for that one.
    pub fn is_loading(&self) -> bool {
        self.scheduler.running().any(|job| job.in_lane() == Lane::ReadFile)
            || self.features.iter().any(|feature| feature.is_loading(&self.shared))
    }

    pub fn resume_state(&self) -> ResumeState {
        let mut resume_state = ResumeState::default();
        resume_state.set(PAGE_KEY, Some(self.page().name));
        self.features.iter().for_each(|feature| feature.write_resume_state(&mut resume_state, &self.shared));
        resume_state
    }

    #[cfg(test)]
    pub fn running_jobs(&self) -> impl Iterator<Item = &dyn crate::app::AnyJob> {
        self.scheduler.running()
    }
}

fn carry_out(
    command: Command,
    features: &mut Features,
    scheduler: &mut Scheduler,
    autosave: &mut Autosave,
    cx: &mut Context,
) {
    let navigation = &cx.shared.navigation;
    match command {
        Command::Input(Input::Cancel) if cx.notices.shown().is_some() => cx.notices.dismiss(),
        Command::DismissNotice => cx.notices.dismiss(),
        Command::Input(input) => {
            let is_for_front = features.of_page(navigation.current()).takes_input(input);
            let page = if is_for_front { navigation.current() } else { navigation.board_page() };
            features.of_page_mut(page).input(input, cx);
        }
        Command::Gesture(gesture) => features.of_page_mut(navigation.current()).gesture(gesture, cx),
        Command::PauseAnalysis(is_paused) => cx.shared.analysis.is_paused = is_paused,
        Command::Feature(command) => features.dispatch(&*command, cx),
        Command::Show(page) => enter(page, Arrival::WithGame, features, cx),
        Command::Return(page) => enter(page, Arrival::AsLeft, features, cx),
        Command::Back => turn_to(navigation.home(), features, cx),
        Command::Visit(place) => {
            let last = navigation.last_page(place).filter(|_| navigation.current().place != place);
            let resumed = last.filter(|&page| features.of_page(page).reopens_from_rail(cx.shared));
            let page = resumed.or(features.pages().find(|page| page.place == place));
            cx.send(Command::Return(page.expect("every place has a page")));
        }
        Command::Filter(form) => cx.shared.filter = *form,
        Command::Configure(settings) => {
            if !settings.coach || cx.shared.settings.coach || cx.allow_help(Help::Coach) {
                cx.configure(settings);
            }
        }
        Command::SetEngines(engines) => {
            if std::mem::replace(&mut cx.shared.engines, engines.clone()) != engines {
                cx.requests.effects.push(Effect::SaveEngines(engines));
            }
        }
        // The question has been declined or withdrawn.
        Command::Answer(_) => {}
        Command::Event(event) => take_event(event, features, scheduler, autosave, cx),
    }
}

fn enter(page: Page, arrival: Arrival, features: &mut Features, cx: &mut Context) {
    if features.of_page_mut(page).enter(arrival, cx) {
        turn_to(page, features, cx);
    }
}

fn turn_to(page: Page, features: &mut Features, cx: &mut Context) {
    if cx.shared.page() != page {
        features.of_page_mut(cx.shared.page()).leave();
    }
    cx.shared.navigation.turn_to(page);
    // This hands the game's cursor to the page.
    cx.shared.game_mut();
    // Lists are read again, because another program may have added games.
    cx.shared.store_revision += u64::from(!page.has_board());
}

fn take_event(
    event: Event,
    features: &mut Features,
    scheduler: &mut Scheduler,
    autosave: &mut Autosave,
    cx: &mut Context,
) {
    match event {
        Event::Started(save, resume_state) => {
            save.into_iter().for_each(|save| resume(*save, cx));
            features.iter_mut().for_each(|feature| feature.read_resume_state(&resume_state, cx));
            let name: Option<String> = resume_state.get(PAGE_KEY);
            let page = features.pages().find(|page| Some(page.name) == name.as_deref());
            cx.send(Command::Return(page.unwrap_or(cx.shared.games.play_page())));
        }
        Event::JobReported(id, reply) => {
            if let Some(order) = scheduler.order(id) {
                (order.deliver)(features.of_type(order.feature), &*order.job, Ok(reply), cx);
            }
        }
        Event::JobEnded(id, reply) => {
            let Some(order) = scheduler.finish(id, reply.is_err()) else { return };
            if let Some(error) = reply.as_ref().err().filter(|&error| *error != JobError::Stopped) {
                cx.notify(Notice::error(error));
            }
            (order.deliver)(features.of_type(order.feature), &*order.job, reply, cx);
        }
        // Features look at the time before every command.
        Event::Time => {}
        Event::StoredGame(stored) => {
            if let Some(open) = stored.identity().and_then(|identity| cx.shared.games.with_id(identity.id)) {
                open.add_notes_of(&stored);
            }
        }
        Event::EnginesRead(engines) => cx.shared.engines = engines,
        Event::TermsRead(terms) => cx.shared.terms = *terms,
        Event::SettingsRead(settings) => cx.shared.settings = settings,
        Event::RatedGamesRead(games) => cx.shared.ratings.replace(games),
        Event::ProgressRead(rows) => cx.shared.progress.read(&rows),
        Event::Restored(save) => {
            cx.shared.progress.trust_the_store();
            cx.shared.dealt_starts = None;
            if let Some(save) = save.filter(|_| !is_worth_keeping(&cx.shared.games.in_play().game)) {
                resume(*save, cx);
            }
        }
        Event::Notify(notice) => cx.notify(notice),
        Event::Withdraw(notice) => cx.notices.withdraw(&notice),
        Event::StoreChanged { has_games } => {
            cx.shared.store_has_games = has_games;
            cx.shared.store_revision += 1;
        }
        // The lists hold the names of computer players as text.
        Event::LanguageChanged => cx.shared.store_revision += 1,
        Event::Hidden(is_hidden) => cx.shared.analysis.is_hidden = is_hidden,
        Event::SpareCores(count) => cx.shared.analysis.searches = count.max(1),
        Event::SaveAll => *autosave = Autosave::default(),
    }
}

fn resume(Save { game, players }: Save, cx: &mut Context) {
    let open = OpenGame::seated(game, &players, |notice| cx.notify(notice));
    cx.shared.games.put_in_play(open);
}
