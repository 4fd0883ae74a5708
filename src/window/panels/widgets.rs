//! Small parts that several panels use. Icons are painted, since the fonts have none that fit.

use egui::{
    Align2, Color32, FontId, Frame, Painter, Pos2, Rect, Response, RichText, Role, Sense, Shape, Stroke,
    StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::board::Color;
use crate::window::theme::{Theme, bold};

pub(in crate::window) const BUTTON_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy)]
pub(in crate::window) enum Icon {
    Start,
    Back,
    Forward,
    End,
    PreviousMistake,
    NextMistake,
    Close,
    Word(&'static str),
}

/// `name` is both the tooltip and what a screen reader says.
pub(in crate::window) fn icon_button(
    ui: &mut Ui,
    icon: Icon,
    name: &str,
    width: f32,
    enabled: bool,
) -> Response {
    let response = ui.add_enabled(enabled, egui::Button::new("").min_size(vec2(width, BUTTON_HEIGHT)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
    let (painter, centre) = (ui.painter(), response.rect.center());
    let color = ui.visuals().text_color().gamma_multiply(if enabled { 1.0 } else { 0.35 });
    let line = |points: &[(f32, f32)], facing: f32| {
        painter.add(Shape::line(
            points.iter().map(|&(x, y)| centre + vec2(x * facing, y)).collect(),
            Stroke::new(1.8, color),
        ));
    };
    let facing = if matches!(icon, Icon::Start | Icon::Back | Icon::PreviousMistake) { -1.0 } else { 1.0 };
    let chevron = |x: f32| line(&[(x - 3.0, -6.0), (x + 3.0, 0.0), (x - 3.0, 6.0)], facing);
    match icon {
        Icon::Back | Icon::Forward => chevron(0.0),
        Icon::Start | Icon::End => {
            chevron(-2.0);
            line(&[(5.0, -6.0), (5.0, 6.0)], facing);
        }
        Icon::PreviousMistake | Icon::NextMistake => {
            chevron(5.0);
            painter.text(centre - vec2(6.0 * facing, 0.0), Align2::CENTER_CENTER, "?", bold(16.0), color);
        }
        Icon::Close => [-1.0, 1.0].into_iter().for_each(|facing| line(&[(-5.0, -5.0), (5.0, 5.0)], facing)),
        Icon::Word(word) => {
            painter.text(centre, Align2::CENTER_CENTER, word, FontId::proportional(15.0), color);
        }
    }
    response.on_hover_text(name)
}

/// The one button that a player most likely wants next.
pub(in crate::window) fn primary(ui: &mut Ui, theme: Theme, text: &str) -> Response {
    let response = ui.add(egui::Button::new(RichText::new(text).color(Color32::WHITE)).fill(theme.chosen));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            6,
            Stroke::new(if response.has_focus() { 2.0 } else { 1.0 }, theme.accent),
            StrokeKind::Inside,
        );
    }
    response
}

/// One of several choices, or a switch.
pub(in crate::window) fn chip(ui: &mut Ui, text: impl Into<RichText>, chosen: bool) -> Response {
    let response = ui.add(egui::Button::new(text.into()).selected(chosen));
    if chosen {
        // Colour is never the only signal, and a selected button would otherwise not show its focus.
        let (rect, accent) = (response.rect, ui.visuals().widgets.active.bg_stroke);
        ui.painter().hline(rect.x_range().shrink(7.0), rect.bottom() - 1.0, accent);
        ui.painter().rect_stroke(
            rect,
            6,
            if response.has_focus() { accent } else { Stroke::NONE },
            StrokeKind::Inside,
        );
    }
    response
}

pub(in crate::window) fn card(theme: Theme) -> Frame {
    Frame::new().fill(theme.raised).stroke(theme.edge).corner_radius(10).inner_margin(12)
}

/// Buttons on a card need a lighter face than on the panel.
pub(in crate::window) fn on_card(ui: &mut Ui, theme: Theme) {
    ui.set_width(ui.available_width());
    let widgets = &mut ui.visuals_mut().widgets;
    widgets.inactive.weak_bg_fill = theme.hovered;
    widgets.hovered.weak_bg_fill = theme.hovered.lerp_to_gamma(theme.text, 0.12);
}

pub(in crate::window) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

pub(in crate::window) fn paint_disc(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    color: Color,
    theme: Theme,
) {
    painter.circle(centre, radius, theme.discs[color], Stroke::new(1.0, theme.faint.gamma_multiply(0.75)));
}

pub(in crate::window) fn disc(ui: &mut Ui, radius: f32, color: Color, theme: Theme) {
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(2.0 * radius + 2.0), Sense::hover());
    paint_disc(ui.painter(), rect.center(), radius, color, theme);
}

/// Has screen readers say the text whenever it changes.
pub(in crate::window) fn announce(ui: &mut Ui, name: &str, rect: Rect, text: &str) {
    let response = ui.interact(rect, ui.make_persistent_id(name), Sense::hover());
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Status);
        node.set_label(text);
        node.set_live(egui::accesskit::Live::Polite);
    });
}
