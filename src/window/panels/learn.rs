//! The front page of Learn: what to do today, and then all lessons, puzzles and drills.

use egui::{Align, FontId, Layout as Flow, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::{Command, Page, Standing};
use crate::board::{Color, Position, Squares};
use crate::review::Concept;
use crate::tutor::{Assignment, Lesson, Programme, course, daily_puzzle};
use crate::window::action::{Action, Purpose};
use crate::window::icons::Icon;
use crate::window::list::{enter_pressed, paint_text};
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{caption, keep_in_sight, primary};
use crate::words::{Message, Phrase, message};

const TILE_HEIGHT: f32 = 56.0;
const GAP: f32 = 8.0;

/// The least width of a lesson's tile, and of any other.
const NARROW: f32 = 205.0;
const WIDE: f32 = 300.0;

struct Tile {
    title: Message,
    note: Message,
    picture: Option<Position>,
    is_done: bool,
    action: Action,
}

impl Tile {
    fn of(programme: Programme, note: Message) -> Tile {
        Tile {
            title: programme.phrase(),
            note,
            picture: None,
            is_done: false,
            action: Command::Study(programme).into(),
        }
    }
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, has_keyboard: bool) {
    let progress = &scene.app.shared().progress;
    if !progress.is_read {
        return drop(ui.heading(message!("place-learn")));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - 10.0);
        today(ui, scene, has_keyboard);

        let done = course().iter().filter(|lesson| progress.lesson(lesson).is_done).count();
        section(ui, message!("learn-lessons"), message!("learn-lessons-done", done, all = course().len()));
        let lessons = course().iter().enumerate().map(|(index, lesson)| lesson_tile(scene, index, lesson));
        let lessons = lessons.collect();
        tiles(ui, scene, NARROW, lessons);

        let (rating, count) = (progress.puzzle_rating(), progress.puzzles_solved());
        section(ui, message!("learn-practice"), message!("learn-rating", rating, count));
        practice(ui, scene);
    });
}

fn section(ui: &mut Ui, title: Message, note: Message) {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).font(bold(18.0)));
        ui.add_space(4.0);
        caption(ui, note);
    });
}

fn today(ui: &mut Ui, scene: &mut Scene, has_keyboard: bool) {
    let plan = scene.app.shared().plan();
    let left = plan.iter().filter(|assignment| !assignment.is_done);
    ui.horizontal(|ui| {
        ui.heading(message!("learn-today"));
        ui.add_space(4.0);
        let Some(next) = left.clone().next() else { return drop(caption(ui, message!("learn-all-done"))) };
        caption(ui, message!("learn-minutes", minutes = left.map(|it| it.minutes).sum::<usize>()));
        ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
            let button = primary(ui, scene.theme, message!("learn-start", programme = next.programme));
            let is_entered =
                has_keyboard && enter_pressed(ui) && ui.memory(|memory| memory.focused().is_none());
            if button.on_hover_text(message!("key-enter")).clicked() || is_entered {
                scene.send(Command::Study(next.programme));
            }
        });
    });
    let assignments = plan.iter().map(|assignment| assignment_tile(scene, assignment)).collect();
    tiles(ui, scene, WIDE.max(ui.available_width() / 2.0 - GAP), assignments);
    if let Standing::Reviewing(done, total @ 1..) = scene.app.activities().habits.standing() {
        caption(ui, message!("learn-reviewing", done, total));
    }
}

fn assignment_tile(scene: &Scene, &Assignment { programme, minutes, is_done, habit }: &Assignment) -> Tile {
    let shared = scene.app.shared();
    let (note, picture) = match (programme, habit) {
        (Programme::Lesson(index), _) => {
            let note = if habit.is_some() {
                message!("today-lesson-for-habit")
            } else {
                message!("today-lesson", minutes)
            };
            (note, Some(course()[index].steps[0].position))
        }
        (Programme::Mistakes, _) => {
            let first = shared.progress.due_mistakes(shared.today).next();
            (message!("today-mistakes", count = minutes), first.map(|(_, mistake)| mistake.position))
        }
        (Programme::Lines, _) => {
            let due = shared.progress.due_lines(shared.today);
            (message!("today-lines", count = due.len()), due.first().and_then(|line| line.positions().pop()))
        }
        (Programme::Daily, _) => (message!("today-daily"), Some(daily_puzzle(shared.today).position)),
        (_, Some(habit)) => (message!("today-habit", count = minutes, habit), None),
        (_, None) => (message!("today-puzzles", count = minutes), None),
    };
    Tile { picture: picture.or(Some(Position::START)), is_done, ..Tile::of(programme, note) }
}

