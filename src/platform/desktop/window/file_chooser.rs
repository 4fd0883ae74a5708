//! Asking the player for a file: with the system's dialog, or with the window's own where that will not do.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::folder_listing::Listing;
use super::news::{FileDialogEnd, WindowNews};
use crate::platform::runtime::events::catch_panic;
use crate::ui::system::{FileChoice, FileKind};
use crate::words::message;

/// Where there is no system dialog, rfd answers as if it had been cancelled, but faster than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) struct FileChooser {
    proxy: EventLoopProxy<WindowNews>,
    /// The file last opened or saved, where the next dialog starts.
    pub last_file: Option<PathBuf>,
    /// What the system's dialog was opened for and when, while it is open.
    asked: Option<(FileChoice, Instant)>,
}

impl FileChooser {
    pub fn new(proxy: EventLoopProxy<WindowNews>, last_file: Option<PathBuf>) -> FileChooser {
        FileChooser { proxy, last_file, asked: None }
    }

    pub fn has_system_dialog_open(&self) -> bool {
        self.asked.is_some()
    }

    /// Whether the window's own dialog may be about to take the place of the system's.
    pub fn is_undecided(&self) -> bool {
        self.asked.as_ref().is_some_and(|(_, asked)| asked.elapsed() < QUICKEST_CANCEL)
    }

    fn in_background(&self, work: impl FnOnce() -> WindowNews + Send + 'static) {
        let proxy = self.proxy.clone();
        // Sending fails only once the window has closed.
        std::thread::spawn(move || drop(proxy.send_event(work())));
    }

    pub fn start_folder(&self) -> PathBuf {
        let beside = |file: &Path| std::path::absolute(file).ok()?.parent().map(Path::to_owned);
        (self.last_file.as_deref().and_then(beside))
            .or_else(|| std::env::current_dir().ok().filter(|folder| folder.parent().is_some()))
            .or_else(std::env::home_dir)
            .unwrap_or_default()
    }

    pub fn ask_system(&mut self, choice: FileChoice, window: &Window) {
        let dialog = rfd::AsyncFileDialog::new()
            .set_parent(window)
            .set_directory(self.start_folder())
            .set_title(choice.title.clone());
        // macOS wants the dialog made on this thread. Waiting for it is left to another.
        let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match choice.kind {
            FileKind::Folder => Box::pin(dialog.pick_folder()),
            FileKind::ToRead => Box::pin(dialog.pick_file()),
            FileKind::ToWrite { .. } => Box::pin(
                with_file_types(dialog, choice.extensions()).set_file_name(choice.suggestion()).save_file(),
            ),
        };
        let (_, asked) = *self.asked.insert((choice, Instant::now()));
        self.in_background(move || {
            let end = match catch_panic(|| pollster::block_on(answer)) {
                Ok(Some(file)) => FileDialogEnd::File(file.into()),
                Ok(None) if asked.elapsed() > QUICKEST_CANCEL => FileDialogEnd::Nothing,
                Ok(None) | Err(_) => FileDialogEnd::Unavailable,
            };
            WindowNews::FileDialogEnded(end)
        });
    }

    /// What the system's dialog was for, now that it has ended.
    pub fn take_choice(&mut self) -> Option<FileChoice> {
        self.asked.take().map(|(choice, _)| choice)
    }

    pub fn list(&self, path: PathBuf) {
        self.in_background(move || WindowNews::Listed(Listing::of(path)));
    }
}

/// Windows and macOS add the chosen type's extension to the name. Elsewhere rfd does not say which type was
/// chosen, so no such choice is offered, and a name without an extension is asked about afterwards.
fn with_file_types(dialog: rfd::AsyncFileDialog, extensions: &[&str]) -> rfd::AsyncFileDialog {
    if cfg!(any(windows, target_os = "macos")) {
        extensions
            .iter()
            .fold(dialog, |dialog, extension| dialog.add_filter(format!(".{extension}"), &[extension]))
    } else {
        dialog.add_filter(
            message!("file-types", extensions = format!(".{}", extensions.join(" ."))),
            extensions,
        )
    }
}
