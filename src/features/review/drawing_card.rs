//! What the panel says while the player draws on the board.

use egui::Ui;

use super::commands::ReviewCommand;
use super::state::{Pen, ReviewedGame};
use crate::features::common::card::{Card, Tone};
use crate::features::common::picture_dialog::PictureDialog;
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::{Action, Scene};
use crate::words::message;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let advice = match ReviewedGame::of(scene.app).review.pen {
        Pen::From(square) => message!("drawing-from", square),
        Pen::Away | Pen::Ready => message!("drawing-help"),
    };
    let others = [
        Offer::new(message!("drawing-clear"), ReviewCommand::ClearDrawing)
            .enabled(!scene.board.drawing.is_empty()),
        Offer::new(message!("picture-menu"), Action::open::<PictureDialog>()),
    ];
    Offers::new(Some(Offer::new(message!("retry-done"), ReviewCommand::Draw(false))), others.map(Some))
        .show_below(ui, scene, |ui, scene| {
            Card::new(Tone::Plain(None), message!("drawing"), [Some(advice)]).show(ui, scene)
        });
}
