//! Asks before the window closes on a game that could not be saved.

use egui::Ui;

use crate::features::common::file_actions::save_action;
use crate::ui::scene::{Dialog, Scene};
use crate::ui::system::SystemRequest;
use crate::ui::widgets::primary;
use crate::words::{Message, message};

pub(crate) struct UnsavedDialog {
    pub cause: Message,
}

impl Dialog for UnsavedDialog {
    fn title(&self) -> Message {
        message!("unsaved-title")
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, _: f32) {
        ui.label(self.cause.clone());
        ui.horizontal_wrapped(|ui| {
            if primary(ui, scene.theme, message!("unsaved-save")).clicked() {
                scene.send(save_action(scene.app));
            }
            scene.on(ui.button(message!("unsaved-quit")), SystemRequest::QuitAnyway);
        });
    }
}
