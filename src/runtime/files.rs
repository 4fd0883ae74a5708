//! The user's own files: opening, saving and exporting. Each is one piece of work for a thread of its own.

use std::path::Path;

use crate::app::{Command, Event, Notice, OpenedFile, Source};
use crate::format::save::Save;
use crate::format::{self, Document, Format};
use crate::review::Verdicts;
use crate::storage::{FileError, write_atomically};
use crate::store::Store;
use crate::words::{Message, Phrase, message, sentences};

pub(super) fn source_of(path: &Path) -> Source {
    Source::File(file_name(path))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

fn opened(source: Source, document: Result<Document, String>) -> Command {
    match document {
        Ok(document) => Command::Open(OpenedFile::new(source, document).into()),
        Err(cause) => Event::Notify(Notice::error(message!("unreadable", source, cause))).into(),
    }
}

pub(super) fn open(path: &Path) -> Command {
    opened(source_of(path), format::open(path).map_err(|error| error.cause))
}

pub(super) fn paste(text: &str) -> Command {
    opened(Source::Clipboard, format::read(text.as_bytes()).map_err(|cause| cause.to_string()))
}

pub(super) fn save(path: &Path, Save { game, players }: Save, verdicts: &Verdicts) -> Notice {
    let write = || {
        let format =
            Format::for_path(path).ok_or_else(|| FileError::new(path, Format::unknown_extension()))?;
        let game = if format == Format::Sgf { verdicts.annotate(&game) } else { game };
        let written =
            format.write_with_players(&[game], &players).map_err(|cause| FileError::new(path, cause))?;
        write_atomically(path, &written.bytes).map(|()| written.warning)
    };
    match write() {
        Ok(warning) => saved(path, warning.map(|text| message!("verbatim", text))),
        Err(error) => Notice::error(message!("not-saved", error)),
    }
}

fn saved(path: &Path, remark: Option<Message>) -> Notice {
    let saved = message!("saved", name = file_name(path));
    Notice::info(sentences([saved.clone()].into_iter().chain(remark)).unwrap_or(saved))
}

pub(super) fn export(data_folder: &Path, path: &Path) -> Notice {
    let listed = Store::open(data_folder).and_then(|store| Ok((store.list()?, store)));
    match listed.map(|(games, store)| store.export(&games, path)) {
        Ok(Ok(exported)) => {
            Notice { is_error: exported.left_out > 0, ..saved(path, Some(exported.phrase())) }
        }
        Ok(Err(error)) => Notice::error(message!("not-exported", error)),
        Err(error) => Notice::error(message!("not-exported", error)),
    }
}
