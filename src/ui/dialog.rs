//! The frame around every dialog.

use egui::{RichText, Ui};

use super::scene::{Action, Dialog, Scene};
use super::widgets::{icon_button, title_row};
use crate::ui::icons::Icon;
use crate::words::message;

pub(super) fn show_dialog(context: &egui::Context, scene: &mut Scene, dialog: &mut dyn Dialog) {
    let margin: i8 = if scene.is_upright { 12 } else { 18 };
    let (title, room) =
        (dialog.title(), context.content_rect().size() - egui::Vec2::splat(2.0 * f32::from(margin) + 14.0));
    let frame = egui::Frame::window(&context.global_style()).inner_margin(margin).shadow(egui::Shadow::NONE);
    let modal = egui::Modal::new(egui::Id::unique(title.id))
        .frame(frame)
        .backdrop_color(egui::Color32::from_black_alpha(150))
        .show(context, |ui| {
            ui.set_width(room.x.min(dialog.width()));
            title_row(ui, RichText::new(title).heading(), |ui| {
                scene.on(icon_button(ui, Icon::Close, message!("close"), 34.0, true), Action::CloseDialog)
            });
            dialog.show(ui, scene, (room.y - ui.min_rect().height() - 8.0).clamp(120.0, 560.0));
        });
    if modal.backdrop_response.clicked() {
        scene.send(Action::CloseDialog);
    }
}

/// Contents that scroll if they are taller than `height`.
pub(crate) fn scroll_within(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, contents);
}
