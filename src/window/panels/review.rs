//! The Review tab: the graph, the move under discussion, a summary and the moves.

use egui::{Align, Layout as Flow, RichText, ScrollArea, Ui};

use super::widgets::{caption, chip, disc, primary};
use super::{Panels, Scene, explanation, graph, players};
use crate::app::{Command, Go, ReviewCommand, Settings};
use crate::board::Color;
use crate::review::{Mark, Review};
use crate::window::theme::bold;

/// Below this height of the panel everything is made smaller.
const ROOMY_HEIGHT: f32 = 560.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, panels: &mut Panels) {
    let roomy = ui.available_height() >= ROOMY_HEIGHT;
    ui.spacing_mut().item_spacing = egui::vec2(6.0, if roomy { 8.0 } else { 5.0 });
    players::strip(ui, scene);
    graph::show(ui, scene, if roomy { 104.0 } else { 58.0 });
    if let Some(attempt) = scene.app.current_attempt() {
        return explanation::retry(ui, scene, attempt);
    }
    explanation::show(ui, scene, if roomy { 172.0 } else { 150.0 });

    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.y = 3.0;
        for (name, moves) in [("Summary", false), ("Moves", true)] {
            if chip(ui, RichText::new(name).size(14.0), panels.review_shows_moves == moves).clicked() {
                panels.review_shows_moves = moves;
            }
        }
        ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
            ui.menu_button(RichText::new("Overlays").size(14.0), |ui| overlays(ui, scene))
        });
    });
    if panels.review_shows_moves {
        panels.moves.show(ui, scene);
    } else {
        ScrollArea::vertical()
            .id_salt("summary")
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(ui, |ui| summary(ui, scene));
    }
}

fn overlays(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.app.settings();
    let Settings { scores, best_line, stable_discs, move_numbers, .. } = &mut settings;
    for (name, setting) in [
        ("Scores", scores),
        ("Best line", best_line),
        ("Stable discs", stable_discs),
        ("Move numbers", move_numbers),
    ] {
        ui.checkbox(setting, name);
    }
    if settings != scene.app.settings() {
        scene.send(Command::Configure(settings));
    }
}

fn summary(ui: &mut Ui, scene: &mut Scene) {
    let (app, theme, game) = (scene.app, scene.theme, scene.app.game());
    let line = app.main_line();
    let (review, total) =
        (Review::new(game, line.iter().copied(), app.verdicts()), game.move_number(app.main()) as usize);
    ui.spacing_mut().item_spacing.y = 4.0;

    let mistakes = app.retry_targets().len();
    ui.horizontal_wrapped(|ui| {
        if review.moves.len() < total {
            let text = format!("Analysing: {} of {total} moves", review.moves.len());
            ui.add(
                egui::ProgressBar::new(review.moves.len() as f32 / total as f32)
                    .desired_height(30.0)
                    .corner_radius(6)
                    .text(text),
            );
        } else if mistakes > 0 {
            let text = format!("Retry {mistakes} {}", if mistakes == 1 { "mistake" } else { "mistakes" });
            scene.on(
                primary(ui, theme, &text).on_hover_text("M"),
                Command::Review(ReviewCommand::Retry(None)),
            );
        }
        if review.moves.len() == total {
            scene.on(
                ui.add_enabled(game.result().is_none(), egui::Button::new("Play from here")),
                Command::PlayFromHere,
            );
        }
    });

    let points = review.turning_points();
    if !points.is_empty() {
        caption(ui, "Turning points");
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            for (node, judgement) in points {
                let (mark, number) = (judgement.mark.unwrap_or(Mark::Inaccuracy), game.move_number(node));
                let text = RichText::new(format!("{number}. {}{}", judgement.played.square, mark.symbol()))
                    .color(theme.mark(mark));
                scene.on(
                    ui.button(text).on_hover_text(format!("{}'s {}", judgement.side(), mark.name())),
                    Command::Go(Go::To(node)),
                );
            }
        });
    }

    let summaries = Color::BOTH.map(|side| review.summary(side));
    ui.add_space(2.0);
    let width = (ui.available_width() - 30.0) / 3.0;
    egui::Grid::new("players").min_col_width(width).min_row_height(18.0).spacing([8.0, 2.0]).show(ui, |ui| {
        ui.label("");
        for side in Color::BOTH {
            ui.horizontal(|ui| {
                disc(ui, 6.0, side, theme);
                ui.label(RichText::new(side.to_string()).font(bold(14.0)));
            });
        }
        ui.end_row();
        let mut row = |name: RichText, values: [String; 2]| {
            ui.label(name.size(14.0));
            values.into_iter().for_each(|value| drop(ui.label(RichText::new(value).size(14.0))));
            ui.end_row();
        };
        for mark in Mark::ALL.into_iter().rev() {
            let name =
                RichText::new(format!("{} {}", explanation::capitalised(mark.plural()), mark.symbol()))
                    .color(theme.mark(mark));
            row(name, summaries.map(|summary| summary.marks[mark as usize].to_string()));
        }
        row(
            RichText::new("Best moves").weak(),
            summaries.map(|summary| format!("{} of {}", summary.best_moves, summary.moves)),
        );
        row(
            RichText::new("Discs lost").weak(),
            summaries.map(|summary| format!("{:.0}", summary.discs_lost)),
        );
    });
    if let Some(name) = crate::review::openings::name(game, app.main()) {
        caption(ui, format!("Opening: {name}"));
    }
}
