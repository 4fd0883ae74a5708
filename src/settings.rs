//! What the user has set.

use serde::{Deserialize, Serialize};

use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardTheme {
    Felt,
    Slate,
    Wood,
}

/// The colours of all but the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ColorScheme {
    System,
    Dark,
    Light,
}

/// What a new user says of themselves. It gives the rating its first guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Experience {
    #[default]
    New,
    Casual,
    Club,
}

/// What `settings.toml` holds. A missing key has its default and an unknown one is ignored, so that any
/// release reads any other's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The system's, if there is none.
    pub language: Option<Language>,
    pub valid_moves: bool,
    pub coach: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub board: BoardTheme,
    pub interface: ColorScheme,
    /// Whether the board is seen from the other side, with h8 at the top left.
    pub turned: bool,
    /// The volume, from 0 to 100.
    pub volume: u8,
    pub experience: Experience,
    /// Whether random starts come from the user's own list.
    pub own_starts: bool,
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
            language: None,
            valid_moves: true,
            coach: false,
            reduced_motion: false,
            high_contrast: false,
            board: BoardTheme::Felt,
            interface: ColorScheme::System,
            turned: false,
            volume: 60,
            experience: Experience::New,
            own_starts: false,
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
