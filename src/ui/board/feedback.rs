//! What is heard when the board changes, and how a click that does nothing is answered.

use std::time::Duration;

use super::animation::Animation;
use crate::app::BoardView;
use crate::board::{Color, Square};
use crate::game::Outcome;
use crate::platform::system::Instant;
use crate::ui::sound::Sound;

const REFUSAL_SHOWN: Duration = Duration::from_millis(700);

pub(crate) struct Feedback {
    board: BoardView,
    due: Vec<Sound>,
    /// A sound that waits for the board to come to rest.
    afterwards: Option<Sound>,
    refused: Option<(Square, Instant)>,
}

impl Feedback {
    pub fn new(board: BoardView) -> Feedback {
        Feedback { board, due: Vec::new(), afterwards: None, refused: None }
    }

    /// Another game or page has come up, in silence.
    pub fn jump_to(&mut self, board: BoardView) {
        *self = Feedback::new(board);
    }

    pub fn follow(&mut self, board: BoardView) {
        let old = std::mem::replace(&mut self.board, board);
        let new = &self.board;
        if (old.position, old.result) == (new.position, new.result) {
            self.due.extend((new.is_short_of_time && !old.is_short_of_time).then_some(Sound::LowTime));
            self.due.extend(
                new.celebrates.filter(|_| old.celebrates.is_none()).map(|_| Sound::End(Outcome::Win)),
            );
            return;
        }
        let placed = new.last_move.filter(|&square| {
            old.position.legal_moves().contains(square) && old.position.advance(square) == new.position
        });
        self.due.extend(placed.map(|square| Sound::Move { flips: old.position.flips(square).len() }));
        self.refused = None;
        self.afterwards = match new.result {
            Some(result) if placed.is_some() || old.position == new.position => {
                // Between friends, every game ends in somebody's win.
                let side = new.own_side.or(result.winner).unwrap_or(Color::Black);
                Some(Sound::End(Outcome::of(side, result.winner)))
            }
            None if placed.is_some() && old.position.side_to_move() == new.position.side_to_move() => {
                Some(Sound::Pass)
            }
            _ => None,
        };
    }

    pub fn refuse(&mut self, square: Square, now: Instant) {
        self.refused = Some((square, now + REFUSAL_SHOWN));
        self.due.push(Sound::Refusal);
    }

    /// The square where a click has just done nothing, and when its mark goes.
    pub fn refused(&self, now: Instant) -> Option<(Square, Instant)> {
        self.refused.filter(|&(_, until)| now < until)
    }

    pub fn take_sounds(&mut self, animation: &Animation, now: Instant) -> Vec<Sound> {
        self.due.extend(self.afterwards.take_if(|_| animation.ends <= now));
        std::mem::take(&mut self.due)
    }

    pub fn next_sound(&self, animation: &Animation) -> Option<Instant> {
        self.afterwards.map(|_| animation.ends)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::OpenGame;
    use crate::board::oracle::squares;
    use crate::board::{ByColor, Position};
    use crate::game::Game;
    use crate::player::Seat;

    /// What is heard when the board goes from the first line to the second.
    fn heard(lines: &[&str; 2], own_side: Option<Color>) -> Vec<Sound> {
        let board = |moves: &&str| {
            let open = OpenGame::new(Game::of(squares(moves)), ByColor::from_fn(|_| Seat::Human));
            BoardView { own_side, ..BoardView::of_game(&open, true) }
        };
        let (mut feedback, now) = (Feedback::new(board(&lines[0])), Instant::now());
        feedback.follow(board(&lines[1]));
        feedback.take_sounds(&Animation::new(Position::START, now), now)
    }

    #[test]
    fn a_move_a_pass_a_win_and_a_loss_each_sound_their_own_way_and_undo_is_silent() {
        assert_eq!(heard(&["", "f5"], None), [Sound::Move { flips: 1 }]);
        assert_eq!(heard(&["f5d6", "f5"], None), []);
        assert_eq!(heard(&["d3c3b3b2f5a3a1", "d3c3b3b2f5a3a1c1"], None)[1..], [Sound::Pass]);
        for (own_side, outcome) in [(None, Outcome::Win), (Some(Color::White), Outcome::Loss)] {
            assert_eq!(
                heard(&["d3c3b3d2e1d6d7e3", "d3c3b3d2e1d6d7e3f4"], own_side)[1..],
                [Sound::End(outcome)]
            );
        }
    }
}
