//! The Review page: the guide, or the details with their graph and tabs.

use egui::{Align, Layout as Flow, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::moves::MoveList;
use super::{explanation, graph, guide, header, legend, lines, notes, players, retry, summary};
use crate::app::{Command, ReviewCommand, Settings};
use crate::window::scene::Scene;
use crate::window::widgets::chip;
use crate::words::message;

/// Below this height of the panel everything is made smaller.
const ROOMY_HEIGHT: f32 = 600.0;
/// What the other parts of a roomy panel need. The graph gets half of the rest.
const HEIGHT_BESIDE_GRAPH: f32 = 500.0;
const LEGEND_HEIGHT: f32 = 40.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Summary,
    Moves,
    Lines,
    Notes,
}

#[derive(Default)]
pub(super) struct ReviewPanel {
    moves: MoveList,
    tab: Tab,
}

fn scrolling(name: &str) -> ScrollArea {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0)
}

impl ReviewPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (review, height) = (&scene.app.activities().review, ui.available_height());
        let (roomy, has_details) = (height >= ROOMY_HEIGHT, review.shows_details(scene.app.settings()));
        ui.spacing_mut().item_spacing = vec2(6.0, if roomy { 8.0 } else { 5.0 });
        header::show(ui, scene);
        players::strip(ui, scene);
        if has_details {
            graph::show(ui, scene, (0.55 * (height - HEIGHT_BESIDE_GRAPH)).clamp(58.0, 320.0));
        }
        if let Some(attempt) = review.attempt(scene.verdicts()) {
            scrolling("retry").show(ui, |ui| retry::show(ui, scene, attempt));
        } else if has_details {
            explanation::with_numbers(ui, scene, if roomy { 176.0 } else { 148.0 });
            board_signs(ui, scene);
            self.tabs(ui, scene);
        } else {
            scrolling("guide").show(ui, |ui| guide::show(ui, scene));
        }
    }

    fn tabs(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding =
                vec2(if ui.available_width() < 300.0 { 7.0 } else { 11.0 }, 3.0);
            ui.spacing_mut().item_spacing.x = 4.0;
            for (name, tab) in [
                (message!("tab-summary"), Tab::Summary),
                (message!("tab-moves"), Tab::Moves),
                (message!("tab-lines"), Tab::Lines),
                (message!("tab-notes"), Tab::Notes),
            ] {
                if chip(ui, RichText::new(name).size(14.0), self.tab == tab).clicked() {
                    self.tab = tab;
                }
            }
        });
        match self.tab {
            Tab::Summary => drop(scrolling("summary").show(ui, |ui| summary::show(ui, scene))),
            Tab::Moves => self.moves.show(ui, scene, Some(scene.verdicts())),
            Tab::Lines => lines::show(ui, scene),
            Tab::Notes => drop(scrolling("notes").show(ui, |ui| notes::show(ui, scene))),
        }
    }
}

/// The legend, and the menu of what the board shows. Its height is fixed, so that the tabs stay where they are.
fn board_signs(ui: &mut Ui, scene: &mut Scene) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), LEGEND_HEIGHT));
    let mut right = ui.new_child(UiBuilder::new().max_rect(rect).layout(Flow::right_to_left(Align::Center)));
    right.spacing_mut().button_padding = vec2(7.0, 3.0);
    let review = &scene.app.activities().review;
    if review.fault(scene.verdicts()).is_some() {
        let scores =
            chip(&mut right, RichText::new(message!("overlay-scores")).size(14.0), review.prefers_scores());
        scene.on(
            scores.on_hover_text(message!("overlay-scores-tip")),
            ReviewCommand::ShowScores(!review.prefers_scores()),
        );
    } else {
        right.menu_button(RichText::new(message!("overlays")).size(14.0), |ui| overlays(ui, scene));
    }
    let room = rect.with_max_x(right.min_rect().left() - 2.0);
    let mut left = ui.new_child(UiBuilder::new().id_salt("legend").max_rect(room));
    left.shrink_clip_rect(room.expand(2.0));
    left.spacing_mut().interact_size.y = 18.0;
    legend::show(&mut left, scene);
}

fn overlays(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.app.settings();
    let Settings { scores, best_line, stable_discs, move_numbers, .. } = &mut settings;
    for (name, setting) in [
        (message!("overlay-scores"), scores),
        (message!("overlay-best-line"), best_line),
        (message!("overlay-stable-discs"), stable_discs),
        (message!("overlay-move-numbers"), move_numbers),
    ] {
        ui.checkbox(setting, name);
    }
    if settings != scene.app.settings() {
        scene.send(Command::Configure(settings));
    }
}
