//! The page of a lesson, a puzzle or a drill: one card, and buttons that keep their place at its foot.

use egui::{Align, Layout as Flow, ProgressBar, RichText, ScrollArea, Sense, Stroke, Ui, UiBuilder, vec2};

use super::explanation::idea;
use crate::app::{
    Card, Clue, Command, Counting, Exercise, ExerciseCommand, Input, Item, Page, Stage, Subject, Tone,
    rating_change,
};
use crate::board::Color;
use crate::tutor::{FIRST_STEPS, Programme};
use crate::window::icons::Icon;
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{announce, caption, card, disc, icon_button, on_card, primary};
use crate::words::{Message, Phrase, message, sentences};

const FOOT_HEIGHT: f32 = 32.0;

/// Kept for a lesson's text above a tree, so that the tree stays where it is.
const TREE_TEXT_HEIGHT: f32 = 88.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let exercise = &scene.app.activities().exercise;
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    header(ui, scene, exercise);
    let Some(words) = exercise.card(scene.app.shared()) else { return };
    let room = ui.available_rect_before_wrap();
    let foot = room.with_min_y(room.bottom() - FOOT_HEIGHT);

    if let Item::Watch(_, walk) = &exercise.item {
        let body =
            &mut ui.new_child(UiBuilder::new().id_salt("walk").max_rect(room.with_max_y(foot.top() - 6.0)));
        let size = if room.width() < 300.0 { 13.0 } else { 15.0 };
        let text = body.label(RichText::new(words.paragraphs[0].clone()).size(size)).rect;
        announce(body, "exercise", text, &words.paragraphs[0].to_string());
        body.add_space((TREE_TEXT_HEIGHT - text.height()).max(0.0));
        super::tree::show(body, scene, walk);
        return buttons(ui, scene, exercise, foot);
    }

    // It starts at the top again whenever there is something new to read.
    ScrollArea::vertical()
        .id_salt((exercise.number, words.title.id))
        .max_height(room.height() - FOOT_HEIGHT - 8.0)
        .auto_shrink([false, true])
        .min_scrolled_height(0.0)
        .show(ui, |ui| {
            let news = exercise
                .rating_change
                .filter(|&(before, after)| match words.tone {
                    Tone::Asking => false,
                    Tone::Right => after > before,
                    Tone::Wrong => after < before,
                })
                .map(|(before, after)| {
                    message!("exercise-rating-now", rating = after, change = rating_change(before, after))
                });
            told(ui, scene, &words, exercise.side(), news);
            match &exercise.item {
                Item::Count(counting) if !counting.is_answered => guess(ui, scene, counting),
                Item::Finished(_) => sequels(ui, scene, exercise),
                _ => signs(ui, scene, exercise),
            }
            if let Some(concept) = words.concept {
                idea(ui, scene.theme, concept);
            }
        });
    buttons(ui, scene, exercise, foot);
}

fn header(ui: &mut Ui, scene: &mut Scene, exercise: &Exercise) {
    let shared = scene.app.shared();
    ui.horizontal(|ui| {
        scene.on(
            icon_button(ui, Icon::Back, message!("exercise-leave"), 34.0, true),
            Command::Show(Page::Learn),
        );
        let title = match (exercise.programme, &exercise.file) {
            (Some(Programme::File), Some(file)) => message!("verbatim", text = &file.name),
            (programme, _) => programme.map_or(message!("place-learn"), |it| it.phrase()),
        };
        ui.add(egui::Label::new(RichText::new(title).font(bold(17.0))).truncate());
    });
    let length =
        exercise.length(shared).filter(|&length| length > 1 && !matches!(exercise.item, Item::Finished(_)));
    ui.horizontal(|ui| {
        let number = exercise.number + 1;
        match (length, &exercise.item) {
            (Some(count), _) => drop(caption(ui, message!("exercise-place", number, count))),
            (None, Item::Find(Subject::Puzzle(_), _)) => {
                caption(ui, message!("exercise-your-rating", rating = shared.progress.puzzle_rating()));
            }
            (None, _) => {}
        }
        ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
            for side in [Color::White, Color::Black] {
                let count = scene.board.position.discs(side).len();
                ui.label(RichText::new(count.to_string()).font(bold(15.0))).widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::Label, true, message!("spoken-count", side, count))
                });
                disc(ui, 7.0, side, scene.theme);
            }
        });
    });
    if let Some(length) = length {
        ui.add(
            ProgressBar::new(exercise.number as f32 / length as f32)
                .desired_height(4.0)
                .fill(scene.theme.accent),
        );
    }
}

