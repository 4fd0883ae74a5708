use egui::Ui;

use crate::app::{Command, Settings};
use crate::window::scene::Scene;
use crate::window::widgets::caption;
use crate::words::message;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.app.settings();
    let Settings { valid_moves, coach, reduced_motion, high_contrast, table, system_dialogs, .. } =
        &mut settings;
    for (setting, name, help) in [
        (valid_moves, message!("setting-valid-moves"), message!("setting-valid-moves-help")),
        (coach, message!("setting-coach"), message!("setting-coach-help")),
        (reduced_motion, message!("setting-motion"), message!("setting-motion-help")),
        (high_contrast, message!("setting-contrast"), message!("setting-contrast-help")),
        (table, message!("setting-table"), message!("setting-table-help")),
        (system_dialogs, message!("setting-dialogs"), message!("setting-dialogs-help")),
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
    super::engines::show(ui, scene);
}
