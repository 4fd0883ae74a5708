//! The front page of Learn: one Continue on the path of lessons, and the ways to practise beside it.

use egui::accesskit::Role;
use egui::{Align2, FontId, RichText, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::feature::StudyFile;
use super::path::show_path;
use crate::app::{Command, Feature, Page};
use crate::board::{Color, Squares};
use crate::features::links::Study;
use crate::review::Concept;
use crate::tutor::{PUZZLES_A_ROUND, Programme, course};
use crate::ui::board::thumbnail::paint_thumbnail;
use crate::ui::icons::Icon;
use crate::ui::list::enter_pressed;
use crate::ui::scene::{Action, Scene};
use crate::ui::system::FileChoice;
use crate::ui::theme::bold;
use crate::ui::widgets::{
    caption, fitted, keep_in_sight, menu_button, primary_of_width, scrolling, small, title_row, wide_card,
};
use crate::words::{Message, Phrase, message};

/// From this width the ways to practise stand beside the path.
const TWO_COLUMNS: f32 = 640.0;
const WIDEST: f32 = 900.0;
const TILE_HEIGHT: f32 = 58.0;

/// The front page has no state of its own. It shows the user's progress.
#[derive(Default)]
pub(super) struct FrontPage;

impl Feature for FrontPage {}

#[derive(Default)]
pub(super) struct FrontPageView {
    open_chapter: Option<usize>,
}

impl FrontPageView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let shared = scene.app.shared();
        if !shared.progress.is_read {
            return drop(ui.heading(message!("place-learn")));
        }
        let next = shared.progress.next_lesson(shared.knows_rules());
        let room = ui.max_rect().shrink2(vec2(((ui.available_width() - WIDEST) / 2.0).max(0.0), 0.0));
        if room.width() < TWO_COLUMNS {
            return scrolling(ui, "learn", |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                continue_card(ui, scene, next);
                today(ui, scene);
                practice(ui, scene, 2);
                show_path(ui, scene, next, &mut self.open_chapter);
            });
        }
        let (left, right) = room.split_left_right_at_fraction(0.6);
        let column = &mut ui.new_child(UiBuilder::new().id_salt("path").max_rect(left));
        continue_card(column, scene, next);
        scrolling(column, "path", |ui| show_path(ui, scene, next, &mut self.open_chapter));
        let column = &mut ui
            .new_child(UiBuilder::new().id_salt("practice").max_rect(right.with_min_x(right.left() + 20.0)));
        today(column, scene);
        practice(column, scene, 1);
    }
}

/// Continue leads to the next lesson, and once the course is done to a round of puzzles.
fn continue_card(ui: &mut Ui, scene: &mut Scene, next: Option<usize>) {
    let (programme, theme) = (next.map_or(Programme::Puzzles, Programme::Lesson), scene.theme);
    wide_card(ui, theme, |ui| {
        ui.horizontal(|ui| {
            let (_, picture) =
                ui.allocate_space(egui::Vec2::splat(if scene.is_upright { 56.0 } else { 72.0 }));
            paint_thumbnail(
                ui.painter(),
                picture,
                course()[next.unwrap_or(1)].steps[0].position,
                Squares::NONE,
                theme.lit,
                theme,
            );
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                caption(
                    ui,
                    next.map_or(message!("learn-course-done"), |index| {
                        message!("learn-lesson", number = index + 1, all = course().len())
                    }),
                );
                ui.label(RichText::new(programme.phrase()).font(bold(if scene.is_upright {
                    19.0
                } else {
                    24.0
                })));
            });
        });
        let is_entered =
            scene.has_keyboard && enter_pressed(ui) && ui.memory(|memory| memory.focused().is_none());
        if primary_of_width(ui, theme, message!("learn-continue"), ui.available_width()).clicked()
            || is_entered
        {
            scene.send(Study(programme));
        }
    });
}

