//! The page that sets up a position.

use egui::Ui;

use crate::app::{Counts, Input, SetUp, SetUpCommand};
use crate::board::Color;
use crate::window::scene::Scene;
use crate::window::widgets::{caption, chip, primary};
use crate::words::{Phrase, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let SetUp { position, brush, .. } = scene.app.activities().set_up;
    ui.heading(message!("set-up"));
    ui.label(Counts(position).phrase());
    caption(ui, message!("set-up-brush"));
    ui.horizontal(|ui| {
        for disc in [Some(Color::Black), Some(Color::White), None] {
            let name = disc.map_or(message!("set-up-empty"), |color| color.phrase());
            scene.on(chip(ui, name, brush == disc), SetUpCommand::Brush(disc));
        }
    });
    caption(ui, message!("set-up-turn"));
    ui.horizontal(|ui| {
        for side in Color::BOTH {
            let turn = chip(ui, side.phrase(), position.side_to_move() == side);
            scene.on(turn, SetUpCommand::SideToMove(side));
        }
    });
    ui.separator();
    ui.horizontal(|ui| {
        scene.on(ui.button(message!("set-up-clear")), SetUpCommand::Clear);
        scene.on(ui.button(message!("set-up-reset")), SetUpCommand::Reset);
    });
    ui.separator();
    ui.horizontal(|ui| {
        ui.add_enabled_ui(!position.is_over(), |ui| {
            scene.on(primary(ui, scene.theme, message!("set-up-analyse")), SetUpCommand::Analyse);
            scene.on(ui.button(message!("set-up-play")), SetUpCommand::Play);
        });
        scene.on(ui.button(message!("cancel")).on_hover_text(message!("key-escape")), Input::Cancel);
    });
    if position.is_over() {
        caption(ui, message!("set-up-over"));
    } else if position.must_pass() {
        caption(ui, message!("set-up-pass", side = position.side_to_move()));
    }
}
