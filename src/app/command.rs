use std::sync::Arc;

use super::activity::Input;
use super::archive::FilterForm;
use super::collections::CollectionsCommand;
use super::exercise::{ExerciseCommand, PositionFile};
use super::explorer::ExplorerCommand;
use super::games::GamesCommand;
use super::habits::HabitsCommand;
use super::lab::LabCommand;
use super::notice::Notice;
use super::open_game::OpenGame;
use super::opened_file::OpenedFile;
use super::outside::OutsideEngines;
use super::page::{Page, Place, Whereabouts};
use super::play::{Opening, PlayCommand, Terms};
use super::review::ReviewCommand;
use super::set_up::SetUpCommand;
use super::settings::Settings;
use super::task::{JobId, Reply};
use super::trainer::TrainerCommand;
use super::tree_walk::TreeCommand;
use crate::board::ByColor;
use crate::format::save::Save;
use crate::player::{RatedGame, Seat};
use crate::tutor::{Programme, ProgressRow};

/// Everything that can happen to the application. Any command is allowed at any moment.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// For whichever activity is in front.
    Input(Input),
    Play(PlayCommand),
    SetUp(SetUpCommand),
    Exercise(ExerciseCommand),
    Trainer(TrainerCommand),
    Games(GamesCommand),
    Habits(HabitsCommand),
    Review(ReviewCommand),
    Explorer(ExplorerCommand),
    Collections(CollectionsCommand),
    Lab(LabCommand),

    /// Of the board in the Lab.
    DrawTree,
    /// For the tree that is shown, there or in a lesson.
    Tree(TreeCommand),
    /// Goes to a place as it was left.
    Visit(Place),
    /// Goes to a page. Review and the Lab take the board that is shown with them.
    Show(Page),
    /// Begins something in Learn, or goes on with it.
    Study(Programme),
    StudyFile(Arc<PositionFile>),
    /// A practice game with no clock.
    NewGame(ByColor<Seat>, Opening),
    Start {
        terms: Terms,
        coach: bool,
    },
    /// A new game on the last terms, between the players of the game in play if that was played here.
    Rematch,
    /// The game goes on from its cursor.
    PlayOn(Box<OpenGame>),
    /// Sets up a position, beginning with the one shown, for a game between these players.
    BeginSetUp(ByColor<Seat>),
    /// Opens a file's only game, or lists its many.
    Open(Arc<OpenedFile>),
    /// Which imported games are listed and counted.
    Filter(Box<FilterForm>),
    Configure(Settings),
    ListEngines(OutsideEngines),
    Dismiss,
    /// To the question that a command has raised.
    Answer(bool),

    Event(Event),
}

/// What happens without the player's doing.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// The last run's game and page, at the start.
    Resume(Option<Box<Save>>, Whereabouts),
    EnginesRead(OutsideEngines),
    TermsRead(Terms),
    /// The command line wants the board, and there is nobody to ask.
    MakeRoom,
    Reply(JobId, Reply),
    /// A clock is due to show another second.
    Time,
    RatedGames(Vec<RatedGame>),
    Progress(Vec<ProgressRow>),
    /// The user's own list of so many starts is in the data folder.
    StartsTakenIn(usize),
    Notify(Notice),
    /// What a notice said is no longer so.
    Withdraw(Notice),
    StoreChanged {
        has_games: bool,
    },
    LanguageChanged,
    /// What was written may be gone, so every open game is to be written again.
    KeepAll,
}

macro_rules! commands_from {
    ($($variant:ident($kind:ty)),*) => {
        $(impl From<$kind> for Command {
            fn from(command: $kind) -> Command {
                Command::$variant(command)
            }
        })*
    };
}

commands_from!(
    Input(Input),
    Play(PlayCommand),
    SetUp(SetUpCommand),
    Exercise(ExerciseCommand),
    Trainer(TrainerCommand),
    Games(GamesCommand),
    Habits(HabitsCommand),
    Review(ReviewCommand),
    Explorer(ExplorerCommand),
    Collections(CollectionsCommand),
    Lab(LabCommand),
    Tree(TreeCommand),
    Event(Event)
);
