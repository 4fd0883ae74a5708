//! The page of a lesson, a puzzle or a drill: how far it has got, one card, and its buttons.

use egui::{Align2, Rect, RichText, Sense, Ui, vec2};

use super::counting::Counting;
use super::exercise::{Exercise, ExerciseCommand, Item};
use crate::app::{Command, Page};
use crate::board::Color;
use crate::features::common::pips::{Pip, paint_pips};
use crate::features::common::tree_view::{TREE_HEIGHT, show_tree};
use crate::features::common::turn::spoken_count;
use crate::tutor::Programme;
use crate::ui::icons::Icon;
use crate::ui::list::paint_text;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{announce, fitted, icon_button, paint_disc, paint_stars, target, with_height};
use crate::words::{Phrase, message};

/// Kept for a lesson's text above a tree, so that the tree stays where it is.
const TREE_TEXT_HEIGHT: f32 = 96.0;
/// A longer programme has a count in place of pips.
const MOST_PIPS: usize = 12;
const DISC_WIDTH: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let exercise = scene.app.feature::<Exercise>();
    let Some(card) = exercise.card(scene.app.shared()) else { return };
    let offers = exercise.offers(scene.app.shared());
    if let Item::Watch(_, walk) = &exercise.item {
        return offers.show_below(ui, scene, |ui, scene| {
            with_height(ui, TREE_TEXT_HEIGHT + TREE_HEIGHT, |ui| {
                let size = if ui.available_width() < 350.0 { 13.5 } else { 15.0 };
                let text = ui.label(RichText::new(card.paragraphs[0].clone()).size(size)).rect;
                announce(ui, "exercise", text, &card.paragraphs[0].to_string());
                ui.add_space((TREE_TEXT_HEIGHT - text.height()).max(0.0));
                show_tree(ui, scene, walk, |command| ExerciseCommand::Tree(command).into());
            });
        });
    }
    // It starts at the top again whenever there is something new to read.
    ui.push_id((exercise.number, card.title.id), |ui| {
        offers.show_below(ui, scene, |ui, scene| {
            if matches!(exercise.item, Item::Finished(_)) {
                reward(ui, scene, exercise);
            }
            card.show(ui, scene);
            if let Item::Count(counting @ Counting { is_answered: false, .. }) = &exercise.item {
                guess(ui, scene, counting);
            }
        });
    });
}

/// The stars of a lesson or a round, and a flame above them when that has finished the day.
fn reward(ui: &mut Ui, scene: &Scene, exercise: &Exercise) {
    if exercise.lesson().is_none() && !exercise.is_round() {
        return;
    }
    if exercise.has_finished_the_day(scene.app.shared()) && !scene.is_upright {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 84.0));
        Icon::Flame.paint_scaled(ui.painter(), rect.center(), scene.theme.last_move, 3.6);
    }
    let radius = if scene.is_upright { 17.0 } else { 30.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 2.3 * radius), Sense::hover());
    paint_stars(ui.painter(), rect.center(), radius, exercise.stars(), scene.theme);
    let stars = message!("stars", count = u32::from(exercise.stars()));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &stars));
}

pub(super) fn header(ui: &mut Ui, scene: &mut Scene) {
    let (exercise, theme) = (scene.app.feature::<Exercise>(), scene.theme);
    scene.on(icon_button(ui, Icon::Back, message!("exercise-leave"), 34.0, true), Command::Show(Page::LEARN));
    let mut room = ui.available_rect_before_wrap();
    for side in [Color::White, Color::Black] {
        let rect = room.with_min_x(room.right() - DISC_WIDTH);
        ui.interact(rect, ui.make_persistent_id(side), Sense::hover())
            .widget_info(|| spoken_count(scene, side));
        paint_disc(ui.painter(), rect.center(), 13.5, side, theme);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            scene.board.position.discs(side).len(),
            bold(13.5),
            theme.discs[!side],
        );
        room.max.x = rect.left();
    }
    let mut title = match (exercise.programme, &exercise.file) {
        (Some(Programme::File), Some(file)) => message!("verbatim", text = &file.name),
        (programme, _) => programme.map_or(message!("place-learn"), |it| it.phrase()),
    };
    let length = exercise.length(scene.app.shared()).filter(|&length| length > 1);
    let place =
        length.map(|count| message!("exercise-place", number = count.min(exercise.number + 1), count));
    let spoken =
        place.clone().into_iter().fold(title.clone(), |first, second| message!("and", first, second));
    ui.interact(room, ui.make_persistent_id("title"), Sense::hover())
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &spoken));
    let mut middle = room.left_center();
    if let Some(length) = length.filter(|&length| length <= MOST_PIPS) {
        let pip = |index| match exercise.results.get(index) {
            Some(true) => Pip::Right,
            Some(false) => Pip::Done,
            None if index == exercise.number => Pip::Current,
            None => Pip::Ahead,
        };
        let area = Rect::from_min_size(middle + vec2(0.0, 8.0), vec2(room.width() - 6.0, 7.0));
        paint_pips(ui, area, &(0..length).map(pip).collect::<Vec<_>>(), theme);
        middle.y -= 7.0;
    } else if let Some(first) = place {
        title = message!("dotted", first, second = title);
    }
    let title = title.to_string();
    let font = fitted(ui.painter(), &title, bold(16.0), room.width() - 12.0);
    paint_text(ui, middle, room.width(), &title, bold(font.size.max(12.0)), theme.text);
}

fn guess(ui: &mut Ui, scene: &mut Scene, counting: &Counting) {
    let (side, mut discs) = (counting.ending.position.side_to_move(), counting.guess);
    let score = message!("counting-guess", side, discs, opponent = !side, other = 64 - discs);
    ui.horizontal(|ui| {
        let fewer = icon_button(ui, Icon::Back, message!("counting-fewer", side), 34.0, discs > 0);
        let text = egui::Label::new(RichText::new(score.clone()).font(bold(15.0)));
        let area =
            ui.add_sized(vec2(ui.available_width() - target(ui).max(34.0) - 10.0, target(ui)), text).rect;
        announce(ui, "guess", area, &score.to_string());
        let more = icon_button(ui, Icon::Forward, message!("counting-more", side), 34.0, discs < 64);
        discs = discs + usize::from(more.clicked()) - usize::from(fewer.clicked());
    });
    ui.spacing_mut().slider_width = ui.available_width();
    let slider =
        ui.add(egui::Slider::new(&mut discs, 0..=64).show_value(false).smart_aim(false).step_by(1.0));
    slider.widget_info(|| egui::WidgetInfo::slider(true, discs as f64, message!("counting-slider", side)));
    if discs != counting.guess {
        scene.send(ExerciseCommand::Guess(discs));
    }
}
