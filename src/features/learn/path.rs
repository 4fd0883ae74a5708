//! The course as a path: its chapters, and the lessons of the one that is open.

use std::ops::Range;

use egui::accesskit::Role;
use egui::{Align2, FontId, Rect, Response, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::features::links::Study;
use crate::tutor::{Programme, chapters, course};
use crate::ui::icons::{Icon, paint_star};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{fitted, keep_in_sight, paint_stars};
use crate::words::{Message, message};

const ROW_HEIGHT: f32 = 46.0;
/// How far the path swings to the right at each lesson of a chapter.
const SWING: [f32; 6] = [0.0, 22.0, 34.0, 22.0, 0.0, 12.0];

/// `open` is the chapter that the user has opened. Otherwise that of the `next` lesson is open.
pub(super) fn show_path(ui: &mut Ui, scene: &mut Scene, next: Option<usize>, open: &mut Option<usize>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (number, lessons) in chapters().enumerate() {
        let is_open = open.map_or(next.is_some_and(|next| lessons.contains(&next)), |open| open == number);
        if chapter(ui, scene, lessons.clone(), is_open).clicked() {
            *open = Some(if is_open { usize::MAX } else { number });
        }
        for index in lessons.clone().filter(|_| is_open) {
            let button = lesson(ui, scene, index, &lessons, next == Some(index));
            scene.on(button, Study(Programme::Lesson(index)));
        }
        ui.add_space(6.0);
    }
}

fn row(ui: &mut Ui, scene: &Scene, name: Message, fill: egui::Color32) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    keep_in_sight(&response);
    let outline = if response.has_focus() { Stroke::new(2.0, scene.theme.accent) } else { Stroke::NONE };
    ui.painter().rect(
        rect,
        10,
        if response.hovered() { scene.theme.raised } else { fill },
        outline,
        egui::StrokeKind::Inside,
    );
    (rect, response)
}

fn chapter(ui: &mut Ui, scene: &Scene, lessons: Range<usize>, is_open: bool) -> Response {
    let (lessons, theme) = (&course()[lessons], scene.theme);
    let title = lessons[0].chapter.clone().expect("a chapter begins with its title");
    let stars: u32 =
        lessons.iter().map(|lesson| u32::from(scene.app.shared().progress.lesson(lesson).stars())).sum();
    let (rect, response) = row(
        ui,
        scene,
        message!("and", first = &title, second = message!("stars", count = stars)),
        theme.panel,
    );
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
    let (painter, title) = (ui.painter(), title.to_string());
    (if is_open { Icon::Up } else { Icon::Down }).paint(
        painter,
        rect.left_center() + vec2(20.0, 0.0),
        theme.faint,
    );
    painter.text(
        rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
        &title,
        fitted(painter, &title, bold(16.0), rect.width() - 120.0),
        theme.text,
    );
    if stars > 0 {
        let count = format!("{stars} / {}", 3 * lessons.len());
        let text = painter.text(
            rect.right_center() - vec2(12.0, 0.0),
            Align2::RIGHT_CENTER,
            count,
            FontId::proportional(14.0),
            theme.faint,
        );
        paint_star(painter, text.left_center() - vec2(12.0, 0.0), 7.5, theme.gold, true);
    }
    response
}

fn lesson(ui: &mut Ui, scene: &Scene, index: usize, chapter: &Range<usize>, is_next: bool) -> Response {
    let (lesson, theme) = (&course()[index], scene.theme);
    let state = scene.app.shared().progress.lesson(lesson);
    let notes = [
        state.is_done.then(|| message!("stars", count = u32::from(state.stars()))),
        is_next.then(|| message!("card-next")),
    ];
    let name = notes
        .into_iter()
        .flatten()
        .fold(lesson.title.clone(), |first, second| message!("and", first, second));
    let (rect, response) = row(ui, scene, name, egui::Color32::TRANSPARENT);
    let stop = |at: usize| {
        pos2(
            rect.left() + 30.0 + SWING[(at - chapter.start) % SWING.len()],
            rect.center().y + (at as f32 - index as f32) * ROW_HEIGHT,
        )
    };
    let (painter, centre) = (ui.painter(), stop(index));
    for other in [index.wrapping_sub(1), index + 1].into_iter().filter(|other| chapter.contains(other)) {
        let is_walked = scene.app.shared().progress.lesson(&course()[other.min(index)]).is_done;
        painter.line_segment(
            [centre, centre.lerp(stop(other), 0.5)],
            Stroke::new(4.0, if is_walked { theme.accent } else { theme.hovered }),
        );
    }
    let ring = Stroke::new(2.5, if is_next || state.is_done { theme.accent } else { theme.hovered });
    painter.circle(centre, 14.0, if state.is_done { theme.accent } else { theme.panel }, ring);
    match (state.is_done, is_next) {
        (true, _) => Icon::Tick.paint(painter, centre, theme.panel),
        (false, true) => Icon::Play.paint_scaled(painter, centre + vec2(1.0, 0.0), theme.accent, 0.85),
        (false, false) => {
            painter.text(centre, Align2::CENTER_CENTER, index + 1, bold(13.0), theme.faint);
        }
    }
    let (title, left) = (lesson.title.to_string(), centre + vec2(26.0, 0.0));
    let font = fitted(
        painter,
        &title,
        if is_next { bold(16.0) } else { FontId::proportional(15.5) },
        rect.right() - left.x - 70.0,
    );
    painter.text(
        left,
        Align2::LEFT_CENTER,
        title,
        font,
        if is_next || state.is_done { theme.text } else { theme.faint },
    );
    if state.is_done {
        paint_stars(painter, rect.right_center() - vec2(38.0, 0.0), 7.5, state.stars(), theme);
    }
    response
}
