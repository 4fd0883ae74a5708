//! The opening trainer: the user's own lines, and practising them.

mod cards;
mod feature;
mod jobs;
mod opponent;
mod opponent_view;
pub(super) mod rehearsal;
pub(crate) mod state;
pub(crate) mod view;

use state::{Trainer, TrainerCommand};
use view::TrainerView;

use crate::app::{Page, Requires};
use crate::ui::registry::{Registry, with_state};

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<Trainer>(Page::TRAINER, with_state(TrainerView::show))
        .header(view::header)
        .commands(Trainer::apply)
        .requests(Trainer::request)
        .dropped_files(|path, app| {
            (app.page() == Page::TRAINER).then(|| TrainerCommand::Import(path.to_owned()).into())
        });
    registry
        .jobs
        .add::<jobs::LikelyMoves>(Requires::Engine)
        .add::<jobs::SuggestLines>(Requires::Engine)
        .add::<opponent::StudyOpponent>(Requires::StoreAndEngine);
}
