//! Everything that egui draws: the bar, the panel beside the board, and the text on the board.

mod bar;
mod board_text;
mod editor;
mod explanation;
mod graph;
mod lab;
mod moves;
mod play;
mod players;
mod review;
pub(super) mod widgets;

use egui::{Align, Layout as Flow, Ui, UiBuilder};

use super::action::Action;
use super::layout::Layout;
use super::pointing::Pointing;
use super::theme::Theme;
use crate::app::{App, BoardView, Command, Go, Tab};
use widgets::{Icon, icon_button};

const PADDING: f32 = 14.0;

/// What a panel reads, and where it puts what the player asks for.
pub(super) struct Scene<'a> {
    pub app: &'a App,
    pub theme: Theme,
    pub actions: &'a mut Vec<Action>,
}

impl Scene<'_> {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// Sends the action if the widget has been pressed.
    pub fn on(&mut self, widget: egui::Response, action: impl Into<Action>) {
        if widget.clicked() {
            self.send(action);
        }
    }
}

/// What the panels remember from frame to frame.
#[derive(Default)]
pub(super) struct Panels {
    moves: moves::MoveList,
    /// In a low window, Review has room for the summary or for the moves.
    review_shows_moves: bool,
}

pub(super) fn show(
    ui: &mut Ui,
    scene: &mut Scene,
    panels: &mut Panels,
    layout: &Layout,
    view: &BoardView,
    pointing: &Pointing,
) {
    bar::show(ui, scene, layout.bar);
    board_text::show(ui, scene, layout, view, pointing);

    ui.painter().rect(layout.panel, 12, scene.theme.panel, scene.theme.edge, egui::StrokeKind::Inside);
    let mut inside = layout.panel.shrink(PADDING);
    // The foot is laid out first, to leave the rest to the body, but comes last for the Tab key.
    let has_navigation = scene.app.editor().is_none() && scene.app.retry().is_none();
    let navigation_top = inside.bottom() - if has_navigation { widgets::BUTTON_HEIGHT } else { -8.0 };
    let navigation_rect = inside.with_min_y(navigation_top);
    inside.max.y = navigation_top - 8.0;
    inside.max.y -= notice(ui, scene, inside);

    let mut body = ui.new_child(UiBuilder::new().id_salt("panel").max_rect(inside));
    body.set_clip_rect(inside.expand(3.0));
    match (scene.app.editor(), scene.app.tab()) {
        (Some(state), _) => editor::show(&mut body, scene, state),
        (None, Tab::Play) => play::show(&mut body, scene, &mut panels.moves),
        (None, Tab::Review) => review::show(&mut body, scene, panels),
        (None, Tab::Lab) => lab::show(&mut body, scene),
    }
    if has_navigation {
        navigation(
            &mut ui.new_child(
                UiBuilder::new()
                    .id_salt("navigation")
                    .max_rect(navigation_rect)
                    .layout(Flow::left_to_right(Align::Center)),
            ),
            scene,
        );
    }
}

/// Draws the notice at the bottom of `room`, and returns the height that it takes.
fn notice(ui: &mut Ui, scene: &mut Scene, room: egui::Rect) -> f32 {
    let Some(notice) = scene.app.notice() else { return 0.0 };
    let color = if notice.is_error { scene.theme.error() } else { scene.theme.accent };
    let mut job = egui::text::LayoutJob::simple(
        notice.text.clone(),
        egui::FontId::proportional(14.0),
        scene.theme.text,
        room.width() - 54.0,
    );
    job.wrap.max_rows = 10;
    let text = ui.painter().layout_job(job);
    let rect = room.with_min_y(room.bottom() - text.size().y - 18.0);
    ui.painter().rect(rect, 8, scene.theme.raised, egui::Stroke::new(1.0, color), egui::StrokeKind::Inside);
    ui.painter().galley(rect.min + egui::vec2(12.0, 9.0), text, scene.theme.text);
    widgets::announce(ui, "notice", rect, &notice.text);
    let close = egui::Rect::from_min_size(rect.right_top() + egui::vec2(-35.0, 2.0), egui::Vec2::splat(32.0));
    let button = icon_button(
        &mut ui.new_child(UiBuilder::new().id_salt("dismiss").max_rect(close)),
        Icon::Close,
        "Dismiss (Esc)",
        32.0,
        true,
    );
    scene.on(button, Command::Dismiss);
    rect.height() + 8.0
}

fn navigation(ui: &mut Ui, scene: &mut Scene) {
    let app = scene.app;
    ui.spacing_mut().item_spacing.x = 6.0;
    let steps: &[(Icon, &str, Go)] = if app.tab() == Tab::Review {
        &[
            (Icon::Start, "Start (Home)", Go::Start),
            (Icon::PreviousMistake, "Previous mistake ([)", Go::PreviousMistake),
            (Icon::Back, "One move back (Left)", Go::Back),
            (Icon::Forward, "One move on (Right)", Go::Forward),
            (Icon::NextMistake, "Next mistake (])", Go::NextMistake),
            (Icon::End, "End (End)", Go::End),
        ]
    } else {
        &[
            (Icon::Start, "Start (Home)", Go::Start),
            (Icon::Word("Undo"), "Undo (Ctrl+Z)", Go::Undo),
            (Icon::Word("Redo"), "Redo (Ctrl+Y)", Go::Redo),
            (Icon::End, "End (End)", Go::End),
        ]
    };
    let has_hint = app.tab() != Tab::Review;
    let weight = |icon: Icon| if matches!(icon, Icon::Word(_)) { 1.5 } else { 1.0 };
    let total = steps.iter().map(|(icon, ..)| weight(*icon)).sum::<f32>() + if has_hint { 1.5 } else { 0.0 };
    let unit = (ui.available_width() - 6.0 * (steps.len() + usize::from(has_hint) - 1) as f32) / total;
    for &(icon, name, go) in steps {
        scene.on(icon_button(ui, icon, name, unit * weight(icon), app.target(go).is_some()), Command::Go(go));
    }
    if has_hint {
        scene.on(
            icon_button(ui, Icon::Word("Hint"), "Hint (T)", unit * 1.5, app.game().result().is_none()),
            Command::Hint,
        );
    }
}
