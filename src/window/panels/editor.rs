//! The panel of the position editor.

use egui::Ui;

use super::Scene;
use super::widgets::{caption, chip, primary};
use crate::app::{Command, Edit, Editor, Tab};
use crate::board::Color;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, &Editor { position, brush, .. }: &Editor) {
    ui.heading("Set up a position");
    ui.label(format!("Black {}, White {}", position.counts().black, position.counts().white));
    caption(ui, "Click a square, or type it and press Enter, to put down:");
    ui.horizontal(|ui| {
        for (name, disc) in [("Black", Some(Color::Black)), ("White", Some(Color::White)), ("Empty", None)] {
            scene.on(chip(ui, name, brush == disc), Command::Edit(Edit::Brush(disc)));
        }
    });
    caption(ui, "Whose turn it is:");
    ui.horizontal(|ui| {
        for side in Color::BOTH {
            scene.on(
                chip(ui, format!("{side} to move"), position.side_to_move() == side),
                Command::Edit(Edit::SideToMove(side)),
            );
        }
    });
    ui.separator();
    ui.horizontal(|ui| {
        scene.on(ui.button("Clear"), Command::Edit(Edit::Clear));
        scene.on(ui.button("Starting position"), Command::Edit(Edit::Reset));
    });
    ui.separator();
    ui.horizontal(|ui| {
        ui.add_enabled_ui(!position.is_over(), |ui| {
            scene.on(primary(ui, scene.theme, "Analyse"), Command::Edit(Edit::Finish(Tab::Review)));
            scene.on(ui.button("Play"), Command::Edit(Edit::Finish(Tab::Play)));
        });
        scene.on(ui.button("Cancel").on_hover_text("Esc"), Command::Cancel);
    });
    if position.is_over() {
        caption(ui, "Neither side has a move in this position.");
    } else if position.must_pass() {
        caption(ui, format!("{} has no move and will pass.", position.side_to_move()));
    }
}
