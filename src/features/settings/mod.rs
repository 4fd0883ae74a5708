//! Settings and Help, whose buttons are at the foot of the rail.

mod dialog;
mod engines;
mod help;
pub(crate) mod user_data;

use dialog::SettingsDialog;
use help::HelpDialog;
use user_data::UserData;

use crate::app::{App, Requires};
use crate::ui::icons::Icon;
use crate::ui::keys::Shortcut;
use crate::ui::rail::RailButton;
use crate::ui::registry::Registry;
use crate::ui::scene::Action;
use crate::words::message;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_without_page::<UserData>()
        .requests(UserData::request)
        .rail_button(RailButton::new(
            Icon::Sliders,
            message!("settings"),
            message!("settings-tip"),
            Action::open::<SettingsDialog>(),
        ))
        .rail_button(RailButton::new(
            Icon::Question,
            message!("help"),
            message!("help-tip"),
            Action::open::<HelpDialog>(),
        ))
        .shortcuts(shortcut);
    registry.jobs.add::<user_data::BackUp>(Requires::Store).add::<user_data::Restore>(Requires::Store);
}

fn shortcut(key: Shortcut, _: &App) -> Option<Action> {
    match key {
        Shortcut::Ctrl(',') => Some(Action::open::<SettingsDialog>()),
        Shortcut::Plain('?') | Shortcut::F1 => Some(Action::open::<HelpDialog>()),
        _ => None,
    }
}
