//! The row of buttons that step through a game.

use egui::Ui;

use crate::app::{Go, Input};
use crate::window::icons::Icon;
use crate::window::scene::Scene;
use crate::window::widgets::{icon_button, word_button};
use crate::words::message;

const GAP: f32 = 6.0;

pub(super) fn for_play(ui: &mut Ui, scene: &mut Scene) {
    let can = |go| scene.app.activities().play.target(go).is_some();
    ui.spacing_mut().item_spacing.x = GAP;
    let narrow = (ui.available_width() - 4.0 * GAP) / 6.5;
    let wide = 1.5 * narrow;
    let buttons = [
        (icon_button(ui, Icon::Start, message!("go-start"), narrow, can(Go::Start)), Input::Go(Go::Start)),
        (word_button(ui, message!("undo"), message!("undo-tip"), wide, can(Go::Undo)), Input::Go(Go::Undo)),
        (word_button(ui, message!("redo"), message!("redo-tip"), wide, can(Go::Redo)), Input::Go(Go::Redo)),
        (icon_button(ui, Icon::End, message!("go-end"), narrow, can(Go::End)), Input::Go(Go::End)),
        (
            word_button(ui, message!("hint"), message!("hint-tip"), wide, scene.board.result.is_none()),
            Input::Hint,
        ),
    ];
    buttons.into_iter().for_each(|(button, input)| scene.on(button, input));
}

pub(super) fn for_review(ui: &mut Ui, scene: &mut Scene) {
    let steps = [
        (Icon::Start, message!("go-start"), Go::Start),
        (Icon::PreviousMistake, message!("go-previous-mistake"), Go::PreviousMistake),
        (Icon::Back, message!("go-back"), Go::Back),
        (Icon::Forward, message!("go-forward"), Go::Forward),
        (Icon::NextMistake, message!("go-next-mistake"), Go::NextMistake),
        (Icon::End, message!("go-end"), Go::End),
    ];
    ui.spacing_mut().item_spacing.x = GAP;
    let width = (ui.available_width() + GAP) / steps.len() as f32 - GAP;
    for (icon, name, go) in steps {
        let can = scene.app.activities().review.target(go, scene.verdicts()).is_some();
        scene.on(icon_button(ui, icon, name, width, can), Input::Go(go));
    }
}

pub(super) fn for_explorer(ui: &mut Ui, scene: &mut Scene) {
    let steps = [
        (Icon::Start, message!("go-start"), Go::Start),
        (Icon::Back, message!("go-back"), Go::Back),
        (Icon::Forward, message!("go-forward"), Go::Forward),
    ];
    ui.spacing_mut().item_spacing.x = GAP;
    let narrow = (ui.available_width() - 3.0 * GAP) / 5.7;
    for (icon, name, go) in steps {
        scene.on(
            icon_button(ui, icon, name, narrow, scene.app.activities().explorer.can_go(go)),
            Input::Go(go),
        );
    }
    let (name, tip) = (message!("play-from-here"), message!("explorer-play-tip"));
    scene.on(word_button(ui, name, tip, 2.7 * narrow, scene.board.result.is_none()), Input::PlayFromHere);
}
