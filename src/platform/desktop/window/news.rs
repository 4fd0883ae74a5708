//! What other threads and the system tell the window.

use std::path::PathBuf;

use egui_winit::accesskit_winit;

use super::folder_listing::Listing;
use super::font_loader::FontNews;

pub(super) enum WindowNews {
    /// The runtime has events to take in.
    Wake,
    FileDialogEnded(FileDialogEnd),
    /// This answers the window's own file dialog.
    Listed(Listing),
    Font(FontNews),
    #[cfg(all(unix, not(target_os = "macos")))]
    DesktopIsLight(bool),
    #[cfg(target_os = "macos")]
    OpenFile(std::path::PathBuf),
    Accessibility(accesskit_winit::WindowEvent),
}

/// How the system's file dialog has ended.
pub(super) enum FileDialogEnd {
    File(PathBuf),
    /// The player has cancelled, or the dialog has failed. rfd does not say which.
    Nothing,
    /// There is no system dialog.
    Unavailable,
}

impl From<accesskit_winit::Event> for WindowNews {
    fn from(event: accesskit_winit::Event) -> WindowNews {
        WindowNews::Accessibility(event.window_event)
    }
}
