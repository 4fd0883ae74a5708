//! Setting up a position by hand.

use super::{App, Tab};
use crate::board::{ByColor, Color, Position, Square};
use crate::game::Game;
use crate::player::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Editor {
    pub position: Position,
    /// `None` erases.
    pub brush: Option<Color>,
    seats: ByColor<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Opens the editor on the position that is shown, for a game between these players.
    Begin(ByColor<Seat>),
    Paint(Square),
    Brush(Option<Color>),
    SideToMove(Color),
    Clear,
    Reset,
    /// Starts a game from the position, in this tab.
    Finish(Tab),
}

impl App {
    pub(super) fn edit(&mut self, edit: Edit) {
        if let Edit::Begin(seats) = &edit {
            (self.retry, self.demonstration, self.hint) = (None, None, None);
            self.editor = Some(Editor {
                position: self.game.position(),
                brush: Some(Color::Black),
                seats: seats.clone(),
            });
        }
        let Some(Editor { position, brush, seats }) = &mut self.editor else { return };
        match edit {
            Edit::Begin(_) => {}
            // Painting a disc its own colour takes it off again.
            Edit::Paint(square) => {
                *position =
                    position.with_disc(square, brush.filter(|&color| position.disc_at(square) != Some(color)))
            }
            Edit::Brush(disc) => *brush = disc,
            Edit::SideToMove(side) => *position = position.with_side(side),
            Edit::Clear => {
                *position = Square::all().fold(*position, |position, square| position.with_disc(square, None))
            }
            Edit::Reset => *position = Position::START,
            Edit::Finish(_) if position.is_over() => {}
            Edit::Finish(tab) => {
                let (game, seats) = (Game::new(*position), seats.clone());
                self.replace_game(game, seats);
                self.tab = tab;
            }
        }
    }
}
