//! Small parts that several panels and dialogs use.

use egui::{
    Align2, Color32, FontId, Frame, Painter, Pos2, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind,
    Ui, WidgetInfo, WidgetText, vec2,
};

use super::icons::paint_star;
use super::theme::{Theme, bold};
use crate::board::Color;
use crate::ui::icons::Icon;
use crate::words::{Message, message};

pub(crate) const MAIN_HEIGHT: f32 = 44.0;
/// Below this width a form has its labels above its fields.
const NARROW_FORM: f32 = 400.0;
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

/// The least size of a control, which is larger for a finger than for a mouse.
pub(crate) fn target(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y
}

/// The margin that makes a one-line text field as tall as a button.
pub(crate) fn field_margin(ui: &Ui) -> egui::Vec2 {
    vec2(8.0, ((target(ui) - 19.0) / 2.0).ceil())
}

pub(crate) fn text_width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// The font, made smaller if the text would be too wide in it, as a translation may be.
pub(crate) fn fitted(painter: &Painter, text: &str, font: FontId, width: f32) -> FontId {
    let size = (2.0 * font.size * width / text_width(painter, text, font.clone())).floor() / 2.0;
    FontId { size: size.clamp(8.0, font.size), ..font }
}

/// A button with nothing on it, and the colour to paint on it with. `name` is its tooltip and what a screen reader says.
pub(crate) fn blank_button(
    ui: &mut Ui,
    name: Message,
    size: egui::Vec2,
    enabled: bool,
) -> (Response, Color32) {
    let (rect, response) =
        ui.allocate_exact_size(size, if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, &name));
    keep_in_sight(&response);
    if enabled && (response.hovered() || response.has_focus()) {
        let look = ui.style().interact(&response);
        ui.painter().rect(rect, 8, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    }
    (response.on_hover_text(name), ui.visuals().text_color().gamma_multiply(if enabled { 1.0 } else { 0.35 }))
}

pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, name: Message, width: f32, enabled: bool) -> Response {
    let (response, color) = blank_button(ui, name, vec2(width.max(target(ui)), target(ui)), enabled);
    icon.paint(ui.painter(), response.rect.center(), color);
    response
}

/// A button with three dots, which opens a menu.
pub(crate) fn menu_button(ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
    show_menu(&icon_button(ui, Icon::More, message!("menu"), 34.0, true), items);
}

pub(crate) fn show_menu(button: &Response, items: impl FnOnce(&mut Ui)) {
    let height = button.ctx.content_rect().height() - 130.0;
    let menu = egui::Popup::menu(button).show(|ui| {
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.y) = (12.0, 0.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, items);
    });
    // A tap beside a menu closes it, and must not press what is there.
    if menu.is_some() && button.layer_id.order == egui::Order::Background {
        let screen = button.ctx.content_rect();
        egui::Area::new(button.id.with("cover"))
            .fixed_pos(screen.min)
            .order(egui::Order::Middle)
            .sense(Sense::CLICK)
            .show(&button.ctx, |ui| ui.set_min_size(screen.size()));
    }
}

/// The one button that a player most likely wants next. No other button is filled.
pub(crate) fn primary(ui: &mut Ui, theme: Theme, text: Message) -> Response {
    let width = text_width(ui.painter(), &text.to_string(), bold(16.0)) + 32.0;
    primary_of_width(ui, theme, text, width.max(110.0).min(ui.max_rect().width()))
}

pub(crate) fn primary_of_width(ui: &mut Ui, theme: Theme, text: Message, width: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, MAIN_HEIGHT), Sense::click());
    let (text, painter) = (text.to_string(), ui.painter());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &text));
    keep_in_sight(&response);
    let outline = match (response.has_focus(), response.hovered()) {
        (true, _) => Stroke::new(2.5, theme.text),
        (false, true) => Stroke::new(1.5, theme.accent),
        (false, false) => Stroke::NONE,
    };
    painter.rect(rect, 10, theme.main, outline, StrokeKind::Inside);
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        &text,
        fitted(painter, &text, bold(16.0), width - 14.0),
        Color32::WHITE,
    );
    response
}

/// One of several choices, or a switch. It has no outline, unlike a button, and is underlined while it is chosen.
pub(crate) fn chip(ui: &mut Ui, text: impl Into<RichText>, chosen: bool) -> Response {
    let button = egui::Button::selectable(chosen, text.into())
        .stroke(Stroke::NONE)
        .min_size(egui::Vec2::splat(target(ui)));
    let response = ui.add(button);
    mark_choice(ui, &response, chosen);
    response
}

fn mark_choice(ui: &Ui, response: &Response, chosen: bool) {
    let (rect, accent) = (response.rect, ui.visuals().widgets.active.bg_stroke);
    keep_in_sight(response);
    if chosen {
        ui.painter().hline(rect.x_range().shrink(7.0), rect.bottom() - 1.0, accent);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 8, accent, StrokeKind::Inside);
    }
}

