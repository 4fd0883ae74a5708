//! An open window. It passes events to the front end, carries out its requests, and draws when something has changed.

use std::any::{Any, TypeId};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::NamedKey;

use super::file_browser::FileBrowser;
use super::file_chooser::FileChooser;
use super::font_loader::{FontLoader, FontNews};
use super::news::{FileDialogEnd, WindowNews};
use super::screen::Screen;
use super::unsaved_dialog::UnsavedDialog;
use crate::app::{Event, Notice};
use crate::platform::desktop::sound::Speaker;
use crate::platform::runtime::Runtime;
use crate::ui::controls::Form;
use crate::ui::frontend::{Frontend, Host};
use crate::ui::key_queue::KeyQueue;
use crate::ui::keys::latin_key;
use crate::ui::layout::{Layout, Needs};
use crate::ui::notices::Banner;
use crate::ui::registry::Views;
use crate::ui::system::{FileChoice, SystemRequest};
use crate::words::{Message, message};

/// A little under a sixtieth of a second, for displays that do not pace frames themselves.
const FRAME_INTERVAL: Duration = Duration::from_millis(15);

/// A touchpad scrolls through one move in this distance.
const POINTS_A_MOVE: f32 = 50.0;

/// The window goes first when this is dropped, and then the runtime finishes writing.
pub(super) struct Session {
    screen: Screen,
    runtime: Runtime,
    frontend: Frontend,
    chooser: FileChooser,
    fonts: FontLoader,
    keys: KeyQueue<WindowEvent>,
    speaker: Speaker,
    last_frame: Instant,
    next_frame: Option<Instant>,
    /// Whether other windows cover this one.
    is_covered: bool,
    pub is_closing: bool,
}

impl Session {
    pub fn new(
        mut screen: Screen,
        runtime: Runtime,
        views: Views,
        chooser: FileChooser,
        fonts: FontLoader,
    ) -> Session {
        let (mut frontend, now) = (Frontend::new(views, screen.context(), runtime.app()), Instant::now());
        frontend.desktop_is_light = screen.window().theme() == Some(winit::window::Theme::Light);
        screen.set_title(runtime.app().board().title());
        screen.window().set_visible(true);
        Session {
            screen,
            runtime,
            frontend,
            chooser,
            fonts,
            keys: KeyQueue::new(),
            speaker: Speaker::start(),
            last_frame: now - FRAME_INTERVAL,
            next_frame: Some(now),
            is_covered: false,
            is_closing: false,
        }
    }

    fn layout(&self) -> Layout {
        self.screen.layout(Needs::of(self.runtime.app()))
    }

    fn form(&self) -> Option<Form> {
        self.frontend.form(self.runtime.app())
    }

    pub fn handle(&mut self, event: WindowEvent) {
        if matches!(
            event,
            WindowEvent::KeyboardInput { .. } | WindowEvent::ModifiersChanged(_) | WindowEvent::Ime(_)
        ) {
            self.keys.push(event);
            self.release_keys();
        } else {
            self.handle_now(&event);
        }
    }

    fn release_keys(&mut self) {
        while let Some(event) = self.keys.pop(self.form(), self.keys_must_wait()) {
            self.handle_now(&event);
        }
        if !self.keys.is_empty() {
            self.invalidate();
        }
    }

    fn keys_must_wait(&self) -> bool {
        self.frontend.awaits_frame()
            || self.frontend.is_loading(self.runtime.app())
            || self.chooser.is_undecided()
    }

