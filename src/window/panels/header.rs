//! The row of buttons above a page.

use egui::{Align, Layout as Flow, RichText, Ui};

use crate::app::{Command, Page, Place};
use crate::window::action::{Action, DialogKind, Purpose};
use crate::window::scene::Scene;
use crate::window::widgets::chip;
use crate::words::{Message, message};

fn small(text: Message) -> RichText {
    RichText::new(text).size(14.0)
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding =
            egui::vec2(if ui.available_width() < 300.0 { 8.0 } else { 11.0 }, 5.0);
        if scene.app.page().place() == Place::Analyse {
            for (page, name, key) in
                [(Page::Review, message!("page-review"), "R"), (Page::Lab, message!("page-lab"), "L")]
            {
                scene.on(
                    chip(ui, small(name), scene.app.page() == page).on_hover_text(key),
                    Command::Show(page),
                );
            }
        } else {
            let new = ui.button(small(message!("new-game"))).on_hover_text(message!("new-game-tip"));
            scene.on(new, Action::Show(DialogKind::NewGame));
        }
        ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
            let save = ui.button(small(message!("save"))).on_hover_text(message!("save-tip"));
            scene.on(save, Action::Choose(Purpose::Save));
            open_button(ui, scene);
        });
    });
}

pub(super) fn open_button(ui: &mut Ui, scene: &mut Scene) {
    let tip = if scene.takes_drops { message!("open-tip") } else { message!("open-tip-without-drops") };
    scene.on(ui.button(small(message!("open"))).on_hover_text(tip), Action::Choose(Purpose::Open));
}
