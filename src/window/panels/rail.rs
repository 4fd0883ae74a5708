//! The rail at the window's edge: the places, and below them Settings and help.

use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::app::{Command, Place};
use crate::window::action::{Action, DialogKind};
use crate::window::icons::Icon;
use crate::window::layout::Layout;
use crate::window::scene::Scene;
use crate::words::{Message, message};

struct Stop {
    icon: Icon,
    name: Message,
    /// The name with its key.
    tip: Message,
    is_current: bool,
    action: Action,
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, layout: &Layout) {
    let rail = layout.rail;
    ui.painter().rect_filled(rail, 0, scene.theme.panel);
    ui.painter().vline(rail.right(), rail.y_range(), scene.theme.edge);
    let size = vec2(rail.width() - 10.0, if layout.rail_has_names { 58.0 } else { 40.0 });
    let slot = |top: f32| Rect::from_min_size(pos2(rail.left() + 5.0, top), size);
    let step = size.y + 4.0;

    for (place, index) in scene.app.places().zip(0_u8..) {
        let (icon, name, tip) = match place {
            Place::Play => (Icon::Discs, message!("place-play"), message!("place-play")),
            Place::Learn => (Icon::Book, message!("place-learn"), message!("place-learn-tip")),
            Place::Games => (Icon::List, message!("place-games"), message!("place-games-tip")),
            Place::Analyse => (Icon::Graph, message!("place-analyse"), message!("place-analyse-tip")),
        };
        let (is_current, action) = (scene.app.page().place() == place, Command::Visit(place).into());
        let rect = slot(layout.page.top() + f32::from(index) * step);
        stop(ui, scene, rect, layout.rail_has_names, Stop { icon, name, tip, is_current, action });
    }
    let dialogs = [
        (Icon::Sliders, message!("settings"), message!("settings-tip"), DialogKind::Settings, 2.0),
        (Icon::Question, message!("help"), message!("help-tip"), DialogKind::Help, 1.0),
    ];
    for (icon, name, tip, kind, from_bottom) in dialogs {
        let rect = slot(layout.page.bottom() + 4.0 - from_bottom * step);
        let action = Action::Show(kind);
        stop(ui, scene, rect, layout.rail_has_names, Stop { icon, name, tip, is_current: false, action });
    }
}

fn stop(ui: &mut Ui, scene: &mut Scene, rect: Rect, has_name: bool, stop: Stop) {
    let response = ui.interact(rect, ui.make_persistent_id(stop.name.id), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, stop.is_current, &stop.name));
    let (painter, theme) = (ui.painter(), scene.theme);
    if stop.is_current || response.hovered() {
        painter.rect_filled(rect, 8, if response.hovered() { theme.hovered } else { theme.raised });
    }
    if stop.is_current {
        // Colour is never the only signal.
        painter.vline(rect.left() + 1.5, rect.y_range().shrink(9.0), Stroke::new(3.0, theme.text));
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 8, Stroke::new(2.0, theme.accent), StrokeKind::Inside);
    }
    let color = if stop.is_current || response.hovered() { theme.text } else { theme.faint };
    let centre = rect.center() - vec2(0.0, if has_name { 9.0 } else { 0.0 });
    stop.icon.paint(painter, centre, color);
    if has_name {
        let at = rect.center_bottom() - vec2(0.0, 5.0);
        painter.text(at, Align2::CENTER_BOTTOM, &stop.name, FontId::proportional(13.0), color);
    }
    scene.on(response.on_hover_text(stop.tip), stop.action);
}
