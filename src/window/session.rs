//! An open window: it passes input to the runtime, and draws when something has changed.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::keyboard::NamedKey;

use super::action::{Action, Copied, Pick, Purpose};
use super::animation::Animation;
use super::chooser::Chooser;
use super::dialogs::{self, Dialog};
use super::feedback::Feedback;
use super::input::{Devices, Form, Target};
use super::key_queue::KeyQueue;
use super::lettering::{Lettering, News};
use super::panels::Panels;
use super::render::cells;
use super::scene::Scene;
use super::screen::Screen;
use super::sound::{Sound, Speaker};
use super::theme::Theme;
use crate::app::{BoardView, CollectionsCommand, Command, Input, Notice, Page, ReviewCommand};
use crate::game::GameId;
use crate::picture::Picture;
use crate::runtime::Runtime;
use crate::words::{Message, message};

/// A little under a sixtieth of a second, for displays that do not pace frames themselves.
const FRAME_INTERVAL: Duration = Duration::from_millis(15);
/// A file that takes longer than this is said to be being read.
const QUICK_READING: Duration = Duration::from_millis(200);

/// The window goes first when this is dropped, and then the runtime finishes writing.
pub(super) struct Session {
    screen: Screen,
    runtime: Runtime,
    chooser: Chooser,
    lettering: Lettering,
    devices: Devices,
    keys: KeyQueue<Form>,
    panels: Panels,
    dialog: Option<Dialog>,
    /// The one that a file was last asked for.
    picture: Option<Picture>,
    animation: Animation,
    feedback: Feedback,
    speaker: Speaker,
    desktop_is_light: bool,
    /// The page and the game that the keyboard's cursor was put on.
    pointed_at: (Page, Option<GameId>),
    /// When to say that a file is being read, if it still is.
    slow_reading: Option<Instant>,
    last_frame: Instant,
    next_frame: Option<Instant>,
    pub is_closing: bool,
}

impl Session {
    pub fn new(mut screen: Screen, runtime: Runtime, chooser: Chooser, lettering: Lettering) -> Session {
        let (board, now) = (runtime.app().board(), Instant::now());
        screen.set_title(board.title());
        screen.window().set_visible(true);
        Session {
            desktop_is_light: screen.window().theme() == Some(winit::window::Theme::Light),
            pointed_at: (runtime.app().page(), runtime.app().activities().game().id()),
            screen,
            runtime,
            chooser,
            lettering,
            devices: Devices::default(),
            keys: KeyQueue::new(),
            panels: Panels::default(),
            dialog: None,
            picture: None,
            animation: Animation::new(board.position, now),
            feedback: Feedback::new(board),
            speaker: Speaker::default(),
            slow_reading: None,
            last_frame: now - FRAME_INTERVAL,
            next_frame: Some(now),
            is_closing: false,
        }
    }

