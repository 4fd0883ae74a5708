//! Starts the jobs that read and write files, and sends what has been read to its page.

use std::sync::Arc;

use super::jobs::{GamesRead, ReadGames, ReadStarts, WriteGame, WritePicture, WriteText};
use crate::app::{Context, Event, Feature, JobResult, Jobs, Notice, OpenGame, OpenedFile, Shared, Source};
use crate::features::common::jobs::show_notice_of;
use crate::features::links::{CollectionsRequest, FileRequest, ListFile, PlayRequest, Study, open_from_file};
use crate::format::{Format, Link};
use crate::tutor::{Programme, puzzles};
use crate::words::message;

/// It has no state, since the shell keeps track of running jobs.
#[derive(Default)]
pub(super) struct Files;

impl Feature for Files {
    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        if shared.dealt_starts.is_none() && !shared.is_on_play_page() {
            jobs.want(ReadStarts, |_: &mut Files, _, reply, cx| {
                cx.shared.dealt_starts = Some(reply.unwrap_or_default())
            });
        }
    }
}

impl Files {
    pub fn request(&mut self, request: FileRequest, cx: &mut Context) {
        match request {
            FileRequest::Open(path) => cx.start(ReadGames::File(path), Files::on_read),
            FileRequest::Paste(text) => match Link::read(&text) {
                Some(Link::Game(text)) => cx.start(ReadGames::Linked(text), Files::on_read),
                Some(Link::Puzzle(position)) => match puzzles().iter().position(|it| it.position == position)
                {
                    Some(index) => cx.send(Study(Programme::Linked(index))),
                    // It is a puzzle of another release.
                    None => cx.start(ReadGames::Linked(position.to_string()), Files::on_read),
                },
                None => cx.start(ReadGames::Pasted(text), Files::on_read),
            },
            FileRequest::Show(file) => show(file, cx),
            FileRequest::Save(path, mut save) => {
                // These formats carry the review as comments. A game without an identity has none.
                if matches!(Format::for_path(&path), Some(Format::Sgf | Format::Pgn))
                    && save.game.identity().is_some()
                {
                    save.game = cx.shared.verdicts.annotate(&save.game);
                }
                cx.start(WriteGame { path, save: *save }, show_notice_of::<Files, _>);
            }
            FileRequest::SaveText(path, extension, text) => {
                cx.start(WriteText { path, extension, text }, show_notice_of::<Files, _>)
            }
            FileRequest::SavePicture(path, picture) => {
                cx.start(WritePicture { path, picture: *picture }, show_notice_of::<Files, _>)
            }
        }
    }

    fn on_read(&mut self, _: ReadGames, reply: JobResult<ReadGames>, cx: &mut Context) {
        match reply {
            Ok(GamesRead::Games(file)) if let Some(open) = continued(&file, cx.shared.games.in_play()) => {
                cx.send(PlayRequest::Open(Box::new(open)))
            }
            Ok(GamesRead::Games(file)) if file.source == Source::Link => {
                let in_play = cx.shared.games.in_play();
                let is_displaced = in_play.is_under_way() && in_play.game.result_at(in_play.main).is_none();
                show(file.into(), cx);
                cx.send(Event::Notify(Notice::info(
                    message!("link-opened").then(is_displaced.then(|| message!("link-displaced"))),
                )));
            }
            Ok(GamesRead::Games(file)) => show(file.into(), cx),
            Ok(GamesRead::Folder(path)) => cx.send(CollectionsRequest::Import(vec![path])),
            Ok(GamesRead::Refused(notice)) => cx.notify(notice),
            Err(_) => {}
        }
    }
}

fn show(file: Arc<OpenedFile>, cx: &mut Context) {
    file.read_warning().into_iter().for_each(|notice| cx.notify(notice));
    if file.document.game_count() > 1 {
        cx.send(ListFile(file));
    } else {
        open_from_file(&file, 0, cx);
    }
}

/// The game in play with a friend's reply, if a link has brought that. Two who play by link thus keep one game each,
/// and one's own link adds no copy.
fn continued(file: &OpenedFile, in_play: &OpenGame) -> Option<OpenGame> {
    let linked = file.document.game(0).ok().filter(|_| file.source == Source::Link)?;
    let mut open = in_play.clone();
    open.game.go_to(open.main);
    let (known, moves) = (Vec::from_iter(open.game.so_far().moves()), Vec::from_iter(linked.moves()));
    let new = moves
        .strip_prefix(&known[..])
        .filter(|_| !known.is_empty() && linked.start() == open.game.start())?;
    if in_play.has_computer() && !new.is_empty() {
        return None;
    }
    new.iter().try_for_each(|&square| open.game.play(square)).ok()?;
    if !new.is_empty() {
        open.adopt_line();
    }
    Some(open)
}
