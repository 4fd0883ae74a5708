//! Whose turn it is, and how many discs each side has.

use egui::{Align, Layout as Flow, RichText, Role, Stroke, Ui, WidgetInfo};

use crate::board::Color;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{card, disc};
use crate::words::{Phrase, message};

pub(crate) fn has_turn(scene: &Scene, side: Color) -> bool {
    scene.board.position.side_to_move() == side && scene.board.result.is_none()
}

/// The side to move has an outline.
fn turn_frame(scene: &Scene, side: Color, margin: egui::Margin) -> egui::Frame {
    let color = if has_turn(scene, side) { scene.theme.accent } else { scene.theme.raised };
    card(scene.theme).inner_margin(margin).stroke(Stroke::new(2.0, color))
}

pub(crate) fn spoken_count(scene: &Scene, side: Color) -> WidgetInfo {
    let count = scene.board.position.discs(side).len();
    WidgetInfo::labeled(Role::Label, true, message!("spoken-count", side, count))
}

/// The counts and the turn on one line, for pages that need the room.
pub(crate) fn show_turn_strip(ui: &mut Ui, scene: &Scene) {
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Color::BOTH) {
            turn_frame(scene, side, egui::Margin::symmetric(7, 2)).show(ui, |ui| {
                ui.allocate_ui_with_layout(
                    egui::vec2(ui.available_width(), 26.0),
                    Flow::right_to_left(Align::Center),
                    |ui| {
                        let count = scene.board.position.discs(side).len();
                        ui.label(RichText::new(count.to_string()).font(bold(18.0)))
                            .widget_info(|| spoken_count(scene, side));
                        ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                            disc(ui, 8.0, side, scene.theme);
                            ui.add(egui::Label::new(scene.open().player_name(side).phrase()).truncate());
                        });
                    },
                );
            });
        }
    });
}
