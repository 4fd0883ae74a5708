//! Pages, and which of them the player is on.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A group of pages with one button on the rail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    /// `window.toml` stores this name, so it must not change.
    pub name: &'static str,
    pub place: Place,
    pub kind: PageKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageKind {
    /// The page shows an open game on the board.
    Game,
    /// The page shows the board of the last [`PageKind::Game`] page, whose game goes on meanwhile.
    OverGame,
    /// The page shows a position that is no part of an open game, such as a puzzle.
    Position,
    NoBoard,
}

impl Page {
    pub fn has_board(self) -> bool {
        self.kind != PageKind::NoBoard
    }

    pub fn shows_game(self) -> bool {
        matches!(self.kind, PageKind::Game | PageKind::OverGame)
    }
}

pub(crate) struct Navigation {
    current: Page,
    /// The last page that showed a game. Going back leads there.
    home: Page,
    game_page: Page,
    /// The last page that was shown in each place.
    last_pages: Vec<Page>,
}

impl Navigation {
    pub(super) fn new(first: Page) -> Navigation {
        Navigation { current: first, home: first, game_page: first, last_pages: Vec::new() }
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        self.current = page;
        self.last_pages.retain(|other| other.place != page.place);
        self.last_pages.push(page);
        if page.shows_game() {
            self.home = page;
        }
        if page.kind == PageKind::Game {
            self.game_page = page;
        }
    }

    /// Makes going back lead to `page`, because the game that it led to has been closed.
    pub(super) fn move_home(&mut self, page: Page) {
        (self.home, self.game_page) = (page, page);
    }

    pub fn current(&self) -> Page {
        self.current
    }

    pub fn home(&self) -> Page {
        self.home
    }

    /// The page that owns the current game. On a page without a game, it is the last one that had one.
    pub fn game_page(&self) -> Page {
        self.game_page
    }

    /// The page that draws the board and takes its input.
    pub fn board_page(&self) -> Page {
        if self.current.kind == PageKind::OverGame { self.game_page } else { self.current }
    }

    /// Whether the page or its board can be seen.
    pub fn is_visible(&self, page: Page) -> bool {
        page == self.current || page == self.board_page()
    }

    pub fn last_page(&self, place: Place) -> Option<Page> {
        self.last_pages.iter().copied().find(|page| page.place == place)
    }
}

/// What a restart returns to: the page, and what each feature has noted under a key of its own. The game in play is
/// in the autosave instead. It is no place for the user's data, as it is not read when a file is opened at the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ResumeState(toml::Table);

impl ResumeState {
    pub fn set(&mut self, key: &str, value: Option<impl Serialize>) {
        self.0.extend(value.and_then(|value| Some((key.to_owned(), toml::Value::try_from(value).ok()?))));
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.0.get(key)?.clone().try_into().ok()
    }
}
