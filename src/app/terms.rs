//! What New game asks. The answers are remembered, apart from whichever game is on the board.

use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::open_game::OpenGame;
use crate::board::{ByColor, Color};
use crate::game::{Game, Stake, TimeControl};
use crate::player::{Seat, close_game};
use crate::settings::Experience;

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
    /// The names of two friends who play each other, Black's first.
    pub names: [String; 2],
    pub opening: Opening,
    /// Only a game of the user against a computer that has a rating can be rated.
    pub rated: bool,
    pub clock: Option<ClockTerms>,
    /// Games between friends and games against a computer each have their clock. This is that of the other kind.
    pub other_clock: Option<ClockTerms>,
}

impl Default for Terms {
    fn default() -> Terms {
        let seats = ByColor { black: Seat::Human, white: Seat::Computer(Experience::New.first_opponent()) };
        Terms::practice(seats, Opening::Standard)
    }
}

impl Terms {
    pub fn practice(seats: ByColor<Seat>, opening: Opening) -> Terms {
        Terms {
            seats,
            close_game: false,
            names: Default::default(),
            opening,
            rated: false,
            clock: None,
            other_clock: None,
        }
    }

    pub fn is_between_friends(&self) -> bool {
        self.seats == ByColor::from_fn(|_| Seat::Human)
    }

    /// The user's side. There is none when they only watch.
    pub fn own_side(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| self.seats[side] == Seat::Human)
    }

    pub fn opponent(&self) -> &Seat {
        &self.seats[!self.own_side().unwrap_or(Color::Black)]
    }

    /// These terms with another opponent, who plays both sides if the user only watches.
    pub fn with_opponent(&self, opponent: Seat) -> Terms {
        match self.own_side() {
            Some(side) => self.against(side, opponent),
            None => self.between(ByColor::from_fn(|_| opponent.clone())),
        }
    }

    /// These terms between other players, with the clock that was last used for their kind of game.
    pub fn between(&self, seats: ByColor<Seat>) -> Terms {
        let mut terms = Terms { seats, close_game: false, ..self.clone() };
        if terms.is_between_friends() != self.is_between_friends() {
            std::mem::swap(&mut terms.clock, &mut terms.other_clock);
        }
        terms
    }

    /// These terms with the user on one side and this opponent on the other.
    pub fn against(&self, side: Color, opponent: Seat) -> Terms {
        self.between(ByColor::from_fn(|each| if each == side { Seat::Human } else { opponent.clone() }))
    }

    /// These terms between the players of a game if that was played here.
    pub fn for_rematch(&self, last: &OpenGame) -> Terms {
        let seats = if last.was_played_here() { &last.seats } else { &self.seats };
        let has_plain_rival = Color::BOTH.into_iter().any(|side| seats[side].is_plain_rival());
        Terms { close_game: self.close_game && has_plain_rival, ..self.between(seats.clone()) }
    }

    /// The game and its players. `rating` is that of the opponent in a close game. A coached game is never rated.
    pub(super) fn set_up(&self, rating: u32, is_coached: bool) -> (Game, ByColor<Seat>) {
        let (mut game, seats) = (Game::default(), self.seats_at(rating));
        game.conditions_mut().time_controls = ByColor::from_fn(|_| self.clock.map(TimeControl::from));
        game.conditions_mut().stake = stake_between(&seats).filter(|_| self.rated && !is_coached);
        if self.is_between_friends() {
            let [black, white] = self.names.each_ref().map(|name| name.trim().to_owned());
            game.info_mut().names = ByColor { black, white };
        }
        (game, seats)
    }

    /// Who plays, if a close game is one against this rating.
    pub(super) fn seats_at(&self, rating: u32) -> ByColor<Seat> {
        ByColor::from_fn(|side| match &self.seats[side] {
            seat if self.close_game && seat.is_plain_rival() => Seat::Computer(close_game(rating)),
            seat => seat.clone(),
        })
    }
}

/// What a game between these players would be played for, if it can be rated.
pub(crate) fn stake_between(seats: &ByColor<Seat>) -> Option<Stake> {
    let side = Color::BOTH.into_iter().find(|&side| seats[side] == Seat::Human)?;
    let Seat::Computer(opponent) = &seats[!side] else { return None };
    Some(Stake { side, opponent: opponent.to_string(), opponent_rating: opponent.rating()?, outcome: None })
}

fn write_seats<S: Serializer>(seats: &ByColor<Seat>, serializer: S) -> Result<S::Ok, S::Error> {
    Color::BOTH.map(|side| seats[side].to_string()).serialize(serializer)
}

fn read_seats<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ByColor<Seat>, D::Error> {
    let [black, white] =
        <[String; 2]>::deserialize(deserializer)?.map(|text| text.parse().map_err(D::Error::custom));
    Ok(ByColor { black: black?, white: white? })
}
