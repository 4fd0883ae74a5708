//! Review: why a game was lost, its mistakes to try again, the numbers behind them, and notes.

pub(crate) mod commands;
mod drawing_card;
mod explanation_card;
mod feature;
mod graph;
pub(super) mod jobs;
mod lines_tab;
mod menu;
pub(crate) mod notes;
mod notes_dialog;
mod overlays;
mod overview;
pub(super) mod retry;
mod retry_card;
pub(crate) mod state;
mod summary_tab;
mod view;

use commands::ReviewCommand;
use notes_dialog::NotesDialog;
use state::Review;
use view::ReviewView;

use crate::app::{App, Command, Page, Place, Requires};
use crate::features::links::toggle_page;
use crate::settings::Settings;
use crate::ui::icons::Icon;
use crate::ui::keys::Shortcut;
use crate::ui::rail::RailButton;
use crate::ui::registry::{Registry, with_state};
use crate::ui::scene::Action;
use crate::words::message;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<Review>(Page::REVIEW, with_state(ReviewView::show))
        .commands(Review::command)
        .requests(Review::request)
        .header(view::header)
        .footer(view::footer)
        .rail_button(RailButton::new(
            Icon::Graph,
            message!("place-analyse"),
            message!("place-analyse-tip"),
            Command::Visit(Place::ANALYSE),
        ))
        .shortcuts(shortcut);
    registry.jobs.add::<jobs::CorrectMove>(Requires::Engine).add::<jobs::JudgeDeeply>(Requires::Engine);
}

fn shortcut(key: Shortcut, app: &App) -> Option<Action> {
    let settings = app.settings();
    match key {
        Shortcut::Plain('r') => toggle_page(Page::REVIEW, app),
        _ if app.page() != Page::REVIEW => None,
        Shortcut::Plain('i') => {
            Some(Command::Configure(Settings { details: !settings.details, ..settings }).into())
        }
        Shortcut::Plain('n') => Some(Action::open::<NotesDialog>()),
        Shortcut::Plain('m') => Some(ReviewCommand::Retry(Some(app.shared().game().game.cursor())).into()),
        _ => None,
    }
}
