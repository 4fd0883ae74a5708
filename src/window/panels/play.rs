//! The Play page. It shows no engine numbers.

use egui::{RichText, Ui};

use super::moves::MoveList;
use super::{finale, header, players};
use crate::app::{Command, Experience, Go, Input, Page, PlayCommand, Settings};
use crate::tutor::{FIRST_STEPS, Programme};
use crate::window::action::{Action, DialogKind};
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
        let (play, shared) = (&scene.app.activities().play, scene.app.shared());
        let status = play.status(shared);
        if let Some(finale) = play.finale(shared).filter(|_| play.coach_offer(shared).is_none()) {
            finale::show(ui, scene, finale, status.detail.and_then(|detail| detail.how_it_ended()));
        } else {
            let top = ui.cursor().top();
            ui.add_space(2.0);
            ui.label(RichText::new(status.headline.phrase()).font(bold(21.0)));
            ui.add_space(-6.0);
            let detail = status.detail.map(|detail| detail.phrase().to_string()).unwrap_or_default();
            ui.label(RichText::new(detail).size(14.0).weak());
            ui.add_space((top + STATUS_HEIGHT - ui.cursor().top()).max(0.0));
            ui.horizontal_wrapped(|ui| offers(ui, scene));
        }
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
    } else if game.stated_result().is_some() && game.cursor() == open.main {
        scene.on(
            primary(ui, theme, message!("review-the-game")).on_hover_text("R"),
            Command::Show(Page::Review),
        );
    } else if play.is_paused() && play.is_at_stake() && game.cursor() != open.main {
        scene.on(
            primary(ui, theme, message!("back-to-the-game")).on_hover_text(message!("go-end")),
            Input::Go(Go::End),
        );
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
        if play.resigner().is_some() {
            scene.on(ui.button(message!("resign")), PlayCommand::Resign);
        }
        if play.resigner().is_none() || (play.has_clock() && !play.is_at_stake()) {
            scene.on(ui.button(message!("pause")), PlayCommand::Pause);
        }
        let is_first_game = app.shared().ratings().games() == 0 && settings.experience == Experience::New;
        if is_first_game && play.is_at_stake() && game.nodes().len() == 1 {
            if app.shared().progress.is_read && !app.shared().knows_rules() {
                let learn = primary(ui, theme, message!("learn-to-play"))
                    .on_hover_text(message!("learn-to-play-tip"));
                scene.on(learn, Command::Study(Programme::Lesson(FIRST_STEPS)));
            }
            scene.on(ui.button(message!("start-higher")), Action::Show(DialogKind::NewGame));
        }
    }
}
