//! The user's rating, by Glicko-2 from their rated games.

use std::collections::HashMap;

use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::RATINGS;
use crate::game::{Game, GameId, Outcome};

/// So many games form one rating period, which is worked out afresh after each of them. Taken one by one, the
/// first few would make Glicko-2 sure of a rating that is still far from the truth.
pub(crate) const PLACEMENT_GAMES: usize = 15;
/// A newcomer may be anywhere on the scale.
const FIRST_DEVIATION: f64 = 600.0;
/// Keeps the rating following a player who improves.
const LEAST_DEVIATION: f64 = 70.0;
/// How well matches have placed the opponents.
const OPPONENT_DEVIATION: f64 = 40.0;

/// What a rating needs to know of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RatedGame {
    pub id: GameId,
    pub began: Timestamp,
    /// As on the command line.
    pub opponent: String,
    pub opponent_rating: u32,
    /// `None` if it was left unfinished, which counts as a loss.
    pub outcome: Option<Outcome>,
}

impl RatedGame {
    /// `None` for practice, and until the user has moved.
    pub fn of(game: &Game) -> Option<RatedGame> {
        let (stake, identity) = (game.conditions().rated()?, game.identity()?);
        let is_users = |node| game.placement(node).is_some_and(|(at, _)| at.side_to_move() == stake.side);
        let has_moved = game.nodes().any(|node| is_users(node) && game.turn(node).is_some());
        (has_moved || stake.outcome.is_some()).then(|| RatedGame {
            id: identity.id,
            began: identity.added,
            opponent: stake.opponent.clone(),
            opponent_rating: stake.opponent_rating,
            outcome: stake.outcome,
        })
    }

    fn result(&self) -> (Glicko2Rating, Outcomes) {
        let rating = self.opponent_rating.into();
        let outcome = match self.outcome {
            Some(Outcome::Win) => Outcomes::WIN,
            Some(Outcome::Draw) => Outcomes::DRAW,
            Some(Outcome::Loss) | None => Outcomes::LOSS,
        };
        (Glicko2Rating { rating, deviation: OPPONENT_DEVIATION, ..Glicko2Rating::new() }, outcome)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RatingHistory {
    /// Before the first game, and after each.
    history: Vec<u32>,
    /// Each game's place in the history, at the rating before it.
    places: HashMap<GameId, usize>,
    /// The game in which each opponent was first beaten.
    first_wins: HashMap<String, GameId>,
}

impl RatingHistory {
    /// From a first guess at the rating, and the games in the order in which they were played.
    pub fn new<'a>(first_guess: u32, games: impl IntoIterator<Item = &'a RatedGame>) -> RatingHistory {
        let mut ratings = RatingHistory { history: vec![first_guess], ..RatingHistory::default() };
        let mut user = Glicko2Rating { rating: first_guess.into(), ..Glicko2Rating::new() };
        let mut period = Vec::new();
        for (index, game) in games.into_iter().enumerate() {
            if index < PLACEMENT_GAMES {
                user =
                    Glicko2Rating { rating: user.rating, deviation: FIRST_DEVIATION, ..Glicko2Rating::new() };
            } else {
                period.clear();
                user.deviation = user.deviation.max(LEAST_DEVIATION);
            }
            period.push(game.result());
            let before = user.rating;
            user = glicko2_rating_period(&user, &period, &Glicko2Config::new());
            // Working the period out afresh may correct an earlier step, but nobody should lose by winning.
            let rating = match game.outcome {
                Some(Outcome::Win) => user.rating.max(before),
                Some(Outcome::Draw) => user.rating,
                Some(Outcome::Loss) | None => user.rating.min(before),
            };
            user.rating = rating.max((*RATINGS.start()).into());
            ratings.history.push(user.rating.round() as u32);
            ratings.places.insert(game.id, index);
            if game.outcome == Some(Outcome::Win) {
                ratings.first_wins.entry(game.opponent.clone()).or_insert(game.id);
            }
        }
        ratings
    }

    pub fn rating(&self) -> u32 {
        self.history.last().copied().unwrap_or_default()
    }

    pub fn all(&self) -> &[u32] {
        &self.history
    }

    pub fn games(&self) -> usize {
        self.places.len()
    }

    /// The rating before a game and after it, if it was rated.
    pub fn around(&self, game: GameId) -> Option<(u32, u32)> {
        self.places.get(&game).map(|&place| (self.history[place], self.history[place + 1]))
    }

    /// `opponent` is as on the command line.
    pub fn first_win_against(&self, opponent: &str) -> Option<GameId> {
        self.first_wins.get(opponent).copied()
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::player::close_game;

    fn game(number: usize, opponent_rating: u32, outcome: Option<Outcome>) -> RatedGame {
        let (id, began) = (GameId(number as i64), Timestamp::UNIX_EPOCH);
        RatedGame { id, began, opponent: opponent_rating.to_string(), opponent_rating, outcome }
    }

    /// Plays close games, each won with the chance that the scale gives someone of this strength.
    fn play_on(
        games: &mut Vec<RatedGame>,
        count: usize,
        first_guess: u32,
        strength: u32,
        rng: &mut StdRng,
    ) -> u32 {
        for _ in 0..count {
            let opponent = close_game(RatingHistory::new(first_guess, &*games).rating()).rating().unwrap();
            let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(opponent) - f64::from(strength)) / 400.0));
            let outcome = if rng.random_bool(chance) { Outcome::Win } else { Outcome::Loss };
            games.push(game(games.len(), opponent, Some(outcome)));
        }
        RatingHistory::new(first_guess, &*games).rating()
    }

    #[test]
    fn fifteen_games_place_nine_players_in_ten_within_200_points() {
        let mut rng = StdRng::seed_from_u64(1);
        for first_guess in [200, 1000, 1900] {
            let is_placed = |&strength: &u32| {
                play_on(&mut Vec::new(), 15, first_guess, strength, &mut rng).abs_diff(strength) <= 200
            };
            let placed = RATINGS.filter(is_placed).count();
            println!("from {first_guess}: {placed} of {}", RATINGS.count());
            assert!(placed * 10 >= RATINGS.count() * 9);
        }
    }

    #[test]
    fn a_settled_rating_follows_a_player_who_improves() {
        let (mut rng, mut games) = (StdRng::seed_from_u64(2), Vec::new());
        assert!(play_on(&mut games, 100, 200, 800, &mut rng).abs_diff(800) < 150);
        assert!(play_on(&mut games, 60, 200, 1300, &mut rng).abs_diff(1300) < 200);
    }

    #[test]
    fn a_win_never_costs_a_loss_never_gains_and_an_unfinished_game_is_lost() {
        let mut rng = StdRng::seed_from_u64(3);
        for _ in 0..50 {
            let outcomes = [Some(Outcome::Win), Some(Outcome::Draw), Some(Outcome::Loss), None];
            let any = |number| game(number, rng.random_range(100..3200), *outcomes.choose(&mut rng).unwrap());
            let games: Vec<_> = (0..30).map(any).collect();
            let ratings = RatingHistory::new(900, &games);
            for game in &games {
                let (before, after) = ratings.around(game.id).unwrap();
                assert!(after < 4500, "{:?}", ratings.history);
                assert!(
                    game.outcome == Some(Outcome::Draw)
                        || (after >= before) == (game.outcome == Some(Outcome::Win))
                        || after == before
                );
            }
        }
        let after = |outcome| RatingHistory::new(900, &[game(0, 900, outcome)]).rating();
        assert!(after(None) == after(Some(Outcome::Loss)) && after(None) < 700);
    }
}
