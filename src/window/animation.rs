//! Discs landing and turning over. The game is already in its new state; this only decides how that looks.

use std::time::{Duration, Instant};

use glam::Vec2;

use crate::board::{Color, Position, Square, Squares};

const LANDING: Duration = Duration::from_millis(120);
const FLIP: Duration = Duration::from_millis(280);
const RIPPLE: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Motion {
    Resting,
    /// From 0 to 1.
    Landing(f32),
    /// `done` runs from 0 to 1, and the disc rolls away from the one that was placed.
    Flipping {
        done: f32,
        away: Vec2,
    },
}

pub(super) struct Animation {
    position: Position,
    /// The disc placed and those that it flips.
    moving: Option<(Square, Squares)>,
    started: Instant,
    /// When the board came to rest, or will.
    pub ends: Instant,
}

impl Animation {
    pub fn new(position: Position, now: Instant) -> Animation {
        Animation { position, moving: None, started: now, ends: now }
    }

    /// Animates the change to `position` if it is one disc more, and otherwise jumps there.
    pub fn follow(&mut self, position: Position, now: Instant, reduced_motion: bool) {
        let old = self.position;
        if position == old {
            return;
        }
        *self = Animation::new(position, now);
        let mut placed = old.empty_squares() - position.empty_squares();
        if let (Some(square), None, false) = (placed.next(), placed.next(), reduced_motion) {
            let flipped = (old.discs(Color::Black) & position.discs(Color::White))
                | (old.discs(Color::White) & position.discs(Color::Black));
            self.moving = Some((square, flipped));
            self.ends = now + flipped.map(|disc| delay(square, disc) + FLIP).max().unwrap_or(LANDING);
        }
    }

    pub fn finish(&mut self, now: Instant) {
        self.ends = self.ends.min(now);
    }

    pub fn motion(&self, square: Square, now: Instant) -> Motion {
        let progress = |delay, length: Duration| {
            (now.saturating_duration_since(self.started + delay).div_duration_f32(length)).min(1.0)
        };
        let place = |square: Square| Vec2::new(square.column().into(), square.row().into());
        match self.moving.filter(|_| now < self.ends) {
            Some((placed, _)) if placed == square => Motion::Landing(progress(Duration::ZERO, LANDING)),
            Some((placed, flipped))
                if flipped.contains(square) && progress(delay(placed, square), FLIP) < 1.0 =>
            {
                Motion::Flipping {
                    done: progress(delay(placed, square), FLIP),
                    away: (place(square) - place(placed)).normalize(),
                }
            }
            _ => Motion::Resting,
        }
    }
}

fn delay(placed: Square, flipped: Square) -> Duration {
    LANDING + RIPPLE * u32::from(placed.distance(flipped).saturating_sub(1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::{after, square};

    #[test]
    fn a_move_lands_then_flips_and_input_ends_it() {
        let start = Instant::now();
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let mut animation = Animation::new(Position::START, start);
        animation.follow(after("f5"), start, false);
        assert_eq!(animation.ends, at(400));
        assert_eq!(animation.motion(square("f5"), at(60)), Motion::Landing(0.5));
        assert_eq!(animation.motion(square("e5"), at(260)), Motion::Flipping { done: 0.5, away: -Vec2::X });
        animation.finish(at(200));
        assert_eq!(animation.motion(square("e5"), at(260)), Motion::Resting);

        animation.follow(after("f5d6"), at(500), true);
        assert_eq!(animation.ends, at(500));
    }
}
