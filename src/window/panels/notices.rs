//! Messages, at the foot of a page and never over the board.

use egui::{Color32, Rect, Ui, UiBuilder, vec2};

use crate::app::Command;
use crate::window::action::{Action, Purpose};
use crate::window::icons::Icon;
use crate::window::scene::Scene;
use crate::window::widgets::{BUTTON_HEIGHT, announce, icon_button, on_card};
use crate::words::message;

/// Draws the message at the bottom of `room`, and returns the height that it takes. `browser_offer` is what a
/// system file dialog was for that has ended without a file, and may have failed.
pub(super) fn show(ui: &mut Ui, scene: &mut Scene, room: Rect, browser_offer: Option<Purpose>) -> f32 {
    let theme = scene.theme;
    let rect = match (browser_offer, scene.app.notice()) {
        (Some(purpose), _) => {
            let rect = card(ui, scene, room, message!("no-file-chosen").into(), theme.accent, BUTTON_HEIGHT);
            let foot = rect.with_min_y(rect.bottom() - BUTTON_HEIGHT - 4.0).shrink2(vec2(12.0, 0.0));
            let mut ui = ui.new_child(UiBuilder::new().id_salt("offer").max_rect(foot));
            on_card(&mut ui, theme);
            scene.on(ui.button(message!("choose-inside")), Action::Browse(purpose));
            rect
        }
        (None, Some(notice)) => {
            let color = if notice.is_error { theme.error() } else { theme.accent };
            card(ui, scene, room, notice.message.to_string(), color, 0.0)
        }
        (None, None) => return 0.0,
    };
    rect.height() + 8.0
}

fn card(ui: &mut Ui, scene: &mut Scene, room: Rect, text: String, color: Color32, foot: f32) -> Rect {
    let (theme, font) = (scene.theme, egui::FontId::proportional(14.0));
    let mut job = egui::text::LayoutJob::simple(text.clone(), font, theme.text, room.width() - 50.0);
    job.wrap.max_rows = 12;
    let galley = ui.painter().layout_job(job);
    let rect = room.with_min_y(room.bottom() - galley.size().y - 18.0 - foot);
    ui.painter().rect(rect, 8, theme.raised, egui::Stroke::new(1.0, color), egui::StrokeKind::Inside);
    ui.painter().galley(rect.min + vec2(12.0, 9.0), galley, theme.text);
    announce(ui, "notice", rect, &text);

    let close = Rect::from_min_size(rect.right_top() + vec2(-35.0, 2.0), egui::Vec2::splat(32.0));
    let mut corner = ui.new_child(UiBuilder::new().id_salt("dismiss").max_rect(close));
    scene.on(icon_button(&mut corner, Icon::Close, message!("dismiss"), 32.0, true), Command::Dismiss);
    rect
}
