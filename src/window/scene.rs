use super::action::Action;
use super::theme::Theme;
use crate::app::{App, BoardView, OpenGame};
use crate::review::Verdicts;

/// What a panel or a dialog reads, and where it puts what the player asks for.
pub(super) struct Scene<'a> {
    pub app: &'a App,
    pub board: &'a BoardView,
    pub theme: Theme,
    /// Whether this display tells of files that are dropped on the window.
    pub takes_drops: bool,
    pub actions: &'a mut Vec<Action>,
}

impl<'a> Scene<'a> {
    pub fn open(&self) -> &'a OpenGame {
        self.app.activities().game()
    }

    pub fn verdicts(&self) -> &'a Verdicts {
        &self.app.shared().verdicts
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
