//! Collections: the games that the user has imported.

mod jobs;
pub(crate) mod state;
mod view;

use state::Collections;
use view::CollectionsView;

use crate::app::{Page, Requires};
use crate::features::links::CollectionsRequest;
use crate::ui::registry::{Registry, with_state};

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<Collections>(Page::COLLECTIONS, with_state(CollectionsView::show))
        .commands(Collections::apply)
        .requests(Collections::request)
        .dropped_files(|path, app| {
            (app.page() == Page::COLLECTIONS)
                .then(|| CollectionsRequest::Import(vec![path.to_owned()]).into())
        });
    registry
        .jobs
        .add::<jobs::FindGames>(Requires::Store)
        .add::<jobs::RemoveCollection>(Requires::Store)
        .add::<jobs::ImportGames>(Requires::Store);
}
