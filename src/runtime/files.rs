//! The user's own files: opening, saving and exporting. Each is one piece of work for a thread of its own.

use std::path::Path;

use crate::app::{
    CollectionsCommand, Command, Event, Notice, OpenedFile, PositionFile, Source, TrainerCommand,
};
use crate::board::Color;
use crate::format::save::Save;
use crate::format::{self, Document, Exporter, Format, Losses};
use crate::openings::FileLines;
use crate::picture::Picture;
use crate::review::Verdicts;
use crate::storage::{FileError, write_atomically};
use crate::store::Store;
use crate::tutor::MOST_LINES;
use crate::words::{Message, Phrase, message};

pub(super) fn source_of(path: &Path) -> Source {
    Source::File(file_name(path))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

fn opened(source: Source, document: Result<Document, Message>) -> Command {
    match document {
        Ok(document) => Command::Open(OpenedFile::new(source, document).into()),
        Err(cause) => Event::Notify(Notice::error(message!("unreadable", source, cause))).into(),
    }
}

/// A folder is imported.
pub(super) fn open(path: &Path) -> Command {
    if path.is_dir() {
        return CollectionsCommand::Import(vec![path.to_owned()]).into();
    }
    opened(source_of(path), format::open(path).map_err(|error| error.cause))
}

pub(super) fn open_positions(path: &Path) -> Command {
    let document = format::open(path)
        .map_err(|error| message!("unreadable", source = source_of(path), cause = error.cause));
    match document.and_then(|document| PositionFile::new(file_name(path), &document)) {
        Ok(file) => Command::StudyFile(file.into()),
        Err(refusal) => Event::Notify(Notice::error(refusal)).into(),
    }
}

/// A file that was exported for one colour is for that one, and any other for the `side` that is listed.
pub(super) fn open_lines(path: &Path, side: Color) -> Command {
    let refuse =
        |cause| Event::Notify(Notice::error(message!("unreadable", source = source_of(path), cause))).into();
    let document = match format::open(path) {
        Ok(document) => document,
        Err(error) => return refuse(error.cause),
    };
    let mut file =
        FileLines::new(document.game(0).ok().as_ref().and_then(FileLines::side_of).unwrap_or(side));
    let mut losses: Vec<_> =
        document.unread().iter().filter(|line| line.is_loss()).map(Phrase::phrase).collect();
    for game in document.games() {
        match game {
            Ok(game) => file.add(&game),
            Err(cause) => losses.push(cause.phrase()),
        }
        if file.lines.len() > MOST_LINES {
            return Event::Notify(Notice::error(message!("lines-too-many", most = MOST_LINES))).into();
        }
    }
    let loss = losses.first().map(|cause| message!("lines-unread", count = losses.len(), cause));
    TrainerCommand::Import(file, loss).into()
}

pub(super) fn paste(text: &str) -> Command {
    opened(Source::Clipboard, format::read(text.as_bytes()).map_err(|cause| cause.phrase()))
}

pub(super) fn save(path: &Path, Save { game, players }: Save, verdicts: &Verdicts) -> Notice {
    let write = || {
        let format =
            Format::for_path(path).ok_or_else(|| FileError::of(path, Format::none_of(&Format::ALL)))?;
        refuse_a_collection(path)?;
        let game = if matches!(format, Format::Sgf | Format::Pgn) { verdicts.annotate(&game) } else { game };
        let bytes = Exporter::new(format, 1, Some(&players)).and_then(|mut exporter| exporter.encode(&game));
        write_atomically(path, &bytes.map_err(|cause| FileError::of(path, cause))?)?;
        Ok::<_, FileError>(Losses::of(&game, format))
    };
    match write() {
        Ok(losses) => Notice::info(saved(path).then(losses.map(|losses| losses.phrase()))),
        Err(error) => Notice::error(message!("not-saved", error)),
    }
}

pub(super) fn save_picture(path: &Path, picture: &Picture) -> Notice {
    let extension = picture.kind().extension();
    // The system's dialog takes any name, even that of a game.
    let written = match path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
        true => write_atomically(path, &picture.encode()),
        false => Err(FileError::of(path, format::unknown_extension(&[extension]))),
    };
    written.map_or_else(
        |error| Notice::error(message!("picture-not-saved", error)),
        |()| Notice::info(saved(path)),
    )
}

/// Whoever opens a collection and saves under its name means to change one game, not to lose the others.
fn refuse_a_collection(path: &Path) -> Result<(), FileError> {
    // A pipe is refused when it is written, and reading it might never end.
    let Some(Ok(document)) = path.is_file().then(|| format::open(path)) else { return Ok(()) };
    match document.game_count() + document.unread().iter().filter(|unread| unread.is_loss()).count() {
        1 => Ok(()),
        count => Err(FileError::of(path, message!("holds-many-games", count))),
    }
}

fn saved(path: &Path) -> Message {
    message!("saved", name = file_name(path))
}

pub(super) fn export(data_folder: &Path, path: &Path) -> Notice {
    let listed = Store::open(data_folder).and_then(|store| Ok((store.list()?, store)));
    match listed.map(|(games, store)| store.export(&games, path)) {
        Ok(Ok(done)) => {
            Notice { message: saved(path).then(Some(done.phrase())), is_error: done.left_out > 0 }
        }
        Ok(Err(error)) => Notice::error(message!("not-exported", error)),
        Err(error) => Notice::error(message!("not-exported", error)),
    }
}
