//! How a rival of one rating thinks. A move with 1 more *appeal* is e times as likely to be played.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Thinking {
    pub rating: f32,
    /// The appeal of each disc flipped.
    pub greed: f32,
    /// The appeal of a square beside an empty corner. A novice goes there to get near it.
    pub lure: f32,
    /// The appeal of a corner. A novice overlooks it, out at the end of a long line.
    pub corners: f32,
    /// The weight of what a tournament player would think of first: 1 plays those moves just as often.
    pub sense: f32,
    /// The appeal of each disc that looking ahead promises.
    pub care: f32,
    /// How many moves it looks ahead. Here and in the next fields, a fraction is the chance of one more.
    pub depth: f32,
    /// The empty squares from which it counts to the end.
    pub counting: f32,
    /// The number of moves for which it knows what tournament players do.
    pub study: f32,
}

impl Thinking {
    /// The way at a rating between this one's and the other's.
    pub fn towards(self, other: Thinking, rating: f32) -> Thinking {
        let share = ((rating - self.rating) / (other.rating - self.rating)).clamp(0.0, 1.0);
        let between = |part: fn(&Thinking) -> f32| part(&self) + share * (part(&other) - part(&self));
        Thinking {
            rating,
            greed: between(|way| way.greed),
            lure: between(|way| way.lure),
            corners: between(|way| way.corners),
            sense: between(|way| way.sense),
            care: between(|way| way.care),
            depth: between(|way| way.depth),
            counting: between(|way| way.counting),
            study: between(|way| way.study),
        }
    }
}
