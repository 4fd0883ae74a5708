//! From mouse and keyboard to actions. Input for the board is handled event by event, not once a frame as egui
//! would, so that none is merged, reordered or dropped however fast it comes.

use glam::Vec2;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey};
use winit::window::Theme;

use super::action::{Action, DialogKind, Purpose};
use super::keys::{Meaning, latin_key, meaning};
use super::layout::Layout;
use super::pointing::Pointing;
use crate::app::{App, Attempt, Command, Go, Input, Page, ReviewCommand};
use crate::board::Square;

/// How far a touchpad scrolls for one move, in egui's points.
const POINTS_A_MOVE: f32 = 50.0;

/// What has the keyboard and the mouse in place of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Dialog(DialogKind),
    /// A dialog that the program has opened.
    Question,
    /// A command waits for a yes.
    Confirmation,
    /// A page without a board.
    Page,
}

/// What is on the screen when an event comes.
pub(super) struct Target<'a> {
    pub app: &'a App,
    pub egui: egui::Context,
    pub layout: Layout,
    pub form: Option<Form>,
}

#[derive(Default)]
pub(super) struct Response {
    pub actions: Vec<Action>,
    /// Whether egui is not to see the event.
    pub is_consumed: bool,
}

impl Response {
    fn consumed(actions: impl IntoIterator<Item = Action>) -> Response {
        Response { actions: actions.into_iter().collect(), is_consumed: true }
    }
}

#[derive(Default)]
pub(super) struct Devices {
    pub pointing: Pointing,
    /// In physical pixels.
    pointer: Option<Vec2>,
    modifiers: ModifiersState,
    /// Scrolling that does not yet add up to a move.
    wheel: f32,
}

impl Devices {
    pub fn handle(&mut self, event: &WindowEvent, target: &Target) -> Response {
        let mut actions = Vec::new();
        match event {
            WindowEvent::CloseRequested => actions.push(Action::Quit),
            WindowEvent::DroppedFile(path) if target.app.page() == Page::Collections => {
                actions.push(Action::Use(Purpose::ImportFile, path.clone()))
            }
            WindowEvent::DroppedFile(path) if target.app.page() == Page::Trainer => {
                actions.push(Action::Use(Purpose::ImportLines, path.clone()))
            }
            WindowEvent::DroppedFile(path) => actions.push(Action::Use(Purpose::Open, path.clone())),
            WindowEvent::ThemeChanged(theme) => actions.push(Action::DesktopIsLight(*theme == Theme::Light)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::CursorLeft { .. } => self.pointer = None,
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                actions.extend(self.click(target))
            }
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.pointer = Some(Vec2::new(touch.location.x as f32, touch.location.y as f32));
                actions.extend(self.click(target));
                self.pointer = None;
            }
            WindowEvent::MouseWheel { delta, .. } if self.square_under_pointer(target).is_some() => {
                return Response::consumed(self.scroll(*delta, target));
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                return self.press(&latin_key(&event.logical_key, event.physical_key), target);
            }
            _ => {}
        }
        Response { actions, is_consumed: false }
    }

    /// None while a form or a menu has the pointer.
    pub fn square_under_pointer(&self, target: &Target) -> Option<Square> {
        let is_covered = target.form.is_some() || egui::Popup::is_any_open(&target.egui);
        target.layout.board.square_at(self.pointer.filter(|_| !is_covered)?)
    }

    fn click(&mut self, target: &Target) -> Option<Action> {
        self.pointing.hide_cursor();
        self.square_under_pointer(target).map(|square| Input::Click(square).into())
    }

    fn scroll(&mut self, delta: MouseScrollDelta, target: &Target) -> impl Iterator<Item = Action> + use<> {
        self.wheel += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => {
                pixels.y as f32 / target.layout.pixels_per_point / POINTS_A_MOVE
            }
        };
        let moves = self.wheel.trunc();
        self.wheel -= moves;
        let go = if moves > 0.0 { Go::Back } else { Go::Forward };
        (0..moves.abs().min(64.0) as u32).map(move |_| Input::Go(go).into())
    }

    fn press(&mut self, key: &Key, target: &Target) -> Response {
        match (meaning(key, self.modifiers, target.app), target.form) {
            (Some(meaning), form) if !egui::Popup::is_any_open(&target.egui) => match form {
                Some(form) => press_in_form(meaning, form),
                None => self.press_on_board(key, meaning, target),
            },
            _ => Response::default(),
        }
    }

    fn press_on_board(&mut self, key: &Key, meaning: Meaning, target: &Target) -> Response {
        // A button that Tab has reached keeps the keys that press it or move on. Any other returns to the board.
        if let Some(focused) = target.egui.memory(|memory| memory.focused()) {
            use NamedKey::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space};
            let is_for_widget =
                matches!(key, Key::Named(Enter | Space | ArrowLeft | ArrowRight | ArrowUp | ArrowDown));
            if is_for_widget && !matches!(meaning, Meaning::Nudge(..)) {
                return Response::default();
            }
            target.egui.memory_mut(|memory| memory.surrender_focus(focused));
            if matches!(meaning, Meaning::Escape) {
                return Response::consumed(None);
            }
        }
        let mut action = None;
        match meaning {
            Meaning::Column(column) => self.pointing.type_column(column),
            Meaning::Row(row) => self.pointing.type_row(row),
            Meaning::Nudge(columns, rows) if target.layout.board.is_turned => {
                self.pointing.nudge(-columns, -rows)
            }
            Meaning::Nudge(columns, rows) => self.pointing.nudge(columns, rows),
            Meaning::Enter => {
                action = self
                    .pointing
                    .cursor
                    .map(|square| Input::Click(square).into())
                    .or_else(|| main_action(target.app));
                if self.pointing.cursor.is_some_and(|square| target.app.board().playable.contains(square)) {
                    self.pointing.hide_cursor();
                }
            }
            Meaning::Escape => action = (!self.pointing.hide_cursor()).then(|| Input::Cancel.into()),
            Meaning::Erase => drop(self.pointing.hide_cursor()),
            Meaning::Do(meant) | Meaning::Anywhere(meant) => action = Some(meant),
        }
        Response::consumed(action)
    }
}

