use egui::{RichText, Ui};

use crate::window::theme::bold;
use crate::window::widgets::caption;
use crate::words::message;

pub(super) fn show(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 24.0;
    ui.columns_const(|[left, right]| {
        left.with_layout(egui::Layout::top_down(egui::Align::Min), rules);
        egui::Grid::new("keys").spacing([10.0, 2.0]).show(right, keys);
    });
    caption(ui, message!("help-version", version = env!("CARGO_PKG_VERSION")));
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
        ui.label(RichText::new(keys).font(bold(13.0)));
        ui.add(egui::Label::new(RichText::new(meaning).size(13.0)).extend());
        ui.end_row();
    }
}