/// Choices that share a width. Returns the one that was pressed, even if it was chosen already.
pub(crate) fn tabs<T: PartialEq>(
    ui: &mut Ui,
    width: f32,
    current: Option<T>,
    all: Vec<(Message, T)>,
) -> Option<T> {
    let (area, _) = ui.allocate_exact_size(vec2(width, target(ui).max(34.0)), Sense::hover());
    let (font, visuals) = (FontId::proportional(14.5), ui.visuals().clone());
    let need = |name: &Message| text_width(ui.painter(), &name.to_string(), font.clone()) + 24.0;
    let (scale, mut left) = (width / all.iter().map(|(name, _)| need(name)).sum::<f32>(), area.left());
    ui.painter().rect_filled(area, 8, visuals.faint_bg_color);
    let mut pressed = None;
    for (index, (name, choice)) in all.into_iter().enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + scale * need(&name), area.y_range());
        let (text, chosen) = (name.to_string(), current.as_ref() == Some(&choice));
        let response = ui.interact(rect, ui.next_auto_id().with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, &text));
        if chosen || response.hovered() {
            ui.painter().rect_filled(
                rect,
                8,
                if chosen { visuals.selection.bg_fill } else { visuals.widgets.hovered.weak_bg_fill },
            );
        }
        mark_choice(ui, &response, chosen);
        let color = if chosen { visuals.text_color() } else { visuals.weak_text_color() };
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            &text,
            fitted(ui.painter(), &text, font.clone(), rect.width() - 6.0),
            color,
        );
        left = rect.right();
        pressed = response.clicked().then_some(choice).or(pressed);
    }
    pressed
}

/// A row with a title that may be cut short, and controls that are added from the right.
pub(crate) fn title_row(ui: &mut Ui, title: RichText, controls: impl FnOnce(&mut Ui)) {
    let flow = egui::Layout::right_to_left(egui::Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), target(ui)), flow, |ui| {
        controls(ui);
        let flow = egui::Layout::left_to_right(egui::Align::Center);
        ui.with_layout(flow, |ui| ui.add(egui::Label::new(title).truncate()));
    });
}

/// Gives the contents at least this height, and scrolls them if the page has less.
pub(crate) fn with_height(ui: &mut Ui, least: f32, contents: impl FnOnce(&mut Ui)) {
    if ui.available_height() >= least {
        return contents(ui);
    }
    scrolling(ui, "page", |ui| {
        ui.set_height(least);
        contents(ui);
    });
}

/// Contents that take the rest of the page, and scroll if they need more.
pub(crate) fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, contents);
}

/// So many stars of three, centred on a point.
pub(crate) fn paint_stars(painter: &Painter, centre: Pos2, radius: f32, earned: u8, theme: Theme) {
    for star in 0..3 {
        let at = centre + vec2((f32::from(star) - 1.0) * 2.2 * radius, 0.0);
        paint_star(painter, at, radius, if star < earned { theme.gold } else { theme.faint }, star < earned);
    }
}

/// A chip for each value that something can have.
pub(crate) fn choices<T: PartialEq>(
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
pub(crate) fn labelled_row(ui: &mut Ui, label: Message, contents: impl FnOnce(&mut Ui)) {
    if ui.available_width() < NARROW_FORM {
        caption(ui, label);
        ui.add_space(-ui.spacing().item_spacing.y);
        ui.horizontal_wrapped(contents);
        return;
    }
    ui.horizontal(|ui| {
        let width = ui.label(RichText::new(label).weak()).rect.width();
        ui.add_space((LABEL_WIDTH - width).max(0.0));
        ui.horizontal_wrapped(contents);
    });
}

/// Scrolls to a widget that Tab has just reached.
pub(crate) fn keep_in_sight(widget: &Response) {
    if widget.gained_focus() {
        widget.scroll_to_me(None);
    }
}

pub(crate) fn card(theme: Theme) -> Frame {
    Frame::new().fill(theme.raised).stroke(theme.edge).corner_radius(10).inner_margin(12)
}

/// A card that is as wide as the room for it.
pub(crate) fn wide_card(ui: &mut Ui, theme: Theme, contents: impl FnOnce(&mut Ui)) {
    card(theme).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// The text of a small button.
pub(crate) fn small(text: Message) -> RichText {
    RichText::new(text).size(14.0)
}

pub(crate) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

pub(crate) fn paint_disc(painter: &Painter, centre: Pos2, radius: f32, color: Color, theme: Theme) {
    painter.circle(centre, radius, theme.discs[color], Stroke::new(1.0, theme.faint.gamma_multiply(0.75)));
}

pub(crate) fn disc(ui: &mut Ui, radius: f32, color: Color, theme: Theme) {
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(2.0 * radius + 2.0), Sense::hover());
    paint_disc(ui.painter(), rect.center(), radius, color, theme);
}

/// Has screen readers say the text whenever it changes.
pub(crate) fn announce(ui: &mut Ui, name: &str, rect: Rect, text: &str) {
    let response = ui.interact(rect, ui.make_persistent_id(name), Sense::hover());
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Status);
        node.set_label(text);
        node.set_live(egui::accesskit::Live::Polite);
    });
}

/// Gives a control the name that a screen reader says, and leaves its value as it is.
pub(crate) fn name_control(control: &Response, name: Message) {
    control.ctx.accesskit_node_builder(control.id, |node| node.set_label(name.to_string()));
}
