//! Choosing a file inside the window, for systems that have no dialog of their own.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{RichText, Ui};

use super::{Selection, enter_pressed, field};
use crate::format::Format;
use crate::window::action::{Action, Purpose};
use crate::window::panels::Scene;
use crate::window::panels::widgets::{caption, chip, primary};

const FIELD_HINT: &str = "A file's name, or a whole path";

pub(in crate::window) struct Browser {
    pub purpose: Purpose,
    folder: PathBuf,
    /// Folders first, each with whether it is one.
    entries: Vec<(bool, PathBuf)>,
    name: String,
    /// The name is a suggestion that typing should replace.
    select_name: bool,
    selection: Selection,
    /// An existing file that one more press will replace.
    replacing: Option<PathBuf>,
    problem: Option<String>,
}

impl Browser {
    pub const DEFAULT_NAME: &str = "game.reversi";

    /// A name with no extension is a save.
    pub fn with_extension(path: &Path) -> PathBuf {
        if path.extension().is_some() {
            path.to_owned()
        } else {
            path.with_extension(Format::Save.extension())
        }
    }

    /// Starts in a folder, or at a file in one.
    pub fn at(purpose: Purpose, path: &Path) -> Browser {
        let (folder, name) = match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if !path.is_dir() => (folder, name.display().to_string()),
            _ => (path, String::new()),
        };
        let folder = if cfg!(unix) { fs::canonicalize(folder) } else { std::path::absolute(folder) }
            .unwrap_or_else(|_| folder.to_owned());
        let (listing, problem) = fs::read_dir(&folder).map_or_else(
            |cause| (None, Some(format!("This folder cannot be read: {cause}."))),
            |listing| (Some(listing), None),
        );
        let visible = listing
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut entries: Vec<_> = visible.map(|entry| (entry.path().is_dir(), entry.path())).collect();
        entries.sort_by_cached_key(|(is_folder, path)| (!is_folder, path.to_string_lossy().to_lowercase()));
        entries.splice(..0, folder.parent().map(|parent| (true, parent.to_owned())));
        Browser {
            purpose,
            folder,
            entries,
            name,
            select_name: true,
            selection: Selection::default(),
            replacing: None,
            problem,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        if std::mem::take(&mut self.select_name) {
            let mut state = egui::text_edit::TextEditState::default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(self.name.chars().count()),
            )));
            state.store(ui.ctx(), egui::Id::unique(FIELD_HINT));
        }
        let typed = field(ui, &mut self.name, FIELD_HINT);
        if typed.changed() {
            (self.replacing, self.problem, self.selection) = (None, None, Selection::default());
        }
        caption(ui, format!("In {}", self.folder.display()));
        let picked = self.selection.list(ui, height - 150.0, self.entries.len(), |line| {
            let (is_folder, path) = &self.entries[line];
            let name = path.strip_prefix(&self.folder).unwrap_or(Path::new("..")).display();
            vec![(if *is_folder { format!("{name}{MAIN_SEPARATOR}") } else { name.to_string() }, 1.0)]
        });

        let message = self.problem.clone().or(self
            .replacing
            .as_ref()
            .map(|_| "That file exists. Press Enter again to replace it.".to_owned()));
        ui.label(RichText::new(message.unwrap_or_default()).size(14.0).color(scene.theme.error()));
        let confirmed = ui.horizontal(|ui| self.buttons(ui, scene)).inner;
        if let Some(line) = picked {
            self.choose(self.entries[line].1.clone(), scene);
        } else if !self.name.trim().is_empty() && (confirmed || (typed.has_focus() && enter_pressed(ui))) {
            let in_home =
                self.name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
            self.choose(in_home.unwrap_or_else(|| self.folder.join(self.name.trim())), scene);
        }
    }

    /// Whether the main button was pressed.
    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) -> bool {
        let verb = match self.purpose {
            Purpose::Open => "Open",
            Purpose::Save if self.replacing.is_some() => "Replace",
            Purpose::Save => "Save",
        };
        let confirmed = primary(ui, scene.theme, verb).clicked();
        ui.add_space(16.0);
        for format in Format::ALL.into_iter().filter(|_| self.purpose == Purpose::Save) {
            if chip(
                ui,
                format!(".{}", format.extension()),
                Format::for_path(Path::new(&self.name)) == Some(format),
            )
            .clicked()
            {
                (self.name, self.replacing) =
                    (Path::new(&self.name).with_extension(format.extension()).display().to_string(), None);
            }
        }
        confirmed
    }

    fn choose(&mut self, path: PathBuf, scene: &mut Scene) {
        if path.is_dir() {
            let name = match self.purpose {
                Purpose::Open => "",
                Purpose::Save if self.folder.join(&self.name).is_dir() => Browser::DEFAULT_NAME,
                Purpose::Save => &self.name,
            };
            *self = Browser { name: name.to_owned(), ..Browser::at(self.purpose, &path) };
            return;
        }
        let target = Browser::with_extension(&path);
        match self.purpose {
            Purpose::Open if path.exists() => scene.send(Action::OpenFile(path)),
            Purpose::Open => self.problem = Some("There is no such file.".to_owned()),
            Purpose::Save if Format::for_path(&target).is_none() => {
                self.problem = Some(format!("To be saved, {}.", Format::unknown_extension()))
            }
            Purpose::Save if target.exists() && self.replacing.as_ref() != Some(&target) => {
                self.name = target.strip_prefix(&self.folder).unwrap_or(&target).display().to_string();
                self.replacing = Some(target);
            }
            Purpose::Save => scene.send(Action::SaveFile(target)),
        }
    }
}
