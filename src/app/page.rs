//! Where the player can be.

use serde::{Deserialize, Serialize};

/// What the rail leads to, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Play,
    Games,
    Analyse,
}

impl Place {
    pub const ALL: [Place; 3] = [Place::Play, Place::Games, Place::Analyse];
}

/// Names an activity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Page {
    #[default]
    Play,
    SetUp,
    Games,
    Habits,
    Review,
    Lab,
}

impl Page {
    pub const ALL: [Page; 6] = [Page::Play, Page::SetUp, Page::Games, Page::Habits, Page::Review, Page::Lab];

    pub fn place(self) -> Place {
        match self {
            Page::Play | Page::SetUp => Place::Play,
            Page::Games | Page::Habits => Place::Games,
            Page::Review | Page::Lab => Place::Analyse,
        }
    }

    pub fn has_board(self) -> bool {
        self.place() != Place::Games
    }

    /// Whether the player comes to it to fetch something, and then goes back.
    pub(super) fn is_errand(self) -> bool {
        matches!(self, Page::SetUp | Page::Games | Page::Habits)
    }
}

/// What a restart returns to. The game in play is not here, but in the autosave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Whereabouts {
    pub page: Page,
    pub review: Option<Bookmark>,
}

/// A node of a game in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub game: i64,
    pub node: u32,
}
