//! Rated games: when one is at stake, what would make it practice, and how it is settled.

use super::{Flow, Play};
use crate::app::activity::{Context, Input};
use crate::app::confirmation::Cost;
use crate::app::effect::Effect;
use crate::app::navigation::Go;
use crate::board::{ByColor, Color};
use crate::game::{Help, Outcome, Stake, Step};
use crate::player::{RatedGame, Seat};

/// What a game between these players would be played for, if it can be rated.
pub(crate) fn stake_between(seats: &ByColor<Seat>) -> Option<Stake> {
    let side = Color::BOTH.into_iter().find(|&side| seats[side] == Seat::Human)?;
    let Seat::Computer(opponent) = &seats[!side] else { return None };
    Some(Stake { side, opponent: opponent.to_string(), opponent_rating: opponent.rating()?, outcome: None })
}

impl Play {
    /// Whether it is a rated game that is not decided yet.
    pub fn is_at_stake(&self) -> bool {
        self.open.game.conditions().rated().is_some_and(|stake| stake.outcome.is_none())
    }

    /// Whether leaving would lose it. Until the user has moved, it costs nothing.
    pub(in crate::app) fn is_committed(&self) -> bool {
        self.is_at_stake() && RatedGame::of(&self.open.game).is_some()
    }

    /// The help that an input would be.
    pub(in crate::app) fn help_in(&self, input: Input) -> Option<Help> {
        let (game, position) = (&self.open.game, self.open.game.position());
        let looks_back = game.cursor() != self.open.main;
        match input {
            Input::Go(Go::Undo) => self.target(Go::Undo).map(|_| Help::Undo),
            Input::Go(Go::PreviousMistake | Go::NextMistake) => Some(Help::Analysis),
            Input::Hint if self.flow != Flow::Dealing => Some(Help::Hint),
            Input::Swap if self.is_committed() => Some(Help::Swap),
            Input::MoveNow | Input::PlayFromHere if looks_back => Some(Help::Undo),
            Input::Click(square) if self.accepts_moves() && position.legal_moves().contains(square) => {
                let is_for_computer = !self.open.is_human(position.side_to_move());
                looks_back.then_some(Help::Undo).or(is_for_computer.then_some(Help::Swap))
            }
            _ => None,
        }
    }

    /// The player has agreed to it.
    pub(in crate::app) fn pay(&mut self, cost: Cost, cx: &mut Context) {
        match (cost, self.resigner_at_the_end()) {
            (Cost::Practice(help), _) => self.open.note_help(help),
            (Cost::Forfeit, Some(side)) => {
                self.resign(side, cx);
                self.settle();
                // Another game is about to take its place.
                cx.shared.career.note(&self.open.game);
                cx.effects.push(Effect::Keep(Box::new(self.open.for_store())));
            }
            (Cost::Forfeit | Cost::Resignation, _) => {}
        }
    }

    fn resigner_at_the_end(&self) -> Option<Color> {
        self.open.sole_human().filter(|_| self.is_at_stake())
    }

    /// A rated game is resigned where it has got to, wherever the player is looking.
    pub(super) fn resign(&mut self, side: Color, cx: &mut Context) {
        if self.is_at_stake() {
            self.open.game.go_to(self.open.main);
        }
        self.step(Step::Resign(side), None, cx);
    }

    /// Records the outcome of a rated game that has just ended. Until the user moves, the stake follows the seats.
    pub(in crate::app) fn settle(&mut self) {
        let (result, is_open) = (self.open.game.result_at(self.open.main), !self.is_committed());
        if self.is_at_stake() {
            let stake = &mut self.open.game.conditions_mut().stake;
            if is_open {
                *stake = stake_between(&self.open.seats);
            }
            if let (Some(stake), Some(result)) = (stake, result) {
                stake.outcome = Some(Outcome::of(stake.side, result.winner));
            }
        }
    }
}
