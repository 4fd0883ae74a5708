//! What there is to say when a game is over, and what to play next.

use super::{Play, Terms};
use crate::app::activity::Shared;
use crate::app::open_game::PlayerName;
use crate::game::Outcome;
use crate::player::{PlayerSpec, Seat, ladder};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finale {
    /// For the user, if they alone played one side.
    pub outcome: Option<Outcome>,
    /// `None` for a draw.
    pub winner: Option<PlayerName>,
    pub rating: Option<RatingNews>,
    /// The opponent, if it has just been beaten for the first time.
    pub newly_beaten: Option<Seat>,
    /// The next opponent, and a game against it.
    pub next: Option<(Seat, Terms)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RatingNews {
    Practice,
    Change { before: u32, after: u32 },
}

impl Play {
    pub fn finale(&self, shared: &Shared) -> Option<Finale> {
        let (open, ratings) = (&self.open, shared.ratings());
        let (result, side) = (open.game.result()?, open.own_side());
        let outcome = side.map(|side| Outcome::of(side, result.winner));
        // A game that was taken up again after its rated end is practice from there.
        let conditions = open.game.conditions();
        let stake = conditions.rated().filter(|_| conditions.help.is_empty());
        let change = stake.and(open.id()).and_then(|id| ratings.around(id));
        let is_first_win = stake.is_some_and(|stake| ratings.first_win_against(&stake.opponent) == open.id());

        let against_computer = open.sole_human().filter(|_| open.was_played_here());
        let next = against_computer.map(|side| {
            let beaten = open.seats[!side].rating().filter(|_| outcome == Some(Outcome::Win));
            let terms = shared.terms.against(side, beaten.and_then(rung_above), ratings.rating());
            (terms.seats[!side].clone(), terms)
        });
        Some(Finale {
            outcome,
            winner: result.winner.map(|winner| match side {
                Some(side) if side == winner => PlayerName::You,
                Some(_) if !open.is_human(winner) => open.player_name(winner),
                // The seats may have changed since the moves were made.
                _ if open.has_computer() => PlayerName::Side(winner),
                _ => open.player_name(winner),
            }),
            rating: against_computer.map(|_| {
                change.map_or(RatingNews::Practice, |(before, after)| RatingNews::Change { before, after })
            }),
            newly_beaten: stake.filter(|_| is_first_win).and_then(|stake| stake.opponent.parse().ok()),
            next,
        })
    }
}

fn rung_above(rating: u32) -> Option<PlayerSpec> {
    ladder().find(|rung| rung.rating() > Some(rating))
}

impl Finale {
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
        match *self {
            RatingNews::Practice => message!("rating-unchanged"),
            RatingNews::Change { before, after } => {
                message!("rating-changed", rating = after, change = rating_change(before, after))
            }
        }
    }
}

pub(crate) fn rating_change(before: u32, after: u32) -> Message {
    let points = before.abs_diff(after);
    if after < before { message!("points-lost", points) } else { message!("points-gained", points) }
}
