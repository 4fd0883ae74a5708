//! Choosing a file inside the window. It never looks at the disk itself, but asks, and is told what is there.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{RichText, Ui};

use super::folder_listing::{Entry, Listing};
use crate::format::unknown_extension;
use crate::ui::list::{Cell, Selection, enter_pressed, field};
use crate::ui::scene::{Dialog, Scene};
use crate::ui::system::{FileChoice, FileKind, SystemRequest};
use crate::ui::widgets::{caption, chip, primary};
use crate::words::{Message, message};

pub(crate) struct FileBrowser {
    choice: FileChoice,
    /// The path that the window is to list for it.
    pub path_to_list: Option<PathBuf>,
    is_waiting: bool,
    folder: PathBuf,
    entries: Vec<Entry>,
    name: String,
    /// The name is a suggestion that typing should replace.
    select_name: bool,
    selection: Selection,
    /// An existing file that one more press will replace.
    replacing: Option<PathBuf>,
    remark: Option<Message>,
}

impl FileBrowser {
    /// `unfinished` is a name that still lacks its format.
    pub fn new(choice: FileChoice, folder: PathBuf, unfinished: Option<&OsStr>) -> FileBrowser {
        FileBrowser {
            path_to_list: Some(folder.clone()),
            is_waiting: true,
            folder,
            entries: Vec::new(),
            name: unfinished.map_or(choice.suggestion().to_owned(), |name| name.display().to_string()),
            choice,
            select_name: true,
            selection: Selection::default(),
            replacing: None,
            remark: unfinished.map(|_| message!("browser-choose-format")),
        }
    }

    fn extension_of(&self, path: &Path) -> Option<&'static str> {
        let fits = |known: &&str| path.extension().is_none_or(|given| given.eq_ignore_ascii_case(known));
        self.choice.extensions().iter().copied().find(fits)
    }

    fn list(&mut self, path: PathBuf) {
        (self.path_to_list, self.is_waiting) = (Some(path), true);
    }

    fn typed_path(&self) -> PathBuf {
        let in_home = self.name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.unwrap_or_else(|| self.folder.join(self.name.trim()))
    }

    /// Draws the buttons, and returns whether the main one was pressed.
    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) -> bool {
        let verb = match self.choice.kind {
            FileKind::Folder if self.name.trim().is_empty() => message!("browser-this-folder"),
            _ if !self.choice.is_for_writing() => message!("open"),
            _ if self.replacing.is_some() => message!("browser-replace"),
            _ => message!("save"),
        };
        let confirmed = primary(ui, scene.theme, verb).clicked();
        ui.add_space(16.0);
        for extension in self.choice.extensions().to_vec() {
            let name = Path::new(&self.name);
            if chip(ui, format!(".{extension}"), self.extension_of(name) == Some(extension)).clicked() {
                self.name = name.with_extension(extension).display().to_string();
                (self.replacing, self.remark) = (None, None);
            }
        }
        confirmed
    }

    /// Goes into a folder, or settles on a file unless there is something to say first.
    pub(super) fn take_listing(&mut self, listing: Listing) -> Option<SystemRequest> {
        self.is_waiting = false;
        match listing {
            Listing::Folder { path, entries } => self.enter(path, entries),
            Listing::File { path, exists: true, .. } if !self.choice.is_for_writing() => {
                return Some(SystemRequest::UseFile(self.choice.clone(), path));
            }
            Listing::File { .. } if !self.choice.is_for_writing() => {
                self.remark = Some(message!("browser-no-file"))
            }
            Listing::File { path, taken, .. } => return self.write_to(path, &taken),
        }
        None
    }

    fn enter(&mut self, folder: PathBuf, entries: Result<Vec<Entry>, String>) {
        // A name to save under comes along, unless it was this folder's.
        let named_folder =
            folder.ends_with(self.name.trim()) || self.name.contains("..") || self.typed_path() == folder;
        if !self.choice.is_for_writing() || named_folder {
            (self.name, self.select_name) = (self.choice.suggestion().to_owned(), true);
        }
        // The first listing keeps what there was to say when the dialog opened.
        let kept = self.remark.take().filter(|_| self.entries.is_empty());
        self.remark = entries.as_ref().err().map(|cause| message!("browser-unreadable", cause)).or(kept);
        let parent = folder.parent().map(|parent| Entry { path: parent.to_owned(), is_folder: true });
        self.entries = parent.into_iter().chain(entries.into_iter().flatten()).collect();
        (self.folder, self.selection, self.replacing) = (folder, Selection::default(), None);
    }

    fn write_to(&mut self, path: PathBuf, taken: &[PathBuf]) -> Option<SystemRequest> {
        let Some(extension) = self.extension_of(&path) else {
            self.remark =
                Some(message!("browser-bad-extension", cause = unknown_extension(self.choice.extensions())));
            return None;
        };
        let target = if path.extension().is_some() { path } else { path.with_extension(extension) };
        if taken.contains(&target) && self.replacing.as_ref() != Some(&target) {
            self.name = target.strip_prefix(&self.folder).unwrap_or(&target).display().to_string();
            (self.replacing, self.remark) = (Some(target), Some(message!("browser-exists")));
            return None;
        }
        Some(SystemRequest::UseFile(self.choice.clone(), target))
    }
}

