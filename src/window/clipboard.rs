//! The text that is copied. All of it can be pasted back.

use super::action::Copied;
use crate::app::{App, Page};
use crate::format::{self, Format, transcript_of};

pub(super) fn text(app: &App, what: Copied) -> String {
    let (all, game) = (app.activities(), &app.activities().game().game);
    match what {
        _ if all.page() == Page::SetUp => all.set_up.position.to_string(),
        Copied::Position => app.board().position.to_string(),
        Copied::Line => transcript_of(game),
        Copied::MovesSoFar => transcript_of(&game.so_far()),
        Copied::Game => {
            let whole = all.game().for_store().game;
            let written = format::write(Format::Pgn, std::slice::from_ref(&whole));
            written.map_or_else(
                |_| transcript_of(&whole),
                |pgn| String::from_utf8_lossy(&pgn.bytes).into_owned(),
            )
        }
    }
}