/// What Enter does while there is no cursor on the board.
fn main_action(app: &App) -> Option<Action> {
    if app.page() == Page::Exercise {
        return app.activities().exercise.main_action(app.shared()).map(|(_, command)| command.into());
    }
    if app.page() == Page::Tree {
        return Some(Input::Go(Go::Forward).into());
    }
    if app.page() == Page::Trainer {
        return app.activities().trainer.main_action(app.shared()).map(|(_, command)| command.into());
    }
    let review = &app.activities().review;
    let is_overview = review.discussed() == review.open().main && !review.shows_details(app.settings());
    match review.attempt(&app.shared().verdicts) {
        Some(Attempt::Revealed(_)) => Some(ReviewCommand::NextRetry.into()),
        None if is_overview => Some(ReviewCommand::Tour(None).into()),
        _ => None,
    }
}

/// A form keeps nearly every key for its own fields and lists.
fn press_in_form(meaning: Meaning, form: Form) -> Response {
    let action = match (meaning, form) {
        (Meaning::Escape, Form::Page) => Command::Input(Input::Cancel).into(),
        (Meaning::Anywhere(action), Form::Page) => action,
        (Meaning::Escape, _) => Action::CloseDialog,
        (Meaning::Do(Action::Show(kind)) | Meaning::Anywhere(Action::Show(kind)), _)
            // The keys that open the other dialogs can be typed there.
            if form == Form::Dialog(kind) && matches!(kind, DialogKind::Help | DialogKind::Settings) =>
        {
            Action::CloseDialog
        }
        (Meaning::Anywhere(action @ (Action::ToggleFullScreen | Action::Quit)), _) => action,
        _ => return Response::default(),
    };
    Response::consumed([action])
}
