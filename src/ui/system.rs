//! What the user interface asks of the platform's window.

use std::path::PathBuf;
use std::rc::Rc;

use super::sound::Sound;
use crate::app::Command;
use crate::words::Message;

#[derive(Clone)]
pub(crate) enum SystemRequest {
    /// Asks the player for a file, with the system's dialog if there is one.
    ChooseFile(FileChoice),
    /// Asks the player for a file with a dialog inside the window.
    BrowseFiles(FileChoice),
    /// The player has chosen this file.
    UseFile(FileChoice, PathBuf),
    CopyText(String),
    /// Passes on the program's own address, with this after its `#`.
    Share(String),
    CopyImage(egui::ColorImage),
    /// Makes a command of the clipboard's text.
    Paste(fn(String) -> Command),
    ToggleFullScreen,
    /// Plays a sound at a volume from 0 to 100.
    Play(Sound, u8),
    /// Quits, unless a game could not be saved.
    Quit,
    QuitAnyway,
}

/// Which file is wanted, and what is then done with it.
#[derive(Clone)]
pub(crate) struct FileChoice {
    pub title: Message,
    pub kind: FileKind,
    pub command: Rc<dyn Fn(PathBuf) -> Command>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    ToRead,
    Folder,
    /// A name without an extension gets the first of `extensions`.
    ToWrite {
        suggestion: &'static str,
        extensions: Vec<&'static str>,
    },
}

impl FileChoice {
    pub fn new<C: Into<Command>>(
        title: Message,
        kind: FileKind,
        command: impl Fn(PathBuf) -> C + 'static,
    ) -> FileChoice {
        FileChoice { title, kind, command: Rc::new(move |path| command(path).into()) }
    }

    pub fn to_read<C: Into<Command>>(title: Message, command: impl Fn(PathBuf) -> C + 'static) -> FileChoice {
        FileChoice::new(title, FileKind::ToRead, command)
    }

    pub fn is_for_writing(&self) -> bool {
        matches!(self.kind, FileKind::ToWrite { .. })
    }

    pub fn suggestion(&self) -> &'static str {
        if let FileKind::ToWrite { suggestion, .. } = self.kind { suggestion } else { "" }
    }

    pub fn extensions(&self) -> &[&'static str] {
        if let FileKind::ToWrite { extensions, .. } = &self.kind { extensions } else { &[] }
    }
}