fn lesson_tile(scene: &Scene, index: usize, lesson: &Lesson) -> Tile {
    let (state, number) = (scene.app.shared().progress.lesson(lesson), index + 1);
    let note = if state.step > 0 {
        message!("learn-lesson-begun", number)
    } else {
        message!("learn-lesson", number)
    };
    Tile {
        picture: Some(lesson.steps[0].position),
        is_done: state.is_done,
        ..Tile::of(Programme::Lesson(index), note)
    }
}

fn practice(ui: &mut Ui, scene: &mut Scene) {
    let shared = scene.app.shared();
    let mistakes = match shared.progress.mistake_count() {
        0 => message!("learn-mistakes-none"),
        all => message!("learn-mistakes-due", due = shared.progress.due_mistakes(shared.today).count(), all),
    };
    let lines = match Color::BOTH.map(|side| shared.progress.lines(side).len()).iter().sum::<usize>() {
        0 => message!("learn-lines-none"),
        all => message!("learn-mistakes-due", due = shared.progress.due_lines(shared.today).len(), all),
    };
    let all = vec![
        Tile::of(Programme::Puzzles, message!("learn-puzzles-note")),
        Tile::of(Programme::Mistakes, mistakes),
        Tile { action: Command::Show(Page::Trainer).into(), ..Tile::of(Programme::Lines, lines) },
        Tile::of(Programme::Counting, message!("learn-counting-note")),
        Tile {
            action: Action::Choose(Purpose::Puzzles),
            ..Tile::of(Programme::File, message!("learn-file-note"))
        },
    ];
    tiles(ui, scene, WIDE.max(ui.available_width() / 2.0 - GAP), all);
    caption(ui, message!("learn-themes"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for theme in course().iter().filter_map(|lesson| lesson.theme).take(Concept::ALL.len()) {
            let button = ui.button(RichText::new(theme.phrase()).size(14.0));
            keep_in_sight(&button);
            scene.on(button.on_hover_text(theme.idea()), Command::Study(Programme::Theme(theme)));
        }
    });
    caption(ui, message!("learn-rating-help"));
}

fn tiles(ui: &mut Ui, scene: &mut Scene, least_width: f32, all: Vec<Tile>) {
    let columns = (((ui.available_width() + GAP) / (least_width + GAP)) as usize).max(1);
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let mut all = all.into_iter().peekable();
    while all.peek().is_some() {
        ui.horizontal(|ui| all.by_ref().take(columns).for_each(|each| tile(ui, scene, width, each)));
    }
}

fn tile(ui: &mut Ui, scene: &mut Scene, width: f32, Tile { title, note, picture, is_done, action }: Tile) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, TILE_HEIGHT), Sense::click());
    response.widget_info(|| {
        let notes = [Some(note.clone()), is_done.then(|| message!("learn-done"))].into_iter().flatten();
        let label = notes.fold(title.clone(), |first, second| message!("and", first, second));
        WidgetInfo::labeled(Role::Button, true, label)
    });
    keep_in_sight(&response);
    let (look, theme) = (ui.style().interact(&response), scene.theme);
    let fill = if response.hovered() { theme.hovered } else { theme.panel };
    ui.painter().rect(rect, 8, fill, look.bg_stroke, egui::StrokeKind::Inside);
    let mut left = rect.left() + 12.0;
    if let Some(position) = picture {
        let area = rect.with_max_x(rect.left() + TILE_HEIGHT).shrink(8.0);
        super::picture::paint(ui.painter(), area, position, Squares::NONE, theme.lit, theme);
        left = area.right() + 10.0;
    }
    if is_done {
        Icon::Tick.paint(ui.painter(), rect.right_center() + vec2(-16.0, 10.0), theme.accent);
    }
    let (at, room) = (|down| egui::pos2(left, rect.center().y + down), rect.right() - left);
    paint_text(ui, at(-10.0), room, &title.to_string(), bold(14.0), theme.text);
    let room = if is_done { room - 20.0 } else { room };
    paint_text(ui, at(10.0), room, &note.to_string(), FontId::proportional(13.0), theme.faint);
    // A narrow tile may cut its title short.
    scene.on(if picture.is_some() { response.on_hover_text(title) } else { response }, action);
}
