//! The one owner of every open game.
//!
//! Two pages may show the same game, each at a move of its own. The game's cursor belongs to the page that showed it
//! last, and the other pages' cursors are parked beside it.

use super::navigation::Page;
use super::open_game::OpenGame;
use crate::game::{GameId, NodeId, Route};

pub(crate) struct OpenGames {
    slots: Vec<Slot>,
    /// The page that shows the game in play. It always has a game.
    play_page: Page,
    /// Counts the games that have been put in play.
    games_in_play: u64,
}

struct Slot {
    open: OpenGame,
    /// The page whose cursor the game has.
    page: Page,
    parked: Vec<(Page, Cursor)>,
}

/// Where a page was in a game.
struct Cursor {
    node: Route,
    line_end: Route,
    /// The end of the game proper at that time.
    main: Route,
}

impl Cursor {
    fn of(open: &OpenGame) -> Cursor {
        let game = &open.game;
        let [node, line_end, main] = [game.cursor(), game.end(), open.main].map(|node| game.route_to(node));
        Cursor { node, line_end, main }
    }

    /// The end of the page's line, and its node. If another line has become the game proper, the page follows that.
    fn nodes(&self, open: &OpenGame) -> [NodeId; 2] {
        let [node, line_end, main] = [&self.node, &self.line_end, &self.main].map(|it| open.game.follow(it));
        if main == open.main {
            [line_end, node]
        } else {
            [open.main, if node != main && open.is_on_main_line(node) { node } else { open.main }]
        }
    }

    fn restore(&self, open: &mut OpenGame) {
        self.nodes(open).into_iter().for_each(|node| open.game.go_to(node));
    }
}

impl Slot {
    fn is_shown_on(&self, page: Page) -> bool {
        self.page == page || self.parked_cursor(page).is_some()
    }

    fn parked_cursor(&self, page: Page) -> Option<&Cursor> {
        self.parked.iter().find(|(other, _)| *other == page).map(|(_, cursor)| cursor)
    }

    /// Gives the game's cursor to a page, which finds it where it left it.
    fn hand_cursor_to(&mut self, page: Page) {
        if self.page != page {
            self.parked.push((std::mem::replace(&mut self.page, page), Cursor::of(&self.open)));
            for (_, cursor) in self.parked.extract_if(.., |(other, _)| *other == page) {
                cursor.restore(&mut self.open);
            }
        }
    }
}

impl OpenGames {
    pub(super) fn new(play_page: Page, open: OpenGame) -> OpenGames {
        OpenGames {
            slots: vec![Slot { open, page: play_page, parked: Vec::new() }],
            play_page,
            games_in_play: 0,
        }
    }

    fn index_of(&self, page: Page) -> Option<usize> {
        self.slots.iter().position(|slot| slot.is_shown_on(page))
    }

    fn index_in_play(&self) -> usize {
        self.index_of(self.play_page).expect("there is always a game in play")
    }

    pub fn of(&self, page: Page) -> Option<&OpenGame> {
        Some(&self.slots[self.index_of(page)?].open)
    }

    /// The page's game with the page's own cursor.
    pub fn of_mut(&mut self, page: Page) -> Option<&mut OpenGame> {
        let index = self.index_of(page)?;
        self.slots[index].hand_cursor_to(page);
        Some(&mut self.slots[index].open)
    }

    /// While another page shows this game, its cursor is that page's.
    pub fn in_play(&self) -> &OpenGame {
        &self.slots[self.index_in_play()].open
    }

    pub fn in_play_mut(&mut self) -> &mut OpenGame {
        let index = self.index_in_play();
        &mut self.slots[index].open
    }

    /// The end of the current line and the node at which play goes on, whichever page shows the game.
    pub(super) fn cursor_in_play(&self) -> [NodeId; 2] {
        let slot @ Slot { open, .. } = &self.slots[self.index_in_play()];
        slot.parked_cursor(self.play_page).map_or([open.game.end(), open.game.cursor()], |it| it.nodes(open))
    }

    /// Whether the page shows the game in play.
    pub fn is_in_play(&self, page: Page) -> bool {
        self.index_of(page) == Some(self.index_in_play())
    }

    /// Changes whenever a game is put in play.
    pub fn number_in_play(&self) -> u64 {
        self.games_in_play
    }

    pub(super) fn play_page(&self) -> Page {
        self.play_page
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &OpenGame> {
        self.slots.iter().map(|slot| &slot.open)
    }

    pub fn with_id(&mut self, id: GameId) -> Option<&mut OpenGame> {
        self.slots.iter_mut().map(|slot| &mut slot.open).find(|open| open.id() == Some(id))
    }

    /// Shows a game on a page, at the game's cursor. If it is open already, the page shares that one.
    pub fn open(&mut self, page: Page, open: OpenGame) {
        let cursor = Cursor::of(&open);
        self.close(page);
        match self.slots.iter_mut().find(|slot| open.id().is_some() && slot.open.id() == open.id()) {
            Some(slot) => {
                slot.hand_cursor_to(page);
                slot.open.add_notes_of(&open.game);
                cursor.restore(&mut slot.open);
            }
            None => self.slots.push(Slot { open, page, parked: Vec::new() }),
        }
    }

    /// Makes this the game in play. If another page has it open, that page gets this state of it too.
    pub fn put_in_play(&mut self, mut open: OpenGame) {
        if let Some(known) = open.id().and_then(|id| self.with_id(id)) {
            open.add_notes_of(&known.game);
        }
        self.open(self.play_page, open.clone());
        *self.in_play_mut() = open;
        self.games_in_play += 1;
    }

    /// Closes a game on every page but that of the game in play.
    pub(super) fn close_copies(&mut self, id: GameId) {
        let slots = self.slots.iter().filter(|slot| slot.open.id() == Some(id));
        let pages = slots.flat_map(|slot| slot.parked.iter().map(|(page, _)| *page).chain([slot.page]));
        for page in pages.filter(|&page| page != self.play_page).collect::<Vec<_>>() {
            self.close(page);
        }
    }

    fn close(&mut self, page: Page) {
        let Some(index) = self.index_of(page) else { return };
        let slot = &mut self.slots[index];
        match slot.parked.first() {
            None => drop(self.slots.remove(index)),
            Some(&(other, _)) => {
                if slot.page == page {
                    slot.hand_cursor_to(other);
                }
                slot.parked.retain(|(other, _)| *other != page);
            }
        }
    }
}
