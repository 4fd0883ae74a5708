//! Asking the player for a file: with the system's dialog, or with the window's own where that will not do.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::action::{Action, Pick, Purpose};
use super::dialogs::Browser;
use super::sight::Sight;
use crate::runtime::guarded;
use crate::words::{Phrase, message};

/// Where there is no system dialog, rfd answers as if it had been cancelled, but faster than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) struct Chooser {
    proxy: EventLoopProxy<Action>,
    /// The file last opened or saved, where the next dialog starts.
    pub last_file: Option<PathBuf>,
    /// When the system's dialog was asked for, while it is open.
    asked: Option<Instant>,
    /// Paths that are being looked at.
    looking: usize,
}

impl Chooser {
    pub fn new(proxy: EventLoopProxy<Action>, last_file: Option<PathBuf>) -> Chooser {
        Chooser { proxy, last_file, asked: None, looking: 0 }
    }

    pub fn has_system_dialog_open(&self) -> bool {
        self.asked.is_some()
    }

    /// Whether the window's own dialog may be about to open or change.
    pub fn is_undecided(&self) -> bool {
        self.looking > 0 || self.asked.is_some_and(|asked| asked.elapsed() < QUICKEST_CANCEL)
    }

    fn in_background(&self, work: impl FnOnce() -> Action + Send + 'static) {
        let proxy = self.proxy.clone();
        // Sending fails only once the window has closed.
        std::thread::spawn(move || drop(proxy.send_event(work())));
    }

    fn start_folder(&self) -> PathBuf {
        let beside = |file: &Path| std::path::absolute(file).ok()?.parent().map(Path::to_owned);
        (self.last_file.as_deref().and_then(beside))
            .or_else(|| std::env::current_dir().ok().filter(|folder| folder.parent().is_some()))
            .or_else(std::env::home_dir)
            .unwrap_or_default()
    }

    pub fn ask_system(&mut self, purpose: Purpose, window: &Window) {
        let dialog = rfd::AsyncFileDialog::new()
            .set_parent(window)
            .set_directory(self.start_folder())
            .set_title(purpose.phrase());
        // macOS wants the dialog made on this thread. Waiting for it is left to another.
        let choice: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match purpose {
            Purpose::ImportFolder => Box::pin(dialog.pick_folder()),
            _ if purpose.reads() => Box::pin(dialog.pick_file()),
            _ => Box::pin(
                with_file_types(dialog, purpose).set_file_name(Browser::suggestion(purpose)).save_file(),
            ),
        };
        let asked = *self.asked.insert(Instant::now());
        self.in_background(move || {
            let pick = match guarded(|| pollster::block_on(choice)) {
                Ok(Some(file)) => Pick::File(file.into()),
                Ok(None) if asked.elapsed() > QUICKEST_CANCEL => Pick::Nothing,
                Ok(None) | Err(_) => Pick::Unavailable,
            };
            Action::Picked(purpose, pick)
        });
    }

    pub fn system_has_answered(&mut self) {
        self.asked = None;
    }

    /// The window's own dialog. `unfinished` is a name to save under that still lacks its format.
    pub fn browse(&mut self, purpose: Purpose, unfinished: Option<&Path>) -> Browser {
        let folder = unfinished.and_then(Path::parent).map_or_else(|| self.start_folder(), Path::to_owned);
        self.look(folder.clone());
        Browser::new(purpose, folder, unfinished.and_then(Path::file_name))
    }

    pub fn look(&mut self, path: PathBuf) {
        self.looking += 1;
        self.in_background(move || Action::Seen(Sight::of(path)));
    }

    pub fn has_seen(&mut self) {
        self.looking -= 1;
    }
}

/// Windows and macOS add the chosen type's extension to the name. Elsewhere rfd does not say which type was
/// chosen, so no such choice is offered, and a name without an extension is asked about afterwards.
fn with_file_types(dialog: rfd::AsyncFileDialog, purpose: Purpose) -> rfd::AsyncFileDialog {
    let extensions = Browser::extensions(purpose);
    if cfg!(any(windows, target_os = "macos")) {
        extensions
            .into_iter()
            .fold(dialog, |dialog, extension| dialog.add_filter(format!(".{extension}"), &[extension]))
    } else {
        dialog.add_filter(
            message!("file-types", extensions = format!(".{}", extensions.join(" ."))),
            &extensions,
        )
    }
}