/// What is left of the day's work, and how many days there have been.
fn today(ui: &mut Ui, scene: &mut Scene) {
    let (progress, today, theme) = (&scene.app.shared().progress, scene.app.shared().today, scene.theme);
    let (day, streak) = (progress.day(today), progress.streak(today));
    let text = match (day.lesson.is_some() || progress.next_lesson(true).is_none(), day.has_round()) {
        (true, true) => message!("today-done"),
        (true, false) => message!("today-round"),
        (false, true) => message!("today-lesson"),
        (false, false) => message!("today-both"),
    };
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(26.0, 30.0));
        Icon::Flame.paint_scaled(
            ui.painter(),
            rect.center(),
            if streak.in_all > 0 { theme.last_move } else { theme.faint },
            1.15,
        );
        let title = if streak.in_all > 0 { streak.phrase() } else { message!("learn-today") };
        title_row(ui, RichText::new(title).font(bold(17.0)), |ui| {
            menu_button(ui, |ui| more_puzzles(ui, scene))
        });
    });
    ui.add_space(-6.0);
    ui.label(small(text).color(if progress.is_day_done(today) { theme.accent } else { theme.faint }));
}

fn more_puzzles(ui: &mut Ui, scene: &mut Scene) {
    scene.on(ui.button(Programme::Daily.phrase()), Study(Programme::Daily));
    scene.on(
        ui.button(Programme::File.phrase()),
        FileChoice::to_read(message!("file-puzzles-title"), StudyFile),
    );
    scene.on(ui.button(message!("sheet")), Command::Show(Page::SHEET));
    ui.separator();
    for theme in Concept::ALL {
        scene.on(ui.button(Programme::Theme(theme).phrase()), Study(Programme::Theme(theme)));
    }
}

fn practice(ui: &mut Ui, scene: &mut Scene, columns: usize) {
    let (progress, today) = (&scene.app.shared().progress, scene.app.shared().today);
    let due =
        |count: usize, all: usize, none: Message| if all == 0 { none } else { message!("learn-due", count) };
    let lines = Color::BOTH.map(|side| progress.lines(side).len()).iter().sum();
    let tiles: [(Programme, Message, Action); 4] = [
        (
            Programme::Puzzles,
            message!("learn-puzzles-note", count = PUZZLES_A_ROUND),
            Study(Programme::Puzzles).into(),
        ),
        (
            Programme::Mistakes,
            due(
                progress.due_mistakes(today).count(),
                progress.mistake_count(),
                message!("learn-mistakes-note"),
            ),
            Study(Programme::Mistakes).into(),
        ),
        (
            Programme::Lines,
            due(progress.due_lines(today).len(), lines, message!("learn-lines-note")),
            Command::Show(Page::TRAINER).into(),
        ),
        (Programme::Counting, message!("learn-counting-note"), Study(Programme::Counting).into()),
    ];
    let width = (ui.available_width() + 8.0) / columns as f32 - 8.0;
    for row in tiles.chunks(columns) {
        ui.horizontal(|ui| {
            for (programme, note, action) in row {
                let button = tile(ui, scene, width, programme.phrase(), note);
                scene.on(button, action.clone());
            }
        });
    }
}

fn tile(ui: &mut Ui, scene: &Scene, width: f32, title: Message, note: &Message) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, TILE_HEIGHT), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, message!("and", first = &title, second = note))
    });
    keep_in_sight(&response);
    let (look, painter, theme) = (ui.style().interact(&response), ui.painter(), scene.theme);
    painter.rect(rect, 10, look.weak_bg_fill, look.bg_stroke, egui::StrokeKind::Inside);
    for (text, font, color, down) in [
        (title.to_string(), bold(16.0), theme.text, -10.0),
        (note.to_string(), FontId::proportional(13.0), theme.faint, 11.0),
    ] {
        painter.text(
            rect.left_center() + vec2(12.0, down),
            Align2::LEFT_CENTER,
            &text,
            fitted(painter, &text, font, width - 20.0),
            color,
        );
    }
    response
}
