use crate::board::Position;
use crate::words::{Message, Phrase, message};

/// A third of a game: twenty moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Opening,
    Middle,
    Ending,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middle, Phase::Ending];

    /// The phase of the next move.
    pub fn of(position: Position) -> Phase {
        match position.empties() {
            41.. => Phase::Opening,
            21.. => Phase::Middle,
            _ => Phase::Ending,
        }
    }

    pub fn name(self) -> &'static str {
        ["opening", "middle", "ending"][self as usize]
    }
}

impl Phrase for Phase {
    fn phrase(&self) -> Message {
        message!("phase", phase = self.name())
    }
}
