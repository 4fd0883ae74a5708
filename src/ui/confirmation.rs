//! Asks before a command that costs something.

use egui::Ui;

use super::list::enter_pressed;
use super::scene::{Dialog, Scene};
use super::widgets::primary;
use crate::app::{Command, Cost};
use crate::game::Help;
use crate::words::{Message, message};

pub(super) struct ConfirmationDialog(pub Cost);

impl Dialog for ConfirmationDialog {
    fn title(&self) -> Message {
        match self.0 {
            Cost::Resignation => message!("ask-resign"),
            Cost::Forfeit => message!("ask-leave"),
            Cost::Practice(_) => message!("ask-practice"),
        }
    }

    fn width(&self) -> f32 {
        400.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, _: f32) {
        let is_rated = scene.app.shared().games.in_play().is_at_stake();
        let (text, yes) = match self.0 {
            Cost::Resignation if is_rated => (message!("ask-resign-rated"), message!("resign")),
            Cost::Resignation => (message!("ask-resign-practice"), message!("resign")),
            Cost::Forfeit => (message!("ask-leave-text"), message!("ask-leave-yes")),
            Cost::Practice(help) => {
                let help = match help {
                    Help::Undo => message!("help-by-undo"),
                    Help::Hint => message!("help-by-hint"),
                    Help::Coach => message!("help-by-coach"),
                    Help::Swap => message!("help-by-swap"),
                    Help::Analysis => message!("help-by-analysis"),
                };
                (message!("ask-practice-text", help), message!("ask-practice-yes"))
            }
        };
        ui.label(text);
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            let agrees = primary(ui, scene.theme, yes).on_hover_text(message!("key-enter")).clicked();
            if agrees || (enter_pressed(ui) && ui.memory(|memory| memory.focused().is_none())) {
                scene.send(Command::Answer(true));
            }
            scene.on(
                ui.button(message!("ask-no")).on_hover_text(message!("key-escape")),
                Command::Answer(false),
            );
        });
    }
}
