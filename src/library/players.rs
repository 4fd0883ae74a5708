//! Who played each side of a game.

use bincode::{Decode, Encode};

use crate::board::{ByColor, Color};
use crate::game::{Controller, Game, Origin};

/// Everyone who moved for each side of the current line, in the order of their first moves. Both lists are empty
/// for a game that was played elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Players(pub ByColor<Vec<Controller>>);

impl Players {
    /// `seated` is who holds each side now, as a save records it. It stands in for a side that has not moved.
    pub fn of(game: &Game, seated: &ByColor<String>) -> Players {
        let mut players = ByColor::<Vec<Controller>>::default();
        if game.identity().is_none_or(|identity| identity.origin != Origin::Played) {
            return Players(players);
        }
        for node in game.line() {
            let controllers = game.turn(node).and_then(|turn| turn.controllers.as_ref());
            let Some(((before, _), controllers)) = game.placement(node).zip(controllers) else { continue };
            let side = before.side_to_move();
            if !players[side].contains(&controllers[side]) {
                players[side].push(controllers[side].clone());
            }
        }
        for side in Color::BOTH {
            if players[side].is_empty() {
                players[side].push(Controller::from(seated[side].as_str()));
            }
        }
        Players(players)
    }

    pub fn has_person(&self) -> bool {
        Color::BOTH.into_iter().any(|side| self.0[side].contains(&Controller::Person))
    }

    pub fn has_computer(&self) -> bool {
        Color::BOTH.into_iter().flat_map(|side| &self.0[side]).any(|player| *player != Controller::Person)
    }

    /// The side that a person played alone against the computer. That person is the user.
    pub fn against_computer(&self) -> Option<Color> {
        let is_alone = |side: Color| {
            self.0[side] == [Controller::Person] && !self.0[!side].contains(&Controller::Person)
        };
        Color::BOTH.into_iter().find(|&side| is_alone(side))
    }

    /// The name that files give a side whose player has typed none. It is the same in every language.
    pub fn automatic_name(&self, side: Color) -> String {
        let name = |player: &Controller| match player {
            Controller::Person => "Human".to_owned(),
            Controller::Computer(spec) => format!("Computer ({spec})"),
        };
        self.0[side].iter().map(name).collect::<Vec<_>>().join(" / ")
    }
}

/// The side whose result is the user's: the one that they played against the computer, or else the one they claim.
pub(crate) fn own_side(game: &Game, seated: &ByColor<String>) -> Option<Color> {
    Players::of(game, seated).against_computer().or(game.conditions().claimed_side)
}

/// Fills in the names that nobody has typed, before a game is written.
pub(crate) fn add_automatic_names(game: &mut Game, seated: &ByColor<String>) {
    let players = Players::of(game, seated);
    for side in Color::BOTH {
        if game.info().names[side].is_empty() {
            game.info_mut().names[side] = players.automatic_name(side);
        }
    }
}

/// Undoes [`add_automatic_names`] in a game that has just been read, since its players may yet change.
pub(crate) fn remove_automatic_names(game: &mut Game, seated: &ByColor<String>) {
    let players = Players::of(game, seated);
    for side in Color::BOTH {
        if game.info().names[side] == players.automatic_name(side) {
            game.info_mut().names[side].clear();
        }
    }
}
