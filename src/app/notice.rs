//! Messages beside the board.

use bincode::{Decode, Encode};

use crate::game::PlayError;
use crate::words::{Message, Phrase, message};

/// An error stays until it is dismissed. Any other notice stays until the player's next command.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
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

/// Only the newest notice is shown. An error that it covers comes back afterwards.
#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.0.last()
    }

    pub fn add(&mut self, notice: Notice) {
        if notice.is_error {
            log::error!("{}", notice.message.in_english());
        }
        self.clear_non_errors();
        self.withdraw(&notice);
        self.0.push(notice);
    }

    pub fn withdraw(&mut self, notice: &Notice) {
        self.0.retain(|other| other != notice);
    }

    pub fn dismiss(&mut self) {
        self.0.pop();
    }

    pub fn clear_non_errors(&mut self) {
        self.0.retain(|notice| notice.is_error);
    }
}
