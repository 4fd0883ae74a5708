use egui::Ui;

use crate::app::{Command, Settings};
use crate::window::panels::Scene;
use crate::window::panels::widgets::caption;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.app.settings();
    let Settings { valid_moves, coach, reduced_motion, high_contrast, table, system_dialogs, .. } =
        &mut settings;
    for (setting, name, help) in [
        (valid_moves, "Show valid moves", "A dot on each square where you can play."),
        (coach, "Coach", "After a blunder, says why and offers to take it back."),
        (reduced_motion, "Reduce motion", "Discs change without turning over."),
        (high_contrast, "High contrast", "Pure black and white, with outlines."),
        (table, "Transposition table", "Off, the engine has no cache of any kind, and is slower."),
        (system_dialogs, "The system's file dialogs", "Off, files are chosen inside this window."),
    ] {
        ui.checkbox(setting, name);
        ui.add_space(-9.0);
        ui.horizontal(|ui| {
            ui.add_space(26.0);
            caption(ui, help);
        });
    }
    if settings != scene.app.settings() {
        scene.send(Command::Configure(settings));
    }
}
