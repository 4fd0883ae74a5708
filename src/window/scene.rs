use super::action::Action;
use super::theme::Theme;
use crate::app::{App, BoardView, OpenGame};
use crate::board::{Color, Square};
use crate::player::{Level, Seat};
use crate::review::Verdicts;

/// What a panel or a dialog reads, and where it puts what the player asks for.
pub(super) struct Scene<'a> {
    pub app: &'a App,
    pub board: &'a BoardView,
    pub theme: Theme,
    /// How far the count at the end of a game has got, while it goes on.
    pub counted: Option<usize>,
    /// Where a click has just done nothing.
    pub refused: Option<Square>,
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

    /// A side's discs, as far as they have been counted.
    pub fn discs(&self, side: Color) -> usize {
        self.board.position.discs(side).len().min(self.counted.unwrap_or(usize::MAX))
    }

    /// Those that are not on the ladder.
    pub fn other_opponents(&self) -> impl Iterator<Item = Seat> + use<'a> {
        let engines = self.app.shared().engines.all().iter().map(|engine| engine.seat());
        engines.chain(Level::off_the_ladder().map(Seat::from))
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
