//! Games: the user's own games with their rating and results, or the games of a file that holds many.

pub(crate) mod entries;
mod jobs;
mod progress_view;
mod rows;
pub(crate) mod state;
mod view;

use state::Games;
use view::GamesView;

use crate::app::{App, Command, Page, Place, Requires};
use crate::ui::icons::Icon;
use crate::ui::keys::Shortcut;
use crate::ui::rail::RailButton;
use crate::ui::registry::{Registry, with_state};
use crate::ui::scene::Action;
use crate::words::message;

pub(super) fn register(registry: &mut Registry) {
    let button = RailButton::new(
        Icon::List,
        message!("place-games"),
        message!("place-games-tip"),
        Command::Visit(Place::GAMES),
    );
    registry
        .add_page::<Games>(Page::GAMES, with_state(GamesView::show))
        .commands(Games::apply)
        .requests(Games::list_file)
        .rail_button(RailButton { is_shown: is_on_rail, ..button })
        .shortcuts(shortcut);
    registry
        .jobs
        .add::<jobs::ListGames>(Requires::Store)
        .add::<jobs::DeleteGame>(Requires::Store)
        .add::<jobs::ClaimGame>(Requires::Store)
        .add::<jobs::ExportGames>(Requires::Store);
}

/// Games is hidden until there is a game to list.
fn is_on_rail(app: &App) -> bool {
    app.shared().store_has_games || app.feature::<Games>().file.is_some() || app.page().place == Place::GAMES
}

fn shortcut(key: Shortcut, app: &App) -> Option<Action> {
    let command = if app.page() == Page::GAMES { Command::Back } else { Command::Visit(Place::GAMES) };
    (key == Shortcut::Ctrl('g')).then(|| command.into())
}
