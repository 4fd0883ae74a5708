//! The guided review: how the game went in one sentence, and the moments to learn from. It shows no engine number.

use egui::{Align2, FontId, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::commands::ReviewCommand;
use super::state::ReviewedGame;
use crate::app::{Go, Input};
use crate::board::Color;
use crate::features::common::card::{Card, Tone};
use crate::features::common::opening_lines::show_departure;
use crate::features::links::Study;
use crate::review::{Concept, Judgement, KnownConcepts, Phase, Story};
use crate::tutor::{Programme, course};
use crate::ui::board::thumbnail::paint_thumbnail;
use crate::ui::icons::Icon;
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{announce, caption, keep_in_sight, tabs};
use crate::words::{Message, Phrase, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    match ReviewedGame::of(scene.app).story() {
        Some(story) => offers(scene).show_below(ui, scene, |ui, scene| overview(ui, scene, &story)),
        None => working(ui, scene),
    }
}

fn working(ui: &mut Ui, scene: &Scene) {
    let (done, total) = ReviewedGame::of(scene.app).progress();
    Card::new(Tone::Plain(None), message!("guide-working"), []).show(ui, scene);
    ui.add(egui::ProgressBar::new(done as f32 / total as f32).desired_height(8.0).fill(scene.theme.accent));
}

fn offers(scene: &Scene) -> Offers {
    let (review, open) = (ReviewedGame::of(scene.app), scene.open());
    let count = review.moments().len();
    let tour = (count > 0).then(|| Offer::new(message!("guide-begin", count), ReviewCommand::Tour(None)));
    let next = review
        .next_game(scene.app.shared())
        .map(|(opponent, start)| Offer::new(message!("guide-next-game", opponent), start));
    let ideas = review.story().into_iter().flat_map(|story| story.moments).filter_map(|(_, it)| it.concept());
    let is_new = |&index: &usize| !scene.app.shared().progress.lesson(&course()[index]).is_done;
    let lesson =
        ideas.filter_map(|idea| course().iter().position(|it| it.theme == Some(idea))).filter(is_new).min();
    let lesson = lesson.map(Programme::Lesson).filter(|_| next.is_some());
    let others = [
        lesson.map(|programme| Offer::new(message!("guide-lesson", programme), Study(programme))),
        open.game.result().is_none().then(|| Offer::new(message!("play-from-here"), Input::PlayFromHere)),
        scene.is_upright.then(|| Offer::new(message!("go-back"), Input::Go(Go::Back)).with_icon(Icon::Back)),
    ];
    Offers::new(next.or(tour), others)
}

fn overview(ui: &mut Ui, scene: &mut Scene, story: &Story) {
    let (theme, review) = (scene.theme, ReviewedGame::of(scene.app));
    ui.spacing_mut().item_spacing.y = 6.0;
    if review.reader().is_none() {
        let sides = Color::BOTH.map(|side| (message!("guide-for", side), side));
        tabs(ui, ui.available_width(), Some(story.side), sides.into())
            .into_iter()
            .for_each(|side| scene.send(ReviewCommand::Follow(side)));
    }
    ui.add_space(if scene.is_upright { 0.0 } else { 6.0 });
    let headline = story.headline(review.reader() == Some(story.side)).to_string();
    let size = if ui.available_width() < 350.0 { 16.0 } else { 19.0 };
    let label = ui.label(RichText::new(&headline).font(bold(size)));
    announce(ui, "headline", label.rect, &headline);
    if story.moments.is_empty() && review.known == KnownConcepts::ALL {
        caption(ui, message!("guide-no-moments"));
    }
    for node in review.moments() {
        let Some(judgement) = scene.verdicts().of(&scene.open().game, node) else { continue };
        let (title, color) = match judgement.concept() {
            _ if !judgement.is_fault() => (message!("guide-find"), theme.accent),
            Some(Concept::XSquare | Concept::CSquare) if review.known != KnownConcepts::ALL => {
                (message!("guide-beside-corner"), theme.lit)
            }
            concept => (concept.map_or(message!("guide-hard-move"), |concept| concept.phrase()), theme.lit),
        };
        let row = moment(ui, scene, judgement, title, color);
        scene.on(row, ReviewCommand::Tour(Some(node)));
    }
    show_departure(ui, scene, story.side);
}

/// A button with a picture of the board after the move.
fn moment(
    ui: &mut Ui,
    scene: &Scene,
    judgement: &Judgement,
    title: Message,
    color: egui::Color32,
) -> egui::Response {
    let height = if ui.available_width() < 350.0 { 50.0 } else { 72.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    keep_in_sight(&response);
    let (square, theme) = (judgement.played.square, scene.theme);
    let place = message!("guide-place", square, phase = Phase::of(judgement.position));
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, message!("and", first = &title, second = &place))
    });
    let (painter, look) = (ui.painter(), ui.style().interact(&response));
    painter.rect(rect, 8, look.weak_bg_fill, look.bg_stroke, egui::StrokeKind::Inside);
    let picture = rect.with_max_x(rect.left() + height).shrink(6.0);
    paint_thumbnail(painter, picture, judgement.position.advance(square), square.into(), color, theme);
    let at = picture.right_center() + vec2(12.0, 0.0);
    painter.text(at, Align2::LEFT_BOTTOM, title, bold(15.0), theme.text);
    painter.text(at + vec2(0.0, 1.0), Align2::LEFT_TOP, place, FontId::proportional(13.0), theme.faint);
    response
}
