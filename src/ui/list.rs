//! A list of any length, and the field that searches it.

use egui::{Color32, FontId, Rect, Response, Ui};

use super::theme::Theme;
use super::widgets::{field_margin, target};
use crate::ui::icons::Icon;
use crate::words::{Message, message};

/// One column's text in a line.
pub(crate) struct Cell {
    text: String,
    /// The cell's share of the line's width. With none it is only spoken.
    share: f32,
}

impl Cell {
    pub fn new(text: impl Into<String>, share: f32) -> Cell {
        Cell { text: text.into(), share }
    }
}

/// The marked line of a list, which Up and Down move and Enter chooses.
#[derive(Default)]
pub(crate) struct Selection(Option<usize>);

impl Selection {
    /// Lines of text in columns. Returns the one that was chosen.
    pub fn list(
        &mut self,
        ui: &mut Ui,
        height: f32,
        length: usize,
        has_keyboard: bool,
        mut cells: impl FnMut(usize) -> Vec<Cell>,
    ) -> Option<usize> {
        self.lines(ui, [height, target(ui)], length, has_keyboard, |ui, line, marked| {
            show_line(ui, cells(line), marked)
        })
    }

    /// Draws only the visible lines, so the length does not matter. `show` is told whether its line is marked.
    pub fn lines(
        &mut self,
        ui: &mut Ui,
        [height, row_height]: [f32; 2],
        length: usize,
        has_keyboard: bool,
        mut show: impl FnMut(&mut Ui, usize, bool) -> Response,
    ) -> Option<usize> {
        let pressed = |key| match has_keyboard {
            true => ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key)) as isize,
            false => 0,
        };
        let step = pressed(egui::Key::ArrowDown) - pressed(egui::Key::ArrowUp)
            + 10 * (pressed(egui::Key::PageDown) - pressed(egui::Key::PageUp));
        let mut area =
            egui::ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
        if step != 0 && length > 0 {
            let line =
                (self.0.map_or(-1, |line| line as isize) + step).clamp(0, length as isize - 1) as usize;
            self.0 = Some(line);
            area = area.vertical_scroll_offset(((line as f32 + 0.5) * row_height - height / 2.0).max(0.0));
        }
        let mut chosen = self.0.filter(|&line| line < length && pressed(egui::Key::Enter) > 0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, row_height, length, |ui, visible| {
                for line in visible {
                    if show(ui, line, self.0 == Some(line)).clicked() {
                        chosen = Some(line);
                    }
                }
            });
        });
        chosen
    }
}

pub(crate) fn allocate_line(ui: &mut Ui, height: f32, sense: egui::Sense) -> (Rect, Response) {
    ui.allocate_exact_size(egui::vec2(ui.available_width() - 10.0, height), sense)
}

/// The names of the columns.
pub(crate) fn heading(ui: &mut Ui, cells: Vec<Cell>) {
    let (rect, _) = allocate_line(ui, 20.0, egui::Sense::hover());
    paint_cells(ui, rect, cells, FontId::proportional(13.0), ui.visuals().weak_text_color());
    ui.painter().hline(rect.x_range(), rect.bottom() + 3.0, ui.visuals().widgets.noninteractive.bg_stroke);
}

/// A column's name that sorts by it. `reversed` is `None` unless the list is sorted by this column.
pub(crate) fn sorting_title(
    ui: &Ui,
    theme: Theme,
    area: Rect,
    name: Message,
    reversed: Option<bool>,
) -> Response {
    let response = ui.interact(area, ui.make_persistent_id(name.to_string()), egui::Sense::click());
    let tip = message!("games-sort", column = &name);
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, reversed.is_some(), &tip));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(area, 6, theme.hovered);
    }
    let (at, color) = (
        area.left_center() + egui::vec2(6.0, 0.0),
        if reversed.is_some() { theme.text } else { theme.faint },
    );
    let text = ui.painter().text(at, egui::Align2::LEFT_CENTER, name, FontId::proportional(13.0), color);
    if let Some(is_reversed) = reversed {
        let icon = if is_reversed { Icon::Up } else { Icon::Down };
        icon.paint(ui.painter(), text.right_center() + egui::vec2(10.0, 0.0), color);
    }
    response.on_hover_text(tip)
}

fn show_line(ui: &mut Ui, cells: Vec<Cell>, marked: bool) -> Response {
    let (rect, response) = allocate_line(ui, target(ui), egui::Sense::CLICK);
    let label = || cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(", ");
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, marked, label()));
    let color = paint_line(ui, &response, marked).unwrap_or(ui.visuals().text_color());
    paint_cells(ui, rect, cells, FontId::proportional(14.0), color);
    response
}

/// What is behind a line. Returns the colour that all text on a marked one must have.
pub(crate) fn paint_line(ui: &Ui, line: &Response, marked: bool) -> Option<Color32> {
    let visuals = ui.visuals();
    if marked {
        ui.painter().rect_filled(line.rect, 6, visuals.selection.bg_fill);
    } else if line.hovered() {
        ui.painter().rect_filled(line.rect, 6, visuals.widgets.hovered.weak_bg_fill);
    }
    marked.then_some(visuals.text_color())
}

fn paint_cells(ui: &Ui, rect: Rect, cells: Vec<Cell>, font: FontId, color: Color32) {
    let mut left = rect.left() + 8.0;
    for Cell { text, share } in cells.into_iter().filter(|cell| cell.share > 0.0) {
        paint_text(ui, egui::pos2(left, rect.center().y), share * rect.width(), &text, font.clone(), color);
        left += share * rect.width();
    }
}

/// Anyone's text, on one line that is cut short to fit its column.
pub(crate) fn paint_text(
    ui: &Ui,
    left_centre: egui::Pos2,
    width: f32,
    text: &str,
    font: FontId,
    color: Color32,
) {
    let text = crate::format::one_line(&text.chars().take(200).collect::<String>());
    let mut job = egui::text::LayoutJob::simple_singleline(text, font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width - 10.0);
    let text = ui.painter().layout_job(job);
    ui.painter().galley(left_centre - egui::vec2(0.0, text.size().y / 2.0), text, color);
}

/// A text field. With `takes_keyboard`, it has the focus whenever nothing else does.
pub(crate) fn field(
    ui: &mut Ui,
    id: egui::Id,
    text: &mut String,
    hint: Message,
    takes_keyboard: bool,
) -> Response {
    ui.memory_mut(|memory| match takes_keyboard {
        true if memory.focused().is_none() => memory.request_focus(id),
        true => {}
        false => memory.surrender_focus(id),
    });
    let edit = egui::TextEdit::singleline(text).id(id).hint_text(hint.clone()).return_key(None);
    let response = ui.add(edit.desired_width(f32::INFINITY).margin(field_margin(ui)));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, &hint));
    response
}

pub(crate) fn enter_pressed(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(egui::Key::Enter))
}
