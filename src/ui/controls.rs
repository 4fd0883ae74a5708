//! Turns the mouse and the keyboard into actions. Input for the board is handled event by event, not once a frame
//! as egui would, so that none is merged, reordered or dropped however fast it comes.

use std::any::TypeId;

use glam::Vec2;
use winit::keyboard::{Key, ModifiersState, NamedKey};

use super::board::pointing::Pointing;
use super::keys::{Meaning, meaning};
use super::layout::Layout;
use super::registry::ShortcutHandler;
use super::scene::Action;
use super::system::SystemRequest;
use crate::app::{App, Command, Go, Input};
use crate::board::Square;

/// What has the keyboard and the mouse in place of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A dialog of this type.
    Dialog(TypeId),
    /// A page without a board.
    Page,
}

/// What is on the screen when an event comes.
pub(super) struct Target<'a> {
    pub app: &'a App,
    pub egui: &'a egui::Context,
    pub layout: Layout,
    pub form: Option<Form>,
    pub shortcuts: &'a [ShortcutHandler],
}

/// What becomes of a key.
pub(super) enum KeyUse {
    /// egui gets it, for a field or a button.
    Widgets,
    Taken(Option<Action>),
}

#[derive(Default)]
pub(crate) struct Controls {
    pub(super) pointing: Pointing,
    /// The pointer's place in physical pixels, while it is over the window.
    pub pointer: Option<Vec2>,
    pub modifiers: ModifiersState,
    /// Scrolling that does not yet add up to a move.
    wheel: f32,
}

impl Controls {
    /// There is none while a form or a menu has the pointer.
    pub(super) fn square_under_pointer(&self, target: &Target) -> Option<Square> {
        let is_covered = target.form.is_some() || egui::Popup::is_any_open(target.egui);
        target.layout.board.square_at(self.pointer.filter(|_| !is_covered)?)
    }

    /// Returns a step for each whole move that has been scrolled. Positive `moves` go back.
    pub(super) fn scroll(&mut self, moves: f32) -> impl Iterator<Item = Input> + use<> {
        self.wheel += moves;
        let whole = self.wheel.trunc();
        self.wheel -= whole;
        let go = if whole > 0.0 { Go::Back } else { Go::Forward };
        std::iter::repeat_n(Input::Go(go), whole.abs().min(64.0) as usize)
    }

    pub(super) fn press(&mut self, key: &Key, target: &Target) -> KeyUse {
        let features = |shortcut| target.shortcuts.iter().find_map(|handler| handler(shortcut, target.app));
        match (meaning(key, self.modifiers, target.app.settings(), features), target.form) {
            (None, _) => KeyUse::Widgets,
            _ if egui::Popup::is_any_open(target.egui) => KeyUse::Widgets,
            (Some(meaning), Some(form)) => press_in_form(meaning, form, target.egui),
            (Some(meaning), None) => self.press_on_board(key, meaning, target),
        }
    }

    fn press_on_board(&mut self, key: &Key, meaning: Meaning, target: &Target) -> KeyUse {
        // A button that Tab has reached keeps the keys that press it or move on. Any other key returns to the board.
        if let Some(focused) = target.egui.memory(|memory| memory.focused()) {
            use NamedKey::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space};
            let is_for_widget =
                matches!(key, Key::Named(Enter | Space | ArrowLeft | ArrowRight | ArrowUp | ArrowDown));
            if is_for_widget && !matches!(meaning, Meaning::Nudge(..)) {
                return KeyUse::Widgets;
            }
            target.egui.memory_mut(|memory| memory.surrender_focus(focused));
            if matches!(meaning, Meaning::Escape) {
                return KeyUse::Taken(None);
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
            Meaning::Enter => action = self.enter(target.app).map(Action::from),
            Meaning::Escape => action = (!self.pointing.hide_cursor()).then(|| Input::Cancel.into()),
            Meaning::Erase => drop(self.pointing.hide_cursor()),
            Meaning::Do(meant) | Meaning::DoAnywhere(meant) => action = Some(meant),
        }
        KeyUse::Taken(action)
    }

    /// Enter clicks the cursor's square. With no cursor, or no move to make, it does the page's main action.
    fn enter(&mut self, app: &App) -> Option<Command> {
        let (playable, click) = (app.board().playable, self.pointing.cursor.map(Input::Click));
        if self.pointing.cursor.is_some_and(|square| playable.contains(square)) {
            self.pointing.hide_cursor();
        }
        app.main_action().filter(|_| click.is_none() || playable.is_empty()).or(click.map(Command::from))
    }
}

/// A form keeps nearly every key for its own fields and lists.
fn press_in_form(meaning: Meaning, form: Form, egui: &egui::Context) -> KeyUse {
    KeyUse::Taken(Some(match (meaning, form) {
        (Meaning::Escape, Form::Page) => Input::Cancel.into(),
        (Meaning::DoAnywhere(action), Form::Page) => action,
        (Meaning::Escape, Form::Dialog(_)) => Action::CloseDialog,
        // The key that has opened a dialog closes it again, unless it is being typed.
        (Meaning::DoAnywhere(Action::Open(kind, _)), Form::Dialog(open)) if kind == open => {
            Action::CloseDialog
        }
        (Meaning::Do(Action::Open(kind, _)), Form::Dialog(open))
            if kind == open && !egui.text_edit_focused() =>
        {
            Action::CloseDialog
        }
        (
            Meaning::DoAnywhere(
                action @ Action::System(SystemRequest::ToggleFullScreen | SystemRequest::Quit),
            ),
            _,
        ) => action,
        _ => return KeyUse::Widgets,
    }))
}
