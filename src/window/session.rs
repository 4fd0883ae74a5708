//! An open window: it feeds the application its commands, carries out the effects, and keeps the time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui_winit::accesskit_winit::WindowEvent as Accessibility;
use winit::event_loop::EventLoopProxy;
use winit::window::Fullscreen;

use super::action::{Action, Dialog, Purpose};
use super::animation::Animation;
use super::dialogs::{self, GameList, RecentList};
use super::engines::Engines;
use super::home::{Home, default_folder};
use super::input::Devices;
use super::panels::{self, Panels, Scene};
use super::pointing::Pointing;
use super::render::cells;
use super::screen::Screen;
use super::theme::Theme;
use crate::app::{App, Command, Effect, JobId, Lane, Launch, Library, Notice, Opening, Task};
use crate::board::ByColor;
use crate::format::save;

/// How long the board rests before the computer's move, so that the last one can be taken in.
const REPLY_PAUSE: Duration = Duration::from_millis(350);
/// Long enough to read that a side has passed.
const PASS_PAUSE: Duration = Duration::from_millis(1100);
/// A little under a sixtieth of a second, for displays that do not pace frames themselves.
const FRAME_INTERVAL: Duration = Duration::from_millis(15);

/// The computer's move in progress.
struct Turn {
    id: JobId,
    /// Held here until the board has rested.
    reply: Option<Command>,
    hurried: bool,
}

pub(super) struct Session {
    pub app: App,
    pub screen: Screen,
    pub home: Home,
    pub proxy: EventLoopProxy<Action>,
    pub dialog: Option<Dialog>,
    /// When the system's file dialog was asked for, while it is open.
    pub picking: Option<Instant>,
    /// The file last opened or saved, where the next file dialog starts.
    pub last_file: Option<std::path::PathBuf>,
    pub pointing: Pointing,
    pub devices: Devices,
    pub animation: Animation,
    pub closing: bool,
    engines: Engines,
    turn: Option<Turn>,
    panels: Panels,
    autosave_due: bool,
    /// Why the open game is not on disk.
    autosave_failure: Option<String>,
    last_frame: Instant,
    next_frame: Option<Instant>,
}

impl Session {
    pub fn new(screen: Screen, launch: Launch, proxy: EventLoopProxy<Action>) -> Result<Session, String> {
        let (home, stored) = Home::open(default_folder());
        let (app, now) = (App::new(stored.settings, launch.seed), Instant::now());
        let mut session = Session {
            animation: Animation::new(app.shown_position(), now),
            engines: Engines::new(proxy.clone())
                .map_err(|cause| format!("the engine's threads could not be started: {cause}"))?,
            app,
            screen,
            home,
            proxy,
            dialog: None,
            picking: None,
            last_file: launch.file.as_ref().map(|(path, _)| path.clone()),
            pointing: Pointing::default(),
            devices: Devices::default(),
            closing: false,
            turn: None,
            panels: Panels::default(),
            autosave_due: false,
            autosave_failure: None,
            last_frame: now - FRAME_INTERVAL,
            next_frame: Some(now),
        };
        // The stored game is opened even if another replaces it, which puts it among the recent ones.
        if let Some(document) = stored.game {
            session.command(Command::Open(Arc::new(Library::new("The autosave".to_owned(), document))));
        }
        if let Some((path, document)) = launch.file {
            let library = Library::new(path.display().to_string(), document).played_by(launch.seats);
            session.command(Command::Open(Arc::new(library)));
        } else if launch.seats != ByColor::default() {
            let usual = App::default_seats();
            let seats = ByColor::from_fn(|side| launch.seats[side].as_ref().unwrap_or(&usual[side]).clone());
            session.command(Command::NewGame(seats, Opening::Standard));
        }
        if !stored.problems.is_empty() {
            session.notify(Notice::error(stored.problems.join(" ")));
        }
        session.settle();
        session.animation.finish(now);
        session.screen.window().set_visible(true);
        Ok(session)
    }

    /// An action from another thread.
    pub fn receive(&mut self, action: Action) {
        match (&mut self.turn, action) {
            (Some(turn), Action::App(reply @ Command::Reply(id, _))) if id == turn.id => {
                turn.reply = Some(reply)
            }
            (_, action) => self.perform(action),
        }
    }

