//! A list of any length, and the field that searches it.

use egui::{Color32, FontId, Rect, Response, Ui};

use crate::words::Message;

pub(super) const ROW_HEIGHT: f32 = 30.0;

/// One column's text in a line.
pub(super) struct Cell {
    text: String,
    /// Of the line's width.
    share: f32,
    color: Option<Color32>,
}

impl Cell {
    pub fn new(text: impl Into<String>, share: f32) -> Cell {
        Cell { text: text.into(), share, color: None }
    }

    pub fn color(self, color: Color32) -> Cell {
        Cell { color: Some(color), ..self }
    }
}

/// The marked line of a list, which Up and Down move and Enter chooses.
#[derive(Default)]
pub(super) struct Selection(Option<usize>);

impl Selection {
    /// Draws only the visible lines, so the length does not matter. Returns the line that was chosen.
    pub fn list(
        &mut self,
        ui: &mut Ui,
        height: f32,
        length: usize,
        has_keyboard: bool,
        mut cells: impl FnMut(usize) -> Vec<Cell>,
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
            area = area.vertical_scroll_offset(((line as f32 + 0.5) * ROW_HEIGHT - height / 2.0).max(0.0));
        }
        let mut chosen = self.0.filter(|&line| line < length && pressed(egui::Key::Enter) > 0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW_HEIGHT, length, |ui, visible| {
                for line in visible {
                    if show_line(ui, cells(line), self.0 == Some(line)).clicked() {
                        chosen = Some(line);
                    }
                }
            });
        });
        chosen
    }
}

fn allocate_line(ui: &mut Ui, height: f32, sense: egui::Sense) -> (Rect, Response) {
    ui.allocate_exact_size(egui::vec2(ui.available_width() - 10.0, height), sense)
}

/// The names of the columns.
pub(super) fn heading(ui: &mut Ui, cells: Vec<Cell>) {
    let (rect, _) = allocate_line(ui, 20.0, egui::Sense::hover());
    paint_cells(ui, rect, cells, FontId::proportional(13.0), ui.visuals().weak_text_color());
    ui.painter().hline(rect.x_range(), rect.bottom() + 3.0, ui.visuals().widgets.noninteractive.bg_stroke);
}

fn show_line(ui: &mut Ui, mut cells: Vec<Cell>, marked: bool) -> Response {
    let (rect, response) = allocate_line(ui, ROW_HEIGHT, egui::Sense::CLICK);
    let label = || cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(", ");
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, marked, label()));
    let visuals = ui.visuals();
    if marked {
        ui.painter().rect_filled(rect, 6, visuals.selection.bg_fill);
        cells.iter_mut().for_each(|cell| cell.color = None);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 6, visuals.widgets.hovered.weak_bg_fill);
    }
    paint_cells(ui, rect, cells, FontId::proportional(14.0), visuals.text_color());
    response
}

fn paint_cells(ui: &Ui, rect: Rect, cells: Vec<Cell>, font: FontId, usual_color: Color32) {
    let mut left = rect.left() + 8.0;
    for Cell { text, share, color } in cells {
        let (text, color) = (text.chars().take(200).collect::<String>(), color.unwrap_or(usual_color));
        let mut job =
            egui::text::LayoutJob::simple_singleline(crate::format::one_line(&text), font.clone(), color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(share * rect.width() - 10.0);
        let text = ui.painter().layout_job(job);
        ui.painter().galley(egui::pos2(left, rect.center().y - text.size().y / 2.0), text, color);
        left += share * rect.width();
    }
}

/// A text field. With `takes_keyboard`, it has that whenever nothing else does.
pub(super) fn field(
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
    let response = ui.add(edit.desired_width(f32::INFINITY).margin(egui::vec2(8.0, 6.0)));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, &hint));
    response
}

pub(super) fn enter_pressed(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(egui::Key::Enter))
}
