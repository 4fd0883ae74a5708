//! Choosing a file inside the window. It never looks at the disk itself, but asks, and is told what is there.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{RichText, Ui};

use crate::format::{Format, unknown_extension};
use crate::picture::Kind;
use crate::store::EXPORT_FORMATS;
use crate::window::action::{Action, Purpose};
use crate::window::list::{Cell, Selection, enter_pressed, field};
use crate::window::scene::Scene;
use crate::window::sight::{Entry, Sight};
use crate::window::widgets::{caption, chip, primary};
use crate::words::{Message, Phrase, message};

pub(in crate::window) struct Browser {
    pub purpose: Purpose,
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

impl Browser {
    /// Of the files that are written for a purpose. A name with none gets the first.
    pub fn extensions(purpose: Purpose) -> Vec<&'static str> {
        match purpose {
            Purpose::ExportLines => [Format::Sgf, Format::Pgn, Format::Save].map(Format::extension).into(),
            Purpose::Save => Format::ALL.map(Format::extension).into(),
            Purpose::Export => EXPORT_FORMATS.map(Format::extension).into(),
            Purpose::Picture(kind) => vec![kind.extension()],
            _ => Vec::new(),
        }
    }

    pub fn suggestion(purpose: Purpose) -> &'static str {
        match purpose {
            Purpose::Save => "game.reversi",
            Purpose::Export => "games.sgf",
            Purpose::ExportLines => "repertoire.sgf",
            Purpose::Picture(Kind::Position) => "position.png",
            Purpose::Picture(Kind::Diagram) => "game.png",
            Purpose::Picture(Kind::Animation) => "game.gif",
            _ => "",
        }
    }

    /// `unfinished` is a name that still lacks its format.
    pub fn new(purpose: Purpose, folder: PathBuf, unfinished: Option<&OsStr>) -> Browser {
        Browser {
            purpose,
            folder,
            entries: Vec::new(),
            name: unfinished
                .map_or(Browser::suggestion(purpose).to_owned(), |name| name.display().to_string()),
            select_name: true,
            selection: Selection::default(),
            replacing: None,
            remark: unfinished.map(|_| message!("browser-choose-format")),
        }
    }

    fn extension_of(purpose: Purpose, path: &Path) -> Option<&'static str> {
        let fits = |known: &&str| path.extension().is_none_or(|given| given.eq_ignore_ascii_case(known));
        Browser::extensions(purpose).into_iter().find(fits)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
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
        let picked = self.selection.list(ui, height - 150.0, self.entries.len(), true, |line| {
            let Entry { path, is_folder } = &self.entries[line];
            let name = path.strip_prefix(&self.folder).unwrap_or(Path::new("..")).display();
            vec![Cell::new(
                if *is_folder { format!("{name}{MAIN_SEPARATOR}") } else { name.to_string() },
                1.0,
            )]
        });

        let remark = self.remark.clone().map(String::from).unwrap_or_default();
        ui.label(RichText::new(remark).size(14.0).color(scene.theme.error()));
        let confirmed = ui.horizontal(|ui| self.buttons(ui, scene)).inner;
        if let Some(line) = picked {
            scene.send(Action::Look(self.entries[line].path.clone()));
        } else if confirmed || (typed.has_focus() && enter_pressed(ui)) {
            if !self.name.trim().is_empty() {
                scene.send(Action::Look(self.typed_path()));
            } else if self.purpose == Purpose::ImportFolder {
                scene.send(Action::Use(self.purpose, self.folder.clone()));
            }
        }
    }

    fn typed_path(&self) -> PathBuf {
        let in_home = self.name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.unwrap_or_else(|| self.folder.join(self.name.trim()))
    }

    /// Whether the main button was pressed.
    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) -> bool {
        let verb = match self.purpose {
            Purpose::ImportFolder if self.name.trim().is_empty() => message!("browser-this-folder"),
            _ if self.purpose.reads() => message!("open"),
            _ if self.replacing.is_some() => message!("browser-replace"),
            _ => message!("save"),
        };
        let confirmed = primary(ui, scene.theme, verb).clicked();
        ui.add_space(16.0);
        for extension in Browser::extensions(self.purpose) {
            let name = Path::new(&self.name);
            if chip(ui, format!(".{extension}"), Browser::extension_of(self.purpose, name) == Some(extension))
                .clicked()
            {
                self.name = name.with_extension(extension).display().to_string();
                (self.replacing, self.remark) = (None, None);
            }
        }
        confirmed
    }

    /// Goes into a folder, or settles on a file unless there is something to say first.
    pub fn see(&mut self, sight: Sight) -> Option<Action> {
        match sight {
            Sight::Folder { path, entries } => self.enter(path, entries),
            Sight::File { path, exists: true, .. } if self.purpose.reads() => {
                return Some(Action::Use(self.purpose, path));
            }
            Sight::File { .. } if self.purpose.reads() => self.remark = Some(message!("browser-no-file")),
            Sight::File { path, taken, .. } => return self.write_to(path, &taken),
        }
        None
    }

    fn enter(&mut self, folder: PathBuf, entries: Result<Vec<Entry>, String>) {
        // A name to save under comes along, unless it was this folder's.
        let named_folder =
            folder.ends_with(self.name.trim()) || self.name.contains("..") || self.typed_path() == folder;
        if self.purpose.reads() || named_folder {
            (self.name, self.select_name) = (Browser::suggestion(self.purpose).to_owned(), true);
        }
        // The first listing keeps what there was to say when the dialog opened.
        let kept = self.remark.take().filter(|_| self.entries.is_empty());
        self.remark = entries.as_ref().err().map(|cause| message!("browser-unreadable", cause)).or(kept);
        let parent = folder.parent().map(|parent| Entry { path: parent.to_owned(), is_folder: true });
        self.entries = parent.into_iter().chain(entries.into_iter().flatten()).collect();
        (self.folder, self.selection, self.replacing) = (folder, Selection::default(), None);
    }

    fn write_to(&mut self, path: PathBuf, taken: &[PathBuf]) -> Option<Action> {
        let Some(extension) = Browser::extension_of(self.purpose, &path) else {
            self.remark = Some(message!(
                "browser-bad-extension",
                cause = unknown_extension(&Browser::extensions(self.purpose))
            ));
            return None;
        };
        let target = if path.extension().is_some() { path } else { path.with_extension(extension) };
        if taken.contains(&target) && self.replacing.as_ref() != Some(&target) {
            self.name = target.strip_prefix(&self.folder).unwrap_or(&target).display().to_string();
            (self.replacing, self.remark) = (Some(target), Some(message!("browser-exists")));
            return None;
        }
        Some(Action::Use(self.purpose, target))
    }
}

