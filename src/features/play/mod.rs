//! Play: the game in play, with its players, clocks, hints and coach.

mod clock;
pub(crate) mod commands;
mod feature;
pub(super) mod game_over;
mod game_over_card;
pub(super) mod jobs;
mod ladder;
mod new_game;
mod player_cards;
mod record;
pub(crate) mod state;
pub(super) mod status;
mod terms_form;
mod view;

use state::Play;
use view::PlayView;

use crate::app::{Command, Page, Place, Requires};
use crate::features::links::PlayRequest;
use crate::ui::icons::Icon;
use crate::ui::keys::Shortcut;
use crate::ui::rail::RailButton;
use crate::ui::registry::{Registry, with_state};
use crate::words::message;

pub(super) fn register(registry: &mut Registry) {
    let name = message!("place-play");
    registry
        .add_page::<Play>(Page::PLAY, with_state(PlayView::show))
        .commands(Play::command)
        .requests(Play::request)
        .header(view::header)
        .footer(view::footer)
        .rail_button(RailButton::new(Icon::Discs, name.clone(), name, Command::Visit(Place::PLAY)))
        .shortcuts(|key, _| (key == Shortcut::Ctrl('n')).then(|| PlayRequest::Rematch.into()));
    registry.jobs.add::<jobs::ComputerMove>(Requires::Engine).add::<jobs::FindHint>(Requires::Engine);
}
