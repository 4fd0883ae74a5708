//! Who plays each side, their ratings, clocks and discs, and whose turn it is.

use egui::{Align, Align2, Layout as Flow, RichText, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::app::{ClockFace, PlayCommand};
use crate::board::Color;
use crate::player::{Seat, ladder};
use crate::window::emblem;
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{caption, card, disc, paint_disc};
use crate::words::{Message, Phrase, message};

const CARD_HEIGHT: f32 = 42.0;
/// A clock turns to the colour of warnings here.
const FEW_SECONDS: u64 = 20;

fn has_turn(scene: &Scene, side: Color) -> bool {
    scene.board.position.side_to_move() == side && scene.board.result.is_none()
}

/// The side to move has an outline.
fn turn_frame(scene: &Scene, side: Color, margin: egui::Margin) -> egui::Frame {
    let color = if has_turn(scene, side) { scene.theme.accent } else { scene.theme.raised };
    card(scene.theme).inner_margin(margin).stroke(Stroke::new(2.0, color))
}

fn spoken_count(scene: &Scene, side: Color) -> WidgetInfo {
    let count = scene.board.position.discs(side).len();
    WidgetInfo::labeled(Role::Label, true, message!("spoken-count", side, count))
}

/// A card for each side, with the menu that changes its player.
pub(super) fn cards(ui: &mut Ui, scene: &mut Scene) {
    for side in Color::BOTH {
        turn_frame(scene, side, egui::Margin::symmetric(6, 3)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), CARD_HEIGHT),
                Flow::right_to_left(Align::Center),
                |ui| {
                    counted_disc(ui, scene, side);
                    if let Some(face) = scene.app.activities().play.clock(side) {
                        clock(ui, scene, side, face);
                    }
                    ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(36.0), Sense::hover());
                        emblem::paint(ui.painter(), rect.center(), &scene.open().seats[side], scene.theme);
                        ui.vertical(|ui| {
                            ui.spacing_mut().item_spacing.y = 0.0;
                            menu(ui, scene, side);
                            ui.horizontal(|ui| {
                                ui.add_space(4.0);
                                let text = RichText::new(description(scene, side)).small().weak();
                                ui.add(egui::Label::new(text).truncate());
                            });
                        });
                    });
                },
            );
        });
    }
}

fn description(scene: &Scene, side: Color) -> Message {
    let open = scene.open();
    let conditions = open.game.conditions();
    match open.seats[side].rating() {
        Some(rating) => message!("player-rated-computer", rating),
        None if !open.is_human(side) => message!("seats-computer"),
        None if conditions.rated().is_some() && conditions.help.is_empty() => {
            message!("player-rated", rating = scene.app.shared().ratings().rating())
        }
        None if open.is_human(!side) => message!("player-plays", side),
        None => message!("kind-practice"),
    }
}

fn counted_disc(ui: &mut Ui, scene: &Scene, side: Color) {
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(40.0), Sense::hover());
    response.widget_info(|| spoken_count(scene, side));
    paint_disc(ui.painter(), rect.center(), 19.0, side, scene.theme);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        scene.discs(side),
        bold(19.0),
        scene.theme.discs[!side],
    );
}

fn clock(ui: &mut Ui, scene: &Scene, side: Color, ClockFace { seconds, is_running }: ClockFace) {
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    let color = match is_running {
        _ if seconds <= FEW_SECONDS => scene.theme.error(),
        true => scene.theme.text,
        false => scene.theme.faint,
    };
    let font = if is_running { bold(17.0) } else { egui::FontId::proportional(17.0) };
    let label = ui.label(RichText::new(&time).font(font).color(color));
    label
        .widget_info(|| WidgetInfo::labeled(Role::Timer, true, message!("spoken-clock", side, time = &time)));
}

fn menu(ui: &mut Ui, scene: &mut Scene, side: Color) {
    let current = &scene.open().seats[side];
    let usual_padding = std::mem::replace(&mut ui.spacing_mut().button_padding, vec2(4.0, 0.0));
    ui.spacing_mut().interact_size.y = 18.0;
    ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::NONE;
    let menu = egui::ComboBox::from_id_salt(side)
        .selected_text(RichText::new(scene.open().player_name(side).phrase()).font(bold(15.0)))
        .width(0.0)
        .height(400.0)
        .truncate();
    let shown = menu.show_ui(ui, |ui| {
        ui.set_min_width(190.0);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (2.0, usual_padding);
        let groups: [(_, Vec<_>); 3] = [
            (None, vec![Seat::Human]),
            (Some(message!("seats-ladder")), ladder().map(Seat::Computer).collect()),
            (Some(message!("new-others")), scene.other_opponents().collect()),
        ];
        for (title, seats) in groups {
            if let Some(title) = title {
                ui.add_space(4.0);
                caption(ui, title);
            }
            for seat in seats {
                if ui.selectable_label(seat == *current, seat.with_rating()).clicked() {
                    scene.send(PlayCommand::Seat(side, seat));
                    ui.close();
                }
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