impl Phrase for Purpose {
    fn phrase(&self) -> Message {
        match self {
            Purpose::Open => message!("open-title"),
            Purpose::Starts => message!("starts-title"),
            Purpose::Puzzles => message!("file-puzzles-title"),
            Purpose::ImportFile => message!("import-file-title"),
            Purpose::ImportFolder => message!("import-folder-title"),
            Purpose::ImportLines => message!("lines-import-title"),
            Purpose::ExportLines => message!("lines-export-title"),
            Purpose::Save => message!("save-title"),
            Purpose::Export => message!("export-title"),
            Purpose::Picture(_) => message!("picture-save-title"),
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
        let mut browser = Browser::new(Purpose::Save, path(""), Some(OsStr::new("mygame")));
        assert!(browser.see(Sight::of(path(""))).is_none());
        assert_eq!(
            (browser.name.as_str(), &browser.remark),
            ("mygame", &Some(message!("browser-choose-format")))
        );

        let mut target = |name| match browser.see(Sight::of(path(name))) {
            Some(Action::Use(Purpose::Save, target)) => Some(target),
            _ => None,
        };
        assert_eq!(target("mygame.pgn"), Some(path("mygame.pgn")));
        assert_eq!(target("mygame.doc"), None);
        assert_eq!([target("old"), target("old")], [None, Some(path("old.reversi"))]);
    }
}
