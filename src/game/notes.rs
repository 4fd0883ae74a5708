//! What is known about single moves, besides their squares.

use std::sync::Arc;
use std::time::Duration;

use bincode::{Decode, Encode};

use crate::board::ByColor;

/// How a move came to be made. What is not known is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    /// How long the mover took.
    pub time: Option<Duration>,
    /// Who controlled each side just then, as on the command line: `human`, `hard,table=off`.
    pub controllers: Option<ByColor<Controller>>,
}

/// The format whose vocabulary a tag's name belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Ggf,
    Sgf,
    Pgn,
}

/// Something that a file said and that we do not interpret, kept so that it can be written back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub dialect: Dialect,
    pub name: String,
    pub value: String,
}

impl Tag {
    /// Whether it gives one side discs in advance.
    pub(super) fn is_komi(&self) -> bool {
        self.name == "KM" && self.value.trim().parse::<f64>().is_ok_and(|komi| komi != 0.0)
    }
}

/// Who holds a side. A save records it as `human`, or as the computer player's name on the command line.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Controller {
    Person,
    Computer(Arc<str>),
}

impl Controller {
    pub fn as_str(&self) -> &str {
        match self {
            Controller::Person => "human",
            Controller::Computer(spec) => spec,
        }
    }
}

impl From<&str> for Controller {
    fn from(text: &str) -> Controller {
        if text == Controller::Person.as_str() {
            Controller::Person
        } else {
            Controller::Computer(text.into())
        }
    }
}
