//! The row above each page of Analyse.

use egui::Ui;

use super::file_actions::file_offers;
use crate::app::{Command, OpenGame, Page, Shared};
use crate::features::links::SetUpRequest;
use crate::game::NodeId;
use crate::settings::Settings;
use crate::ui::offers::Offer;
use crate::ui::registry::Draw;
use crate::ui::scene::Scene;
use crate::ui::widgets::{menu_button, tabs, target};
use crate::words::message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Review,
    Analysis,
    Openings,
}

fn has_game_to_review(shared: &Shared) -> bool {
    shared.games.of(Page::REVIEW).is_none_or(|open: &OpenGame| open.main != NodeId::ROOT)
}

/// Whether Review is the analysis board, with its numbers. Without a game it has nothing else to show.
pub(crate) fn shows_details(shared: &Shared) -> bool {
    shared.settings.details || !has_game_to_review(shared)
}

/// Review and Analysis are one page, without and with its numbers. `own_items` begin the menu.
pub(crate) fn show_analyse_header(ui: &mut Ui, scene: &mut Scene, own_items: Draw) {
    let (page, shared) = (scene.app.page(), scene.app.shared());
    let current = match page {
        Page::REVIEW => Some(if shows_details(shared) { Tab::Analysis } else { Tab::Review }),
        Page::OPENINGS => Some(Tab::Openings),
        _ => None,
    };
    let review = has_game_to_review(shared).then(|| (message!("page-review"), Tab::Review));
    let others = [(message!("page-details"), Tab::Analysis), (message!("page-openings"), Tab::Openings)];
    ui.spacing_mut().item_spacing.x = 4.0;
    match tabs(
        ui,
        ui.available_width() - target(ui).max(34.0) - 4.0,
        current,
        review.into_iter().chain(others).collect(),
    ) {
        Some(Tab::Openings) => scene.send(Command::Show(Page::OPENINGS)),
        Some(tab) => {
            if has_game_to_review(shared) {
                scene.send(Command::Configure(Settings { details: tab == Tab::Analysis, ..shared.settings }));
            }
            scene.send(Command::Show(Page::REVIEW));
        }
        None => {}
    }
    menu_button(ui, |ui| {
        own_items(ui, scene);
        let pages = [
            Offer::new(message!("set-up"), SetUpRequest(scene.open().seats.clone())),
            Offer::new(message!("entry"), Command::Show(Page::ENTRY)),
            Offer::new(message!("page-lab"), Command::Show(Page::LAB)),
        ];
        pages.into_iter().for_each(|offer| offer.show_in_menu(ui, scene));
        ui.separator();
        file_offers(ui, scene);
    });
}
