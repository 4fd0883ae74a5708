//! The Summary tab: each side's accuracy and marks, and the turning points.

use egui::{RichText, Ui};

use super::commands::ReviewCommand;
use super::state::ReviewedGame;
use crate::app::{Go, Input};
use crate::board::Color;
use crate::features::common::opening_lines::show_departure;
use crate::openings;
use crate::review::{Mark, Report};
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, bold};
use crate::ui::widgets::{caption, disc};
use crate::words::{Phrase, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let (open, theme) = (scene.open(), scene.theme);
    let (game, report) = (&open.game, Report::new(&open.game, open.main_line(), scene.verdicts()));
    let (done, total) = ReviewedGame::of(scene.app).progress();
    ui.spacing_mut().item_spacing.y = 4.0;
    // Counts that are still growing would pass for the final ones.
    if done < total {
        let bar = egui::ProgressBar::new(done as f32 / total as f32).desired_height(30.0).corner_radius(6);
        ui.add(bar.text(message!("review-progress", done, total)));
        return;
    }

    tally(ui, theme, &report);
    ui.horizontal_wrapped(|ui| {
        let count = ReviewedGame::of(scene.app).retry_targets().len();
        if count > 0 {
            scene.on(ui.button(message!("retry-all", count)).on_hover_text("M"), ReviewCommand::Retry(None));
        }
        let play = egui::Button::new(message!("play-from-here"));
        scene.on(ui.add_enabled(game.result().is_none(), play), Input::PlayFromHere);
    });

    let points = report.turning_points();
    if !points.is_empty() {
        caption(ui, message!("turning-points"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            for (node, judgement) in points {
                let (mark, number) = (judgement.mark.unwrap_or(Mark::Inaccuracy), game.move_number(node));
                let text = RichText::new(format!("{number}. {}{}", judgement.played.square, mark.symbol()));
                let tip = message!("turning-point-tip", side = judgement.side(), mark);
                scene.on(ui.button(text.color(theme.mark(mark))).on_hover_text(tip), Input::Go(Go::To(node)));
            }
        });
    }
    if let Some(name) = openings::name(game, open.main) {
        caption(ui, message!("opening", name = openings::called(name)));
    }
    if let Some((node, judgement)) = report.departure() {
        let text = RichText::new(judgement.departure(game.move_number(node))).small();
        scene.on(ui.add(egui::Button::new(text).wrap()), Input::Go(Go::To(node)));
    }
    let reader = ReviewedGame::of(scene.app).reader();
    for side in Color::BOTH.into_iter().filter(|&side| reader.is_none_or(|reader| reader == side)) {
        show_departure(ui, scene, side);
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
        row(
            RichText::new(message!("tally-accuracy")),
            summaries.map(|summary| match summary.moves {
                0 => String::new(),
                _ => message!("tally-share", part = summary.accuracy, whole = 100_u32).into(),
            }),
        );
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
