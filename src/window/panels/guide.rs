//! The guided review: how the game went in one sentence, and the moments to learn from. It shows no engine number.

use egui::{Align2, FontId, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::explanation;
use crate::app::{Go, Input, ReviewCommand};
use crate::board::Color;
use crate::review::{Company, Judgement, Phase, Story};
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{announce, caption, card, chip, on_card, primary};
use crate::words::{Message, Phrase, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let (review, open) = (&scene.app.activities().review, scene.open());
    if open.game.cursor() != open.main || review.discussed() != open.main {
        explanation::in_words(ui, scene);
        let back = ui.button(message!("guide-back")).on_hover_text(message!("go-end"));
        return scene.on(back, Input::Go(Go::To(open.main)));
    }
    match review.story(scene.verdicts()) {
        Some(story) => overview(ui, scene, &story),
        None => working(ui, scene),
    }
}

fn working(ui: &mut Ui, scene: &Scene) {
    let (done, total) = scene.app.activities().review.progress(scene.verdicts());
    card(scene.theme).show(ui, |ui| {
        on_card(ui, scene.theme);
        ui.label(RichText::new(message!("guide-working")).font(bold(17.0)));
        ui.add(
            egui::ProgressBar::new(done as f32 / total as f32).desired_height(8.0).fill(scene.theme.accent),
        );
        caption(ui, message!("guide-working-help"));
    });
}

fn overview(ui: &mut Ui, scene: &mut Scene, story: &Story) {
    let (theme, open) = (scene.theme, scene.open());
    let reader = scene.app.activities().review.reader();
    if reader.is_none() && open.game.move_number(open.main) > 0 {
        ui.horizontal(|ui| {
            for side in Color::BOTH {
                let name = RichText::new(message!("guide-for", side)).size(14.0);
                scene.on(chip(ui, name, side == story.side), ReviewCommand::Follow(side));
            }
        });
    }
    let headline = story.headline(reader == Some(story.side)).to_string();
    card(theme).show(ui, |ui| {
        on_card(ui, theme);
        ui.label(RichText::new(&headline).font(bold(if ui.available_width() < 280.0 { 15.0 } else { 18.0 })));
        announce(ui, "headline", ui.min_rect(), &headline);
    });

    if story.moments.is_empty() {
        let is_empty = open.game.move_number(open.main) == 0;
        caption(ui, if is_empty { message!("guide-empty") } else { message!("guide-no-moments") });
    } else {
        let begin = primary(ui, theme, message!("guide-begin", count = story.moments.len()));
        scene.on(begin.on_hover_text(message!("key-enter")), ReviewCommand::Tour(None));
    }
    for &(node, mistake) in &story.moments {
        let title = mistake.concept().map_or(message!("guide-hard-move"), |concept| concept.phrase());
        let row = moment(ui, scene, mistake, title, theme.lit);
        scene.on(row, ReviewCommand::Tour(Some(node)));
    }
    if let Some((node, find)) = story.find.filter(|(_, find)| find.company() == Some(Company::RareFind)) {
        let row = moment(ui, scene, find, message!("guide-find"), theme.accent);
        scene.on(row, Input::Go(Go::To(node)));
    }
    super::trainer::departure(ui, scene, story.side);
    if open.game.result().is_none() && open.game.move_number(open.main) > 0 {
        scene.on(ui.button(message!("play-from-here")), Input::PlayFromHere);
    }
}

/// A button with a picture of the board after the move.
fn moment(
    ui: &mut Ui,
    scene: &Scene,
    judgement: &Judgement,
    title: Message,
    color: egui::Color32,
) -> egui::Response {
    let height = if ui.available_width() < 280.0 { 52.0 } else { 76.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let (square, theme) = (judgement.played.square, scene.theme);
    let place = message!("guide-place", square, phase = Phase::of(judgement.position));
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, message!("and", first = &title, second = &place))
    });
    let (painter, look) = (ui.painter(), ui.style().interact(&response));
    painter.rect(rect, 8, look.weak_bg_fill, look.bg_stroke, egui::StrokeKind::Inside);
    let picture = rect.with_max_x(rect.left() + height).shrink(6.0);
    super::picture::paint(painter, picture, judgement.position.advance(square), square.into(), color, theme);
    let at = picture.right_center() + vec2(12.0, 0.0);
    painter.text(at, Align2::LEFT_BOTTOM, title, bold(15.0), theme.text);
    painter.text(at + vec2(0.0, 1.0), Align2::LEFT_TOP, place, FontId::proportional(13.0), theme.faint);
    response
}
