//! What keys, buttons and background threads ask of the window.

use std::path::PathBuf;

use egui_winit::accesskit_winit;

use super::dialogs::{Browser, GameList, NewGame, RecentList};
use crate::app::Command;

pub(super) enum Action {
    App(Command),
    Show(Dialog),
    CloseDialog,
    ShowRecent,
    /// Asks which file to open.
    Open,
    /// Asks where to save.
    Save,
    /// The system's file dialog has ended. `available` is false if there turned out to be none.
    Picked {
        purpose: Purpose,
        path: Option<PathBuf>,
        available: bool,
    },
    OpenFile(PathBuf),
    SaveFile(PathBuf),
    Copy,
    Paste,
    ToggleFullScreen,
    /// Quits, unless the game could not be kept.
    Quit,
    QuitAnyway,
    Accessibility(accesskit_winit::WindowEvent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    Save,
}

pub(super) enum Dialog {
    Help,
    Settings,
    NewGame(NewGame),
    Recent(RecentList),
    Games(GameList),
    Browser(Browser),
    /// The window is to close, but the game has not been saved, for this reason.
    Unsaved(String),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::App(command)
    }
}

impl From<accesskit_winit::Event> for Action {
    fn from(event: accesskit_winit::Event) -> Action {
        Action::Accessibility(event.window_event)
    }
}
