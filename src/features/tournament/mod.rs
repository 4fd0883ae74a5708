//! A tournament at once: every game of a file or an event is reviewed, and listed in the order of the rounds.

mod jobs;
pub(crate) mod state;
mod view;

use state::Tournament;
use view::TournamentView;

use crate::app::{Page, Requires};
use crate::ui::registry::{Registry, with_state};

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<Tournament>(Page::TOURNAMENT, with_state(TournamentView::show))
        .commands(Tournament::open_round)
        .requests(Tournament::begin);
    registry.jobs.add::<jobs::ReadGames>(Requires::Store);
}
