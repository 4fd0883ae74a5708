//! The dialogs. Esc or a click outside closes any of them.

mod browser;
mod games;
mod help;
mod new_game;
mod recent;
mod settings;

use egui::{Align, Layout as Flow, Ui};

pub(super) use browser::Browser;
pub(super) use games::GameList;
pub(super) use new_game::NewGame;
pub(super) use recent::RecentList;

use super::action::{Action, Dialog, Purpose};
use super::panels::Scene;
use super::panels::widgets::{Icon, icon_button, primary};

/// The height of a line in a list of files or games.
const ROW_HEIGHT: f32 = 30.0;

pub(super) fn show(context: &egui::Context, scene: &mut Scene, dialog: &mut Dialog) {
    let (title, width) = match dialog {
        Dialog::Help => ("How to play", 780.0),
        Dialog::Settings => ("Settings", 440.0),
        Dialog::NewGame(_) => ("New game", 500.0),
        Dialog::Recent(_) => ("Recent games", 620.0),
        Dialog::Games(_) => ("Choose a game", 860.0),
        Dialog::Browser(browser) if browser.purpose == Purpose::Open => ("Open a game", 620.0),
        Dialog::Browser(_) => ("Save the game", 620.0),
        Dialog::Unsaved(_) => ("The game is not saved", 460.0),
    };
    let room = context.content_rect().size() - egui::Vec2::splat(76.0);
    let frame = egui::Frame::window(&context.global_style()).inner_margin(20).shadow(egui::Shadow::NONE);
    let modal = egui::Modal::new(egui::Id::unique(title))
        .frame(frame)
        .backdrop_color(egui::Color32::from_black_alpha(150))
        .show(context, |ui| {
            ui.set_width(room.x.min(width));
            ui.horizontal(|ui| {
                ui.heading(title);
                ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
                    scene.on(icon_button(ui, Icon::Close, "Close (Esc)", 34.0, true), Action::CloseDialog)
                });
            });
            let height = (room.y - 44.0).clamp(120.0, 560.0);
            match dialog {
                Dialog::Help => scrolling(ui, height, help::show),
                Dialog::Settings => scrolling(ui, height, |ui| settings::show(ui, scene)),
                Dialog::NewGame(choices) => scrolling(ui, height, |ui| choices.show(ui, scene)),
                Dialog::Recent(list) => list.show(ui, scene, height.min(420.0)),
                Dialog::Games(list) => list.show(ui, scene, height),
                Dialog::Browser(browser) => browser.show(ui, scene, height.min(460.0)),
                Dialog::Unsaved(cause) => unsaved(ui, scene, cause),
            }
        });
    if modal.backdrop_response.clicked() {
        scene.send(Action::CloseDialog);
    }
}

fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, contents);
}

fn unsaved(ui: &mut Ui, scene: &mut Scene, cause: &str) {
    ui.label(format!("{cause}."));
    ui.horizontal(|ui| {
        scene.on(primary(ui, scene.theme, "Save it elsewhere"), Action::Save);
        scene.on(ui.button("Quit without it"), Action::QuitAnyway);
    });
}

/// The marked line of a list, which Up and Down move and Enter chooses.
#[derive(Default)]
struct Selection(Option<usize>);

impl Selection {
    /// Draws only the visible lines, so the length does not matter. `cells` gives a line's texts, each with its
    /// share of the width. Returns the line that was chosen.
    fn list(
        &mut self,
        ui: &mut Ui,
        height: f32,
        length: usize,
        mut cells: impl FnMut(usize) -> Vec<(String, f32)>,
    ) -> Option<usize> {
        let pressed =
            |key| ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key)) as isize;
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

fn show_line(ui: &mut Ui, cells: Vec<(String, f32)>, marked: bool) -> egui::Response {
    let (rect, response) =
        ui.allocate_exact_size(egui::vec2(ui.available_width() - 10.0, ROW_HEIGHT), egui::Sense::CLICK);
    let label = || cells.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(", ");
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, marked, label()));
    let visuals = ui.visuals();
    if marked || response.hovered() {
        ui.painter().rect_filled(
            rect,
            6,
            if marked { visuals.selection.bg_fill } else { visuals.widgets.hovered.weak_bg_fill },
        );
    }
    let mut left = rect.left() + 8.0;
    for (text, share) in cells {
        let text = crate::format::one_line(&text.chars().take(200).collect::<String>());
        let mut job = egui::text::LayoutJob::simple_singleline(
            text,
            egui::FontId::proportional(14.0),
            visuals.text_color(),
        );
        job.wrap = egui::text::TextWrapping::truncate_at_width(share * rect.width() - 12.0);
        let text = ui.painter().layout_job(job);
        ui.painter().galley(
            egui::pos2(left, rect.center().y - text.size().y / 2.0),
            text,
            visuals.text_color(),
        );
        left += share * rect.width();
    }
    response
}

/// A text field that has the keyboard whenever nothing else does.
fn field(ui: &mut Ui, text: &mut String, hint: &str) -> egui::Response {
    let id = egui::Id::unique(hint);
    if ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let response = ui.add(
        egui::TextEdit::singleline(text)
            .id(id)
            .hint_text(hint)
            .return_key(None)
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0)),
    );
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, hint));
    response
}

fn enter_pressed(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(egui::Key::Enter))
}
