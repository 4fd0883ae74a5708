//! Learn: the plan for today, and the lessons, puzzles and drills.

mod cards;
mod counting;
pub(crate) mod exercise;
pub(crate) mod feature;
mod front_page;
mod offers;
mod path;
mod playback;
pub(super) mod solving;
mod view;

use exercise::Exercise;
use front_page::{FrontPage, FrontPageView};

use crate::app::{Command, Page, Place};
use crate::ui::icons::Icon;
use crate::ui::keys::Shortcut;
use crate::ui::rail::RailButton;
use crate::ui::registry::{Registry, with_state};
use crate::words::message;

pub(super) fn register(registry: &mut Registry) {
    registry
        .add_page::<FrontPage>(Page::LEARN, with_state(FrontPageView::show))
        .rail_button(RailButton::new(
            Icon::Book,
            message!("place-learn"),
            message!("place-learn-tip"),
            Command::Visit(Place::LEARN),
        ))
        .shortcuts(|key, _| (key == Shortcut::Ctrl('l')).then(|| Command::Visit(Place::LEARN).into()));
    registry
        .add_page::<Exercise>(Page::EXERCISE, view::show)
        .header(view::header)
        .commands(Exercise::apply)
        .requests(Exercise::study)
        .requests(Exercise::study_file);
}