    pub fn perform(&mut self, action: Action) {
        self.invalidate();
        match action {
            Action::App(command) => self.command(command),
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::ShowRecent => {
                self.dialog = Some(Dialog::Recent(RecentList::new(self.home.recent_games())))
            }
            Action::Open => self.pick_file(Purpose::Open),
            Action::Save => self.pick_file(Purpose::Save),
            Action::Picked { purpose, path, available } => self.picked(purpose, path, available),
            Action::OpenFile(path) => self.open_file(path),
            Action::SaveFile(path) => self.save_file(path),
            Action::Copy => self.copy(),
            Action::Paste => self.paste(),
            Action::ToggleFullScreen => {
                let window = self.screen.window();
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            Action::Quit => self.quit(),
            Action::QuitAnyway => self.closing = true,
            Action::Accessibility(Accessibility::InitialTreeRequested) => {
                self.screen.context().enable_accesskit()
            }
            Action::Accessibility(Accessibility::ActionRequested(request)) => {
                self.screen.egui.on_accesskit_action_request(request)
            }
            Action::Accessibility(Accessibility::AccessibilityDeactivated) => {
                self.screen.context().disable_accesskit()
            }
        }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.command(Command::Notify(notice));
    }

    fn command(&mut self, command: Command) {
        self.invalidate();
        for effect in self.app.update(command) {
            self.carry_out(effect);
        }
        self.animation.follow(self.app.shown_position(), Instant::now(), self.app.settings().reduced_motion);
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Start(id, task) => {
                if matches!(task, Task::Move { .. }) {
                    self.turn = Some(Turn { id, reply: None, hurried: false });
                }
                self.engines.start(id, task);
            }
            Effect::Stop(lane) => self.engines.stop(lane),
            Effect::Hurry => {
                self.engines.stop(Lane::Opponent);
                self.turn.iter_mut().for_each(|turn| turn.hurried = true);
            }
            Effect::Autosave => self.autosave_due = true,
            Effect::SaveSettings => {
                if let Err(error) = self.home.save_settings(self.app.settings()) {
                    self.notify(Notice::error(format_args!("The settings will not be kept. {error}.")));
                }
            }
            Effect::Archive(game, players) => match save::encode(&game, &players) {
                Ok(bytes) => self.home.archive(bytes),
                Err(cause) => self.notify(Notice::error(format_args!(
                    "The last game is not among the recent ones: {cause}."
                ))),
            },
            Effect::ListGames => {
                self.dialog =
                    self.app.library().map(|library| Dialog::Games(GameList::new(Arc::clone(library))))
            }
        }
    }

    /// A failure is reported when it begins, and not again at every move.
    fn autosave(&mut self) {
        let bytes = save::encode(self.app.game(), &self.app.players()).map_err(|cause| cause.to_string());
        let failure =
            bytes.and_then(|bytes| self.home.autosave(&bytes).map_err(|cause| cause.to_string())).err();
        match (std::mem::replace(&mut self.autosave_failure, failure.clone()), failure) {
            (None, Some(cause)) => self.notify(Notice::error(format_args!(
                "The game is not being autosaved. {cause}. Use Save to keep it elsewhere."
            ))),
            (Some(_), None) => self.notify(Notice::info("Autosaving works again.")),
            _ => {}
        }
    }

    fn quit(&mut self) {
        if self.autosave_due || self.autosave_failure.is_some() {
            self.autosave();
        }
        match &self.autosave_failure {
            // Asking to close a second time is an answer too.
            Some(cause) if !matches!(self.dialog, Some(Dialog::Unsaved(_))) => {
                self.dialog = Some(Dialog::Unsaved(cause.clone()))
            }
            _ => self.closing = true,
        }
    }

    /// Asks for a frame as soon as one is allowed.
    pub fn invalidate(&mut self) {
        self.next_frame = Some(self.last_frame + FRAME_INTERVAL);
    }

    /// When the computer's move, or the next of a line being played out, may go on the board.
    fn next_move_due(&self) -> Option<Instant> {
        let passed = self.app.game().passer(self.app.game().cursor()).is_some();
        let rested = self.animation.ends + if passed { PASS_PAUSE } else { REPLY_PAUSE };
        match &self.turn {
            Some(Turn { reply: Some(_), hurried, .. }) => {
                Some(if *hurried { self.last_frame } else { rested })
            }
            _ => self.app.is_demonstrating().then_some(rested),
        }
    }

    /// Does what is due after a batch of events, and returns when to wake without one.
    pub fn settle(&mut self) -> Option<Instant> {
        self.release_keys();
        if self.next_move_due().is_some_and(|due| due <= Instant::now()) {
            let reply = self.turn.as_mut().and_then(|turn| turn.reply.take());
            self.command(reply.unwrap_or(Command::Tick));
        }
        // The game is on disk before the title or the board shows it.
        if std::mem::take(&mut self.autosave_due) {
            self.autosave();
        }
        self.screen.set_title(self.app.title());
        if self.next_frame.take_if(|due| *due <= Instant::now()).is_some() {
            self.screen.window().request_redraw();
        }
        self.next_frame.into_iter().chain(self.next_move_due()).min()
    }

    pub fn redraw(&mut self) -> Result<(), String> {
        let now = Instant::now();
        (self.last_frame, self.next_frame) = (now, None);
        self.pointing.hovered = self.square_under_pointer();
        let (view, theme) =
            (self.app.board_view(self.pointing.pointed()), Theme::new(self.app.settings().high_contrast));
        let cells = cells(&view, |square| self.animation.motion(square, now), &self.pointing, theme);
        let mut actions = Vec::new();
        let delay = self.screen.draw(theme, &cells, |ui, layout| {
            let mut scene = Scene { app: &self.app, theme, actions: &mut actions };
            panels::show(ui, &mut scene, &mut self.panels, layout, &view, &self.pointing);
            self.dialog.iter_mut().for_each(|dialog| dialogs::show(ui.ctx(), &mut scene, dialog));
        })?;
        let delay = if now < self.animation.ends { Duration::ZERO } else { delay };
        self.next_frame = (delay < Duration::from_secs(60)).then(|| now + delay.max(FRAME_INTERVAL));
        self.count_frame();
        actions.into_iter().for_each(|action| self.perform(action));
        Ok(())
    }
}
