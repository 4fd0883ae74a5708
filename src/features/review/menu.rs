//! Review's own items in the menu of Analyse: notes, the variation at the cursor, and what the board shows.

use egui::Ui;

use super::commands::ReviewCommand;
use super::notes_dialog::NotesDialog;
use super::state::ReviewedGame;
use crate::app::{App, Command, Input};
use crate::features::common::analyse_header::shows_details;
use crate::features::common::file_actions::page_choice;
use crate::features::links::EntryRequest;
use crate::game::NodeId;
use crate::print::annotated_games;
use crate::settings::Settings;
use crate::ui::offers::Offer;
use crate::ui::scene::{Action, Scene};
use crate::ui::system::FileChoice;
use crate::words::message;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let review = ReviewedGame::of(scene.app);
    let (in_variation, has_game) = (review.variation().is_some(), review.open.main != NodeId::ROOT);
    let offers = [
        Some(Offer::new(message!("notes-menu"), Action::open::<NotesDialog>())),
        Some(
            Offer::new(message!("play-from-here"), Input::PlayFromHere).enabled(scene.board.result.is_none()),
        ),
        Some(Offer::new(message!("drawing"), ReviewCommand::Draw(true))),
        review
            .shallow_moves()
            .next()
            .map(|_| Offer::new(message!("deeper-review"), ReviewCommand::Deepen(true))),
        has_game.then(|| {
            Offer::new(message!("print-game"), save_page(scene.app)).enabled(review.story().is_some())
        }),
        (has_game && !review.open.was_played_here()).then(|| {
            Offer::new(message!("entry-correct"), EntryRequest::Correct(Box::new(review.open.clone())))
        }),
        in_variation.then(|| Offer::new(message!("variation-promote"), ReviewCommand::Promote)),
        in_variation.then(|| Offer::new(message!("variation-delete"), ReviewCommand::DeleteVariation)),
        review.can_undelete().then(|| Offer::new(message!("variation-undelete"), ReviewCommand::Undelete)),
    ];
    offers.into_iter().flatten().for_each(|offer| offer.show_in_menu(ui, scene));
    ui.separator();
    if shows_details(scene.app.shared()) {
        overlays(ui, scene);
        ui.separator();
    }
}

fn save_page(app: &App) -> FileChoice {
    let game = (app.shared().game().for_store().game, app.shared().verdicts.clone());
    page_choice("game.html", move || annotated_games(std::slice::from_ref(&game)))
}

fn overlays(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.app.settings();
    let Settings { scores, best_line, stable_discs, move_numbers, .. } = &mut settings;
    for (name, setting) in [
        (message!("overlay-scores"), scores),
        (message!("overlay-best-line"), best_line),
        (message!("overlay-stable-discs"), stable_discs),
        (message!("overlay-move-numbers"), move_numbers),
    ] {
        ui.checkbox(setting, name);
    }
    if settings != scene.app.settings() {
        scene.send(Command::Configure(settings));
    }
}