impl Dialog for FileBrowser {
    fn title(&self) -> Message {
        self.choice.title.clone()
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn is_loading(&self) -> bool {
        self.is_waiting
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        let id = egui::Id::unique("file name");
        if std::mem::take(&mut self.select_name) {
            let mut state = egui::text_edit::TextEditState::default();
            let whole = CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
            state.cursor.set_char_range(Some(whole));
            state.store(ui.ctx(), id);
        }
        let typed = field(ui, id, &mut self.name, message!("browser-name"), true);
        if typed.changed() {
            (self.replacing, self.remark, self.selection) = (None, None, Selection::default());
        }
        caption(ui, message!("browser-folder", folder = self.folder.as_path()));
        let picked = self.selection.list(
            ui,
            height.min(500.0) - if scene.is_upright { 270.0 } else { 170.0 },
            self.entries.len(),
            true,
            |line| {
                let Entry { path, is_folder } = &self.entries[line];
                let name = path.strip_prefix(&self.folder).unwrap_or(Path::new("..")).display();
                vec![Cell::new(
                    if *is_folder { format!("{name}{MAIN_SEPARATOR}") } else { name.to_string() },
                    1.0,
                )]
            },
        );

        let remark = self.remark.clone().map(String::from).unwrap_or_default();
        ui.label(RichText::new(remark).size(14.0).color(scene.theme.error()));
        let confirmed = ui.horizontal_wrapped(|ui| self.buttons(ui, scene)).inner;
        if let Some(line) = picked {
            self.list(self.entries[line].path.clone());
        } else if confirmed || (typed.has_focus() && enter_pressed(ui)) {
            if !self.name.trim().is_empty() {
                self.list(self.typed_path());
            } else if self.choice.kind == FileKind::Folder {
                scene.send(SystemRequest::UseFile(self.choice.clone(), self.folder.clone()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_name_gets_an_extension_and_an_existing_file_is_asked_about() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        std::fs::write(path("old.reversi"), "").unwrap();
        let kind = FileKind::ToWrite { suggestion: "game.reversi", extensions: vec!["reversi", "pgn"] };
        let choice = FileChoice::new(message!("save-title"), kind, |_| crate::app::Command::Back);
        let mut browser = FileBrowser::new(choice, path(""), Some(OsStr::new("mygame")));
        assert!(browser.take_listing(Listing::of(path(""))).is_none());
        assert_eq!(
            (browser.name.as_str(), &browser.remark),
            ("mygame", &Some(message!("browser-choose-format")))
        );

        let mut target = |name| match browser.take_listing(Listing::of(path(name))) {
            Some(SystemRequest::UseFile(_, target)) => Some(target),
            _ => None,
        };
        assert_eq!(target("mygame.pgn"), Some(path("mygame.pgn")));
        assert_eq!(target("mygame.doc"), None);
        assert_eq!([target("old"), target("old")], [None, Some(path("old.reversi"))]);
    }
}
