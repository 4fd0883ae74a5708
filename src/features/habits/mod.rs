//! Habits: what the mistakes of the user's latest games have in common.

pub(crate) mod state;
mod view;

use state::HabitsPage;

use crate::app::{Page, Requires};
use crate::ui::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    registry.add_page::<HabitsPage>(Page::HABITS, view::show).commands(HabitsPage::apply);
    registry.jobs.add::<state::ReadOwnGames>(Requires::StoreAndEngine);
}
