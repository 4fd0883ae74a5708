//! A record as it was written down, which need not be a legal game.

use bincode::{Decode, Encode};

use super::error::Fault;
use super::record::{Record, start_for};
use super::tags::round_among;
use crate::board::{Position, Square};
use crate::game::{GameInfo, GameResult};

/// The squares of one line of play, in the order in which they were written.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Transcription {
    /// The start, if the record gives one.
    pub set_up: Option<Position>,
    pub squares: Vec<Square>,
    /// The index at which the record itself shows a slip, such as a number that a scoresheet lacks.
    pub gap: Option<usize>,
    pub info: GameInfo,
    pub round: String,
    pub result: Option<GameResult>,
}

/// A longer record is not one game with a few slips.
const MOST_SQUARES: usize = 70;

impl Transcription {
    /// Returns `None` for a record with variations, or with a fault that is no slip of the pen.
    pub(super) fn of(record: Record) -> Option<Transcription> {
        let gap = match record.fault.as_deref() {
            None => None,
            Some(&Fault::NotAMove { number, .. }) => Some(number),
            Some(&(Fault::NumberMissing(number) | Fault::NumberTwice(number))) => Some(number.into()),
            Some(_) => return None,
        };
        let squares: Vec<_> = record.squares().collect();
        (record.forks.is_empty() && squares.len() <= MOST_SQUARES).then(|| Transcription {
            set_up: record.start,
            gap: gap.map(|number| number.saturating_sub(1).min(squares.len())),
            squares,
            round: round_among(record.tags.iter().map(|(_, tag)| tag)).to_owned(),
            info: record.info,
            result: record.stated.or(record.hinted),
        })
    }

    /// The start that the record gives, or that its first move implies.
    pub fn start(&self) -> Position {
        self.set_up.unwrap_or_else(|| start_for(self.squares.first().copied()))
    }
}
