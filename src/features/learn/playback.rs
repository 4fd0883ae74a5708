//! A line that is played on the board, disc by disc.

use crate::app::{BoardView, Go};
use crate::board::{Color, Position, Square};
use crate::game::{Ending, GameResult};
use crate::words::message;

#[derive(Clone, Debug)]
pub(super) struct Playback {
    pub start: Position,
    /// The move that led there.
    before: Option<Square>,
    line: Vec<Square>,
    shown: usize,
    /// How far it is to go by itself.
    until: usize,
}

impl Playback {
    pub fn still(start: Position, before: Option<Square>) -> Playback {
        Playback { start, before, line: Vec::new(), shown: 0, until: 0 }
    }

    /// The first disc is on the board at once.
    pub fn play(&mut self, line: &[Square]) {
        (self.line, self.shown, self.until) = (line.to_vec(), line.len().min(1), line.len());
    }

    pub fn length(&self) -> usize {
        self.line.len()
    }

    pub fn is_playing(&self) -> bool {
        self.shown < self.until
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.line.len()
    }

    pub fn first_shown(&self) -> Option<Square> {
        self.line[..self.shown].first().copied()
    }

    pub fn tick(&mut self) {
        self.shown = (self.shown + 1).min(self.until);
    }

    pub fn replay(&mut self) {
        (self.shown, self.until) = (0, self.line.len());
    }

    pub fn go(&mut self, go: Go) {
        self.shown = match go {
            Go::Back | Go::Undo => self.shown.saturating_sub(1),
            Go::Forward | Go::Redo => (self.shown + 1).min(self.line.len()),
            Go::Start => 0,
            Go::End => self.line.len(),
            _ => return,
        };
        self.until = self.shown;
    }

    /// The line has been played, and the next one starts from its end.
    pub fn commit(&mut self) {
        let before = self.line.last().copied().or(self.before);
        *self = Playback::still(self.after(self.line.len()), before);
    }

    fn after(&self, discs: usize) -> Position {
        self.line[..discs].iter().fold(self.start, |position, &square| position.advance(square))
    }

    pub fn view(&self) -> BoardView {
        let (position, last_move) = (self.after(self.shown), self.line[..self.shown].last().copied());
        let result = position
            .is_over()
            .then(|| GameResult::by_margin(position.final_margin(Color::Black).into(), Ending::Score));
        let last_move = last_move.or(self.before);
        // Whoever owns the last disc has just moved.
        let moves_again =
            last_move.and_then(|square| position.disc_at(square)) == Some(position.side_to_move());
        let pass = (moves_again && result.is_none())
            .then(|| message!("banner-passes", player = !position.side_to_move()));
        BoardView { last_move, result, pass, ..BoardView::of_position(position) }
    }
}
