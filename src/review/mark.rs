//! How much a loss of discs matters.

use bincode::{Decode, Encode};

use crate::eval::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub(crate) enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub const ALL: [Mark; 3] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder];

    /// A loss of this many discs is worth a remark even when the outcome stays as it was.
    const NOTABLE_LOSS: Score = Score::from_discs(10);

    /// `damage` is the fall in the mover's [`prospects`].
    pub(super) fn earned(damage: f64, loss: Score) -> Option<Mark> {
        match damage {
            0.32.. => Some(Mark::Blunder),
            0.18.. => Some(Mark::Mistake),
            0.10.. => Some(Mark::Inaccuracy),
            _ => (loss >= Mark::NOTABLE_LOSS).then_some(Mark::Inaccuracy),
        }
    }

    /// What JSON and the files of words call it.
    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn symbol(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// How promising a score is, from 0 to 1. A lead counts for less the more of the game is left. When the
/// score is proven only its sign counts: giving up half a point is a mistake, and a whole one a blunder.
pub(super) fn prospects(score: Score, exact: bool, empties: u32) -> f64 {
    if exact {
        0.5 + 0.3 * f64::from(score.hundredths().signum())
    } else {
        1.0 / (1.0 + (-score.discs() / (3.5 + 0.09 * f64::from(empties))).exp())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_discs_in_a_won_game_matter_less_than_two_that_lose_it() {
        let mark = |best, played, exact| {
            let [best, played] = [best, played].map(Score::from_discs);
            Mark::earned(prospects(best, exact, 25) - prospects(played, exact, 25), best - played)
        };
        assert_eq!(mark(30, 20, true), Some(Mark::Inaccuracy));
        assert_eq!(mark(30, 24, true), None);
        assert_eq!(mark(0, -2, true), Some(Mark::Mistake));
        assert_eq!(mark(2, -2, true), Some(Mark::Blunder));
        assert_eq!(mark(5, -5, false), Some(Mark::Blunder));
        assert_eq!(mark(-25, -34, false), None);
        assert_eq!(mark(0, 0, false), None);
    }
}
