//! Recognises a file's format, and hands out its games.

use std::cell::LazyCell;
use std::path::Path;
use std::sync::Arc;

use super::archive::{self, PackedFile};
use super::error::{Doubt, Fault, FileFault, GameError, ReadError};
use super::index::{Index, Span};
use super::json::{egaroucid, labelled, quest};
use super::limits::{MAX_FILE_BYTES, MAX_GAMES};
use super::plain::{self, Listing};
use super::record::Record;
use super::save::{self, Save};
use super::table::{Layout, Table};
use super::text::{self, Decoded};
use super::transcription::Transcription;
use super::unread::Unread;
use super::wthor::{self, Names};
use super::{pgn, trees};
use crate::board::{ByColor, Move};
use crate::game::{Game, GameInfo};

/// The games of one file. Each is checked against the rules when it is asked for, so one bad game does not
/// spoil the others.
#[derive(Clone, Debug)]
pub struct Document(Arc<Files>);

/// One file, or all those of a zip archive.
#[derive(Debug, Default)]
struct Files {
    files: Vec<File>,
    game_count: usize,
    unread: Vec<Unread>,
    doubts: Vec<Doubt>,
}

#[derive(Debug)]
struct File {
    /// The file's name in the archive, if it is in one.
    packed_name: Option<String>,
    /// The index of its first game among those of all files.
    first_game: usize,
    content: Content,
}

