//! The user's rated games: those of the store, and the one in play, which the store may not have yet.

use crate::game::{Game, GameId};
use crate::player::{PlayerSpec, RatedGame, RatingHistory, ladder};
use crate::settings::Experience;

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

    /// The strongest computer opponent that is rated below this experience.
    pub fn first_opponent(self) -> PlayerSpec {
        ladder().take_while(|rung| rung.rating() < Some(self.rating())).last().expect("the ladder starts low")
    }
}

#[derive(Default)]
pub(crate) struct Ratings {
    /// The oldest game comes first.
    games: Vec<RatedGame>,
    history: RatingHistory,
    /// The inputs that `history` was worked out from. `None` forces a recalculation.
    cache_key: Option<(Experience, Option<GameId>)>,
}

impl Ratings {
    pub fn history(&self) -> &RatingHistory {
        &self.history
    }

    pub fn replace(&mut self, games: Vec<RatedGame>) {
        (self.games, self.cache_key) = (games, None);
    }

    /// Adds or updates a game. An entry that has an outcome never changes.
    pub fn record_game(&mut self, game: &Game) {
        let (id, rated) = (game.identity().map(|identity| identity.id), RatedGame::of(game));
        let known = self.games.iter().find(|known| Some(known.id) == id);
        if known != rated.as_ref() && known.is_none_or(|known| known.outcome.is_none()) {
            self.games.retain(|known| Some(known.id) != id);
            self.games.extend(rated);
            self.games.sort_by_key(|game| game.began);
            self.cache_key = None;
        }
    }

    /// An unfinished game counts as lost, but not while it is the one in play.
    pub fn update(&mut self, in_play: &Game, experience: Experience) {
        self.record_game(in_play);
        let id = in_play.identity().map(|identity| identity.id);
        if self.cache_key.replace((experience, id)) != Some((experience, id)) {
            let counted = self.games.iter().filter(|game| game.outcome.is_some() || Some(game.id) != id);
            self.history = RatingHistory::new(experience.rating(), counted);
        }
    }
}
