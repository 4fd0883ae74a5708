//! How an outside engine is started, what it answers, and how it can fail. The platform runs it.

use std::fmt;
use std::time::Duration;

use bincode::{Decode, Encode};

use crate::board::Square;
use crate::eval::Score;
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RemoteSpec {
    Gtp { command: String },
    NBoard { depth: u32, command: String },
}

impl RemoteSpec {
    pub const USAGE: &str = "an outside engine is written gtp:COMMAND or nboard:DEPTH:COMMAND";

    /// Returns `None` if the text names no outside engine at all.
    pub fn parse(text: &str) -> Option<Result<RemoteSpec, &'static str>> {
        let command = |text: &str| Some(text.trim().to_owned()).filter(|command| !command.is_empty());
        let spec = match text.split_once(':')? {
            ("gtp", rest) => command(rest).map(|command| RemoteSpec::Gtp { command }),
            ("nboard", rest) => rest.split_once(':').and_then(|(depth, rest)| {
                Some(RemoteSpec::NBoard { depth: depth.parse().ok()?, command: command(rest)? })
            }),
            _ => return None,
        };
        Some(spec.ok_or(RemoteSpec::USAGE))
    }

    pub fn command(&self) -> &str {
        let (RemoteSpec::Gtp { command } | RemoteSpec::NBoard { command, .. }) = self;
        command
    }
}

impl fmt::Display for RemoteSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RemoteSpec::Gtp { command } => write!(f, "gtp:{command}"),
            RemoteSpec::NBoard { depth, command } => write!(f, "nboard:{depth}:{command}"),
        }
    }
}

/// An outside engine's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opinion {
    pub square: Square,
    /// The score for the side to move. Only NBoard engines give one.
    pub score: Option<Score>,
}

/// Why an outside engine cannot go on with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Encode, Decode)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum Forfeit {
    /// It holds what the system or its shell said.
    NotStarted(String),
    /// These two have what the engine last wrote to standard error, which may be nothing.
    TimedOut(Duration, String),
    Exited(String),
    Refused {
        command: String,
        reply: String,
    },
    IllegalMove(String),
    Resigned,
    /// GTP has no way to tell an engine of a position that was set up.
    SetUp,
    Interrupted,
}

impl Phrase for Forfeit {
    fn phrase(&self) -> Message {
        match self {
            Forfeit::NotStarted(cause) if cause.is_empty() => {
                message!("forfeit-not-started", cause = message!("forfeit-not-found"))
            }
            Forfeit::NotStarted(cause) => message!("forfeit-not-started", cause),
            Forfeit::TimedOut(time, errors) => {
                with_errors(message!("forfeit-timed-out", seconds = time.as_secs_f64().to_string()), errors)
            }
            Forfeit::Exited(errors) => with_errors(message!("forfeit-exited"), errors),
            Forfeit::Refused { command, reply } => {
                message!("forfeit-refused", command, reply = format!("{reply:?}"))
            }
            Forfeit::IllegalMove(text) => message!("forfeit-illegal", text = format!("{text:?}")),
            Forfeit::Resigned => message!("forfeit-resigned"),
            Forfeit::SetUp => message!("forfeit-set-up"),
            Forfeit::Interrupted => message!("forfeit-interrupted"),
        }
    }
}

fn with_errors(forfeit: Message, errors: &str) -> Message {
    if errors.is_empty() { forfeit } else { message!("forfeit-with-errors", forfeit, errors) }
}
