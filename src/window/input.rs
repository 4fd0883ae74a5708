//! Mouse and keyboard. Input for the board is handled event by event, not once a frame as egui would, so that
//! none is merged, reordered or dropped however fast it comes.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};
use std::time::Instant;

use glam::Vec2;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey};

use super::action::{Action, Dialog};
use super::files::QUICKEST_CANCEL;
use super::keys::{Meaning, latin_key, meaning};
use super::session::Session;
use crate::app::{Command, Go};
use crate::board::Square;

/// How far a touchpad scrolls for one move, in logical pixels.
const PIXELS_A_MOVE: f32 = 50.0;

#[derive(Default)]
pub(super) struct Devices {
    /// In physical pixels.
    pointer: Option<Vec2>,
    modifiers: ModifiersState,
    /// Scrolling that does not yet add up to a move.
    wheel: f32,
    /// Keys that came while a dialog was opening or closing, and wait for it.
    held: VecDeque<WindowEvent>,
    /// The dialog that was last drawn, and for how many more frames it is not ready for keys.
    dialog: (Option<Discriminant<Dialog>>, u8),
}

impl Session {
    pub(super) fn handle(&mut self, event: WindowEvent) {
        let is_key = matches!(
            event,
            WindowEvent::KeyboardInput { .. } | WindowEvent::ModifiersChanged(_) | WindowEvent::Ime(_)
        );
        if is_key && (self.keys_must_wait() || !self.devices.held.is_empty()) {
            self.devices.held.push_back(event);
        } else {
            self.handle_now(&event);
        }
    }

    /// egui measures a new dialog for a frame before it takes input, and acts on Enter only in the next frame.
    fn keys_must_wait(&self) -> bool {
        let (drawn, frames_to_go) = self.devices.dialog;
        let may_open = self.picking.is_some_and(|asked| asked.elapsed() < QUICKEST_CANCEL);
        may_open
            || frames_to_go > 0
            || (self.dialog.is_some() && self.dialog.as_ref().map(discriminant) != drawn)
    }

    /// Notes that a frame has been drawn with this dialog in it.
    pub(super) fn count_frame(&mut self) {
        let (shown, (drawn, frames_to_go)) = (self.dialog.as_ref().map(discriminant), self.devices.dialog);
        self.devices.dialog =
            (shown, if shown.is_some() && shown != drawn { 1 } else { frames_to_go.saturating_sub(1) });
    }

    pub(super) fn release_keys(&mut self) {
        while !self.keys_must_wait()
            && let Some(event) = self.devices.held.pop_front()
        {
            self.handle_now(&event);
        }
        if !self.devices.held.is_empty() {
            self.invalidate();
        }
    }

    fn handle_now(&mut self, event: &WindowEvent) {
        if matches!(
            event,
            WindowEvent::KeyboardInput { event: KeyEvent { state: ElementState::Pressed, .. }, .. }
                | WindowEvent::MouseInput { state: ElementState::Pressed, .. }
        ) {
            self.animation.finish(Instant::now());
            self.invalidate();
        }
        match event {
            WindowEvent::CloseRequested => self.perform(Action::Quit),
            WindowEvent::DroppedFile(path) => self.perform(Action::OpenFile(path.clone())),
            WindowEvent::ModifiersChanged(modifiers) => self.devices.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                self.devices.pointer = Some(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::CursorLeft { .. } => self.devices.pointer = None,
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                self.click()
            }
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.devices.pointer = Some(Vec2::new(touch.location.x as f32, touch.location.y as f32));
                self.click();
                self.devices.pointer = None;
            }
            WindowEvent::MouseWheel { delta, .. } if self.square_under_pointer().is_some() => {
                return self.scroll(*delta);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && self.press(&latin_key(event)) =>
            {
                return;
            }
            _ => {}
        }
        if self.screen.forward(event) {
            self.invalidate();
        }
    }

    /// None while a dialog or a menu has the pointer.
    pub(super) fn square_under_pointer(&self) -> Option<Square> {
        let covered = self.dialog.is_some() || egui::Popup::is_any_open(&self.screen.context());
        self.screen.layout().board.square_at(self.devices.pointer.filter(|_| !covered)?)
    }

    fn click(&mut self) {
        self.pointing.hide_cursor();
        if let Some(square) = self.square_under_pointer() {
            self.perform(Command::Click(square).into());
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.devices.wheel += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => {
                (pixels.y / self.screen.window().scale_factor()) as f32 / PIXELS_A_MOVE
            }
        };
        let moves = self.devices.wheel.trunc();
        self.devices.wheel -= moves;
        for _ in 0..moves.abs().min(64.0) as u32 {
            self.perform(Command::Go(if moves > 0.0 { Go::Back } else { Go::Forward }).into());
        }
    }

    /// Whether the key was ours. The rest go to egui.
    fn press(&mut self, key: &Key) -> bool {
        let context = self.screen.context();
        let meaning = meaning(key, self.devices.modifiers, &self.app);
        if egui::Popup::is_any_open(&context) {
            return false;
        }
        match (&self.dialog, &meaning) {
            (Some(_), Some(Meaning::Escape))
            | (Some(Dialog::Help), Some(Meaning::Do(Action::Show(Dialog::Help)))) => {
                self.perform(Action::CloseDialog);
                return true;
            }
            (Some(_), Some(Meaning::Do(Action::ToggleFullScreen | Action::Quit))) | (None, _) => {}
            (Some(_), _) => {
                self.devices.dialog.1 = u8::from(*key == NamedKey::Enter);
                return false;
            }
        }

        // A button that Tab has reached keeps the keys that press it or move on. Any other returns to the board.
        let Some(meaning) = meaning else { return false };
        if let Some(focused) = context.memory(|memory| memory.focused()) {
            let for_widget = [
                NamedKey::Enter,
                NamedKey::Space,
                NamedKey::ArrowLeft,
                NamedKey::ArrowRight,
                NamedKey::ArrowUp,
                NamedKey::ArrowDown,
            ];
            if for_widget.iter().any(|named| key == named) && !matches!(meaning, Meaning::Nudge(..)) {
                return false;
            }
            context.memory_mut(|memory| memory.surrender_focus(focused));
            if matches!(meaning, Meaning::Escape) {
                return true;
            }
        }
        match meaning {
            Meaning::Column(column) => self.pointing.type_column(column),
            Meaning::Row(row) => self.pointing.type_row(row),
            Meaning::Nudge(columns, rows) => self.pointing.nudge(columns, rows),
            Meaning::Enter => {
                if let Some(square) = self.pointing.cursor {
                    self.perform(Command::Click(square).into());
                    if self.app.editor().is_none() && self.app.shown_position().disc_at(square).is_some() {
                        self.pointing.hide_cursor();
                    }
                }
            }
            Meaning::Escape if !self.pointing.hide_cursor() => self.perform(Command::Cancel.into()),
            Meaning::Escape => {}
            Meaning::Erase => drop(self.pointing.hide_cursor()),
            Meaning::Do(action) => self.perform(action),
        }
        true
    }
}
