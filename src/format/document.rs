//! Recognises a file's format, and hands out its games.

use std::sync::Arc;

use super::error::{Fault, FileFault, GameError, ReadError};
use super::index::{Index, Span};
use super::limits::MAX_FILE_BYTES;
use super::plain::{self, Listing};
use super::record::Record;
use super::save::{self, Save};
use super::table::{Layout, Table};
use super::unread::Unread;
use super::{pgn, quest, text, trees, wthor};
use crate::board::{ByColor, Move};
use crate::game::{Game, GameInfo};

/// The games of one file. Each is checked against the rules when it is asked for, so one bad game does not
/// spoil the others.
#[derive(Clone, Debug)]
pub struct Document(Arc<Content>);

#[derive(Debug)]
enum Content {
    Save(Box<Save>),
    Wthor(wthor::Games),
    /// Games that are each a stretch of the text, and the reader for one.
    Spans(String, Index, fn(&str) -> Record),
    Table(Table, Index),
    Plain(Index<Listing>),
}

/// Reads a file's bytes, recognising the format and the text encoding from the content.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileFault::TooLarge.into());
    }
    read_owned(bytes.to_vec())
}

/// Like [`read`], without a second copy of the bytes.
pub(crate) fn read_owned(bytes: Vec<u8>) -> Result<Document, ReadError> {
    Ok(read_with_names(bytes, wthor::Names::default)?)
}

/// `names` is called only for a WTHOR file.
pub(super) fn read_with_names(
    bytes: Vec<u8>,
    names: impl FnOnce() -> wthor::Names,
) -> Result<Document, FileFault> {
    let content = if save::FILE.matches(&bytes) {
        Content::Save(Box::new(save::decode(&bytes)?))
    } else if wthor::matches(&bytes) {
        Content::Wthor(wthor::Games::new(bytes, names())?)
    } else {
        read_text(text::decode(bytes)?)?
    };
    Some(Document(Arc::new(content))).filter(|document| document.game_count() > 0).ok_or(FileFault::NoGames)
}

/// A format whose games are stretches of the text.
struct Structured {
    /// Where it first shows itself.
    find: fn(&str) -> Option<usize>,
    index: fn(&str) -> Result<Index, FileFault>,
    parse: fn(&str) -> Record,
}

const STRUCTURED: [Structured; 3] = [
    Structured { find: pgn::find_tag, index: pgn::index, parse: pgn::parse },
    Structured { find: trees::find, index: trees::index, parse: trees::parse },
    Structured { find: quest::find, index: quest::index, parse: quest::parse },
];

/// Whichever format shows itself first is the file's: a later sign may be part of a name or a comment.
fn read_text(text: String) -> Result<Content, FileFault> {
    let found = STRUCTURED.iter().filter_map(|format| Some(((format.find)(&text)?, format)));
    let first = found.min_by_key(|&(at, _)| at);
    let layout = Layout::of(&text).filter(|layout| first.is_none_or(|(at, _)| layout.is_headed_before(at)));
    if let Some(layout) = layout {
        return Table::read(&text, layout).map(|(table, index)| Content::Table(table, index));
    }
    if let Some((_, format)) = first {
        let index = (format.index)(&text)?;
        if !index.games.is_empty() {
            return Ok(Content::Spans(text, index, format.parse));
        }
    }
    plain::index(&text).map(Content::Plain)
}

impl Document {
    /// The number of games, good and bad. It is at least one.
    pub fn game_count(&self) -> usize {
        match &*self.0 {
            Content::Save(_) => 1,
            Content::Wthor(games) => games.count(),
            Content::Spans(_, index, _) | Content::Table(_, index) => index.games.len(),
            Content::Plain(index) => index.games.len(),
        }
    }

    /// The game at an index, counted from 0.
    pub fn game(&self, index: usize) -> Result<Game, GameError> {
        let replayed = match &*self.0 {
            Content::Save(save) if index == 0 => Ok(save.game.clone()),
            _ => self.record(index).ok_or(Fault::Missing(self.game_count())).and_then(Record::replay),
        };
        replayed.map_err(|fault| GameError { number: index.saturating_add(1), line: self.line(index), fault })
    }

    /// Every game in order.
    pub fn games(&self) -> impl Iterator<Item = Result<Game, GameError>> + '_ {
        (0..self.game_count()).map(|index| self.game(index))
    }

    /// The lines that look like games, or like parts of games, and are in none of [`games`](Self::games).
    pub fn unread(&self) -> &[Unread] {
        match &*self.0 {
            Content::Save(_) | Content::Wthor(_) => &[],
            Content::Spans(_, index, _) | Content::Table(_, index) => &index.unread,
            Content::Plain(index) => &index.unread,
        }
    }

    /// The line on which a game begins, in a file that has lines.
    pub(crate) fn line(&self, game: usize) -> Option<usize> {
        match &*self.0 {
            Content::Save(_) | Content::Wthor(_) => None,
            Content::Spans(_, index, _) | Content::Table(_, index) => Some(index.games.get(game)?.line),
            Content::Plain(index) => Some(index.games.get(game)?.line),
        }
    }

    fn record(&self, game: usize) -> Option<Record> {
        match &*self.0 {
            Content::Save(_) => None,
            Content::Wthor(games) => (game < games.count()).then(|| games.record(game)),
            Content::Spans(text, index, parse) => {
                index.games.get(game).map(|Span { bytes, .. }| parse(&text[bytes.clone()]))
            }
            Content::Table(table, index) => index.games.get(game).map(|span| table.record(span)),
            Content::Plain(index) => index.games.get(game).map(Listing::record),
        }
    }

    /// A game's names, event and date, without the cost of replaying it.
    pub(crate) fn info(&self, index: usize) -> GameInfo {
        match &*self.0 {
            Content::Save(save) => save.game.info().clone(),
            _ => self.record(index).map(|record| record.info).unwrap_or_default(),
        }
    }

    /// The scores that an OBF file expects.
    pub(crate) fn answers(&self, index: usize) -> Vec<(Move, i32)> {
        self.record(index).map(|record| record.answers).unwrap_or_default()
    }

    /// Who was playing, if this is a save.
    pub(crate) fn players(&self) -> Option<&ByColor<String>> {
        match &*self.0 {
            Content::Save(save) => Some(&save.players),
            _ => None,
        }
    }
}
