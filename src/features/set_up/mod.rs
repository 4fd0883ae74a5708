//! Setting up a position by hand, to play or to analyse it.

pub(crate) mod state;
mod view;

use state::SetUp;

use crate::app::Page;
use crate::ui::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<SetUp>(Page::SET_UP, view::show)
        .header(view::header)
        .commands(SetUp::apply)
        .requests(SetUp::begin);
}
