//! What there is to say when a game is over, and what to play next.

use super::state::Play;
use crate::app::{PlayerName, Shared, Terms};
use crate::features::common::records::rating_change;
use crate::game::Outcome;
use crate::player::{Seat, ShownRating};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameOver {
    /// The user's outcome, if they alone played one side.
    pub outcome: Option<Outcome>,
    /// The winner is `None` in a draw.
    pub winner: Option<PlayerName>,
    pub rating: Option<RatingNews>,
    /// The opponent, if it has just been beaten for the first time.
    pub newly_beaten: Option<Seat>,
    /// The next game, if it is against another opponent.
    pub next: Option<(Seat, Terms)>,
}

/// What a rated game has done to the user's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingNews {
    pub before: u32,
    after: ShownRating,
}

impl Play {
    pub fn game_over(&self, shared: &Shared) -> Option<GameOver> {
        let (open, ratings) = (shared.games.in_play(), shared.ratings());
        let (result, side) = (open.game.result()?, open.own_side());
        let outcome = side.map(|side| Outcome::of(side, result.winner));
        // After any help, such as playing on after the rated result, no change of rating is shown.
        let conditions = open.game.conditions();
        let stake = conditions.rated().filter(|_| conditions.help.is_empty());
        let change = stake.and(open.id()).and_then(|id| ratings.before_and_after(id));
        let opponent =
            open.sole_human().filter(|_| open.was_played_here()).map(|side| (side, &open.seats[!side]));
        let is_first_win = |seat: &&Seat| matches!(seat, Seat::Computer(spec) if shared.first_win_against(spec) == open.id());
        let terms = shared.next_terms();
        let next = opponent.filter(|&(side, seat)| {
            outcome == Some(Outcome::Win)
                && terms.seats[side] == Seat::Human
                && terms.seats[!side] != *seat
                && !terms.is_between_friends()
        });
        Some(GameOver {
            outcome,
            winner: result.winner.map(|winner| match side {
                Some(side) if side == winner => PlayerName::You,
                Some(_) if !open.is_human(winner) => open.player_name(winner),
                // The seats may have changed since the moves were made.
                _ if open.has_computer() => PlayerName::Side(winner),
                _ => open.player_name(winner),
            }),
            rating: change.map(|(before, points)| RatingNews {
                before,
                after: ShownRating { points, ..ratings.shown() },
            }),
            newly_beaten: opponent
                .map(|(_, seat)| seat)
                .filter(|_| outcome == Some(Outcome::Win))
                .filter(is_first_win)
                .cloned(),
            next: next.map(|(side, _)| (terms.seats[!side].clone(), terms)),
        })
    }
}

impl GameOver {
    pub fn headline(&self) -> Message {
        match &self.winner {
            Some(PlayerName::You) => message!("status-you-win"),
            Some(winner) => message!("result-win", winner),
            None => message!("result-draw"),
        }
    }
}

impl Phrase for RatingNews {
    fn phrase(&self) -> Message {
        message!(
            "rating-changed",
            rating = self.after,
            change = rating_change(self.before, self.after.points)
        )
    }
}
