//! The names and results of one volume's games. This is a stored format.

use bincode::{Decode, Encode};

use super::fingerprint::Fingerprint;
use crate::board::Color;
use crate::game::{Ending, GameResult};

/// What a list shows of each game.
#[derive(Debug, Default, Encode, Decode)]
pub(crate) struct List {
    pub texts: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, Encode, Decode)]
pub(crate) struct Row {
    /// What JSON calls the game.
    pub id: u64,
    pub fingerprint: Fingerprint,
    /// Indices of texts: Black, White, the event and the date.
    pub texts: [u16; 4],
    /// The year, or 0 if it is not known.
    pub year: u16,
    /// 1 if Black won, -1 if White did, and 0 for a draw.
    pub result: Option<i8>,
    /// The winner's margin in whole discs.
    pub margin: Option<u8>,
    /// Whether its opening was dealt.
    pub is_dealt: bool,
}

impl Row {
    pub fn result(&self) -> Option<GameResult> {
        result_of(self.result, self.margin)
    }
}

pub(crate) fn result_of(sign: Option<i8>, margin: Option<u8>) -> Option<GameResult> {
    let winner = Color::BOTH.into_iter().find(|side| sign == Some(side.sign() as i8));
    sign.map(|_| GameResult { winner, margin: margin.map(f64::from), ending: Ending::Score })
}

impl List {
    pub fn texts_of(&self, row: &Row) -> [&str; 4] {
        row.texts.map(|index| self.texts[usize::from(index)].as_str())
    }
}
