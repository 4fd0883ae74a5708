//! Setting up a position by hand.

use super::activity::{Activity, Context, Handover, Input, Shared};
use super::board_view::BoardView;
use crate::board::{ByColor, Color, Position, Square};
use crate::game::Game;
use crate::player::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetUpCommand {
    Brush(Option<Color>),
    SideToMove(Color),
    Clear,
    Reset,
    Play,
    Analyse,
}

pub(crate) struct SetUp {
    pub position: Position,
    /// `None` erases.
    pub brush: Option<Color>,
    seats: ByColor<Seat>,
}

impl SetUp {
    pub(super) fn new(position: Position, seats: ByColor<Seat>) -> SetUp {
        SetUp { position, brush: Some(Color::Black), seats }
    }

    pub(super) fn apply(&mut self, command: SetUpCommand, cx: &mut Context) {
        match command {
            SetUpCommand::Brush(disc) => self.brush = disc,
            SetUpCommand::SideToMove(side) => self.position = self.position.with_side(side),
            SetUpCommand::Clear => {
                self.position = Square::all().fold(self.position, |position, at| position.with_disc(at, None))
            }
            SetUpCommand::Reset => self.position = Position::START,
            SetUpCommand::Play | SetUpCommand::Analyse if self.position.is_over() => {}
            SetUpCommand::Play | SetUpCommand::Analyse => {
                let open = cx.shared.begin(Game::new(self.position), self.seats.clone(), cx.now);
                cx.hand_over(if command == SetUpCommand::Play {
                    Handover::Play(open)
                } else {
                    Handover::Review(open)
                });
            }
        }
    }
}

impl Activity for SetUp {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            // Painting a disc its own colour takes it off again.
            Input::Click(square) => {
                let disc = self.brush.filter(|&color| self.position.disc_at(square) != Some(color));
                self.position = self.position.with_disc(square, disc);
            }
            Input::Cancel => cx.hand_over(Handover::Back),
            _ => {}
        }
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        Some(BoardView::of_position(self.position))
    }
}
