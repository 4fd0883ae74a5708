//! Where the player can be.

use serde::{Deserialize, Serialize};

use crate::tutor::Programme;

/// What the rail leads to, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Play,
    Learn,
    Games,
    Analyse,
}

impl Place {
    pub const ALL: [Place; 4] = [Place::Play, Place::Learn, Place::Games, Place::Analyse];
}

/// Names an activity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Page {
    #[default]
    Play,
    SetUp,
    Learn,
    Exercise,
    Trainer,
    Games,
    Habits,
    Collections,
    Review,
    Openings,
    Lab,
    Tree,
}

impl Page {
    pub const ALL: [Page; 12] = [
        Page::Play,
        Page::SetUp,
        Page::Learn,
        Page::Exercise,
        Page::Trainer,
        Page::Games,
        Page::Habits,
        Page::Collections,
        Page::Review,
        Page::Openings,
        Page::Lab,
        Page::Tree,
    ];

    pub fn place(self) -> Place {
        match self {
            Page::Play | Page::SetUp => Place::Play,
            Page::Learn | Page::Exercise | Page::Trainer => Place::Learn,
            Page::Games | Page::Habits | Page::Collections => Place::Games,
            Page::Review | Page::Openings | Page::Lab | Page::Tree => Place::Analyse,
        }
    }

    pub fn has_board(self) -> bool {
        self.place() != Place::Games && self != Page::Learn
    }

    /// Whether it has no game, so that the player comes to it and then goes back to one.
    pub(super) fn is_errand(self) -> bool {
        !matches!(self, Page::Play | Page::Review | Page::Openings | Page::Lab)
    }
}

/// What a restart returns to. The game in play is not here, but in the autosave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Whereabouts {
    pub page: Page,
    pub review: Option<Bookmark>,
    pub programme: Option<Programme>,
}

/// A node of a game in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub game: i64,
    pub node: u32,
}
