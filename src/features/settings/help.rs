//! The Help dialog: the rules and the keys.

use egui::{RichText, Ui};

use crate::app::App;
use crate::platform::system::IS_BROWSER;
use crate::ui::dialog::scroll_within;
use crate::ui::scene::{Dialog, Scene};
use crate::ui::theme::bold;
use crate::ui::widgets::caption;
use crate::words::{Message, message};

pub(super) struct HelpDialog;

impl From<&App> for HelpDialog {
    fn from(_: &App) -> HelpDialog {
        HelpDialog
    }
}

impl Dialog for HelpDialog {
    fn title(&self) -> Message {
        message!("help-title")
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Scene, height: f32) {
        scroll_within(ui, height, contents);
    }
}

fn contents(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 24.0;
    let table = |ui: &mut Ui| {
        let width = (ui.available_width() - 10.0) / 2.0;
        let grid = egui::Grid::new("keys").spacing([10.0, 2.0]).min_row_height(0.0);
        grid.min_col_width(width).max_col_width(width).show(ui, keys);
    };
    if ui.available_width() < 600.0 {
        rules(ui);
        // A narrow screen seldom has a keyboard.
        egui::CollapsingHeader::new(message!("help-keys-title")).show_unindented(ui, table);
    } else {
        ui.columns_const(|[left, right]| {
            left.with_layout(egui::Layout::top_down(egui::Align::Min), rules);
            table(right);
        });
    }
    let licences = if IS_BROWSER { message!("web-licences") } else { message!("help-licences") };
    caption(ui, message!("help-version", version = env!("CARGO_PKG_VERSION")).then(Some(licences)));
}

fn rules(ui: &mut Ui) {
    for (title, text) in [
        (message!("rule-flip-title"), message!("rule-flip")),
        (message!("rule-pass-title"), message!("rule-pass")),
        (message!("rule-win-title"), message!("rule-win")),
        (message!("rule-tip-title"), message!("rule-tip")),
    ] {
        ui.label(RichText::new(title).font(bold(15.0)));
        ui.add_space(-6.0);
        ui.label(RichText::new(text).size(14.0));
    }
}

/// The message is a table: a line for each row, with a bar between the keys and what they do.
fn keys(ui: &mut Ui) {
    let ctrl = if cfg!(target_os = "macos") { message!("key-command") } else { message!("key-control") };
    let table = message!("help-keys", ctrl).to_string();
    for (keys, meaning) in table.lines().filter_map(|row| row.split_once(" | ")) {
        ui.add(egui::Label::new(RichText::new(keys).font(bold(13.0))).wrap());
        ui.add(egui::Label::new(RichText::new(meaning).size(13.0)).wrap());
        ui.end_row();
    }
}
