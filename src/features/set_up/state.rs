//! The position that is being set up, and the commands that change it.

use crate::app::{
    Arrival, BoardView, Command, Context, Counts, Feature, FeatureCommand, Gesture, Input, Page, Shared,
};
use crate::board::{ByColor, Color, Position, Square};
use crate::features::links::{PlayRequest, ReviewRequest, SetUpRequest};
use crate::game::Game;
use crate::player::Seat;
use crate::words::{Message, Phrase};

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
    /// The disc that a click paints. With `None` a click erases.
    pub brush: Option<Color>,
    /// Who is to play from the position. It is `None` until the page has been opened.
    seats: Option<ByColor<Seat>>,
}

impl FeatureCommand for SetUpCommand {}

impl Default for SetUp {
    fn default() -> SetUp {
        SetUp { position: Position::START, brush: Some(Color::Black), seats: None }
    }
}

impl SetUp {
    pub(super) fn begin(&mut self, SetUpRequest(seats): SetUpRequest, cx: &mut Context) {
        // The position of a rated game is not offered, because it could be analysed from here.
        let is_rated = cx.shared.games.in_play().is_committed();
        let position = if is_rated { Position::START } else { cx.shared.game().game.position() };
        *self = SetUp { position, seats: Some(seats), ..SetUp::default() };
        cx.send(Command::Show(Page::SET_UP));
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
                let Some(seats) = self.seats.clone() else { return };
                let open = Box::new(cx.shared.begin(Game::new(self.position), seats, cx.now));
                if command == SetUpCommand::Play {
                    cx.send(PlayRequest::PlayOn(open))
                } else {
                    cx.send(ReviewRequest::Open(open))
                }
            }
        }
    }
}

impl Feature for SetUp {
    /// A position is not kept between runs, so a restart goes to Play.
    fn enter(&mut self, _: Arrival, _: &mut Context) -> bool {
        self.seats.is_some()
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            // Painting a disc its own colour takes it off again.
            Input::Click(square) => {
                let disc = self.brush.filter(|&color| self.position.disc_at(square) != Some(color));
                self.position = self.position.with_disc(square, disc);
            }
            Input::Cancel => cx.send(Command::Back),
            Input::Go(_) | Input::Hint | Input::Swap | Input::MoveNow | Input::PlayFromHere | Input::Tick => {
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Context) {
        if let Gesture::Drag(square) = gesture {
            self.position = self.position.with_disc(square, self.brush);
        }
    }

    fn announcement(&self, _: &Shared) -> Option<Message> {
        Some(Counts(self.position).phrase())
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        Some(BoardView::of_position(self.position))
    }
}
