use super::error::{Fault, FileFault, GameError, ReadError};
use super::file::MAX_FILE_BYTES;
use super::record::Record;
use super::save::{self, Save};
use super::{ggf, pgn, sgf, text, transcript, wthor};
use crate::board::{ByColor, Move};
use crate::game::{Game, GameInfo, GameResult};

/// The most games in one file: over ten times the whole WTHOR archive.
pub(super) const MAX_GAMES: usize = 3_000_000;

/// The games of one file. Each is checked against the rules when it is asked for, so one bad game does not
/// spoil the others.
#[derive(Clone, Debug)]
pub struct Document(Content);

#[derive(Clone, Debug)]
enum Content {
    Save(Box<Save>),
    Records(Vec<Record>),
}

/// Reads a file's bytes, recognising the format and the text encoding from the content.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    Ok(read_with_names(bytes, wthor::Names::default)?)
}

/// `names` is called only for a WTHOR file.
pub(super) fn read_with_names(
    bytes: &[u8],
    names: impl FnOnce() -> wthor::Names,
) -> Result<Document, FileFault> {
    if save::FILE.matches(bytes) {
        return Ok(Document(Content::Save(Box::new(save::decode(bytes)?))));
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileFault::TooLarge(format!("{} MiB", MAX_FILE_BYTES >> 20)));
    }
    let records = if wthor::matches(bytes) {
        wthor::parse(bytes, &names())?
    } else {
        parse_text(&text::decode(bytes)?)
    };
    match records.len() {
        0 => Err(FileFault::NoGames),
        1..=MAX_GAMES => Ok(Document(Content::Records(records))),
        _ => Err(FileFault::TooLarge(format!("{MAX_GAMES} games"))),
    }
}

/// Whichever format shows itself first is the file's: a later sign may be part of a name or a comment.
fn parse_text(text: &str) -> Vec<Record> {
    match (sgf::find_tree(text, 0), pgn::find_tag(text)) {
        (Some(tree), tag) if tag.is_none_or(|tag| tree < tag) => {
            if ggf::matches(&text[tree..]) {
                ggf::parse(text)
            } else {
                sgf::parse(text)
            }
        }
        (_, Some(_)) => pgn::parse(text),
        _ => transcript::parse(text),
    }
}

impl Document {
    /// The number of games, good and bad. It is at least one.
    pub fn game_count(&self) -> usize {
        match &self.0 {
            Content::Save(_) => 1,
            Content::Records(records) => records.len(),
        }
    }

    /// The game at an index, counted from 0.
    pub fn game(&self, index: usize) -> Result<Game, GameError> {
        let record = self.record(index);
        let replayed = match &self.0 {
            Content::Save(save) if index == 0 => Ok(save.game.clone()),
            _ => record.ok_or(Fault::Missing(self.game_count())).and_then(Record::replay),
        };
        replayed.map_err(|fault| GameError {
            number: index.saturating_add(1),
            line: record.and_then(|record| record.line),
            fault,
        })
    }

    /// Every game in order.
    pub fn games(&self) -> impl Iterator<Item = Result<Game, GameError>> + '_ {
        (0..self.game_count()).map(|index| self.game(index))
    }

    fn record(&self, index: usize) -> Option<&Record> {
        match &self.0 {
            Content::Save(_) => None,
            Content::Records(records) => records.get(index),
        }
    }

    /// What a list shows of a game, without the cost of replaying it.
    pub(crate) fn heading(&self, index: usize) -> Option<(&GameInfo, Option<GameResult>)> {
        self.record(index).map(|record| (&record.info, record.stated))
    }

    /// The scores that an OBF file expects.
    pub(crate) fn answers(&self, index: usize) -> &[(Move, i32)] {
        self.record(index).map_or(&[], |record| &record.answers)
    }

    /// Who was playing, if this is a save.
    pub(crate) fn players(&self) -> Option<&ByColor<String>> {
        match &self.0 {
            Content::Save(save) => Some(&save.players),
            Content::Records(_) => None,
        }
    }
}
