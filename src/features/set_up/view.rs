//! The page that sets up a position.

use egui::{RichText, Ui};

use super::state::{SetUp, SetUpCommand};
use crate::app::{Counts, Input};
use crate::board::Color;
use crate::ui::icons::Icon;
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, icon_button, menu_button, tabs, title_row};
use crate::words::{Phrase, message};

pub(super) fn header(ui: &mut Ui, scene: &mut Scene) {
    scene.on(icon_button(ui, Icon::Back, message!("cancel"), 34.0, true), Input::Cancel);
    title_row(ui, RichText::new(message!("set-up")).font(bold(17.0)), |ui| {
        menu_button(ui, |ui| {
            scene.on(ui.button(message!("set-up-clear")), SetUpCommand::Clear);
            scene.on(ui.button(message!("set-up-reset")), SetUpCommand::Reset);
        });
    });
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let SetUp { position, brush, .. } = *scene.app.feature();
    let offer = |name, command| Some(Offer::new(name, command).enabled(!position.is_over()));
    let offers = Offers::new(
        offer(message!("set-up-analyse"), SetUpCommand::Analyse),
        [offer(message!("set-up-play"), SetUpCommand::Play)],
    );
    offers.show_below(ui, scene, |ui, scene| {
        let note = match position.must_pass() {
            _ if position.is_over() => message!("set-up-over"),
            true => message!("set-up-pass", side = position.side_to_move()),
            false => message!("set-up-brush"),
        };
        caption(ui, note);
        let brushes = [Some(Color::Black), Some(Color::White), None]
            .map(|disc| (disc.map_or(message!("set-up-empty"), |color| color.phrase()), disc));
        tabs(ui, ui.available_width(), Some(brush), brushes.into())
            .into_iter()
            .for_each(|disc| scene.send(SetUpCommand::Brush(disc)));
        let turns = Color::BOTH.map(|side| (message!("to-move", side), side));
        tabs(ui, ui.available_width(), Some(position.side_to_move()), turns.into())
            .into_iter()
            .for_each(|side| scene.send(SetUpCommand::SideToMove(side)));
        caption(ui, Counts(position).phrase());
    });
}
