//! One ending of the counting drill.

use super::playback::Playback;
use crate::app::{BoardView, Go, Input};
use crate::tutor::Ending;

pub(crate) struct Counting {
    pub ending: Ending,
    /// The discs that the user expects the side to move to end with.
    pub guess: usize,
    pub is_answered: bool,
    board: Playback,
}

impl Counting {
    pub(super) fn new(ending: Ending) -> Counting {
        let position = ending.position;
        let guess = position.discs(position.side_to_move()).len();
        Counting { ending, guess, is_answered: false, board: Playback::still(position, None) }
    }

    pub(super) fn guess(&mut self, discs: usize) {
        if !self.is_answered {
            self.guess = discs.min(64);
        }
    }

    pub(super) fn answer(&mut self) {
        self.is_answered = true;
        self.board.play(&self.ending.line);
    }

    pub fn outcome(&self) -> Option<bool> {
        self.is_answered.then(|| self.guess == self.ending.final_discs())
    }

    pub(super) fn input(&mut self, input: Input) {
        match input {
            Input::Tick => self.board.tick(),
            Input::MoveNow => self.board.replay(),
            Input::Go(go) if self.is_answered => self.board.go(go),
            Input::Go(Go::Back | Go::NextVariation) => self.guess(self.guess.saturating_sub(1)),
            Input::Go(Go::Forward | Go::PreviousVariation) => self.guess(self.guess + 1),
            Input::Go(_)
            | Input::Click(_)
            | Input::Hint
            | Input::Swap
            | Input::PlayFromHere
            | Input::Cancel => {}
        }
    }

    pub(super) fn awaits_tick(&self) -> bool {
        self.board.is_playing()
    }

    pub(super) fn view(&self) -> BoardView {
        self.board.view()
    }
}
