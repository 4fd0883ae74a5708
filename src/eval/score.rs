use std::fmt;
use std::ops::{Neg, Sub};

use bincode::{Decode, Encode};

/// Search and evaluation count in hundredths of a disc.
pub(crate) const DISC: i32 = 100;

/// A final margin, known or estimated, to a hundredth of a disc.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
pub struct Score(i32);

impl Score {
    pub const ZERO: Score = Score(0);

    pub const fn new(hundredths: i32) -> Score {
        Score(hundredths)
    }

    pub const fn from_discs(discs: i32) -> Score {
        Score(discs * DISC)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }

    pub fn discs(self) -> f64 {
        f64::from(self.0) / f64::from(DISC)
    }

    /// Rounded to the nearest disc, which loses nothing from an exact score.
    pub fn whole_discs(self) -> i32 {
        self.discs().round() as i32
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Sub for Score {
    type Output = Score;

    fn sub(self, other: Score) -> Score {
        Score(self.0 - other.0)
    }
}

/// Signed, with one decimal unless a precision is given, and never a negative zero.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(1);
        let scale = 10_f64.powi(decimals as i32);
        write!(f, "{:+.decimals$}", (self.discs() * scale).round() / scale + 0.0)
    }
}
