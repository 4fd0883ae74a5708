//! Small parts that several panels and dialogs use.

use egui::{
    Align2, Color32, FontId, Frame, Painter, Pos2, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind,
    Ui, WidgetInfo, WidgetText, vec2,
};

use super::icons::Icon;
use super::theme::Theme;
use crate::board::Color;
use crate::words::Message;

pub(super) const BUTTON_HEIGHT: f32 = 34.0;
const LABEL_WIDTH: f32 = 76.0;

impl From<Message> for RichText {
    fn from(message: Message) -> RichText {
        RichText::new(message)
    }
}

impl From<Message> for WidgetText {
    fn from(message: Message) -> WidgetText {
        message.to_string().into()
    }
}

/// A button of a fixed width, and the colour of what is painted on it. `name` is both the tooltip and what a
/// screen reader says.
fn blank_button(ui: &mut Ui, name: Message, width: f32, enabled: bool) -> (Response, Color32) {
    let response = ui.add_enabled(enabled, egui::Button::new("").min_size(vec2(width, BUTTON_HEIGHT)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, &name));
    (response.on_hover_text(name), ui.visuals().text_color().gamma_multiply(if enabled { 1.0 } else { 0.35 }))
}

pub(super) fn icon_button(ui: &mut Ui, icon: Icon, name: Message, width: f32, enabled: bool) -> Response {
    let (response, color) = blank_button(ui, name, width, enabled);
    icon.paint(ui.painter(), response.rect.center(), color);
    response
}

pub(super) fn word_button(ui: &mut Ui, word: Message, name: Message, width: f32, enabled: bool) -> Response {
    let (response, color) = blank_button(ui, name, width, enabled);
    let (word, font) = (word.to_string(), FontId::proportional(15.0));
    // The word of another language may be longer than the button.
    let full_width = ui.painter().layout_no_wrap(word.clone(), font.clone(), color).size().x;
    let size = (font.size * (width - 6.0) / full_width).floor().clamp(10.0, font.size);
    ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, word, FontId { size, ..font }, color);
    response
}

/// The one button that a player most likely wants next.
pub(super) fn primary(ui: &mut Ui, theme: Theme, text: Message) -> Response {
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
pub(super) fn chip(ui: &mut Ui, text: impl Into<RichText>, chosen: bool) -> Response {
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

/// A chip for each value that something can have.
pub(super) fn choices<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    all: impl IntoIterator<Item = (Message, T)>,
) {
    for (name, choice) in all {
        if chip(ui, name, *current == choice).clicked() {
            *current = choice;
        }
    }
}

/// A line of a form. The labels of all lines take the same width.
pub(super) fn labelled_row(ui: &mut Ui, label: Message, contents: impl FnOnce(&mut Ui)) {
    let flow = egui::Layout::left_to_right(egui::Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), flow, |ui| {
        let width = ui.label(RichText::new(label).weak()).rect.width();
        ui.add_space((LABEL_WIDTH - width).max(0.0));
        contents(ui);
    });
}

/// Scrolls to a widget that Tab has just reached.
pub(super) fn keep_in_sight(widget: &Response) {
    if widget.gained_focus() {
        widget.scroll_to_me(None);
    }
}

pub(super) fn card(theme: Theme) -> Frame {
    Frame::new().fill(theme.raised).stroke(theme.edge).corner_radius(10).inner_margin(12)
}

/// Buttons on a card need a lighter face than on the panel.
pub(super) fn on_card(ui: &mut Ui, theme: Theme) {
    ui.set_width(ui.available_width());
    let widgets = &mut ui.visuals_mut().widgets;
    widgets.inactive.weak_bg_fill = theme.hovered;
    widgets.hovered.weak_bg_fill = theme.hovered.lerp_to_gamma(theme.text, 0.12);
}

pub(super) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

pub(super) fn paint_disc(painter: &Painter, centre: Pos2, radius: f32, color: Color, theme: Theme) {
    painter.circle(centre, radius, theme.discs[color], Stroke::new(1.0, theme.faint.gamma_multiply(0.75)));
}

pub(super) fn disc(ui: &mut Ui, radius: f32, color: Color, theme: Theme) {
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(2.0 * radius + 2.0), Sense::hover());
    paint_disc(ui.painter(), rect.center(), radius, color, theme);
}

/// Has screen readers say the text whenever it changes.
pub(super) fn announce(ui: &mut Ui, name: &str, rect: Rect, text: &str) {
    let response = ui.interact(rect, ui.make_persistent_id(name), Sense::hover());
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Status);
        node.set_label(text);
        node.set_live(egui::accesskit::Live::Polite);
    });
}
