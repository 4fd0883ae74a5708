use super::task::{JobId, Lane, Task};
use crate::format::save::Save;
use crate::review::Judgement;
use crate::tutor::ProgressRow;

/// What the application asks of the world around it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Replaces whatever runs in the task's lane.
    Start(JobId, Task),
    /// Ends the lane's job early. It may still reply.
    Stop(Lane),
    /// Ends the computer's thinking, and plays its move without the usual pause.
    Hurry,
    /// The game in play, as it is shown.
    Autosave(Box<Save>),
    /// A game that is new or has changed, for the store.
    Keep(Box<Save>),
    KeepVerdict {
        judgement: Box<Judgement>,
        table: bool,
    },
    KeepProgress(Vec<ProgressRow>),
    SaveSettings,
    SaveTerms,
    SaveEngines,
}
