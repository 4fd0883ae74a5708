//! The application on the page. It passes input to the front end, and draws when something has changed.

use std::time::Duration;

use glam::Vec2;
use serde::Serialize;
use winit::keyboard::ModifiersState;

use super::controls::{Control, controls};
use super::host;
use super::input::{Typed, browser_letters, egui_events, key_named};
use super::requests::Requests;
use crate::app::{Command, Input, Page};
use crate::platform::runtime::Runtime;
use crate::platform::system::Instant;
use crate::ui::controls::Form;
use crate::ui::frontend::{Frontend, Host};
use crate::ui::key_queue::KeyQueue;
use crate::ui::layout::{Layout, Needs, zoom_for};
use crate::ui::painter::Painter;
use crate::ui::registry::Views;
use crate::ui::theme::set_up_egui;
use crate::words::{Language, Message};

/// What the page has to show besides the canvas.
#[derive(Serialize)]
pub(super) struct Shown {
    controls: Vec<Control>,
    /// Where the text cursor is in CSS pixels, while a field has the keyboard.
    caret: Option<[f32; 2]>,
    cursor: &'static str,
    background: String,
    /// Whether the browser's Back button has something to do here, before it leaves the site.
    goes_back: bool,
}

pub(super) struct Session {
    pub runtime: Runtime,
    pub frontend: Frontend,
    pub requests: Requests,
    /// What egui gets with the next frame.
    pub events: Vec<egui::Event>,
    pub keys: KeyQueue<Typed>,
    /// The canvas's size in device pixels, and how many of those a CSS pixel has.
    pub size: Vec2,
    pub pixel_ratio: f32,
    pub next_frame: Option<Instant>,
    egui: egui::Context,
    painter: Painter,
    started: Instant,
    title: Option<(Message, Language)>,
}

impl Session {
    pub fn new(runtime: Runtime, views: Views, painter: Painter) -> Session {
        let egui = egui::Context::default();
        set_up_egui(&egui);
        egui.add_glyph_rasterizer(browser_letters());
        egui.enable_accesskit();
        Session {
            frontend: Frontend::new(views, egui.clone(), runtime.app()),
            runtime,
            requests: Requests::default(),
            events: Vec::new(),
            keys: KeyQueue::new(),
            size: Vec2::ONE,
            pixel_ratio: 1.0,
            next_frame: Some(Instant::now()),
            egui,
            painter,
            started: Instant::now(),
            title: None,
        }
    }

    /// Goes on with new graphics, after the browser has taken the old away.
    pub fn paint_with(&mut self, painter: Painter) {
        // The old one's objects are gone already, and deleting them would be an error.
        std::mem::forget(std::mem::replace(&mut self.painter, painter));
        // Making the letters anew has egui send their whole texture again.
        self.egui.set_glyph_rasterizers(vec![browser_letters()]);
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.next_frame = Some(Instant::now());
    }

