//! Commands that cost the player something, and so wait for a yes.

use super::activities::Activities;
use super::activity::Shared;
use super::command::Command;
use super::page::{Page, Place};
use super::play::PlayCommand;
use crate::game::Help;
use crate::store::is_worth_keeping;
use crate::tutor::Programme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Resignation,
    /// The rated game in play is lost.
    Forfeit,
    /// It becomes practice.
    Practice(Help),
}

#[derive(Clone, Debug)]
pub(super) struct Confirmation {
    pub cost: Cost,
    pub command: Command,
}

pub(super) fn cost_of(command: &Command, all: &Activities, shared: &Shared) -> Option<Cost> {
    let (play, is_on_board) = (&all.play, all.board_page() == Page::Play);
    // A look at the usual start helps nobody.
    let has_moves = is_worth_keeping(&play.open().game);
    let help = match command {
        Command::Play(PlayCommand::Resign) if is_on_board => {
            return play.resigner().map(|_| Cost::Resignation);
        }
        _ if !play.is_at_stake() => None,
        Command::NewGame(..) | Command::Start { .. } | Command::Rematch | Command::PlayOn(_) => {
            return play.is_committed().then_some(Cost::Forfeit);
        }
        Command::Configure(settings) if settings.coach && !shared.settings.coach => Some(Help::Coach),
        Command::Show(Page::Lab) if all.is_about_game_in_play() => Some(Help::Analysis),
        Command::Show(Page::Review) if all.is_about_game_in_play() && has_moves => Some(Help::Analysis),
        Command::Show(Page::Openings | Page::Trainer) | Command::Study(Programme::Lines) if has_moves => {
            Some(Help::Analysis)
        }
        Command::Visit(Place::Analyse) if !all.review_has_own_game() && has_moves => Some(Help::Analysis),
        Command::Play(PlayCommand::Seat(side, seat)) if is_on_board && play.open().seats[*side] != *seat => {
            play.is_committed().then_some(Help::Swap)
        }
        Command::Input(input) if is_on_board => play.help_in(*input),
        _ => None,
    };
    help.map(Cost::Practice)
}
