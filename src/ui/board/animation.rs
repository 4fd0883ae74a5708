//! Discs landing, turning over, being counted at the end, and celebrating.
//! The game is already in its new state; this only decides how that looks.

use std::time::Duration;

use glam::Vec2;

use crate::board::{Color, Position, Square, Squares};
use crate::platform::system::Instant;

const LANDING: Duration = Duration::from_millis(120);
const FLIP: Duration = Duration::from_millis(280);
const RIPPLE: Duration = Duration::from_millis(40);
/// The last move is seen for this long, and then a disc of each colour is counted at every step.
const BEFORE_COUNT: Duration = Duration::from_millis(350);
const COUNT_STEP: Duration = Duration::from_millis(35);

/// In a celebration a wave crosses the board, and each disc that it reaches hops.
const HOP: Duration = Duration::from_millis(330);
const WAVE_STEP: Duration = Duration::from_millis(85);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    Resting,
    /// It is pale until the count reaches it.
    Uncounted,
    /// The disc is landing, and has come this far from 0 to 1.
    Landing(f32),
    /// The disc hops and sparkles, and has come this far from 0 to 1.
    Cheering(f32),
    /// `done` runs from 0 to 1, and the disc rolls away from the one that was placed.
    Flipping {
        done: f32,
        away: Vec2,
    },
}

pub(crate) struct Animation {
    position: Position,
    /// The disc placed and those that it flips.
    moving: Option<(Square, Squares)>,
    started: Instant,
    count_starts: Option<Instant>,
    celebrating: Option<Color>,
    wave_starts: Option<Instant>,
    /// When the board came to rest, or will.
    pub ends: Instant,
}

impl Animation {
    pub fn new(position: Position, now: Instant) -> Animation {
        Animation {
            position,
            moving: None,
            started: now,
            count_starts: None,
            celebrating: None,
            wave_starts: None,
            ends: now,
        }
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
            if position.is_over() {
                let most = position.counts().black.max(position.counts().white) as u32;
                self.ends = *self.count_starts.insert(self.ends + BEFORE_COUNT) + COUNT_STEP * (most + 1);
            }
        }
    }

    pub fn finish(&mut self, now: Instant) {
        (self.ends, self.wave_starts) = (self.ends.min(now), None);
    }

    /// Sends a wave through a side's discs once the board has come to rest, unless they have had theirs.
    pub fn celebrate(&mut self, side: Option<Color>, now: Instant) {
        if std::mem::replace(&mut self.celebrating, side) != side {
            self.wave_starts = side.map(|_| self.ends.max(now));
        }
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        now < self.ends || self.wave_starts.is_some_and(|starts| now < starts + 14 * WAVE_STEP + HOP)
    }

    fn cheer(&self, square: Square, now: Instant) -> Motion {
        let starts = self.wave_starts.filter(|_| self.position.disc_at(square) == self.celebrating);
        let since = starts.and_then(|at| {
            now.checked_duration_since(at + WAVE_STEP * u32::from(square.column() + square.row()))
        });
        since
            .filter(|&since| since < HOP)
            .map_or(Motion::Resting, |since| Motion::Cheering(since.div_duration_f32(HOP)))
    }

    /// The board is to rest once the discs have turned.
    pub fn skip_count(&mut self) {
        if let Some(starts) = self.count_starts.take() {
            self.finish(starts - BEFORE_COUNT);
        }
    }

    /// How many discs of each colour have been counted, from the last move until the count is done.
    pub fn counted(&self, now: Instant) -> Option<usize> {
        let starts = self.count_starts.filter(|_| now < self.ends)?;
        Some(now.saturating_duration_since(starts).div_duration_f32(COUNT_STEP) as usize)
    }

    /// Black's are counted from a1, and White's from h8.
    fn is_uncounted(&self, square: Square, now: Instant) -> bool {
        let (Some(counted), Some(color)) = (self.counted(now), self.position.disc_at(square)) else {
            return false;
        };
        let is_sooner =
            |other: &Square| (other.index() < square.index()) == (color == Color::Black) && *other != square;
        self.count_starts <= Some(now) && self.position.discs(color).filter(is_sooner).count() >= counted
    }

    pub fn motion(&self, square: Square, now: Instant) -> Motion {
        let progress = |delay, length: Duration| {
            (now.saturating_duration_since(self.started + delay).div_duration_f32(length)).min(1.0)
        };
        let place = |square: Square| Vec2::new(square.column().into(), square.row().into());
        match self.moving.filter(|_| now < self.ends) {
            _ if self.is_uncounted(square, now) => Motion::Uncounted,
            Some((placed, _)) if placed == square => Motion::Landing(progress(Duration::ZERO, LANDING)),
            Some((placed, flipped))
                if flipped.contains(square) && progress(delay(placed, square), FLIP) < 1.0 =>
            {
                Motion::Flipping {
                    done: progress(delay(placed, square), FLIP),
                    away: (place(square) - place(placed)).normalize(),
                }
            }
            _ => self.cheer(square, now),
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

    #[test]
    fn the_winners_discs_cheer_once_and_input_ends_it() {
        let (start, end) = (Instant::now(), after("f5"));
        let mut animation = Animation::new(end, start);
        animation.celebrate(Some(Color::Black), start);
        let cheers = |animation: &Animation, name| {
            (0..40).any(|step| animation.motion(square(name), start + WAVE_STEP * step) != Motion::Resting)
        };
        assert!(cheers(&animation, "f5") && !cheers(&animation, "d4"));
        assert!(!animation.is_moving(start + Duration::from_secs(2)));
        animation.finish(start);
        animation.celebrate(Some(Color::Black), start);
        assert!(!cheers(&animation, "f5"));
    }

    #[test]
    fn the_last_move_is_followed_by_a_count_of_one_disc_at_a_time() {
        let (start, end) = (Instant::now(), after("d3c3b3d2e1d6d7e3f4"));
        let mut animation = Animation::new(after("d3c3b3d2e1d6d7e3"), start);
        animation.follow(end, start, false);
        let pale = |now| Square::all().filter(|&at| animation.motion(at, now) == Motion::Uncounted).count();
        let step = |count| animation.count_starts.unwrap() + COUNT_STEP * count + COUNT_STEP / 2;
        assert_eq!([start, step(0), step(5), step(13)].map(pale), [0, 13, 8, 0]);
        assert_eq!(
            [start, step(5), animation.ends].map(|now| animation.counted(now)),
            [Some(0), Some(5), None]
        );
    }
}
