//! Messages beside the board.

use crate::game::PlayError;
use crate::words::{Message, Phrase, message};

/// An error stays until it is dismissed, and others until the player's next command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub message: Message,
    pub is_error: bool,
}

impl Notice {
    pub fn info(fact: impl Phrase) -> Notice {
        Notice { message: fact.phrase(), is_error: false }
    }

    pub fn error(fact: impl Phrase) -> Notice {
        Notice { message: fact.phrase(), is_error: true }
    }
}

impl From<PlayError> for Notice {
    fn from(refusal: PlayError) -> Notice {
        Notice { message: message!("sentence", text = refusal), is_error: refusal == PlayError::TooLarge }
    }
}

/// The newest is shown. An error that it covers comes back afterwards.
#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.0.last()
    }

    pub fn add(&mut self, notice: Notice) {
        self.expire();
        self.withdraw(&notice);
        self.0.push(notice);
    }

    pub fn withdraw(&mut self, notice: &Notice) {
        self.0.retain(|other| other != notice);
    }

    pub fn dismiss(&mut self) {
        self.0.pop();
    }

    pub fn expire(&mut self) {
        self.0.retain(|notice| notice.is_error);
    }
}
