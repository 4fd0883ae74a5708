//! Who plays each side, how many discs they have, and whose turn it is.

use egui::{Align, Layout as Flow, RichText, Role, Stroke, Ui, WidgetInfo};

use crate::app::{PlayCommand, PlayerName};
use crate::board::Color;
use crate::player::{Level, Seat};
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{caption, card, disc};
use crate::words::{Phrase, message};

fn has_turn(scene: &Scene, side: Color) -> bool {
    scene.board.position.side_to_move() == side && scene.board.result.is_none()
}

/// The side to move has an outline.
fn turn_frame(scene: &Scene, side: Color, margin: egui::Margin) -> egui::Frame {
    let color = if has_turn(scene, side) { scene.theme.accent } else { scene.theme.raised };
    card(scene.theme).inner_margin(margin).stroke(Stroke::new(2.0, color))
}

fn count(ui: &mut Ui, scene: &Scene, side: Color, size: f32) {
    let count = scene.board.position.discs(side).len();
    let label = ui.label(RichText::new(count.to_string()).font(bold(size)));
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, message!("spoken-count", side, count)));
}

/// A card for each side, with the menu that changes its player.
pub(super) fn cards(ui: &mut Ui, scene: &mut Scene) {
    for side in Color::BOTH {
        turn_frame(scene, side, egui::Margin::symmetric(10, 5)).show(ui, |ui| {
            ui.allocate_ui_with_layout(
                egui::vec2(ui.available_width(), 38.0),
                Flow::left_to_right(Align::Center),
                |ui| {
                    disc(ui, 14.0, side, scene.theme);
                    let width = ui.available_width() - 44.0;
                    ui.allocate_ui(egui::vec2(width, 32.0), |ui| menu(ui, scene, side, width));
                    ui.with_layout(Flow::right_to_left(Align::Center), |ui| count(ui, scene, side, 26.0));
                },
            );
        });
    }
}

fn menu(ui: &mut Ui, scene: &mut Scene, side: Color, width: f32) {
    let current = &scene.open().seats[side];
    ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::NONE;
    let name = match scene.open().player_name(side) {
        PlayerName::Computer(seat) => message!("player-computer", seat),
        name => name.phrase(),
    };
    let menu = egui::ComboBox::from_id_salt(side)
        .selected_text(RichText::new(name).size(16.0))
        .width(width.min(190.0))
        .height(480.0)
        .truncate();
    let shown = menu.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let engines = scene.app.shared().engines.all().iter().map(|engine| engine.seat());
        for seat in [Seat::Human].into_iter().chain(engines).chain(Level::ALL.map(Seat::from)) {
            if seat == Level::Beginner.into() || seat == Level::Random.into() {
                ui.add_space(4.0);
                caption(
                    ui,
                    if seat == Level::Random.into() {
                        message!("seats-study")
                    } else {
                        message!("seats-computer")
                    },
                );
            }
            if ui.selectable_label(seat == *current, seat.phrase()).clicked() {
                scene.send(PlayCommand::Seat(side, seat));
                ui.close();
            }
        }
    });
    shown.response.widget_info(|| {
        WidgetInfo::labeled(Role::ComboBox, true, message!("spoken-seat", side, seat = current))
    });
}

/// The counts and the turn on one line, for pages that need the room.
pub(super) fn strip(ui: &mut Ui, scene: &Scene) {
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Color::BOTH) {
            turn_frame(scene, side, egui::Margin::symmetric(7, 2)).show(ui, |ui| {
                ui.allocate_ui_with_layout(
                    egui::vec2(ui.available_width(), 26.0),
                    Flow::right_to_left(Align::Center),
                    |ui| {
                        count(ui, scene, side, 18.0);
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
