//! The Play tab. It shows no engine numbers.

use egui::{RichText, Ui};

use super::moves::MoveList;
use super::widgets::{chip, primary};
use super::{Scene, players};
use crate::app::{Command, Go, Opening, Settings, Tab};
use crate::window::theme::bold;

/// Kept for the status whatever it says, so that the list below does not jump.
const STATUS_HEIGHT: f32 = 112.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, moves: &mut MoveList) {
    players::cards(ui, scene);
    let top = ui.cursor().top();
    let status = scene.app.status();
    let opening =
        scene.app.opening_name().filter(|_| status.detail.is_empty()).map(|name| format!("Opening: {name}"));
    ui.add_space(2.0);
    ui.label(RichText::new(status.headline).font(bold(21.0)));
    ui.add_space(-6.0);
    ui.label(RichText::new(opening.unwrap_or(status.detail)).size(14.0).weak());
    ui.add_space((top + STATUS_HEIGHT - 32.0 - ui.cursor().top()).max(0.0));
    ui.horizontal_wrapped(|ui| offers(ui, scene));
    ui.separator();
    moves.show(ui, scene);
}

/// The buttons that fit the moment.
fn offers(ui: &mut Ui, scene: &mut Scene) {
    let (app, theme) = (scene.app, scene.theme);
    ui.spacing_mut().item_spacing.x = 6.0;
    if app.coach_offer().is_some() {
        scene.on(primary(ui, theme, "Take it back").on_hover_text("Ctrl+Z"), Command::Go(Go::Undo));
        scene.on(ui.button("Play on").on_hover_text("Space"), Command::KeepMove);
    } else if app.game().result().is_some()
        || (app.game().stated_result().is_some() && app.game().cursor() == app.main())
    {
        scene.on(primary(ui, theme, "Review the game").on_hover_text("R"), Command::Show(Tab::Review));
        scene.on(
            ui.button("New game").on_hover_text("Ctrl+N"),
            Command::NewGame(app.seats().clone(), Opening::Standard),
        );
    } else if app.is_paused() {
        scene.on(primary(ui, theme, "Play from here").on_hover_text("Space"), Command::PlayFromHere);
    } else {
        let settings = app.settings();
        let dots = chip(ui, "Valid moves", settings.valid_moves).on_hover_text("V");
        scene.on(dots, Command::Configure(Settings { valid_moves: !settings.valid_moves, ..settings }));
        scene.on(ui.button("Swap").on_hover_text("Swap the two sides (S)"), Command::Swap);
        match app.resigner() {
            Some(_) => scene.on(ui.button("Resign").on_hover_text("Undo takes it back"), Command::Resign),
            None => scene.on(ui.button("Pause").on_hover_text("Esc"), Command::Pause),
        }
    }
}