    fn handle_now(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::Occluded(is_covered) => self.note_visibility(*is_covered),
            WindowEvent::Focused(_) | WindowEvent::Resized(_) => self.note_visibility(self.is_covered),
            _ => {}
        }
        let is_press = matches!(event, WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed());
        if is_press {
            self.screen.speech.interrupt(Instant::now());
        }
        if self.offer_to_frontend(event) || self.screen.forward(event) || is_press {
            self.invalidate();
        }
        self.carry_out_requests();
    }

    /// Not every system tells of minimising, so that is asked for.
    fn note_visibility(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
        let is_hidden = is_covered || self.screen.window().is_minimized() == Some(true);
        if is_hidden != self.runtime.app().shared().analysis.is_hidden {
            self.runtime.command(Event::Hidden(is_hidden));
        }
    }

    /// Returns whether the event has been used up, so that egui must not get it.
    fn offer_to_frontend(&mut self, event: &WindowEvent) -> bool {
        let (layout, has_form) = (self.layout(), self.form().is_some());
        let Session { frontend, runtime, screen, .. } = self;
        let point = |at: &PhysicalPosition<f64>| Some(Vec2::new(at.x as f32, at.y as f32));
        match event {
            WindowEvent::CloseRequested => frontend.requests.push(SystemRequest::Quit),
            WindowEvent::Focused(true) => runtime.check_folder(),
            WindowEvent::Resized(_) if screen.is_windowed() => runtime.remember_size(screen.own_size()),
            WindowEvent::DroppedFile(path) => frontend.drop_file(path, runtime),
            WindowEvent::ThemeChanged(theme) => {
                frontend.desktop_is_light = *theme == winit::window::Theme::Light
            }
            WindowEvent::ModifiersChanged(modifiers) => frontend.controls.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                frontend.move_pointer(point(position), layout, runtime)
            }
            WindowEvent::CursorLeft { .. } => frontend.controls.pointer = None,
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                frontend.click(layout, runtime)
            }
            WindowEvent::MouseInput { state: ElementState::Released, button: MouseButton::Left, .. } => {
                frontend.release()
            }
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. } => {
                frontend.second_button(state.is_pressed(), layout, runtime)
            }
            WindowEvent::Touch(touch) => frontend.touch(touch.phase, point(&touch.location), layout, runtime),
            WindowEvent::MouseWheel { delta, .. } => {
                let moves = match *delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => {
                        pixels.y as f32 / layout.pixels_per_point / POINTS_A_MOVE
                    }
                };
                return frontend.scroll(moves, layout, runtime);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                if has_form && event.logical_key == NamedKey::Enter {
                    self.keys.wait_a_frame();
                }
                return frontend.press(&latin_key(&event.logical_key, event.physical_key), layout, runtime);
            }
            _ => {}
        }
        false
    }

    pub fn receive(&mut self, news: WindowNews) {
        match news {
            // The runtime is polled after every batch of events.
            WindowNews::Wake if self.screen.window().has_focus() => return,
            WindowNews::Wake => return self.note_visibility(self.is_covered),
            WindowNews::FileDialogEnded(end) => self.on_file_dialog_end(end),
            WindowNews::Listed(listing) => {
                let request = self.browser().and_then(|browser| browser.take_listing(listing));
                self.frontend.requests.extend(request);
            }
            WindowNews::Font(FontNews::Font(font)) => self.screen.context().add_font(*font),
            WindowNews::Font(FontNews::LanguageReady(language)) => self.runtime.set_language(language),
            WindowNews::Font(FontNews::NoFont(advice)) => self.runtime.notify(Notice::error(advice)),
            #[cfg(all(unix, not(target_os = "macos")))]
            WindowNews::DesktopIsLight(is_light) => self.frontend.desktop_is_light = is_light,
            #[cfg(target_os = "macos")]
            WindowNews::OpenFile(path) => self.frontend.drop_file(&path, &mut self.runtime),
            WindowNews::Accessibility(event) => self.screen.on_accessibility(event),
        }
        self.carry_out_requests();
        self.invalidate();
    }

    fn carry_out_requests(&mut self) {
        while !self.frontend.requests.is_empty() {
            let request = self.frontend.requests.remove(0);
            if !matches!(request, SystemRequest::Play(..)) {
                self.invalidate();
            }
            self.carry_out(request);
        }
        if let Some(path) = self.browser().and_then(|browser| browser.path_to_list.take()) {
            self.chooser.list(path);
        }
        self.fonts.follow(self.runtime.app().settings().language);
    }

    fn carry_out(&mut self, request: SystemRequest) {
        let has_system_dialogs = self.runtime.app().settings().system_dialogs;
        match request {
            // Asking again is the way out of a system dialog that never appears.
            SystemRequest::ChooseFile(choice)
                if has_system_dialogs && !self.chooser.has_system_dialog_open() =>
            {
                self.chooser.ask_system(choice, self.screen.window())
            }
            SystemRequest::ChooseFile(choice) | SystemRequest::BrowseFiles(choice) => {
                self.browse(choice, None)
            }
            SystemRequest::UseFile(choice, path) => self.use_file(&choice, path),
            // Only a browser offers to share, as only it has an address.
            SystemRequest::CopyText(text) | SystemRequest::Share(text) => {
                self.screen.egui.set_clipboard_text(text);
                self.runtime.notify(Notice::info(message!("copied")));
            }
            SystemRequest::CopyImage(image) if self.screen.copies_images() => {
                self.screen.context().copy_image(image);
                self.runtime.notify(Notice::info(message!("copied")));
            }
            SystemRequest::CopyImage(_) => self.runtime.notify(Notice::error(message!("picture-needs-x11"))),
            SystemRequest::Paste(command) => {
                match self.screen.egui.clipboard_text().filter(|text| !text.is_empty()) {
                    Some(text) => self.frontend.perform(command(text).into(), &mut self.runtime),
                    None => self.runtime.notify(Notice::error(message!("clipboard-no-text"))),
                }
            }
            SystemRequest::ToggleFullScreen => self.screen.toggle_full_screen(),
            SystemRequest::Play(sound, volume) => self.speaker.play(sound, volume),
            SystemRequest::Quit => self.quit(),
            SystemRequest::QuitAnyway => self.is_closing = true,
        }
    }

    fn browser(&mut self) -> Option<&mut FileBrowser> {
        (self.frontend.dialog.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    /// Opens the window's own file dialog. `unfinished` is a name to save under that still lacks its format.
    fn browse(&mut self, choice: FileChoice, unfinished: Option<&Path>) {
        let folder =
            unfinished.and_then(Path::parent).map_or_else(|| self.chooser.start_folder(), Path::to_owned);
        self.frontend.banner = None;
        self.frontend.dialog =
            Some(Box::new(FileBrowser::new(choice, folder, unfinished.and_then(Path::file_name))));
    }

    fn on_file_dialog_end(&mut self, end: FileDialogEnd) {
        let Some(choice) = self.chooser.take_choice() else { return };
        match end {
            FileDialogEnd::File(path) if choice.is_for_writing() && path.extension().is_none() => {
                self.browse(choice, Some(&path))
            }
            FileDialogEnd::File(path) => self.use_file(&choice, path),
            FileDialogEnd::Unavailable => self.browse(choice, None),
            FileDialogEnd::Nothing => {
                let button = (message!("choose-inside"), SystemRequest::BrowseFiles(choice).into());
                self.frontend.banner =
                    Some(Banner { text: message!("no-file-chosen"), button: Some(button) });
            }
        }
    }

    fn use_file(&mut self, choice: &FileChoice, path: PathBuf) {
        self.frontend.close_dialog(&mut self.runtime);
        self.chooser.last_file = Some(path.clone());
        self.frontend.perform((choice.command)(path).into(), &mut self.runtime);
    }

    fn quit(&mut self) {
        // Asking to close a second time is an answer too.
        let has_asked = self.form() == Some(Form::Dialog(TypeId::of::<UnsavedDialog>()));
        self.frontend.close_dialog(&mut self.runtime);
        match self.runtime.save_games_now() {
            Err(cause) if !has_asked => self.frontend.dialog = Some(Box::new(UnsavedDialog { cause })),
            Ok(()) | Err(_) => self.is_closing = true,
        }
    }

    /// Asks for a frame as soon as one is allowed.
    fn invalidate(&mut self) {
        self.next_frame = Some(self.last_frame + FRAME_INTERVAL);
    }

    /// Does what is due after a batch of events, and returns when to wake without one.
    pub fn after_events(&mut self) -> Option<Instant> {
        if self.runtime.poll(self.frontend.board_rests_at()) {
            self.frontend.follow(self.runtime.app());
            self.invalidate();
        }
        self.release_keys();
        let next_sound = self.frontend.play_sounds(self.runtime.app());
        self.carry_out_requests();
        // Scripts watch the title, so it shows nothing that a kill could take back.
        if self.runtime.is_written() {
            self.screen.set_title(self.runtime.app().board().title());
        }
        if self.next_frame.take_if(|due| *due <= Instant::now()).is_some() {
            self.screen.window().request_redraw();
        }
        [self.next_frame, next_sound, self.runtime.next_due(self.frontend.board_rests_at())]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn redraw(&mut self) -> Result<(), Message> {
        let (now, form, layout, app) = (Instant::now(), self.form(), self.layout(), self.runtime.app());
        let frame = self.frontend.begin_frame(app, layout);
        let delay = self.screen.draw(&frame, |ui| self.frontend.show(ui, app, &frame))?;
        self.last_frame = now;
        self.next_frame = (delay < Duration::from_secs(60)).then(|| now + delay.max(FRAME_INTERVAL));
        self.keys.count_frame(form);
        if self.frontend.end_frame(&mut self.runtime) {
            self.invalidate();
        }
        self.carry_out_requests();
        Ok(())
    }
}
