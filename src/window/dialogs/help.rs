use egui::{RichText, Ui};

use crate::window::keys::SUMMARY;
use crate::window::panels::widgets::caption;
use crate::window::theme::bold;

const RULES: [(&str, &str); 4] = [
    (
        "Trap and flip",
        "Black begins. Place a disc so that a straight row of the other colour lies between it and another of \
         yours: across, up or diagonally. Those discs turn over. The dots show where you can play.",
    ),
    (
        "Passing",
        "If you have a move you must make one. If you have none, you pass, and the other side goes again.",
    ),
    ("Winning", "The game ends when neither side can move. Whoever then has more discs wins."),
    (
        "A tip",
        "Corners can never be flipped, so keep off the squares beside an empty one. Having many moves matters more than having many discs.",
    ),
];

pub(super) fn show(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 24.0;
    ui.columns_const(|[rules, keys]| {
        rules.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            for (title, text) in RULES {
                ui.label(RichText::new(title).font(bold(15.0)));
                ui.add_space(-6.0);
                ui.label(RichText::new(text).size(14.0));
            }
        });
        egui::Grid::new("keys").spacing([10.0, 3.0]).show(keys, |ui| {
            for (key, action) in SUMMARY {
                ui.label(
                    RichText::new(if cfg!(target_os = "macos") {
                        key.replace("Ctrl", "Cmd")
                    } else {
                        key.to_owned()
                    })
                    .font(bold(13.0)),
                );
                ui.add(egui::Label::new(RichText::new(action).size(13.0)).extend());
                ui.end_row();
            }
        });
    });
    caption(
        ui,
        concat!("Reversi ", env!("CARGO_PKG_VERSION"), ". For the fonts' licences, run: reversi licences"),
    );
}
