//! How a line of an opening is shown.

use egui::Ui;

use crate::board::{Color, Square};
use crate::features::links::ExplorerRequest;
use crate::ui::scene::Scene;
use crate::ui::widgets::small;
use crate::words::{Phrase, message};

/// Writes as many of the last moves as there is room for, because the end of a line is what matters.
pub(crate) fn end_of_line(moves: &[Square], room: f32) -> String {
    match moves.len().checked_sub((room as usize).max(2) + 1) {
        Some(extra) => format!("… {}", crate::words::line(&moves[extra + 2..])),
        None => crate::words::line(moves),
    }
}

/// Where the game on the board left the user's lines for a side. A click explores that position.
pub(crate) fn show_departure(ui: &mut Ui, scene: &mut Scene, side: Color) {
    let open = scene.open();
    let Some(left) = scene.app.shared().progress.preparation().departure(side, &open.game, open.main) else {
        return;
    };
    let link =
        ui.add(egui::Button::new(small(left.phrase())).wrap()).on_hover_text(message!("preparation-tip"));
    if link.clicked() {
        scene.send(ExplorerRequest::ShowLine(left.moves(&open.game)));
    }
}
