//! The Review page: the graph, the move under discussion, a summary and the moves.

use egui::{Align, Layout as Flow, RichText, ScrollArea, Ui};

use super::moves::MoveList;
use super::{explanation, graph, header, players};
use crate::app::{Command, Go, Input, ReviewCommand, Settings};
use crate::board::Color;
use crate::review::{Mark, Report, openings};
use crate::window::scene::Scene;
use crate::window::theme::{Theme, bold};
use crate::window::widgets::{caption, chip, disc, primary};
use crate::words::{Phrase, message};

/// Below this height of the panel everything is made smaller.
const ROOMY_HEIGHT: f32 = 600.0;

#[derive(Default)]
pub(super) struct ReviewPanel {
    moves: MoveList,
    /// There is room for the summary or for the moves.
    shows_moves: bool,
}

impl ReviewPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let roomy = ui.available_height() >= ROOMY_HEIGHT;
        ui.spacing_mut().item_spacing = egui::vec2(6.0, if roomy { 8.0 } else { 5.0 });
        header::show(ui, scene);
        players::strip(ui, scene);
        graph::show(ui, scene, if roomy { 104.0 } else { 58.0 });
        let scrolling =
            |name| ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
        if let Some(attempt) = scene.app.activities().review.attempt(scene.verdicts()) {
            scrolling("retry").show(ui, |ui| explanation::retry(ui, scene, attempt));
            return;
        }
        explanation::show(ui, scene, if roomy { 172.0 } else { 150.0 });

        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.y = 3.0;
            for (name, moves) in [(message!("tab-summary"), false), (message!("tab-moves"), true)] {
                if chip(ui, RichText::new(name).size(14.0), self.shows_moves == moves).clicked() {
                    self.shows_moves = moves;
                }
            }
            ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
                ui.menu_button(RichText::new(message!("overlays")).size(14.0), |ui| overlays(ui, scene))
            });
        });
        if self.shows_moves {
            self.moves.show(ui, scene, Some(scene.verdicts()));
        } else {
            scrolling("summary").show(ui, |ui| summary(ui, scene));
        }
    }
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

fn summary(ui: &mut Ui, scene: &mut Scene) {
    let (open, theme) = (scene.open(), scene.theme);
    let (game, report) = (&open.game, Report::new(&open.game, open.main_line(), scene.verdicts()));
    let (done, total) = (report.moves.len(), game.move_number(open.main) as usize);
    ui.spacing_mut().item_spacing.y = 4.0;

    ui.horizontal_wrapped(|ui| {
        if done < total {
            let bar =
                egui::ProgressBar::new(done as f32 / total as f32).desired_height(30.0).corner_radius(6);
            ui.add(bar.text(message!("review-progress", done, total)));
            return;
        }
        let count = scene.app.activities().review.retry_targets(scene.verdicts()).len();
        if count > 0 {
            scene.on(
                primary(ui, theme, message!("retry-all", count)).on_hover_text("M"),
                ReviewCommand::Retry(None),
            );
        }
        let play = egui::Button::new(message!("play-from-here"));
        scene.on(ui.add_enabled(game.result().is_none(), play), Input::PlayFromHere);
    });

    let points = report.turning_points();
    if !points.is_empty() {
        caption(ui, message!("turning-points"));
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            for (node, judgement) in points {
                let (mark, number) = (judgement.mark.unwrap_or(Mark::Inaccuracy), game.move_number(node));
                let text = RichText::new(format!("{number}. {}{}", judgement.played.square, mark.symbol()));
                let tip = message!("turning-point-tip", side = judgement.side(), mark);
                scene.on(ui.button(text.color(theme.mark(mark))).on_hover_text(tip), Input::Go(Go::To(node)));
            }
        });
    }
    ui.add_space(2.0);
    tally(ui, theme, &report);
    if let Some(name) = openings::name(game, open.main) {
        caption(ui, message!("opening", name));
    }
}

fn tally(ui: &mut Ui, theme: Theme, report: &Report) {
    let summaries = Color::BOTH.map(|side| report.summary(side));
    let width = (ui.available_width() - 40.0) / 3.0;
    egui::Grid::new("players").min_col_width(width).min_row_height(18.0).spacing([8.0, 2.0]).show(ui, |ui| {
        ui.label("");
        for side in Color::BOTH {
            ui.horizontal(|ui| {
                disc(ui, 6.0, side, theme);
                ui.label(RichText::new(side.phrase()).font(bold(14.0)));
            });
        }
        ui.end_row();
        let mut row = |name: RichText, values: [String; 2]| {
            ui.label(name.size(14.0));
            values.into_iter().for_each(|value| drop(ui.label(RichText::new(value).size(14.0))));
            ui.end_row();
        };
        for mark in Mark::ALL.into_iter().rev() {
            let name = RichText::new(message!("tally-marks", mark = mark.name(), symbol = mark.symbol()));
            row(
                name.color(theme.mark(mark)),
                summaries.map(|summary| summary.marks[mark as usize].to_string()),
            );
        }
        row(
            RichText::new(message!("tally-best-moves")).weak(),
            summaries.map(|summary| {
                message!("tally-share", part = summary.best_moves, whole = summary.moves).into()
            }),
        );
        row(
            RichText::new(message!("tally-discs-lost")).weak(),
            summaries.map(|summary| format!("{:.0}", summary.discs_lost)),
        );
    });
}