    fn zoom(&self) -> f32 {
        zoom_for(self.size / self.pixel_ratio)
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.size, self.zoom() * self.pixel_ratio, Needs::of(self.runtime.app()))
    }

    /// A place in CSS pixels, as egui measures it.
    pub fn in_points(&self, at: Vec2) -> egui::Pos2 {
        (at / self.zoom()).to_array().into()
    }

    fn has_something_open(&self) -> bool {
        matches!(self.frontend.form(self.runtime.app()), Some(Form::Dialog(_)))
            || egui::Popup::is_any_open(&self.egui)
    }

    pub fn back(&mut self) {
        let seen = |session: &Session| (session.runtime.app().page(), session.runtime.app().board());
        let before = seen(self);
        if self.has_something_open() {
            self.keys.push(Typed::Key("Escape".to_owned(), ModifiersState::empty()));
        } else if before.0 != Page::PLAY {
            self.frontend.perform(Command::DismissNotice.into(), &mut self.runtime);
            self.frontend.perform(Input::Cancel.into(), &mut self.runtime);
            if seen(self) == before {
                self.frontend.perform(Command::Return(Page::PLAY).into(), &mut self.runtime);
            }
        }
        self.invalidate();
    }

    fn release_keys(&mut self) {
        loop {
            let app = self.runtime.app();
            let (form, is_busy) =
                (self.frontend.form(app), self.frontend.awaits_frame() || self.frontend.is_loading(app));
            let Some(typed) = self.keys.pop(form, is_busy) else { break };
            match typed {
                Typed::Key(name, modifiers) => {
                    if form.is_some() && name == "Enter" {
                        self.keys.wait_a_frame();
                    }
                    if !self.press(&name, modifiers) {
                        self.events.extend(egui_events(&name, modifiers));
                    }
                }
                Typed::Text(text) => self.events.push(egui::Event::Text(text)),
                Typed::Paste(text) => {
                    self.requests.pasted = Some(text);
                    self.press("v", ModifiersState::CONTROL);
                    self.events.extend(self.requests.pasted.take().map(egui::Event::Paste));
                }
            }
            self.invalidate();
        }
        if !self.keys.is_empty() {
            self.invalidate();
        }
    }

    fn press(&mut self, name: &str, modifiers: ModifiersState) -> bool {
        self.frontend.controls.modifiers = modifiers;
        let is_taken = self.frontend.press(&key_named(name), self.layout(), &mut self.runtime);
        self.requests.carry_out(&mut self.frontend, &mut self.runtime);
        is_taken
    }

    /// Does what is due, and returns when to wake if nothing else happens.
    pub fn after_events(&mut self) -> Option<Instant> {
        self.release_keys();
        let next_sound = self.frontend.play_sounds(self.runtime.app());
        if self.requests.carry_out(&mut self.frontend, &mut self.runtime) {
            self.invalidate();
        }
        let language = Language::wanted(self.runtime.app().settings().language);
        if language != Language::current() {
            self.runtime.set_language(language);
            self.invalidate();
        }
        if self.runtime.poll(self.frontend.board_rests_at()) {
            self.frontend.follow(self.runtime.app());
            self.invalidate();
        }
        let title = (self.runtime.app().board().title(), language);
        if self.title.as_ref() != Some(&title) {
            // Scripts read it.
            host::set_title(&title.0.in_english(), language.tag());
            self.title = Some(title);
        }
        [next_sound, self.runtime.next_due(self.frontend.board_rests_at())].into_iter().flatten().min()
    }

    pub fn draw(&mut self) -> Shown {
        let (app, zoom, layout) = (self.runtime.app(), self.zoom(), self.layout());
        let (form, frame) = (self.frontend.form(app), self.frontend.begin_frame(app, layout));
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(
                egui::Pos2::ZERO,
                (self.size / layout.pixels_per_point).to_array().into(),
            )),
            max_texture_side: Some(self.painter.max_texture_side()),
            time: Some(self.started.elapsed().as_secs_f64()),
            events: std::mem::take(&mut self.events),
            ..egui::RawInput::default()
        };
        input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(layout.pixels_per_point);
        let mut output = self.egui.run_ui(input, |ui| self.frontend.show(ui, app, &frame));
        let told = std::mem::take(&mut output.platform_output);
        let delay = self.painter.paint(&self.egui, self.size.as_uvec2(), &frame, output);
        self.next_frame = (delay < Duration::from_secs(60)).then(|| Instant::now() + delay);
        self.keys.count_frame(form);
        if self.frontend.end_frame(&mut self.runtime) {
            self.invalidate();
        }
        for command in &told.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                host::copy_text(text, false);
            }
        }
        Shown {
            controls: told.accesskit_update.map(|tree| controls(&tree, zoom)).unwrap_or_default(),
            caret: told.ime.map(|field| (field.cursor_rect.min * zoom).into()),
            cursor: if told.cursor_icon == egui::CursorIcon::Text { "text" } else { "auto" },
            background: frame.theme.window.to_hex(),
            goes_back: self.has_something_open() || self.runtime.app().page() != Page::PLAY,
        }
    }
}
