//! The buttons of the places, and then those that open dialogs: on a rail at the left, or on a bar at the foot.

use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::layout::Layout;
use super::scene::{Action, Scene};
use super::widgets::{announce, fitted};
use crate::app::{App, Command, Place};
use crate::ui::icons::Icon;
use crate::words::Message;

pub(crate) struct RailButton {
    pub icon: Icon,
    pub name: Message,
    /// The tooltip, which names the key too.
    pub tip: Message,
    pub action: Action,
    pub is_shown: fn(&App) -> bool,
}

impl RailButton {
    pub fn new(icon: Icon, name: Message, tip: Message, action: impl Into<Action>) -> RailButton {
        RailButton { icon, name, tip, action: action.into(), is_shown: |_| true }
    }

    fn place(&self) -> Option<Place> {
        if let Action::App(Command::Visit(place)) = self.action { Some(place) } else { None }
    }
}

pub(super) fn show_rail(ui: &mut Ui, scene: &mut Scene, layout: &Layout, buttons: &[RailButton]) {
    let (rail, app) = (layout.rail, scene.app);
    ui.painter().rect_filled(rail, 0, scene.theme.panel);
    ui.painter().rect_stroke(rail, 0, scene.theme.edge, StrokeKind::Outside);
    let (places, dialogs): (Vec<_>, Vec<_>) =
        buttons.iter().filter(|button| (button.is_shown)(app)).partition(|button| button.place().is_some());
    if rail.width() > rail.height() {
        let size = vec2((rail.width() / (places.len() + dialogs.len()) as f32).min(96.0), rail.height());
        let left = rail.center().x - size.x * (places.len() + dialogs.len()) as f32 / 2.0;
        for (button, index) in places.into_iter().chain(dialogs).zip(0_u8..) {
            let rect = Rect::from_min_size(pos2(left + f32::from(index) * size.x, rail.top()), size);
            show_button(ui, scene, rect.shrink(1.0), button);
        }
        return;
    }
    let (size, step) = (vec2(rail.width() - 10.0, 58.0), 62.0);
    let dialogs_top = layout.page.bottom() + 4.0 - dialogs.len() as f32 * step;
    for (group, top) in [(places, layout.page.top()), (dialogs, dialogs_top)] {
        for (button, index) in group.into_iter().zip(0_u8..) {
            show_button(
                ui,
                scene,
                Rect::from_min_size(pos2(rail.left() + 5.0, top + f32::from(index) * step), size),
                button,
            );
        }
    }
}

fn show_button(ui: &mut Ui, scene: &mut Scene, rect: Rect, button: &RailButton) {
    let is_current = button.place() == Some(scene.app.page().place);
    if is_current {
        announce(ui, "place", rect, &button.name.to_string());
    }
    let response = ui.interact(rect, ui.make_persistent_id(button.name.id), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &button.name));
    let (painter, theme) = (ui.painter(), scene.theme);
    if is_current || response.hovered() {
        painter.rect_filled(rect, 8, if response.hovered() { theme.hovered } else { theme.raised });
    }
    if is_current {
        // Colour is never the only signal.
        painter.hline(rect.x_range().shrink(16.0), rect.bottom() - 1.0, Stroke::new(2.0, theme.accent));
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 8, Stroke::new(2.0, theme.accent), StrokeKind::Inside);
    }
    let color = if is_current || response.hovered() { theme.text } else { theme.faint };
    button.icon.paint(painter, rect.center() - vec2(0.0, 8.0), color);
    let (name, size) = (button.name.to_string(), if rect.height() < 50.0 { 11.5 } else { 13.0 });
    let font = fitted(painter, &name, FontId::proportional(size), rect.width() - 2.0);
    painter.text(rect.center() + vec2(0.0, 13.0), Align2::CENTER_CENTER, name, font, color);
    scene.on(response.on_hover_text(button.tip.clone()), button.action.clone());
}
