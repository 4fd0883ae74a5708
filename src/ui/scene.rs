//! What a view reads, and what it can ask for.

use std::any::{Any, TypeId};

use egui::Ui;

use super::system::{FileChoice, SystemRequest};
use super::theme::Theme;
use crate::app::{App, BoardView, Command, OpenGame};
use crate::board::{Color, Square};
use crate::review::Verdicts;
use crate::words::Message;

/// What a key or a button does.
#[derive(Clone)]
pub(crate) enum Action {
    App(Command),
    /// Opens the dialog of this type, which the function makes.
    Open(TypeId, fn(&App) -> Box<dyn Dialog>),
    CloseDialog,
    System(SystemRequest),
}

impl Action {
    pub fn open<D: Dialog + for<'a> From<&'a App>>() -> Action {
        Action::Open(TypeId::of::<D>(), |app| Box::new(D::from(app)))
    }
}

impl<T: Into<Command>> From<T> for Action {
    fn from(command: T) -> Action {
        Action::App(command.into())
    }
}

impl From<SystemRequest> for Action {
    fn from(request: SystemRequest) -> Action {
        Action::System(request)
    }
}

impl From<FileChoice> for Action {
    fn from(choice: FileChoice) -> Action {
        SystemRequest::ChooseFile(choice).into()
    }
}

/// A modal dialog. Esc or a click outside closes it.
pub(crate) trait Dialog: Any {
    fn title(&self) -> Message;

    fn width(&self) -> f32;

    /// `height` is the most that the contents may take.
    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32);

    /// The command that keeps what was typed, however the dialog is closed.
    fn on_close(&self) -> Option<Command> {
        None
    }

    /// Whether it is about to change, so that keys should wait.
    fn is_loading(&self) -> bool {
        false
    }
}

pub(crate) struct Scene<'a> {
    pub app: &'a App,
    pub board: &'a BoardView,
    pub theme: Theme,
    /// Whether the page is below the board, where there is little room.
    pub is_upright: bool,
    /// How far the count at the end of a game has got, while it goes on.
    pub counted: Option<usize>,
    /// The square where a click has just done nothing.
    pub refused: Option<Square>,
    /// Whether the page has the keyboard. It does not while a dialog is open.
    pub has_keyboard: bool,
    pub actions: &'a mut Vec<Action>,
}

impl<'a> Scene<'a> {
    /// The game on the board.
    pub fn open(&self) -> &'a OpenGame {
        self.app.shared().game()
    }

    pub fn verdicts(&self) -> &'a Verdicts {
        &self.app.shared().verdicts
    }

    /// How many of a side's discs have been counted so far.
    pub fn discs(&self, side: Color) -> usize {
        self.board.position.discs(side).len().min(self.counted.unwrap_or(usize::MAX))
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// Sends the action if the widget has been pressed.
    pub fn on(&mut self, widget: egui::Response, action: impl Into<Action>) {
        if widget.clicked() {
            self.send(action);
        }
    }
}
