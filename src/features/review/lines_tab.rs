//! The table of the best lines from the position shown, and the button that pauses the search.

use egui::{Align2, FontId, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::commands::ReviewCommand;
use super::state::ReviewedGame;
use crate::app::Command;
use crate::player::Opinion;
use crate::review::{PlainScore, Rating, Survey};
use crate::ui::icons::Icon;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, chip, icon_button, small, target, title_row};
use crate::words::message;

const SCORE_WIDTH: f32 = 48.0;
const DOUBT_WIDTH: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let (analysis, position) = (&scene.app.shared().analysis, scene.open().game.position());
    if scene.board.result.is_some() {
        return drop(caption(ui, message!("lines-none")));
    }
    let (survey, side) = (analysis.surveys.get(&position), position.side_to_move());
    let is_solved = survey.is_some_and(|survey| survey.solved() == position.legal_moves());
    let status = match survey.and_then(Survey::stage) {
        None if analysis.is_paused => message!("lines-paused"),
        None => message!("analysing"),
        Some(stage) => message!("lines-for", side, stage),
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    title_row(ui, small(status).color(scene.theme.faint), |ui| {
        if !is_solved {
            let (icon, name) = if analysis.is_paused {
                (Icon::Play, message!("lines-resume"))
            } else {
                (Icon::Pause, message!("lines-pause"))
            };
            scene.on(icon_button(ui, icon, name, 34.0, true), Command::PauseAnalysis(!analysis.is_paused));
        }
    });
    second_opinion(ui, scene);
    ui.spacing_mut().item_spacing.y = 0.0;
    survey.iter().flat_map(|survey| survey.ratings()).for_each(|rating| row(ui, scene, rating));
}

/// A switch for each outside engine, and what the chosen one says.
fn second_opinion(ui: &mut Ui, scene: &mut Scene) {
    let (engines, consulted) = (scene.app.shared().engines.all(), ReviewedGame::of(scene.app).consulted());
    if engines.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        for engine in engines {
            let is_chosen = consulted == Some(&engine.name);
            let switch =
                chip(ui, RichText::new(message!("opinion-ask", name = engine.seat())).size(14.0), is_chosen);
            let command = ReviewCommand::Consult((!is_chosen).then(|| engine.name.clone()));
            scene.on(switch.on_hover_text(message!("opinion-tip")), command);
        }
        let said = match ReviewedGame::of(scene.app).opinion() {
            _ if consulted.is_none() => return,
            None => message!("status-thinking"),
            Some(Opinion { square, score: None }) => message!("opinion", square),
            Some(Opinion { square, score: Some(score) }) => {
                message!("opinion-scored", square, score = PlainScore { score, exact: false })
            }
        };
        ui.label(RichText::new(said).font(bold(14.0)));
    });
}

/// A click on a move plays the line up to it.
fn row(ui: &mut Ui, scene: &mut Scene, rating: &Rating) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, target(ui)), Sense::hover());
    let (theme, line) = (scene.theme, &rating.choice.line);
    ui.painter().text(
        pos2(rect.left() + SCORE_WIDTH - 6.0, rect.center().y),
        Align2::RIGHT_CENTER,
        rating.score(),
        bold(14.0),
        theme.text,
    );
    let mut moves_left = rect.left() + SCORE_WIDTH;
    if let Some(doubt) = rating.doubt(scene.open().game.position()) {
        let cell = rect.with_min_x(moves_left).with_max_x(moves_left + DOUBT_WIDTH);
        let font = FontId::proportional(13.0);
        ui.painter().text(cell.left_center(), Align2::LEFT_CENTER, format!("±{doubt}"), font, theme.faint);
        let response = ui.interact(cell, ui.make_persistent_id((line[0], "doubt")), Sense::hover());
        response.on_hover_text(message!("lines-doubt", doubt));
        moves_left += DOUBT_WIDTH;
    }
    let room = ((rect.right() - moves_left) / target(ui)) as usize;
    for (index, square) in line.iter().enumerate().take(room) {
        let left = moves_left + index as f32 * target(ui);
        let cell = Rect::from_min_size(pos2(left, rect.top()), egui::Vec2::splat(target(ui)));
        // Tab stops once in each line.
        let sense = if index == 0 { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(cell, ui.make_persistent_id((line[0], index)), sense);
        let name =
            || message!("spoken-line", line = crate::words::line(&line[..=index]), score = rating.score());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(cell.with_min_x(moves_left), 5, theme.text.gamma_multiply(0.14));
        }
        if index == 0 && ReviewedGame::of(scene.app).next_move() == Some(*square) {
            ui.painter().rect_stroke(
                cell.shrink(2.0),
                5,
                egui::Stroke::new(1.5, theme.text),
                egui::StrokeKind::Inside,
            );
        }
        let (font, color) =
            if index == 0 { (bold(14.0), theme.text) } else { (FontId::proportional(14.0), theme.faint) };
        ui.painter().text(cell.center(), Align2::CENTER_CENTER, square, font, color);
        scene.on(response, ReviewCommand::PlayLine(line[..=index].to_vec(), line[index + 1..].to_vec()));
    }
}
