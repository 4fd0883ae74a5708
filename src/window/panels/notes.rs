//! The Notes tab: comments, variations and the clipboard.

use egui::{RichText, Ui, vec2};

use crate::app::ReviewCommand;
use crate::window::action::{Action, Copied, DialogKind};
use crate::window::scene::Scene;
use crate::window::widgets::caption;
use crate::words::{Message, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let review = &scene.app.activities().review;
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    let mut row = |title: Message, buttons: Vec<(Message, bool, Action)>| {
        caption(ui, title);
        ui.horizontal_wrapped(|ui| {
            for (name, is_enabled, action) in buttons {
                scene.on(
                    ui.add_enabled(is_enabled, egui::Button::new(RichText::new(name).size(14.0))),
                    action,
                );
            }
        });
    };
    let edit = || Action::Show(DialogKind::Notes);
    row(
        message!("notes-write"),
        vec![(message!("notes-comment"), true, edit()), (message!("notes-names"), true, edit())],
    );
    let in_variation = review.variation().is_some();
    let mut changes = vec![
        (message!("variation-promote"), in_variation, ReviewCommand::Promote.into()),
        (message!("variation-delete"), in_variation, ReviewCommand::DeleteVariation.into()),
    ];
    changes.extend(
        review.can_undelete().then(|| (message!("variation-undelete"), true, ReviewCommand::Undelete.into())),
    );
    row(if in_variation { message!("notes-variation") } else { message!("notes-no-variation") }, changes);
    row(message!("notes-clipboard"), clipboard().map(|(name, action)| (name, true, action)).into());
}

pub(super) fn clipboard() -> [(Message, Action); 4] {
    [
        (message!("copy-game"), Action::Copy(Copied::Game)),
        (message!("copy-moves"), Action::Copy(Copied::MovesSoFar)),
        (message!("copy-position"), Action::Copy(Copied::Position)),
        (message!("paste"), Action::Paste),
    ]
}
