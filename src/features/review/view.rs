//! The Review page: the guide, or the analysis board with its graph and tabs.

use egui::Ui;

use super::commands::ReviewCommand;
use super::state::{Pen, ReviewedGame};
use super::{drawing_card, explanation_card, graph, lines_tab, menu, overview, retry_card, summary_tab};
use crate::app::{Go, Input};
use crate::features::common::analyse_header::{show_analyse_header, shows_details};
use crate::features::common::move_list::MoveList;
use crate::features::common::turn::show_turn_strip;
use crate::game::NodeId;
use crate::ui::icons::Icon;
use crate::ui::registry::Draw;
use crate::ui::scene::Scene;
use crate::ui::toolbar::{Tool, show_toolbar};
use crate::ui::widgets::{scrolling, small, tabs, title_row};
use crate::words::message;

/// From this height the card about the move stands above the tabs. Below it, the card is a tab.
const ROOMY_HEIGHT: f32 = 520.0;
/// Kept for that card whatever it says, so that the tabs stay where they are while the player steps through a game.
const CARD_HEIGHT: f32 = 186.0;
/// From this height there is room for the players and the graph on top.
const GRAPH_FROM: f32 = 330.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Move,
    Lines,
    Moves,
    Summary,
}

#[derive(Default)]
pub(super) struct ReviewView {
    moves: MoveList,
    tab: Tab,
}

pub(super) fn header(ui: &mut Ui, scene: &mut Scene) {
    match ReviewedGame::of(scene.app).attempt() {
        Some(attempt) => retry_card::header(ui, scene, attempt),
        None => show_analyse_header(ui, scene, menu::show),
    }
}

pub(super) fn footer(scene: &Scene) -> Option<Draw> {
    let is_overview = !shows_details(scene.app.shared()) && scene.open().game.cursor() == scene.open().main;
    (ReviewedGame::of(scene.app).retried().is_none() && !(is_overview && scene.is_upright))
        .then_some(step_buttons)
}

impl ReviewView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (open, height) = (scene.open(), ui.available_height());
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        if let Some(attempt) = ReviewedGame::of(scene.app).attempt() {
            return retry_card::show(ui, scene, attempt);
        } else if ReviewedGame::of(scene.app).review.pen != Pen::Away {
            return drawing_card::show(ui, scene);
        } else if height >= GRAPH_FROM {
            show_turn_strip(ui, scene);
        }
        deeper_review(ui, scene);
        if shows_details(scene.app.shared()) {
            self.analysis(
                ui,
                scene,
                height - if ReviewedGame::of(scene.app).review.is_deepening { 44.0 } else { 0.0 },
            );
        } else if open.game.cursor() == open.main {
            overview::show(ui, scene);
        } else {
            explanation_card::show(ui, scene, false);
        }
    }

    fn analysis(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        let (is_roomy, has_game) = (height >= ROOMY_HEIGHT, scene.open().main != NodeId::ROOT);
        if has_game && height >= GRAPH_FROM {
            graph::show(ui, scene, (0.16 * height).clamp(56.0, 200.0));
        }
        if is_roomy {
            let top = ui.cursor().top();
            ui.scope(|ui| explanation_card::show(ui, scene, true));
            ui.add_space((top + CARD_HEIGHT - ui.cursor().top()).max(0.0));
        }
        let all = [
            (!is_roomy).then(|| (message!("tab-move"), Tab::Move)),
            Some((message!("tab-lines"), Tab::Lines)),
            Some((message!("tab-moves"), Tab::Moves)),
            has_game.then(|| (message!("tab-summary"), Tab::Summary)),
        ];
        let all: Vec<_> = all.into_iter().flatten().collect();
        let tab = all.iter().find(|(_, tab)| *tab == self.tab).unwrap_or(&all[0]).1;
        self.tab = tabs(ui, ui.available_width(), Some(tab), all).unwrap_or(self.tab);
        match tab {
            Tab::Move => explanation_card::show(ui, scene, true),
            Tab::Lines => scrolling(ui, "lines", |ui| lines_tab::show(ui, scene)),
            Tab::Moves => self.moves.show(ui, scene, Some(scene.verdicts())),
            Tab::Summary => scrolling(ui, "summary", |ui| {
                if height < GRAPH_FROM {
                    graph::show(ui, scene, 80.0);
                }
                summary_tab::show(ui, scene);
            }),
        }
    }
}

/// How far a deeper review has got, while there is one.
fn deeper_review(ui: &mut Ui, scene: &mut Scene) {
    let reviewed = ReviewedGame::of(scene.app);
    if reviewed.review.is_deepening {
        let text = small(message!("deeper-left", count = reviewed.shallow_moves().count()));
        title_row(ui, text, |ui| {
            scene.on(ui.button(small(message!("lines-stop"))), ReviewCommand::Deepen(false))
        });
    }
}

fn step_buttons(ui: &mut Ui, scene: &mut Scene) {
    let steps = [
        (Icon::Start, message!("go-start"), Go::Start),
        (Icon::PreviousMistake, message!("go-previous-mistake"), Go::PreviousMistake),
        (Icon::Back, message!("go-back"), Go::Back),
        (Icon::Forward, message!("go-forward"), Go::Forward),
        (Icon::NextMistake, message!("go-next-mistake"), Go::NextMistake),
        (Icon::End, message!("go-end"), Go::End),
    ];
    let tools = steps.map(|(icon, name, go)| {
        Tool::new(icon, name, Input::Go(go), ReviewedGame::of(scene.app).target(go).is_some())
    });
    show_toolbar(ui, scene, tools.into(), None);
}
