//! Opening, saving, copying and pasting games, on any page.

mod jobs;
mod requests;

use requests::Files;

use crate::app::{App, Requires};
use crate::features::common::file_actions::{Copied, copy_action, open_action, paste_action, save_action};
use crate::features::common::picture_dialog::PictureDialog;
use crate::features::links::FileRequest;
use crate::ui::keys::Shortcut;
use crate::ui::registry::Registry;
use crate::ui::scene::Action;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_without_page::<Files>()
        .requests(Files::request)
        .shortcuts(shortcut)
        .dropped_files(|path, _| Some(FileRequest::Open(path.to_owned()).into()));
    registry.jobs.add::<jobs::ReadStarts>(Requires::StoreAndEngine);
}

fn shortcut(key: Shortcut, app: &App) -> Option<Action> {
    match key {
        Shortcut::Ctrl('o') => Some(open_action()),
        Shortcut::Ctrl('s') => Some(save_action(app)),
        Shortcut::Ctrl('c') => Some(copy_action(Copied::Line, app)),
        Shortcut::Ctrl('v') => Some(paste_action()),
        Shortcut::Ctrl('p') if app.page().has_board() => Some(Action::open::<PictureDialog>()),
        _ => None,
    }
}
