//! The games of a file or of the clipboard, before one of them is on a board.

use std::path::Path;
use std::sync::OnceLock;

use jiff::ZonedDateTime;

use crate::app::{Notice, OpenGame};
use crate::board::{ByColor, Color};
use crate::format::{Document, Unread};
use crate::game::{GameInfo, Origin};
use crate::library::{Search, identify};
use crate::player::Seat;
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Clipboard,
    Link,
    /// A file, by its name without the folder.
    File(String),
}

#[derive(Debug)]
pub(crate) struct OpenedFile {
    pub source: Source,
    pub document: Document,
    /// The players that the command line names, for whichever of its games is chosen.
    pub seats: ByColor<Option<Seat>>,
    /// The names and dates of the games, read at the first search so that the next need not parse every game again.
    pub infos: OnceLock<Vec<GameInfo>>,
}

/// Files are compared by address, because comparing their games could take seconds.
impl PartialEq for OpenedFile {
    fn eq(&self, other: &OpenedFile) -> bool {
        std::ptr::eq(self, other)
    }
}

impl OpenedFile {
    pub fn new(source: Source, document: Document) -> OpenedFile {
        OpenedFile { source, document, seats: ByColor::default(), infos: OnceLock::new() }
    }

    /// The games whose players, event or date hold every word of the query.
    pub fn filter(&self, query: &str) -> Vec<usize> {
        let (search, all) = (Search::new(query), 0..self.document.game_count());
        if search.is_empty() {
            return all.collect();
        }
        let infos = self.infos.get_or_init(|| all.clone().map(|index| self.document.info(index)).collect());
        all.filter(|&index| search.finds(&infos[index])).collect()
    }

    /// Tells of lines that look like games and were not read. It is an error if one of them surely was a game.
    /// Otherwise it returns the reader's first warning.
    pub fn read_warning(&self) -> Option<Notice> {
        let unread = self.document.unread();
        let Some(first) = unread.iter().find(|line| line.is_loss()).or(unread.first()) else {
            let doubt = self.document.doubts().first()?;
            return Some(Notice::info(message!("read-with-doubt", source = &self.source, doubt)));
        };
        let message = message!("partly-read", source = &self.source, first, others = unread.len() - 1);
        Some(Notice { message, is_error: unread.iter().any(Unread::is_loss) })
    }

    /// A game that names no players gets a person on each side.
    pub fn open(
        &self,
        index: usize,
        when: &ZonedDateTime,
        mut report: impl FnMut(Notice),
    ) -> Option<OpenGame> {
        let mut game = self.document.game(index).map_err(|cause| report(self.source.refusal(cause))).ok()?;
        if let Some(doubt) = game.contradiction() {
            report(Notice::error(message!("read-with-doubt", source = &self.source, doubt)));
        }
        if let Some(doubt) = game.info().date_doubt() {
            report(Notice::info(message!("read-with-doubt", source = &self.source, doubt)));
        }
        let origin = match self.source.clone() {
            Source::Clipboard | Source::Link => Origin::Pasted,
            Source::File(name) if self.document.game_count() > 1 => Origin::Collection(name),
            Source::File(name) => Origin::File(name),
        };
        identify(&mut game, self.document.players(), origin, when);
        let humans = ByColor::from_fn(|_| Seat::Human.to_string());
        let mut players = self.document.players().unwrap_or(&humans).clone();
        for side in Color::BOTH {
            if let Some(named) = &self.seats[side] {
                players[side] = named.to_string();
            }
        }
        Some(OpenGame::seated(game, &players, report))
    }
}

impl Source {
    pub fn of_file(path: &Path) -> Source {
        Source::File(file_name(path))
    }

    /// The error for a source that cannot be read.
    pub fn refusal(&self, cause: impl Phrase) -> Notice {
        Notice::error(message!("unreadable", source = self, cause))
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

impl Phrase for Source {
    fn phrase(&self) -> Message {
        match self {
            Source::Clipboard => message!("source-clipboard"),
            Source::Link => message!("source-link"),
            Source::File(text) => message!("verbatim", text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_must_match_a_player_the_event_or_the_year() {
        let game = |black, event, year| {
            format!("[Event \"{event}\"]\n[Date \"{year}\"]\n[Black \"{black}\"]\n1. f5 *\n")
        };
        let text = [game("Éasy", "Spring", 2024), game("Hard", "Spring", 2025), game("Éasy", "Autumn", 2025)]
            .concat();
        let file = OpenedFile::new(Source::Clipboard, crate::format::read(text.as_bytes()).unwrap());
        assert_eq!(file.filter(""), [0, 1, 2]);
        assert_eq!(file.filter("éASY"), [0, 2]);
        assert_eq!(file.filter("2025 spring"), [1]);
        assert_eq!(file.filter("winter"), [0; 0]);
    }
}
