//! Where a file's games are. Finding that is quick and takes little memory, so a reader does it first, and
//! parses a game only when it is asked for.

use std::ops::Range;

use super::error::FileFault;
use super::limits::MAX_GAMES;
use super::unread::Unread;

/// The text of one game.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub bytes: Range<usize>,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Index<Entry = Span> {
    pub games: Vec<Entry>,
    pub unread: Vec<Unread>,
}

impl<Entry> Default for Index<Entry> {
    fn default() -> Self {
        Index { games: Vec::new(), unread: Vec::new() }
    }
}

impl<Entry> Index<Entry> {
    pub fn add(&mut self, game: Entry) -> Result<(), FileFault> {
        self.games.push(game);
        self.check_size()
    }

    pub fn report(&mut self, unread: impl IntoIterator<Item = Unread>) -> Result<(), FileFault> {
        unread.into_iter().try_for_each(|unread| {
            self.unread.push(unread);
            self.check_size()
        })
    }

    pub fn check_size(&self) -> Result<(), FileFault> {
        if self.games.len() + self.unread.len() > MAX_GAMES { Err(FileFault::TooManyGames) } else { Ok(()) }
    }
}
