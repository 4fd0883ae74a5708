//! Everything that can happen to the application. Any command is allowed at any moment.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::input::{Gesture, Input};
use super::job::{AnyReply, JobError, JobId};
use super::navigation::{Page, Place, ResumeState};
use super::notice::Notice;
use super::terms::Terms;
use crate::format::save::Save;
use crate::game::Game;
use crate::library::FilterForm;
use crate::player::{OutsideEngines, RatedGame};
use crate::settings::Settings;
use crate::tutor::ProgressRow;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// Goes to the page in front, or to the one whose board it shows.
    Input(Input),
    /// Goes to the page in front.
    Gesture(Gesture),
    /// Goes to the feature that has registered its type.
    Feature(Arc<dyn AnyCommand>),
    /// Goes to a page, which may take the game on the board with it.
    Show(Page),
    /// Goes to a page as it was left.
    Return(Page),
    /// Goes to a place as it was left.
    Visit(Place),
    /// Goes back to the last page that showed a game.
    Back,
    Filter(Box<FilterForm>),
    Configure(Settings),
    SetEngines(OutsideEngines),
    /// Stops the analysis board's searches, or lets them go on.
    PauseAnalysis(bool),
    DismissNotice,
    /// Answers the question that a command has raised.
    Answer(bool),
    Event(Event),
}

/// What happens without the player's doing.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// The program has started, and has read the autosave and where the last run was.
    Started(Option<Box<Save>>, ResumeState),
    /// A job reports something, and goes on.
    JobReported(JobId, AnyReply),
    JobEnded(JobId, Result<AnyReply, JobError>),
    /// The time that a feature has asked to be woken at has come.
    Time,
    /// The store has this state of a game that has just been opened.
    StoredGame(Box<Game>),
    EnginesRead(OutsideEngines),
    TermsRead(Box<Terms>),
    SettingsRead(Settings),
    RatedGamesRead(Vec<RatedGame>),
    ProgressRead(Vec<ProgressRow>),
    /// A backup has been joined with the store. Its game in play comes too, if there was none here.
    Restored(Option<Box<Save>>),
    Notify(Notice),
    /// What a notice said is no longer so.
    Withdraw(Notice),
    StoreChanged {
        has_games: bool,
    },
    LanguageChanged,
    /// Whether the window is minimised or covered.
    Hidden(bool),
    /// So many processor cores are free for searches.
    SpareCores(usize),
    /// What was written may be gone, so every open game is to be written again.
    SaveAll,
}

/// Marks a type of command that one feature handles.
pub(crate) trait FeatureCommand: Clone + Debug + Send + Sync + 'static {}

/// A [`FeatureCommand`] of any type.
pub(crate) trait AnyCommand: Any + Debug + Send + Sync {}

impl<C: FeatureCommand> AnyCommand for C {}

impl<C: FeatureCommand> From<C> for Command {
    fn from(command: C) -> Command {
        Command::Feature(Arc::new(command))
    }
}

impl From<Input> for Command {
    fn from(input: Input) -> Command {
        Command::Input(input)
    }
}

impl From<Event> for Command {
    fn from(event: Event) -> Command {
        Command::Event(event)
    }
}
