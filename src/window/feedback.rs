//! What is heard when the board changes, and how a click that does nothing is answered.

use std::time::{Duration, Instant};

use super::animation::Animation;
use super::sound::Sound;
use crate::app::BoardView;
use crate::board::{Color, Square};
use crate::game::Outcome;

const REFUSAL_SHOWN: Duration = Duration::from_millis(700);

pub(super) struct Feedback {
    board: BoardView,
    due: Vec<Sound>,
    /// It waits for the board to come to rest.
    afterwards: Option<Sound>,
    /// With when its mark goes.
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

    /// `own_side` is the user's, if only one is. Between friends every game ends in somebody's win.
    pub fn follow(&mut self, board: BoardView, own_side: Option<Color>) {
        let old = std::mem::replace(&mut self.board, board);
        let new = &self.board;
        if (old.position, old.result) == (new.position, new.result) {
            return;
        }
        let placed = new.last_move.filter(|&square| {
            old.position.legal_moves().contains(square) && old.position.advance(square) == new.position
        });
        self.due.extend(placed.map(|square| Sound::Move { flips: old.position.flips(square).len() }));
        self.refused = None;
        self.afterwards = match new.result {
            Some(result) if placed.is_some() || old.position == new.position => {
                let side = own_side.or(result.winner).unwrap_or(Color::Black);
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

    pub fn refused(&self) -> Option<Square> {
        self.refused.map(|(square, _)| square)
    }

    /// Whether a mark has just gone.
    pub fn expire(&mut self, now: Instant) -> bool {
        self.refused.take_if(|(_, until)| *until <= now).is_some()
    }

    pub fn take_sounds(&mut self, animation: &Animation, now: Instant) -> Vec<Sound> {
        self.due.extend(self.afterwards.take_if(|_| animation.ends <= now));
        std::mem::take(&mut self.due)
    }

    pub fn next_due(&self, animation: &Animation) -> Option<Instant> {
        self.refused.map(|(_, until)| until).into_iter().chain(self.afterwards.map(|_| animation.ends)).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{App, Command, Go, Input, Now, Opening, Settings};
    use crate::board::ByColor;
    use crate::board::oracle::squares;
    use crate::player::Seat;

    /// What the last input sounds like, after the others.
    fn heard(moves: &str, last: Option<Input>, own_side: Option<Color>) -> Vec<Sound> {
        let (now, instant) = (Now::default(), Instant::now());
        let mut app = App::new(Settings::default(), 1, 1, &now);
        app.update(Command::NewGame(ByColor::from_fn(|_| Seat::Human), Opening::Standard), &now);
        let (mut feedback, mut sounds) = (Feedback::new(app.board()), Vec::new());
        for input in squares(moves).into_iter().map(Input::Click).chain(last) {
            app.update(input.into(), &now);
            feedback.follow(app.board(), own_side);
            sounds = feedback.take_sounds(&Animation::new(app.board().position, instant), instant);
        }
        sounds
    }

    #[test]
    fn a_move_a_pass_a_win_and_a_loss_each_sound_their_own_way_and_undo_is_silent() {
        assert_eq!(heard("f5", None, None), [Sound::Move { flips: 1 }]);
        assert_eq!(heard("f5d6", Some(Input::Go(Go::Undo)), None), []);
        assert_eq!(heard("d3c3b3b2f5a3a1c1", None, None)[1..], [Sound::Pass]);
        for (own_side, outcome) in [(None, Outcome::Win), (Some(Color::White), Outcome::Loss)] {
            assert_eq!(heard("d3c3b3d2e1d6d7e3f4", None, own_side)[1..], [Sound::End(outcome)]);
        }
    }
}
