//! A sheet of puzzles to print, by theme and level or from a file.

mod state;
mod view;

use state::Sheet;

use crate::app::{Page, Requires};
use crate::ui::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    registry.add_page::<Sheet>(Page::SHEET, view::show).commands(Sheet::apply);
    registry.jobs.add::<state::FindAnswers>(Requires::Engine);
}
