//! Openings: what the book and the imported games say of each move.

pub(super) mod filter_dialog;
pub(crate) mod jobs;
mod opening_list;
pub(crate) mod state;
mod view;

use opening_list::OpeningList;
use state::Explorer;

use crate::app::{App, Page, Requires};
use crate::features::common::analyse_header::show_analyse_header;
use crate::features::links::toggle_page;
use crate::ui::keys::Shortcut;
use crate::ui::registry::Registry;
use crate::ui::scene::Action;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<Explorer>(Page::OPENINGS, view::show)
        .header(|ui, scene| show_analyse_header(ui, scene, |_, _| {}))
        .commands(Explorer::choose)
        .requests(Explorer::request)
        .footer(|_| Some(view::step_buttons))
        .shortcuts(shortcut);
    registry.jobs.add::<jobs::Explore>(Requires::StoreAndEngine);
}

fn shortcut(key: Shortcut, app: &App) -> Option<Action> {
    match key {
        Shortcut::Plain('o') => toggle_page(Page::OPENINGS, app),
        Shortcut::Plain('/') if app.page() == Page::OPENINGS => Some(Action::open::<OpeningList>()),
        _ => None,
    }
}
