//! What New game asks. The answers are remembered, apart from whichever game is on the board.

use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::stake_between;
use crate::app::activity::{Now, Shared};
use crate::app::career::Experience;
use crate::app::open_game::OpenGame;
use crate::board::{ByColor, Color};
use crate::game::{Game, TimeControl};
use crate::player::{PlayerSpec, Seat, close_game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opening {
    Standard,
    RandomBalanced,
}

/// What each side's clock allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ClockTerms {
    pub minutes: u8,
    /// Seconds added after each move.
    pub increment: u8,
}

impl From<ClockTerms> for TimeControl {
    fn from(ClockTerms { minutes, increment }: ClockTerms) -> TimeControl {
        let (main, increment) =
            (Duration::from_mins(minutes.max(1).into()), Duration::from_secs(increment.into()));
        TimeControl { main, increment, grace: Duration::ZERO }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    #[serde(serialize_with = "write_seats", deserialize_with = "read_seats")]
    pub seats: ByColor<Seat>,
    /// Whether the computer's seat goes to a rival of the user's own rating.
    pub close_game: bool,
    /// Those of two friends, Black's first.
    pub names: [String; 2],
    pub opening: Opening,
    /// Only a game of the user against a computer that has a rating can be.
    pub rated: bool,
    pub clock: Option<ClockTerms>,
}

impl Default for Terms {
    fn default() -> Terms {
        let seats = ByColor { black: Seat::Human, white: Seat::Computer(Experience::New.first_opponent()) };
        Terms { rated: true, ..Terms::practice(seats, Opening::Standard) }
    }
}

impl Terms {
    pub fn practice(seats: ByColor<Seat>, opening: Opening) -> Terms {
        Terms { seats, close_game: false, names: Default::default(), opening, rated: false, clock: None }
    }

    /// The same, with the user on one side and this opponent on the other. `None` is a close game.
    pub(super) fn against(&self, side: Color, opponent: Option<PlayerSpec>, rating: u32) -> Terms {
        let seat = Seat::Computer(opponent.clone().unwrap_or_else(|| close_game(rating)));
        let seats = ByColor::from_fn(|each| if each == side { Seat::Human } else { seat.clone() });
        Terms { seats, close_game: opponent.is_none(), ..self.clone() }
    }

    /// The same, between the players of a game if that was played here.
    pub(in crate::app) fn for_rematch(&self, last: &OpenGame) -> Terms {
        let seats = if last.was_played_here() { &last.seats } else { &self.seats };
        let has_plain_rival = Color::BOTH.into_iter().any(|side| seats[side].is_plain_rival());
        Terms { seats: seats.clone(), close_game: self.close_game && has_plain_rival, ..self.clone() }
    }

    /// A game on these terms, before any opening is dealt.
    pub(in crate::app) fn begin(&self, shared: &mut Shared, now: &Now) -> OpenGame {
        let (mut game, seats) = (Game::default(), self.seats_at(shared.ratings().rating()));
        game.conditions_mut().time_controls = ByColor::from_fn(|_| self.clock.map(TimeControl::from));
        game.conditions_mut().stake = stake_between(&seats).filter(|_| self.rated && !shared.settings.coach);
        if seats == ByColor::from_fn(|_| Seat::Human) {
            let [black, white] = self.names.each_ref().map(|name| name.trim().to_owned());
            game.info_mut().names = ByColor { black, white };
        }
        shared.begin(game, seats, now)
    }

    /// Who plays, now that the user has this rating.
    fn seats_at(&self, rating: u32) -> ByColor<Seat> {
        ByColor::from_fn(|side| match &self.seats[side] {
            seat if self.close_game && seat.is_plain_rival() => Seat::Computer(close_game(rating)),
            seat => seat.clone(),
        })
    }
}

fn write_seats<S: Serializer>(seats: &ByColor<Seat>, serializer: S) -> Result<S::Ok, S::Error> {
    Color::BOTH.map(|side| seats[side].to_string()).serialize(serializer)
}

fn read_seats<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ByColor<Seat>, D::Error> {
    let [black, white] =
        <[String; 2]>::deserialize(deserializer)?.map(|text| text.parse().map_err(D::Error::custom));
    Ok(ByColor { black: black?, white: white? })
}
