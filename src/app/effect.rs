//! What the application asks of the platform.

use super::job::{AnyJob, JobId};
use super::terms::Terms;
use crate::board::Position;
use crate::format::save::Save;
use crate::game::GameId;
use crate::player::OutsideEngines;
use crate::review::{Judgement, Rating};
use crate::settings::Settings;
use crate::tutor::ProgressRow;

#[derive(Debug)]
pub(crate) enum Effect {
    /// Runs a job after those that its lane has already.
    Start(JobId, Box<dyn AnyJob>),
    /// Asks a job to end early. It may still reply.
    Stop(JobId),
    /// Writes the game in play as it is shown.
    Autosave(Box<Save>),
    /// Writes a game that is new or has changed to the store.
    SaveGame(Box<Save>),
    /// Asks whether the store has a game that has just been opened, perhaps with notes that its file lacks.
    FetchStoredGame(GameId),
    /// `table` says whether the judgement was made with the transposition table.
    SaveVerdict {
        judgement: Box<Judgement>,
        table: bool,
    },
    SaveScores(Position, Vec<Rating>),
    SaveProgress(Vec<ProgressRow>),
    SaveSettings(Settings),
    SaveTerms(Box<Terms>),
    SaveEngines(OutsideEngines),
}