    pub fn handle(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { .. } | WindowEvent::ModifiersChanged(_) | WindowEvent::Ime(_) => {
                self.keys.push(event);
                return self.release_keys();
            }
            WindowEvent::Focused(true) => self.runtime.look_around(),
            WindowEvent::Resized(_) if self.screen.is_windowed() => {
                self.runtime.remember_size(self.screen.own_size())
            }
            _ => {}
        }
        self.handle_now(&event);
    }

    fn release_keys(&mut self) {
        while let Some(event) =
            self.keys.pop(self.form(), self.runtime.awaits_game() || self.chooser.is_undecided())
        {
            self.handle_now(&event);
        }
        if !self.keys.is_empty() {
            self.invalidate();
        }
    }

    fn handle_now(&mut self, event: &WindowEvent) {
        if let WindowEvent::KeyboardInput { event: KeyEvent { state: ElementState::Pressed, .. }, .. }
        | WindowEvent::MouseInput { state: ElementState::Pressed, .. } = event
        {
            self.animation.finish(Instant::now());
            self.invalidate();
        }
        let target = target(&self.runtime, &self.screen, self.form());
        let response = self.devices.handle(event, &target);
        if target.form.is_some()
            && matches!(event, WindowEvent::KeyboardInput { event, .. } if event.logical_key == NamedKey::Enter)
        {
            self.keys.wait_a_frame();
        }
        response.actions.into_iter().for_each(|action| self.perform(action));
        if !response.is_consumed && self.screen.forward(event) {
            self.invalidate();
        }
    }

    fn form(&self) -> Option<Form> {
        match &self.dialog {
            _ if self.is_asking() => Some(Form::Confirmation),
            Some(dialog) => Some(dialog.kind().map_or(Form::Question, Form::Dialog)),
            None => (!self.runtime.app().page().has_board()).then_some(Form::Page),
        }
    }

    /// Whether a command waits for a yes. That covers any other dialog.
    fn is_asking(&self) -> bool {
        self.runtime.app().cost_to_confirm().is_some()
    }

    pub fn perform(&mut self, action: Action) {
        match action {
            // The runtime is polled after every batch of events.
            Action::Wake => return,
            Action::App(command) => self.command(command),
            Action::Show(kind) => self.dialog = Some(Dialog::new(kind, self.runtime.app())),
            Action::CloseDialog if self.is_asking() => self.command(Command::Answer(false)),
            Action::CloseDialog => self.close_dialog(),
            // Asking again is the way out of a system dialog that never appears.
            Action::Choose(purpose)
                if self.runtime.app().settings().system_dialogs && !self.chooser.has_system_dialog_open() =>
            {
                self.chooser.ask_system(purpose, self.screen.window())
            }
            Action::Choose(purpose) | Action::Browse(purpose) => self.browse(purpose, None),
            Action::Picked(purpose, pick) => self.picked(purpose, pick),
            Action::Look(path) => self.chooser.look(path),
            Action::Seen(sight) => {
                self.chooser.has_seen();
                if let Some(Dialog::Browser(browser)) = &mut self.dialog
                    && let Some(action) = browser.see(sight)
                {
                    self.perform(action);
                }
            }
            Action::Use(purpose, path) => self.use_file(purpose, path),
            Action::Copy(what) => self.copy(what),
            Action::SavePicture(picture) => {
                let purpose = Purpose::Picture(self.picture.insert(picture).kind());
                self.close_dialog();
                self.perform(Action::Choose(purpose));
            }
            Action::CopyPicture(picture) => self.copy_picture(&picture),
            Action::Paste => {
                self.runtime.paste(self.screen.egui.clipboard_text().unwrap_or_default());
                self.slow_reading = Some(Instant::now() + QUICK_READING);
            }
            Action::ToggleFullScreen => self.screen.toggle_full_screen(),
            Action::TryVolume(volume) => self.speaker.play(Sound::Move { flips: 3 }, volume),
            Action::DesktopIsLight(is_light) => self.desktop_is_light = is_light,
            Action::Lettering(News::Font(font)) => self.screen.context().add_font(*font),
            Action::Lettering(News::Speak(language)) => self.runtime.speak(language),
            Action::Lettering(News::NoFont(advice)) => self.runtime.notify(Notice::error(advice)),
            Action::Quit => self.quit(),
            Action::QuitAnyway => self.is_closing = true,
            Action::Accessibility(event) => self.screen.on_accessibility(event),
        }
        self.invalidate();
    }

    fn command(&mut self, command: Command) {
        // The offer covers any notice, so it is what is being dismissed.
        let had_offer = self.panels.browser_offer.take().is_some();
        if !(had_offer && matches!(command, Command::Dismiss | Command::Input(Input::Cancel))) {
            let clicked =
                if let Command::Input(Input::Click(square)) = command { Some(square) } else { None };
            let before = clicked.map(|_| self.runtime.app().board());
            self.runtime.command(command);
            self.lettering.follow(self.runtime.app().settings().language);
            self.follow_board();
            // A click on a finished game is only meant to skip the count.
            let is_in_vain =
                |before: BoardView| before.result.is_none() && before == self.runtime.app().board();
            if let Some(square) = clicked.filter(|_| before.is_some_and(is_in_vain) && !self.is_asking()) {
                self.feedback.refuse(square, Instant::now());
            }
        }
    }

    fn follow_board(&mut self) {
        let app = self.runtime.app();
        let (now, shown) = (Instant::now(), (app.page(), app.activities().game().id()));
        let board = app.board();
        self.animation.follow(board.position, now, app.settings().reduced_motion);
        if std::mem::replace(&mut self.pointed_at, shown) != shown {
            self.devices.pointing.hide_cursor();
            self.animation.finish(now);
            self.feedback.jump_to(board);
        } else {
            self.feedback.follow(board, app.own_side());
        }
        if app.page() != Page::Play {
            self.animation.skip_count();
        }
    }

    fn browse(&mut self, purpose: Purpose, unfinished: Option<PathBuf>) {
        self.panels.browser_offer = None;
        self.dialog = Some(Dialog::Browser(self.chooser.browse(purpose, unfinished.as_deref())));
    }

    fn picked(&mut self, purpose: Purpose, pick: Pick) {
        self.chooser.system_has_answered();
        match pick {
            Pick::File(path) if purpose.reads() || path.extension().is_some() => self.use_file(purpose, path),
            Pick::File(path) => self.browse(purpose, Some(path)),
            Pick::Unavailable => self.browse(purpose, None),
            Pick::Nothing => self.panels.browser_offer = Some(purpose),
        }
    }

    fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        self.close_dialog();
        self.panels.browser_offer = None;
        self.chooser.last_file = Some(path.clone());
        match purpose {
            Purpose::ImportFile | Purpose::ImportFolder => {
                self.command(CollectionsCommand::Import(vec![path]).into())
            }
            Purpose::Open => {
                self.runtime.open_file(path);
                self.slow_reading = Some(Instant::now() + QUICK_READING);
            }
            Purpose::Puzzles => self.runtime.open_positions(path),
            Purpose::ImportLines => self.runtime.import_lines(path),
            Purpose::ExportLines => self.runtime.export_lines(path),
            Purpose::Starts => self.runtime.take_in_starts(path),
            Purpose::Save => self.runtime.save_file(path),
            Purpose::Export => self.runtime.export(path),
            Purpose::Picture(_) => {
                if let Some(picture) = self.picture.clone() {
                    self.runtime.save_picture(path, picture);
                }
            }
        }
    }

    fn copy(&mut self, what: Copied) {
        self.screen.egui.set_clipboard_text(super::clipboard::text(self.runtime.app(), what));
        self.runtime.notify(Notice::info(message!("copied")));
    }

    fn copy_picture(&mut self, picture: &Picture) {
        self.close_dialog();
        if !self.screen.copies_images() {
            return self.runtime.notify(Notice::error(message!("picture-needs-x11")));
        }
        self.screen.context().copy_image(dialogs::image_of(picture));
        self.runtime.notify(Notice::info(message!("copied")));
    }

    fn close_dialog(&mut self) {
        if let Some(Dialog::Notes(notes)) = self.dialog.take() {
            self.command(ReviewCommand::Write(Box::new(notes)).into());
        }
    }

    fn quit(&mut self) {
        if matches!(self.dialog, Some(Dialog::Notes(_))) {
            self.close_dialog();
        }
        match self.runtime.secure_games() {
            // Asking to close a second time is an answer too.
            Err(cause) if !matches!(self.dialog, Some(Dialog::Unsaved(_))) => {
                self.dialog = Some(Dialog::Unsaved(cause))
            }
            _ => self.is_closing = true,
        }
    }

    /// Asks for a frame as soon as one is allowed.
    fn invalidate(&mut self) {
        self.next_frame = Some(self.last_frame + FRAME_INTERVAL);
    }

    /// Does what is due after a batch of events, and returns when to wake without one.
    pub fn settle(&mut self) -> Option<Instant> {
        if self.runtime.poll(self.animation.ends) {
            self.follow_board();
            self.invalidate();
        }
        self.release_keys();
        let now = Instant::now();
        if self.slow_reading.take_if(|due| *due <= now).is_some() && self.runtime.awaits_game() {
            self.runtime.notify(Notice::info(message!("reading")));
            self.invalidate();
        }
        for sound in self.feedback.take_sounds(&self.animation, now) {
            self.speaker.play(sound, self.runtime.app().settings().volume);
        }
        if self.feedback.expire(now) {
            self.invalidate();
        }
        // Scripts watch the title, so it shows nothing that a kill could take back.
        if self.runtime.is_written() {
            self.screen.set_title(self.runtime.app().board().title());
        }
        if self.next_frame.take_if(|due| *due <= now).is_some() {
            self.screen.window().request_redraw();
        }
        [
            self.next_frame,
            self.slow_reading,
            self.feedback.next_due(&self.animation),
            self.runtime.next_due(self.animation.ends),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    pub fn redraw(&mut self) -> Result<(), Message> {
        let (now, form, app) = (Instant::now(), self.form(), self.runtime.app());
        self.devices.pointing.hovered =
            self.devices.square_under_pointer(&target(&self.runtime, &self.screen, form));
        let (pointing, theme) = (&self.devices.pointing, Theme::new(app.settings(), self.desktop_is_light));
        let board = app.board_view(pointing.pointed());
        let cells = app
            .page()
            .has_board()
            .then(|| cells(&board, |square| self.animation.motion(square, now), pointing, theme));
        let (mut actions, takes_drops) = (Vec::new(), self.screen.takes_drops());
        let (counted, refused) = (self.animation.counted(now), self.feedback.refused());
        let has_dialog = self.dialog.is_some() || self.is_asking();
        let delay = self.screen.draw(
            theme,
            self.screen.layout(app.settings().turned),
            cells.as_ref(),
            |ui, layout| {
                let mut scene =
                    Scene { app, board: &board, theme, counted, refused, takes_drops, actions: &mut actions };
                self.panels.show(ui, &mut scene, layout, pointing, !has_dialog);
                let mut asking = app.cost_to_confirm().map(Dialog::Confirmation);
                if let Some(dialog) = asking.as_mut().or(self.dialog.as_mut()) {
                    dialogs::show(ui.ctx(), &mut scene, dialog);
                }
            },
        )?;
        let delay = if now < self.animation.ends { Duration::ZERO } else { delay };
        self.last_frame = now;
        self.next_frame = (delay < Duration::from_secs(60)).then(|| now + delay.max(FRAME_INTERVAL));
        self.keys.count_frame(form);
        actions.into_iter().for_each(|action| self.perform(action));
        Ok(())
    }
}

fn target<'a>(runtime: &'a Runtime, screen: &Screen, form: Option<Form>) -> Target<'a> {
    Target {
        app: runtime.app(),
        egui: screen.context(),
        layout: screen.layout(runtime.app().settings().turned),
        form,
    }
}
