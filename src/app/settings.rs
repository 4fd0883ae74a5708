use serde::{Deserialize, Serialize};

/// What `settings.toml` holds. A missing key has its default and an unknown one is ignored, so that any
/// release reads any other's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub valid_moves: bool,
    pub coach: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Off overrides every player's own option, and covers hints and reviews too.
    pub table: bool,
    pub system_dialogs: bool,
    /// Whether Review shows its numbers.
    pub details: bool,
    pub scores: bool,
    pub best_line: bool,
    pub stable_discs: bool,
    pub move_numbers: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            valid_moves: true,
            coach: false,
            reduced_motion: false,
            high_contrast: false,
            table: true,
            system_dialogs: true,
            details: false,
            scores: true,
            best_line: true,
            stable_discs: false,
            move_numbers: false,
        }
    }
}
