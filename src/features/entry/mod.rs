//! Entering a game from paper, and repairing a record that has a slip of the pen.

mod details_dialog;
mod scoresheet;
pub(crate) mod state;
mod typing_dialog;
mod view;

use state::Entry;

use crate::app::{Page, Requires};
use crate::ui::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<Entry>(Page::ENTRY, view::show)
        .header(view::header)
        .commands(Entry::apply)
        .requests(Entry::request);
    registry.jobs.add::<state::FindRepairs>(Requires::Engine);
}