/// `side` is the one that the user plays.
pub(super) fn told(ui: &mut Ui, scene: &Scene, words: &Card, side: Option<Color>, news: Option<Message>) {
    let theme = scene.theme;
    let (icon, color) = match words.tone {
        Tone::Asking => (None, theme.raised),
        Tone::Right => (Some(Icon::Tick), theme.accent),
        Tone::Wrong => (Some(Icon::Close), theme.error()),
    };
    let size = if ui.available_width() < 300.0 { 14.0 } else { 16.0 };
    card(theme).stroke(Stroke::new(2.0, color)).inner_margin(10).show(ui, |ui| {
        on_card(ui, theme);
        ui.horizontal(|ui| {
            match (icon, side) {
                (Some(icon), _) => {
                    let (rect, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
                    icon.paint(ui.painter(), rect.center(), color);
                }
                (None, side) => disc(ui, 7.0, side.unwrap_or(scene.board.position.side_to_move()), theme),
            }
            ui.add(egui::Label::new(RichText::new(words.title.clone()).font(bold(size + 3.0))).wrap());
        });
        for paragraph in &words.paragraphs {
            ui.label(RichText::new(paragraph.clone()).size(size));
        }
        if let Some(news) = news {
            caption(ui, news);
        }
        let text = sentences(words.paragraphs.iter().cloned()).map(String::from).unwrap_or_default();
        announce(
            ui,
            "exercise",
            ui.min_rect(),
            &message!("retry-spoken", title = &words.title, text).to_string(),
        );
    });
}

/// A lesson's own words say what its marks are.
fn signs(ui: &mut Ui, scene: &Scene, exercise: &Exercise) {
    if !matches!(&exercise.item, Item::Find(Subject::Step(_), solving) if !matches!(solving.stage, Stage::Refuted(_)))
    {
        super::legend::show(ui, scene);
    }
}

fn guess(ui: &mut Ui, scene: &mut Scene, counting: &Counting) {
    let (side, mut discs) = (counting.ending.position.side_to_move(), counting.guess);
    let score = message!("counting-guess", side, discs, opponent = !side, other = 64 - discs);
    ui.horizontal(|ui| {
        let fewer = icon_button(ui, Icon::Back, message!("counting-fewer", side), 34.0, discs > 0);
        let text = egui::Label::new(RichText::new(score.clone()).font(bold(16.0)));
        let area = ui.add_sized(vec2(ui.available_width() - 40.0, 34.0), text).rect;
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

fn sequels(ui: &mut Ui, scene: &mut Scene, exercise: &Exercise) {
    for (index, (name, command)) in exercise.sequels(scene.app.shared()).into_iter().enumerate() {
        let button = match index {
            0 => primary(ui, scene.theme, name).on_hover_text(message!("key-enter")),
            _ => ui.button(name),
        };
        scene.on(button, command);
    }
}

/// From the right, so that the main one is always in the corner.
fn buttons(ui: &mut Ui, scene: &mut Scene, exercise: &Exercise, foot: egui::Rect) {
    if matches!(exercise.item, Item::Finished(_)) {
        return;
    }
    let row = UiBuilder::new().id_salt("foot").max_rect(foot).layout(Flow::right_to_left(Align::Center));
    let ui = &mut ui.new_child(row);
    // The tree has a button of its own to step with.
    let is_stepping = matches!(&exercise.item, Item::Watch(_, walk) if !walk.is_finished());
    if let Some((name, command)) = exercise.main_action(scene.app.shared()).filter(|_| !is_stepping) {
        scene.on(primary(ui, scene.theme, name).on_hover_text(message!("key-enter")), command);
    }
    let key = |text: &str| message!("verbatim", text);
    let reveal =
        (message!("exercise-reveal"), message!("exercise-reveal-tip"), ExerciseCommand::Reveal.into());
    let replay = (message!("exercise-replay"), message!("exercise-replay-tip"), Input::MoveNow.into());
    let skip = match exercise.programme {
        Some(Programme::Lesson(FIRST_STEPS)) => {
            (message!("exercise-skip-all"), message!("exercise-skip-all-tip"), ExerciseCommand::Finish.into())
        }
        _ => (message!("retry-skip"), message!("exercise-skip-tip"), ExerciseCommand::Next.into()),
    };
    let hint = (message!("hint"), key("T"), Input::Hint.into());
    let offers: Vec<((Message, Message, Command), bool)> = match &exercise.item {
        Item::Find(_, solving) => match solving.stage {
            Stage::Solved if solving.has_line_to_replay() => vec![(replay, true)],
            Stage::Solved => Vec::new(),
            Stage::Corrected(_) | Stage::Refuted(_) => vec![(reveal, true), (replay, true)],
            // One that has been used stays, or a second click would land on the next.
            _ => (exercise.has_hint().then(|| (hint, exercise.hides_theme())).into_iter())
                .chain([(reveal, solving.clue != Clue::Answer), (skip, true)])
                .collect(),
        },
        Item::Count(counting) if counting.is_answered => vec![(replay, true)],
        Item::Watch(_, walk) if !walk.is_finished() => vec![(skip, true)],
        _ => Vec::new(),
    };
    // A second click on the main button, which has gone meanwhile, must not land on one of these.
    ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (7.0, 4.0);
        for ((name, tip, command), is_enabled) in offers {
            let button = ui.add_enabled(is_enabled, egui::Button::new(RichText::new(name).size(14.0)));
            scene.on(button.on_hover_text(tip), command);
        }
    });
}
