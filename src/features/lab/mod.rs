//! The Lab: what each idea of the search is worth, the tree of a search, and the classic evaluation.

pub(super) mod state;
mod tree_page;
mod view;
mod weights_view;

use state::Lab;
use tree_page::TreePage;

use crate::app::{App, Command, Page, Requires};
use crate::features::common::analyse_header::show_analyse_header;
use crate::features::links::toggle_page;
use crate::ui::keys::Shortcut;
use crate::ui::registry::Registry;
use crate::ui::scene::Action;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<Lab>(Page::LAB, view::show)
        .header(|ui, scene| show_analyse_header(ui, scene, |_, _| {}))
        .commands(Lab::apply)
        .shortcuts(shortcut);
    registry
        .add_page::<TreePage>(Page::TREE, tree_page::show)
        .header(tree_page::header)
        .commands(TreePage::apply)
        .requests(TreePage::draw);
    registry.jobs.add::<state::RunTrial>(Requires::Engine);
}

fn shortcut(key: Shortcut, app: &App) -> Option<Action> {
    match key {
        Shortcut::Plain('l') if app.page() == Page::TREE => Some(Command::Back.into()),
        Shortcut::Plain('l') => toggle_page(Page::LAB, app),
        _ => None,
    }
}
