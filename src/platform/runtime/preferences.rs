//! `settings.toml` and `engines.toml`, which are the user's to edit, and `window.toml` and `new-game.toml`, which are
//! the program's.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::ResumeState;
use crate::format::one_line;
use crate::platform::store::{WINDOW, write_creating_folder};
use crate::platform::system::{FileError, read_limited};
use crate::words::message;

const MOST_BYTES: usize = 1 << 20;

/// How the window was left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WindowState {
    /// The size in logical pixels, when it was last neither maximised nor full screen.
    pub size: Option<[u32; 2]>,
    pub maximised: bool,
    #[serde(rename = "whereabouts")]
    pub resume_state: ResumeState,
}

impl WindowState {
    pub fn read(folder: &Path) -> WindowState {
        read_own(&folder.join(WINDOW))
    }
}

/// The program's own files hold nothing that is hard to set again, so one that cannot be read is as good as none.
pub(crate) fn read_own<T: DeserializeOwned + Default>(path: &Path) -> T {
    toml::from_slice(&read_limited(path, MOST_BYTES).unwrap_or_default()).unwrap_or_default()
}

pub(crate) fn read_settings<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    let bytes = read_limited(path, MOST_BYTES)?;
    let text = String::from_utf8_lossy(&bytes);
    toml::from_str(&text).map_err(|error| {
        let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        let quoted: String = text.lines().nth(line - 1).unwrap_or_default().trim().chars().take(60).collect();
        FileError::of(
            path,
            message!("settings-bad-line", line, text = one_line(&quoted), cause = error.message()),
        )
    })
}

pub(crate) fn write(path: &Path, value: impl Serialize) -> Result<(), FileError> {
    write_creating_folder(
        path,
        toml::to_string(&value).map_err(|cause| FileError::new(path, cause))?.as_bytes(),
    )
}
