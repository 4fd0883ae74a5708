//! The classic evaluation in the Lab: its terms for the board, and its weights, which can be changed and played against.

use egui::{Align, DragValue, Layout as Flow, RichText, Ui};

use super::state::{Lab, LabCommand};
use crate::app::Opening;
use crate::board::ByColor;
use crate::eval::{Classic, DISC, Score};
use crate::features::links::PlayRequest;
use crate::player::{Level, PlayerSpec, Seat};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, keep_in_sight, name_control};
use crate::words::{Message, message};

/// One of each class of squares, in the order of their weights.
const SQUARES: [&str; 10] = ["a1", "b1", "c1", "d1", "b2", "c2", "d2", "c3", "d3", "d4"];

pub(super) fn show_weights(ui: &mut Ui, scene: &mut Scene) {
    let weights = scene.app.feature::<Lab>().weights;
    terms(ui, scene, weights);
    let part = egui::CollapsingHeader::new(message!("lab-weights"))
        .show_unindented(ui, |ui| editor(ui, scene, weights));
    keep_in_sight(&part.header_response);
    if let Some(body) = part.body_response.filter(|_| part.header_response.clicked()) {
        body.scroll_to_me(None);
    }
}

fn line(ui: &mut Ui, name: RichText, height: f32, figure: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), height),
        Flow::right_to_left(Align::Center),
        |ui| {
            figure(ui);
            ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(name).truncate())
            });
        },
    );
}

fn terms(ui: &mut Ui, scene: &Scene, weights: Classic) {
    let position = scene.board.position;
    ui.label(RichText::new(message!("lab-evaluation", side = position.side_to_move())).font(bold(16.0)));
    let terms = weights.terms(position.board());
    // The disc count replaces the other three when the game is over.
    let (estimate, discs) =
        if position.is_over() { (0, DISC * position.final_margin(position.side_to_move())) } else { (1, 0) };
    let parts = [
        (message!("lab-mobility"), estimate * terms.mobility),
        (message!("lab-squares"), estimate * terms.squares),
        (message!("lab-corner-neighbours"), estimate * terms.corner_neighbours),
        (message!("lab-discs"), discs),
    ];
    let total = (message!("lab-total"), parts.iter().map(|(_, value)| value).sum(), bold(13.0));
    let parts = parts.map(|(name, value)| (name, value, egui::FontId::proportional(13.0)));
    for (name, value, font) in parts.into_iter().chain([total]) {
        let figure = RichText::new(format!("{:.2}", Score::new(value))).font(font.clone());
        line(ui, RichText::new(name).font(font), 16.0, |ui| drop(ui.label(figure)));
    }
    caption(ui, message!("lab-heat"));
}

fn editor(ui: &mut Ui, scene: &mut Scene, old: Classic) {
    let mut weights = old;
    caption(ui, message!("lab-weights-help"));
    let names = [message!("lab-weight-move"), message!("lab-weight-x"), message!("lab-weight-c")];
    let squares = SQUARES.map(|square| message!("lab-weight-square", square));
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().button_padding = egui::vec2(6.0, 1.0);
    for (name, weight) in names.into_iter().chain(squares).zip(weights.parameters()) {
        line(ui, RichText::new(name.clone()).size(13.0), 22.0, |ui| field(ui, name, weight));
    }
    ui.spacing_mut().button_padding = egui::vec2(9.0, 5.0);
    ui.horizontal_wrapped(|ui| {
        let opponent = Seat::Computer(PlayerSpec::from(Level::Medium).with_classic(weights));
        let play = ui.button(message!("lab-play-weights")).on_hover_text(message!("lab-play-weights-tip"));
        keep_in_sight(&play);
        scene.on(
            play,
            PlayRequest::Practise(ByColor { black: Seat::Human, white: opponent }, Opening::Standard),
        );
        if ui.add_enabled(weights != Classic::tuned(), egui::Button::new(message!("lab-reset"))).clicked() {
            weights = Classic::tuned();
        }
    });
    if weights != old {
        scene.send(LabCommand::SetWeights(weights));
    }
}

/// A weight is kept in hundredths, and shown in discs.
fn field(ui: &mut Ui, name: Message, weight: &mut i32) {
    let (mut discs, limit) = (Score::new(*weight).discs(), Score::new(Classic::LIMIT).discs());
    let response = ui.add(DragValue::new(&mut discs).range(-limit..=limit).speed(0.05).fixed_decimals(2));
    name_control(&response, name);
    keep_in_sight(&response);
    if response.changed() {
        *weight = (discs * f64::from(DISC)).round() as i32;
    }
}
