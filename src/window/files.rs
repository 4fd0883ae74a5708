//! Opening, saving, copying and pasting. Whatever may take long runs on a thread of its own.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::action::{Action, Dialog, Purpose};
use super::dialogs::Browser;
use super::session::Session;
use crate::app::{Command, Library, Notice};
use crate::format::{self, Format};
use crate::storage::{FileError, write_atomically};

/// Where there is no system dialog, rfd answers as if it had been cancelled, but faster than anyone could.
pub(super) const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// Anything smaller is read at once, so that keys pressed next find the game open.
const BACKGROUND_BYTES: u64 = 256 << 10;

fn opened(name: String, document: Result<format::Document, String>) -> Action {
    Action::App(match document {
        Ok(document) => Command::Open(Arc::new(Library::new(name, document))),
        Err(cause) => Command::Notify(Notice::error(format_args!("{name}: {cause}."))),
    })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

impl Session {
    fn in_background(&self, work: impl FnOnce() -> Action + Send + 'static) {
        let proxy = self.proxy.clone();
        // Sending fails only once the window has closed.
        std::thread::spawn(move || drop(proxy.send_event(work())));
    }

    fn read(&mut self, bytes: u64, work: impl FnOnce() -> Action + Send + 'static) {
        if bytes < BACKGROUND_BYTES {
            self.perform(work());
        } else {
            self.notify(Notice::info("Reading…"));
            self.in_background(work);
        }
    }

    fn start_folder(&self) -> PathBuf {
        let last = self
            .last_file
            .as_deref()
            .and_then(|file| std::path::absolute(file).ok()?.parent().map(Path::to_owned));
        last.or_else(|| std::env::current_dir().ok().filter(|folder| folder.parent().is_some()))
            .or_else(std::env::home_dir)
            .unwrap_or_default()
    }

    pub(super) fn pick_file(&mut self, purpose: Purpose) {
        if !self.app.settings().system_dialogs {
            return self.picked(purpose, None, false);
        } else if self.picking.is_some() {
            return;
        }
        let dialog =
            rfd::AsyncFileDialog::new().set_parent(self.screen.window()).set_directory(self.start_folder());
        // macOS wants the dialog made on this thread. Waiting for it is left to another.
        let choice: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match purpose {
            Purpose::Open => Box::pin(dialog.set_title("Open a game").pick_file()),
            Purpose::Save => {
                let filtered = Format::ALL.into_iter().fold(dialog, |dialog, format| {
                    dialog.add_filter(format!(".{}", format.extension()), &[format.extension()])
                });
                Box::pin(filtered.set_title("Save the game").set_file_name(Browser::DEFAULT_NAME).save_file())
            }
        };
        let asked = *self.picking.insert(Instant::now());
        self.in_background(move || {
            let path = pollster::block_on(choice).map(PathBuf::from);
            Action::Picked { purpose, available: path.is_some() || asked.elapsed() > QUICKEST_CANCEL, path }
        });
    }

    pub(super) fn picked(&mut self, purpose: Purpose, path: Option<PathBuf>, available: bool) {
        self.picking = None;
        match (purpose, path) {
            (Purpose::Open, Some(path)) => self.open_file(path),
            (Purpose::Save, Some(path)) => match Browser::with_extension(&path) {
                // The system asked about replacing another name than the one that will be written.
                named if named != path && named.exists() => {
                    self.dialog = Some(Dialog::Browser(Browser::at(purpose, &named)))
                }
                named => self.save_file(named),
            },
            (_, None) if available => {}
            (Purpose::Open, None) => {
                self.dialog = Some(Dialog::Browser(Browser::at(purpose, &self.start_folder())))
            }
            (Purpose::Save, None) => {
                self.dialog = Some(Dialog::Browser(Browser::at(
                    purpose,
                    &self.start_folder().join(Browser::DEFAULT_NAME),
                )))
            }
        }
    }

    pub(super) fn open_file(&mut self, path: PathBuf) {
        if !matches!(self.dialog.take(), Some(Dialog::Recent(_))) {
            self.last_file = Some(path.clone());
        }
        // A pipe or a device has no size, and might never end.
        let bytes = path.metadata().map_or(0, |file| if file.is_file() { file.len() } else { u64::MAX });
        self.read(bytes, move || opened(file_name(&path), format::open(&path).map_err(|error| error.cause)));
    }

    pub(super) fn save_file(&mut self, path: PathBuf) {
        self.dialog = None;
        let write = || {
            let format =
                Format::for_path(&path).ok_or_else(|| FileError::new(&path, Format::unknown_extension()))?;
            let game = if format == Format::Sgf {
                self.app.verdicts().annotate(self.app.game())
            } else {
                self.app.game().clone()
            };
            let written = format
                .write_with_players(&[game], &self.app.players())
                .map_err(|cause| FileError::new(&path, cause))?;
            write_atomically(&path, &written.bytes).map(|()| written.warning.unwrap_or_default())
        };
        let notice = match write() {
            Ok(warning) => Notice::info(format!("Saved as {}. {warning}", file_name(&path)).trim_end()),
            Err(error) => Notice::error(format_args!("The game was not saved. {error}.")),
        };
        self.last_file = Some(path);
        self.notify(notice);
    }

    pub(super) fn copy(&mut self) {
        let text = match self.app.editor() {
            Some(editor) => editor.position.to_string(),
            None => format::transcript_of(self.app.game()),
        };
        self.screen.egui.set_clipboard_text(text);
        self.notify(Notice::info("Copied to the clipboard."));
    }

    pub(super) fn paste(&mut self) {
        let text = self.screen.egui.clipboard_text().unwrap_or_default();
        self.read(text.len() as u64, move || {
            opened(
                "The clipboard".to_owned(),
                format::read(text.as_bytes()).map_err(|cause| cause.to_string()),
            )
        });
    }
}
