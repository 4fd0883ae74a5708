//! Messages, at the foot of a page and never over the board.

use egui::{Color32, Rect, Ui, UiBuilder, vec2};

use super::scene::{Action, Scene};
use super::widgets::{announce, icon_button, target};
use crate::app::Command;
use crate::ui::icons::Icon;
use crate::words::{Message, message};

/// A message of the window's own, perhaps with a button.
pub(crate) struct Banner {
    pub text: Message,
    pub button: Option<(Message, Action)>,
}

/// Draws the banner or else the notice at the bottom of `room`, and returns the height that it takes.
pub(crate) fn show_notice(ui: &mut Ui, scene: &mut Scene, room: Rect, banner: Option<&Banner>) -> f32 {
    let theme = scene.theme;
    let (text, color, button) = match (banner, scene.app.notice()) {
        (Some(Banner { text, button }), _) => (text, theme.accent, button.clone()),
        (None, Some(notice)) => {
            (&notice.message, if notice.is_error { theme.error() } else { theme.faint }, None)
        }
        (None, None) => return 0.0,
    };
    let rect =
        card(ui, scene, room, text.to_string(), color, if button.is_some() { target(ui) + 4.0 } else { 0.0 });
    if let Some((name, action)) = button {
        let foot = rect.with_min_y(rect.bottom() - target(ui) - 8.0).shrink2(vec2(12.0, 0.0));
        let mut ui = ui.new_child(UiBuilder::new().id_salt("banner").max_rect(foot));
        scene.on(ui.button(name), action);
    }
    rect.height() + 8.0
}

fn card(ui: &mut Ui, scene: &mut Scene, room: Rect, text: String, color: Color32, foot: f32) -> Rect {
    let (theme, font) = (scene.theme, egui::FontId::proportional(14.0));
    let mut job =
        egui::text::LayoutJob::simple(text.clone(), font, theme.text, room.width() - 20.0 - target(ui));
    job.wrap.max_rows = (((room.height() - 18.0 - foot) / 19.5) as usize).clamp(2, 12);
    let galley = ui.painter().layout_job(job);
    let rect = room.with_min_y(room.bottom() - (galley.size().y + 18.0).max(target(ui) + 6.0) - foot);
    ui.painter().rect(rect, 8, theme.raised, egui::Stroke::new(1.0, color), egui::StrokeKind::Inside);
    ui.painter().galley(rect.min + vec2(12.0, 9.0), galley, theme.text);
    announce(ui, "notice", rect, &text);

    let close =
        Rect::from_min_size(rect.right_top() + vec2(-3.0 - target(ui), 3.0), egui::Vec2::splat(target(ui)));
    let mut corner = ui.new_child(UiBuilder::new().id_salt("dismiss").max_rect(close));
    scene.on(icon_button(&mut corner, Icon::Close, message!("dismiss"), 0.0, true), Command::DismissNotice);
    rect
}
