//! The moves as they are written, which need not all be legal, and the place that the board shows.

use crate::board::{Position, Square};
use crate::format::{Transcription, legal_prefix};
use crate::game::Game;

/// No game has more moves. A few may be written twice.
const MOST_MOVES: usize = 66;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scoresheet {
    pub written: Transcription,
    /// How many moves come before the next one that is entered.
    pub cursor: usize,
}

impl Scoresheet {
    /// It opens at the end of the legal part.
    pub fn of(written: Transcription) -> Scoresheet {
        let sheet = Scoresheet { written, cursor: 0 };
        Scoresheet { cursor: sheet.legal_moves(), ..sheet }
    }

    pub fn squares(&self) -> &[Square] {
        &self.written.squares
    }

    /// How many moves can be played from the start, before the first slip that shows.
    pub fn legal_moves(&self) -> usize {
        let whole = &self.squares()[..self.written.gap.unwrap_or(self.squares().len())];
        legal_prefix(self.written.start(), whole.iter().copied()).0
    }

    pub fn is_legal(&self) -> bool {
        self.written.gap.is_none() && self.legal_moves() == self.squares().len()
    }

    /// The position at the cursor, or at the first slip if that comes before.
    pub fn position(&self) -> Position {
        legal_prefix(self.written.start(), self.shown().iter().copied()).1.settled()
    }

    /// The moves that lead to [`Scoresheet::position`].
    pub fn shown(&self) -> &[Square] {
        &self.squares()[..self.cursor.min(self.legal_moves())]
    }

    /// Writes a move at the cursor. It takes the place of the one that is there, unless the record has a gap there
    /// or `inserts` is set. The later moves stay.
    pub fn write(&mut self, square: Square, inserts: bool) {
        let (at, written) = (self.cursor, &mut self.written);
        if inserts || written.gap == Some(at) || at == written.squares.len() {
            if written.squares.len() >= MOST_MOVES {
                return;
            }
            written.squares.insert(at, square);
            written.gap = written.gap.filter(|&gap| gap < at);
        } else {
            written.squares[at] = square;
        }
        self.cursor += 1;
    }

    /// The index of the move at the cursor, or of the last one if the cursor is past them all.
    pub fn erasable(&self) -> Option<usize> {
        Some(self.cursor.min(self.squares().len().checked_sub(1)?))
    }

    pub fn erase(&mut self) {
        if let Some(at) = self.erasable() {
            self.written.squares.remove(at);
            (self.cursor, self.written.gap) = (at, self.written.gap.filter(|&gap| gap < at));
        }
    }

    /// Drops all that follows the legal part.
    pub fn cut_at_slip(&mut self) {
        self.cursor = self.legal_moves();
        self.written.squares.truncate(self.cursor);
        self.written.gap = None;
    }

    /// The legal part as a game, without names.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.written.start());
        self.squares()[..self.legal_moves()]
            .iter()
            .try_for_each(|&square| game.play(square))
            .expect("they are legal");
        game
    }
}
