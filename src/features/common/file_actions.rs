//! The buttons and keys that open, save, copy and paste the game on the board.

use egui::Ui;

use super::picture_dialog::PictureDialog;
use crate::app::{App, PageKind};
use crate::features::links::FileRequest;
use crate::format::{Format, Link, transcript_of};
use crate::platform::system::IS_BROWSER;
use crate::ui::scene::{Action, Scene};
use crate::ui::system::{FileChoice, FileKind, SystemRequest};
use crate::words::message;

/// What goes to the clipboard. All of it can be pasted back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Copied {
    /// The game proper, with its names, comments and variations.
    Game,
    /// The current line, to its end.
    Line,
    MovesSoFar,
    Position,
}

pub(crate) fn copy_action(what: Copied, app: &App) -> Action {
    let open = app.game_on_board();
    let text = match what {
        _ if app.page().kind == PageKind::Position => open.game.position().to_string(),
        Copied::Position => app.board().position.to_string(),
        Copied::Line => transcript_of(&open.game),
        Copied::MovesSoFar => transcript_of(&open.game.so_far()),
        Copied::Game => {
            let whole = open.for_store().game;
            let written = crate::format::write(Format::Pgn, std::slice::from_ref(&whole));
            written.map_or_else(
                |_| transcript_of(&whole),
                |pgn| String::from_utf8_lossy(&pgn.bytes).into_owned(),
            )
        }
    };
    SystemRequest::CopyText(text).into()
}

pub(crate) fn paste_action() -> Action {
    SystemRequest::Paste(|text| FileRequest::Paste(text).into()).into()
}

pub(crate) fn open_action() -> Action {
    FileChoice::to_read(message!("open-title"), FileRequest::Open).into()
}

/// The game is saved as it is now, even if the computer moves while the player chooses a name.
pub(crate) fn save_action(app: &App) -> Action {
    let save = Box::new(app.game_on_board().to_save());
    let kind = FileKind::ToWrite {
        suggestion: "game.reversi",
        extensions: Format::ALL.map(Format::extension).into(),
    };
    FileChoice::new(message!("save-title"), kind, move |path| FileRequest::Save(path, save.clone())).into()
}

/// Asks where to save a page for printing. The page is made only once that is known.
pub(crate) fn page_choice(suggestion: &'static str, html: impl Fn() -> String + 'static) -> FileChoice {
    let kind = FileKind::ToWrite { suggestion, extensions: vec!["html"] };
    FileChoice::new(message!("print-title"), kind, move |path| FileRequest::SaveText(path, "html", html()))
}

/// The items of a menu that open, save, copy and paste.
pub(crate) fn file_offers(ui: &mut Ui, scene: &mut Scene) {
    if IS_BROWSER && ui.button(message!("share")).clicked() {
        scene.send(SystemRequest::Share(Link::to_game(&scene.app.game_on_board().game)));
    }
    scene.on(ui.button(message!("open")), open_action());
    if ui.button(message!("save")).clicked() {
        scene.send(save_action(scene.app));
    }
    scene.on(ui.button(message!("picture-menu")), Action::open::<PictureDialog>());
    scene.on(ui.button(message!("paste")), paste_action());
    for (name, what) in [
        (message!("copy-game"), Copied::Game),
        (message!("copy-moves"), Copied::MovesSoFar),
        (message!("copy-position"), Copied::Position),
    ] {
        if ui.button(name).clicked() {
            scene.send(copy_action(what, scene.app));
        }
    }
}
