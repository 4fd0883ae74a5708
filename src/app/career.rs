//! The user's rated games: those of the store, and the one in play, which the store may not have yet.

use serde::{Deserialize, Serialize};

use crate::game::{Game, GameId};
use crate::player::{PlayerSpec, RatedGame, RatingHistory, ladder};

/// What a new user says of themselves. It gives the rating its first guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Experience {
    #[default]
    New,
    Casual,
    Club,
}

impl Experience {
    fn rating(self) -> u32 {
        match self {
            Experience::New => 200,
            Experience::Casual => 1000,
            Experience::Club => 1900,
        }
    }

    /// Even the easiest puzzles ask more than the weakest opponents do.
    pub(super) fn puzzle_rating(self) -> u32 {
        self.rating().max(500)
    }

    /// The strongest on the ladder that such a player should beat.
    pub fn first_opponent(self) -> PlayerSpec {
        ladder().take_while(|rung| rung.rating() < Some(self.rating())).last().expect("the ladder starts low")
    }
}

#[derive(Default)]
pub(super) struct Career {
    /// Oldest first.
    games: Vec<RatedGame>,
    pub ratings: RatingHistory,
    /// The experience and the game in play that the ratings were worked out for, unless the games have changed.
    basis: Option<(Experience, Option<GameId>)>,
}

impl Career {
    pub fn replace(&mut self, games: Vec<RatedGame>) {
        (self.games, self.basis) = (games, None);
    }

    /// Follows a game until it has an outcome, which then stands.
    pub fn note(&mut self, game: &Game) {
        let (id, rated) = (game.identity().map(|identity| identity.id), RatedGame::of(game));
        let known = self.games.iter().find(|known| Some(known.id) == id);
        if known != rated.as_ref() && known.is_none_or(|known| known.outcome.is_none()) {
            self.games.retain(|known| Some(known.id) != id);
            self.games.extend(rated);
            self.games.sort_by_key(|game| game.began);
            self.basis = None;
        }
    }

    /// An unfinished game counts as lost, but not while it is the one in play.
    pub fn update(&mut self, in_play: &Game, experience: Experience) {
        self.note(in_play);
        let id = in_play.identity().map(|identity| identity.id);
        if self.basis.replace((experience, id)) != Some((experience, id)) {
            let counted = self.games.iter().filter(|game| game.outcome.is_some() || Some(game.id) != id);
            self.ratings = RatingHistory::new(experience.rating(), counted);
        }
    }
}
