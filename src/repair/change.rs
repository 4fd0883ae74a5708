//! One change to a list of moves, which undoes one slip.

use bincode::{Decode, Encode};

use crate::board::Square;
use crate::words::{Message, Phrase, message};

/// Places are indices of the list before the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Change {
    Replace {
        at: usize,
        written: Square,
        meant: Square,
    },
    Insert {
        at: usize,
        square: Square,
    },
    Remove {
        at: usize,
        square: Square,
    },
    /// The two moves were written in each other's place.
    Swap {
        places: [usize; 2],
        squares: [Square; 2],
    },
    /// A square of a scoresheet has been given the wrong number.
    Renumber {
        from: usize,
        to: usize,
        square: Square,
    },
}

/// Roughly how often one slip of each kind is made, beside leaving out a given move.
const NEAR_MISS: f32 = 0.12;
const ANY_SQUARE: f32 = 0.008;
const WRITTEN_TWICE: f32 = 0.3;
const NEAR_SWAP: f32 = 0.3;
const FAR_SWAP: f32 = 0.003;
const ANY_NUMBER: f32 = 0.002;

impl Change {
    pub(super) fn applied_to(self, squares: &[Square]) -> Vec<Square> {
        let mut changed = squares.to_vec();
        match self {
            Change::Replace { at, meant, .. } => changed[at] = meant,
            Change::Insert { at, square } => changed.insert(at, square),
            Change::Remove { at, .. } => drop(changed.remove(at)),
            Change::Swap { places: [first, second], .. } => changed.swap(first, second),
            Change::Renumber { from, to, square } => {
                changed.remove(from);
                changed.insert(to, square);
            }
        }
        changed
    }

    /// The first move that is different afterwards.
    pub fn place(self) -> usize {
        match self {
            Change::Replace { at, .. } | Change::Insert { at, .. } | Change::Remove { at, .. } => at,
            Change::Swap { places: [first, _], .. } => first,
            Change::Renumber { from, to, .. } => from.min(to),
        }
    }

    /// Whether it accounts for a slip that the record shows at this index.
    pub(super) fn closes(self, gap: usize) -> bool {
        match self {
            Change::Insert { at, .. } => at == gap,
            Change::Renumber { from, to, .. } => from.abs_diff(gap) <= 1 || to.abs_diff(gap) <= 1,
            Change::Replace { .. } | Change::Remove { .. } | Change::Swap { .. } => false,
        }
    }

    /// How likely the slip is that this undoes.
    pub(super) fn chance(self, squares: &[Square]) -> f32 {
        match self {
            Change::Replace { written, meant, .. } => {
                let is_transposed = (written.row(), written.column()) == (meant.column(), meant.row());
                let shares_a_sign = written.row() == meant.row() || written.column() == meant.column();
                if shares_a_sign || is_transposed { NEAR_MISS } else { ANY_SQUARE }
            }
            Change::Insert { .. } => 1.0,
            Change::Remove { at, square } if squares.get(at + 1) == Some(&square) => WRITTEN_TWICE,
            Change::Remove { .. } => ANY_SQUARE / 4.0,
            Change::Swap { places: [first, second], .. } if second - first <= 2 => NEAR_SWAP,
            Change::Swap { .. } => FAR_SWAP,
            Change::Renumber { .. } => ANY_NUMBER,
        }
    }
}

impl Phrase for Change {
    fn phrase(&self) -> Message {
        match *self {
            Change::Replace { at, written, meant } => {
                message!("repair-replace", number = at + 1, written, meant)
            }
            Change::Insert { at, square } => message!("repair-insert", number = at + 1, square),
            Change::Remove { at, square } => message!("repair-remove", number = at + 1, square),
            Change::Swap { places: [first, second], squares: [one, other] } => {
                message!("repair-swap", first = first + 1, second = second + 1, one, other)
            }
            Change::Renumber { to, square, .. } => message!("repair-renumber", number = to + 1, square),
        }
    }
}
