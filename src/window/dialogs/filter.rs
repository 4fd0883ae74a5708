//! Which imported games the explorer counts.

use egui::Ui;

use crate::app::Command;
use crate::window::action::Action;
use crate::window::list::enter_pressed;
use crate::window::scene::Scene;
use crate::window::widgets::{caption, primary};
use crate::words::{Grouped, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let found = scene.app.activities().explorer.found.as_ref();
    let Some(matches) = found.and_then(|found| found.matches.as_ref().ok()) else { return };
    caption(ui, message!("filter-help"));
    let player = crate::window::filter::show(ui, scene, &matches.catalogue, true);
    ui.horizontal(|ui| {
        if primary(ui, scene.theme, message!("retry-done")).clicked()
            || (player.has_focus() && enter_pressed(ui))
        {
            scene.send(Action::CloseDialog);
        }
        scene.on(ui.button(message!("filter-clear")), Command::Filter(Box::default()));
        caption(
            ui,
            message!("filter-here", count = matches.games.len(), all = Grouped(matches.games.len() as u64)),
        );
    });
}