#[derive(Debug)]
enum Content {
    /// A file of an archive that cannot be read counts as one game, which is refused.
    Unreadable(FileFault),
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

/// Works like [`read`], without a second copy of the bytes.
pub(crate) fn read_owned(bytes: Vec<u8>) -> Result<Document, ReadError> {
    Ok(read_with_names(bytes, &Names::default)?)
}

/// `names` is called only for a WTHOR file.
pub(crate) fn read_with_names(bytes: Vec<u8>, names: &dyn Fn() -> Names) -> Result<Document, FileFault> {
    let mut files = Files::default();
    if archive::is_zip(&bytes) {
        files.add_packed(archive::unpack(&bytes)?, names)?;
    } else {
        let (content, doubt) = read_file(bytes, names)?;
        files.add(None, content, doubt)?;
    }
    if files.game_count > 0 { Ok(Document(Arc::new(files))) } else { Err(FileFault::NoGames) }
}

fn read_file(bytes: Vec<u8>, names: &dyn Fn() -> Names) -> Result<(Content, Option<Doubt>), FileFault> {
    if save::FILE.matches(&bytes) {
        Ok((Content::Save(Box::new(save::decode(&bytes)?)), None))
    } else if wthor::matches(&bytes) {
        let games = wthor::Games::new(bytes, names())?;
        let doubt = games.missing_names();
        Ok((Content::Wthor(games), doubt))
    } else if archive::is_compressed(&bytes) {
        Err(FileFault::Archive)
    } else {
        let Decoded { text, guess } = text::decode(bytes)?;
        Ok((read_text(text)?, guess.map(Doubt::GuessedEncoding)))
    }
}

impl Files {
    /// Files that hold no games, such as a note to the reader, are passed over.
    fn add_packed(
        &mut self,
        mut packed: Vec<PackedFile>,
        names_beside: &dyn Fn() -> Names,
    ) -> Result<(), FileFault> {
        let tables: Vec<_> =
            packed.extract_if(.., |it| wthor::has_table_extension(Path::new(&it.name))).collect();
        let names = LazyCell::new(|| {
            let read =
                |table: &PackedFile| Some(Names::of_file(Path::new(&table.name), table.bytes.as_ref().ok()?));
            tables.iter().filter_map(read).fold(names_beside(), Names::newest)
        });
        for PackedFile { name, bytes } in packed {
            match bytes.and_then(|bytes| read_file(bytes, &|| Names::clone(&names))) {
                Ok((content, doubt)) => self.add(Some(name), content, doubt)?,
                Err(fault) if FileFault::NOT_GAMES.contains(&fault) => {}
                Err(fault) => self.add(Some(name), Content::Unreadable(fault), None)?,
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        packed_name: Option<String>,
        mut content: Content,
        doubt: Option<Doubt>,
    ) -> Result<(), FileFault> {
        let (count, unread) = match &mut content {
            Content::Save(_) | Content::Unreadable(_) => (1, Vec::new()),
            Content::Wthor(games) => (games.count(), Vec::new()),
            Content::Spans(_, index, _) | Content::Table(_, index) => {
                (index.games.len(), std::mem::take(&mut index.unread))
            }
            Content::Plain(index) => (index.games.len(), std::mem::take(&mut index.unread)),
        };
        let packed_file: Option<Arc<str>> = packed_name.as_deref().map(Arc::from);
        self.unread
            .extend(unread.into_iter().map(|line| Unread { packed_file: packed_file.clone(), ..line }));
        self.doubts.extend(doubt.filter(|doubt| count > 0 && !self.doubts.contains(doubt)));
        self.files.push(File { packed_name, first_game: self.game_count, content });
        self.game_count += count;
        if self.game_count + self.unread.len() > MAX_GAMES { Err(FileFault::TooManyGames) } else { Ok(()) }
    }
}

/// A format whose games are stretches of the text.
struct Structured {
    /// Where it first shows itself.
    find: fn(&str) -> Option<usize>,
    index: fn(&str) -> Result<Index, FileFault>,
    parse: fn(&str) -> Record,
}

const STRUCTURED: [Structured; 5] = [
    Structured { find: pgn::find_tag, index: pgn::index, parse: pgn::parse },
    Structured { find: trees::find, index: trees::index, parse: trees::parse },
    Structured { find: quest::find, index: quest::index, parse: quest::parse },
    Structured { find: egaroucid::find, index: egaroucid::index, parse: egaroucid::parse },
    Structured { find: labelled::find, index: labelled::index, parse: labelled::parse },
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

impl Content {
    fn line(&self, game: usize) -> Option<usize> {
        match self {
            Content::Save(_) | Content::Wthor(_) | Content::Unreadable(_) => None,
            Content::Spans(_, index, _) | Content::Table(_, index) => Some(index.games[game].line),
            Content::Plain(index) => Some(index.games[game].line),
        }
    }

    /// Reads the record of one game. For a save it has only the names, the event and the date.
    fn record(&self, game: usize) -> Record {
        match self {
            Content::Unreadable(fault) => Record::refused(Fault::Packed(Box::new(fault.clone()))),
            Content::Save(save) => Record { info: save.game.info().clone(), ..Record::default() },
            Content::Wthor(games) => games.record(game),
            Content::Spans(text, index, parse) => {
                let Span { bytes, .. } = &index.games[game];
                parse(&text[bytes.clone()])
            }
            Content::Table(table, index) => table.record(&index.games[game]),
            Content::Plain(index) => index.games[game].record(),
        }
    }
}

impl Document {
    /// The number of games, good and bad. It is at least one.
    pub fn game_count(&self) -> usize {
        self.0.game_count
    }

    /// The game at an index, counted from 0.
    pub fn game(&self, index: usize) -> Result<Game, GameError> {
        let replayed = match self.locate(index) {
            Some((File { content: Content::Save(save), .. }, _)) => Ok(save.game.clone()),
            Some((file, game)) => file.content.record(game).replay(),
            None => Err(Fault::Missing(self.game_count())),
        };
        replayed.map_err(|fault| GameError {
            number: index.saturating_add(1),
            packed_file: self.locate(index).and_then(|(file, _)| file.packed_name.clone()),
            line: self.line(index),
            fault,
        })
    }

    /// Every game in order.
    pub fn games(&self) -> impl Iterator<Item = Result<Game, GameError>> + '_ {
        (0..self.game_count()).map(|index| self.game(index))
    }

    /// The lines that look like games, or like parts of games, and are in none of [`games`](Self::games).
    pub fn unread(&self) -> &[Unread] {
        &self.0.unread
    }

    pub(crate) fn doubts(&self) -> &[Doubt] {
        &self.0.doubts
    }

    /// Such a file must not be replaced: if the guess was wrong, its names could not be had back.
    pub(crate) fn has_guessed_encoding(&self) -> bool {
        self.doubts().iter().any(|doubt| matches!(doubt, Doubt::GuessedEncoding(_)))
    }

    /// The file that a game is in, and its index there.
    fn locate(&self, index: usize) -> Option<(&File, usize)> {
        let file = self.0.files[..self.0.files.partition_point(|file| file.first_game <= index)].last()?;
        (index < self.game_count()).then_some((file, index - file.first_game))
    }

    /// The line on which a game begins, in a file that has lines.
    pub(crate) fn line(&self, index: usize) -> Option<usize> {
        self.locate(index).and_then(|(file, game)| file.content.line(game))
    }

    fn record(&self, index: usize) -> Record {
        self.locate(index).map(|(file, game)| file.content.record(game)).unwrap_or_default()
    }

    /// A game's names, event and date, without the cost of replaying it.
    pub(crate) fn info(&self, index: usize) -> GameInfo {
        self.record(index).info
    }

    /// A game's moves as they are written, if they are one line that has no fault but slips of the pen.
    pub(crate) fn transcription(&self, index: usize) -> Option<Transcription> {
        Transcription::of(self.record(index)).filter(|written| !written.squares.is_empty())
    }

    /// The record of a game that is refused, if it is long enough for a repair to be worth offering.
    pub(crate) fn slips(&self, index: usize) -> Option<Transcription> {
        const FEWEST_MOVES: usize = 16;
        self.transcription(index)
            .filter(|written| written.squares.len() >= FEWEST_MOVES && self.game(index).is_err())
    }

    /// The scores that an OBF file expects.
    pub(crate) fn answers(&self, index: usize) -> Vec<(Move, i32)> {
        self.record(index).answers
    }

    /// Who was playing, if this is a save.
    pub(crate) fn players(&self) -> Option<&ByColor<String>> {
        match &self.0.files[..] {
            [File { content: Content::Save(save), .. }] => Some(&save.players),
            _ => None,
        }
    }
}
