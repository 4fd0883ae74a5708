//! What keys, buttons and background threads ask of the window.

use std::path::PathBuf;

use egui_winit::accesskit_winit;

use super::lettering::News;
use super::sight::Sight;
use crate::app::Command;
use crate::picture::{Kind, Picture};

pub(super) enum Action {
    App(Command),
    Show(DialogKind),
    CloseDialog,
    /// Asks for a file, with the system's dialog if there is one.
    Choose(Purpose),
    /// Asks for a file inside the window.
    Browse(Purpose),
    /// The system's file dialog has ended.
    Picked(Purpose, Pick),
    /// The window's own file dialog wants to know what is at a path.
    Look(PathBuf),
    Seen(Sight),
    Use(Purpose, PathBuf),
    Copy(Copied),
    Paste,
    /// Asks for a file to hold it.
    SavePicture(Picture),
    CopyPicture(Picture),
    ToggleFullScreen,
    /// Plays a sound at this volume.
    TryVolume(u8),
    DesktopIsLight(bool),
    Lettering(News),
    /// Quits, unless the game could not be kept.
    Quit,
    QuitAnyway,
    /// The runtime has news.
    Wake,
    Accessibility(accesskit_winit::WindowEvent),
}

/// The dialogs that a key or a button opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DialogKind {
    Help,
    Picture,
    Settings,
    NewGame,
    Notes,
    Openings,
    Filter,
}

/// What goes to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Copied {
    /// The game proper, with its names, comments and variations.
    Game,
    /// The current line, to its end.
    Line,
    MovesSoFar,
    Position,
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    Save,
    Export,
    Picture(Kind),
    /// The user's own list of starts.
    Starts,
    /// Positions to work through.
    Puzzles,
    ImportFile,
    ImportFolder,
    ImportLines,
    ExportLines,
}

impl Purpose {
    pub fn reads(self) -> bool {
        !matches!(self, Purpose::Save | Purpose::Export | Purpose::ExportLines | Purpose::Picture(_))
    }
}

pub(super) enum Pick {
    File(PathBuf),
    /// The player has cancelled, or the dialog has failed. rfd does not say which.
    Nothing,
    /// There is no system dialog.
    Unavailable,
}

impl<T: Into<Command>> From<T> for Action {
    fn from(command: T) -> Action {
        Action::App(command.into())
    }
}

impl From<accesskit_winit::Event> for Action {
    fn from(event: accesskit_winit::Event) -> Action {
        Action::Accessibility(event.window_event)
    }
}
