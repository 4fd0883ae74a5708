//! Which imported games the explorer counts.

use egui::Ui;

use super::state::Explorer;
use crate::app::{App, Command, Page};
use crate::features::common::filter_fields::show_filter_fields;
use crate::ui::list::enter_pressed;
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::widgets::{caption, primary};
use crate::words::{Grouped, Message, message};

pub(crate) struct FilterDialog;

impl From<&App> for FilterDialog {
    fn from(_: &App) -> FilterDialog {
        FilterDialog
    }
}

impl Dialog for FilterDialog {
    fn title(&self) -> Message {
        message!("filter-title")
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, _: f32) {
        let Some(matches) = scene.app.feature::<Explorer>().matches() else { return };
        caption(ui, message!("filter-help"));
        let player = show_filter_fields(
            ui,
            scene,
            &matches.catalogue,
            &scene.app.shared().filter.for_statistics(),
            true,
        );
        ui.horizontal_wrapped(|ui| {
            if primary(ui, scene.theme, message!("retry-done")).clicked()
                || (player.has_focus() && enter_pressed(ui))
            {
                scene.send(Action::CloseDialog);
            }
            scene.on(ui.button(message!("filter-clear")), Command::Filter(Box::default()));
            if !scene.app.shared().filter.player.trim().is_empty()
                && ui.button(message!("opponent-prepare")).clicked()
            {
                scene.send(Action::CloseDialog);
                scene.send(Command::Show(Page::TRAINER));
            }
            caption(
                ui,
                message!(
                    "filter-here",
                    count = matches.games.len(),
                    all = Grouped(matches.games.len() as u64)
                ),
            );
        });
    }
}
