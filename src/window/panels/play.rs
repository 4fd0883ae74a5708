//! The Play page. It shows no engine numbers.

use egui::{RichText, Ui};

use super::moves::MoveList;
use super::{header, players};
use crate::app::{Command, Go, Input, Opening, Page, PlayCommand, Settings};
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{chip, primary};
use crate::words::{Phrase, message};

/// Kept for the status whatever it says, so that the list below does not jump.
const STATUS_HEIGHT: f32 = 80.0;

#[derive(Default)]
pub(super) struct PlayPanel {
    moves: MoveList,
}

impl PlayPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        header::show(ui, scene);
        players::cards(ui, scene);
        let (top, status) = (ui.cursor().top(), scene.app.activities().play.status(scene.app.shared()));
        ui.add_space(2.0);
        ui.label(RichText::new(status.headline.phrase()).font(bold(21.0)));
        ui.add_space(-6.0);
        ui.label(
            RichText::new(status.detail.map(|detail| detail.phrase().to_string()).unwrap_or_default())
                .size(14.0)
                .weak(),
        );
        ui.add_space((top + STATUS_HEIGHT - ui.cursor().top()).max(0.0));
        ui.horizontal_wrapped(|ui| offers(ui, scene));
        ui.separator();
        self.moves.show(ui, scene, None);
    }
}

/// The buttons that fit the moment.
fn offers(ui: &mut Ui, scene: &mut Scene) {
    let (app, open, theme) = (scene.app, scene.open(), scene.theme);
    let (play, game) = (&app.activities().play, &open.game);
    ui.spacing_mut().item_spacing.x = 6.0;
    if play.coach_offer(app.shared()).is_some() {
        scene.on(
            primary(ui, theme, message!("coach-take-back")).on_hover_text(message!("undo-tip")),
            Input::Go(Go::Undo),
        );
        scene.on(
            ui.button(message!("coach-play-on")).on_hover_text(message!("key-space")),
            PlayCommand::KeepMove,
        );
    } else if game.result().is_some() || (game.stated_result().is_some() && game.cursor() == open.main) {
        scene.on(
            primary(ui, theme, message!("review-the-game")).on_hover_text("R"),
            Command::Show(Page::Review),
        );
        let again = ui.button(message!("play-again")).on_hover_text(message!("play-again-tip"));
        scene.on(again, Command::NewGame(open.seats.clone(), Opening::Standard));
    } else if play.is_paused() {
        scene.on(
            primary(ui, theme, message!("play-from-here")).on_hover_text(message!("key-space")),
            Input::PlayFromHere,
        );
    } else {
        let settings = app.settings();
        let dots = chip(ui, message!("valid-moves"), settings.valid_moves).on_hover_text("V");
        scene.on(dots, Command::Configure(Settings { valid_moves: !settings.valid_moves, ..settings }));
        scene.on(ui.button(message!("swap")).on_hover_text(message!("swap-tip")), Input::Swap);
        match play.resigner() {
            Some(_) => scene
                .on(ui.button(message!("resign")).on_hover_text(message!("resign-tip")), PlayCommand::Resign),
            None => scene
                .on(ui.button(message!("pause")).on_hover_text(message!("key-escape")), PlayCommand::Pause),
        }
    }
}
