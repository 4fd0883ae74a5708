//! The table of the best lines from the position shown, and the buttons that search it further.

use egui::{Align2, FontId, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::{ReviewCommand, Study};
use crate::protocol::Opinion;
use crate::review::{Goal, PlainScore, Rating};
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{caption, chip};
use crate::words::{Grouped, Message, message};

const ROW_HEIGHT: f32 = 24.0;
const SCORE_WIDTH: f32 = 48.0;
const MOVE_WIDTH: f32 = 27.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(study) = scene.app.activities().review.study() else {
        caption(ui, message!("lines-none"));
        return;
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal_wrapped(|ui| buttons(ui, scene, study));
    second_opinion(ui, scene, study);
    caption(ui, status(scene, study));
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt("lines").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        study.survey.ratings().iter().for_each(|rating| row(ui, scene, rating));
    });
}

fn buttons(ui: &mut Ui, scene: &mut Scene, study: &Study) {
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    let can_go_on = !study.is_solved();
    let mut offer = |name: Message, tip: Message, is_enabled, command| {
        let button = ui.add_enabled(is_enabled, egui::Button::new(RichText::new(name).size(14.0)));
        scene.on(button.on_hover_text(tip), command);
    };
    if matches!(study.goal, Some(Goal::Beyond(_) | Goal::Solve)) {
        offer(message!("lines-stop"), message!("key-escape"), true, ReviewCommand::StopSearch);
    } else {
        offer(message!("lines-deeper"), message!("lines-deeper-tip"), can_go_on, ReviewCommand::GoDeeper);
        offer(message!("lines-solve"), message!("lines-solve-tip"), can_go_on, ReviewCommand::Solve);
    }
}

/// A switch for each outside engine, and what the chosen one says.
fn second_opinion(ui: &mut Ui, scene: &mut Scene, study: &Study) {
    let (engines, consulted) = (scene.app.shared().engines.all(), scene.app.activities().review.consulted());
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
        let said = match study.opinion {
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

fn status(scene: &Scene, study: &Study) -> Message {
    let (side, ratings) = (scene.open().game.position().side_to_move(), study.survey.ratings());
    let Some(stage) = study.survey.stage() else { return message!("analysing") };
    let (nodes, solved) =
        (Grouped(study.progress.nodes / 1_000_000), ratings.iter().filter(|it| it.score().exact).count());
    match (study.goal, study.progress.solving) {
        (Some(Goal::Solve), Some(square)) => {
            message!("lines-solving-move", square, solved, count = ratings.len(), nodes)
        }
        (Some(Goal::Solve), None) => message!("lines-solving", stage = ratings[0].stage, nodes),
        (Some(Goal::Beyond(_)), _) => message!("lines-deepening", stage, nodes),
        (Some(Goal::Usual), _) => message!("lines-so-far", side, stage),
        (None, _) if solved > 0 && solved < ratings.len() => {
            message!("lines-partly-solved", side, solved, count = ratings.len())
        }
        (None, _) => message!("lines-for", side, stage),
    }
}

/// A click on a move plays the line up to it.
fn row(ui: &mut Ui, scene: &mut Scene, rating: &Rating) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, ROW_HEIGHT), Sense::hover());
    let (theme, line) = (scene.theme, &rating.choice.line);
    ui.painter().text(
        pos2(rect.left() + SCORE_WIDTH - 6.0, rect.center().y),
        Align2::RIGHT_CENTER,
        rating.score(),
        bold(14.0),
        theme.text,
    );
    let room = ((rect.width() - SCORE_WIDTH) / MOVE_WIDTH) as usize;
    for (index, square) in line.iter().enumerate().take(room) {
        let left = rect.left() + SCORE_WIDTH + index as f32 * MOVE_WIDTH;
        let cell = Rect::from_min_size(pos2(left, rect.top()), vec2(MOVE_WIDTH, ROW_HEIGHT));
        // Tab stops once in each line.
        let sense = if index == 0 { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(cell, ui.make_persistent_id((line[0], index)), sense);
        let name =
            || message!("spoken-line", line = crate::words::line(&line[..=index]), score = rating.score());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(
                cell.with_min_x(rect.left() + SCORE_WIDTH),
                5,
                theme.text.gamma_multiply(0.14),
            );
        }
        let (font, color) =
            if index == 0 { (bold(14.0), theme.text) } else { (FontId::proportional(14.0), theme.faint) };
        ui.painter().text(cell.center(), Align2::CENTER_CENTER, square, font, color);
        scene.on(response, ReviewCommand::PlayLine(line[..=index].to_vec(), line[index + 1..].to_vec()));
    }
}
