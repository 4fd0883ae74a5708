//! The user's rating, by Mark Glickman's Glicko-2. Each game is a rating period of its own, and counts once.

use std::collections::HashMap;

use bincode::{Decode, Encode};
use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::RATINGS;
use crate::game::{Game, GameId, Outcome};
use crate::words::{Message, Phrase, message};

/// A rating is provisional while its deviation is above this, which takes about twelve close games.
const SETTLED_DEVIATION: f64 = 110.0;
/// While a newcomer has won every game, or lost every game, each takes the next opponent this much further from
/// their rating, up to twice as far. An even game would move the rating too slowly to find a strong player.
const PLACEMENT_STRIDE: i32 = 200;
/// How well matches have placed the opponents.
const OPPONENT_DEVIATION: f64 = 40.0;

/// What a rating needs to know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct RatedGame {
    pub id: GameId,
    #[bincode(with_serde)]
    pub began: Timestamp,
    /// The opponent's name as on the command line.
    pub opponent: String,
    pub opponent_rating: u32,
    /// This is `None` if the game was left unfinished, which counts as a loss.
    pub outcome: Option<Outcome>,
}

impl RatedGame {
    /// Returns `None` for a practice game, and until the user has moved.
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
    /// The rating before the first game, and after each game.
    history: Vec<u32>,
    is_settled: bool,
    /// How many games have been won if all were, and how many lost, as a negative number, if all were. Otherwise 0.
    streak: i32,
    /// For each game, the index in `history` of the rating before it.
    places: HashMap<GameId, usize>,
    /// The game in which each opponent was first beaten.
    first_wins: HashMap<String, GameId>,
}

fn after_period(user: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(&user, results, &Glicko2Config::new())
}

impl RatingHistory {
    /// Works out the ratings from a first guess and the games, in the order in which they were played.
    pub fn new<'a>(first_guess: u32, games: impl IntoIterator<Item = &'a RatedGame>) -> RatingHistory {
        let mut ratings = RatingHistory { history: vec![first_guess], ..RatingHistory::default() };
        let mut user = Glicko2Rating { rating: first_guess.into(), ..Glicko2Rating::new() };
        for (index, game) in games.into_iter().enumerate() {
            user = after_period(user, &[game.result()]);
            // The scale has no weaker opponent, so no game could show a rating below it.
            user.rating = user.rating.max((*RATINGS.start()).into());
            ratings.is_settled |= user.deviation <= SETTLED_DEVIATION;
            let step = game.outcome.unwrap_or(Outcome::Loss) as i32 - Outcome::Draw as i32;
            ratings.streak =
                if index == 0 || ratings.streak.signum() == step { ratings.streak + step } else { 0 };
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

    /// Whether the games so far are too few, or too one-sided, to be sure of the rating.
    pub fn is_provisional(&self) -> bool {
        !self.is_settled
    }

    pub fn shown(&self) -> ShownRating {
        ShownRating { points: self.rating(), is_provisional: self.is_provisional() }
    }

    /// The rating of the opponent for a close game.
    pub fn next_opponent_rating(&self) -> u32 {
        let strides = if self.is_provisional() { self.streak.clamp(-2, 2) } else { 0 };
        self.rating().saturating_add_signed(strides * PLACEMENT_STRIDE)
    }

    pub fn all(&self) -> &[u32] {
        &self.history
    }

    pub fn games(&self) -> usize {
        self.places.len()
    }

    /// The rating before a game and after it, if it was rated.
    pub fn before_and_after(&self, game: GameId) -> Option<(u32, u32)> {
        self.places.get(&game).map(|&place| (self.history[place], self.history[place + 1]))
    }

    /// `opponent` is as on the command line.
    pub fn first_win_against(&self, opponent: &str) -> Option<GameId> {
        self.first_wins.get(opponent).copied()
    }
}

/// A rating as it is told to the user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShownRating {
    pub points: u32,
    pub is_provisional: bool,
}

impl Phrase for ShownRating {
    fn phrase(&self) -> Message {
        match self.is_provisional {
            true => message!("rating-provisional", points = self.points),
            false => message!("verbatim", text = self.points.to_string()),
        }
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
            let opponent =
                close_game(RatingHistory::new(first_guess, &*games).next_opponent_rating()).rating().unwrap();
            let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(opponent) - f64::from(strength)) / 400.0));
            let outcome = if rng.random_bool(chance) { Outcome::Win } else { Outcome::Loss };
            games.push(game(games.len(), opponent, Some(outcome)));
        }
        RatingHistory::new(first_guess, &*games).rating()
    }

    /// The figures are from "Example of the Glicko-2 system", by Mark Glickman.
    #[test]
    fn a_rating_period_gives_the_figures_of_the_published_example() {
        let player = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let results = [
            (player(1400.0, 30.0), Outcomes::WIN),
            (player(1550.0, 100.0), Outcomes::LOSS),
            (player(1700.0, 300.0), Outcomes::LOSS),
        ];
        let Glicko2Rating { rating, deviation, volatility } = after_period(player(1500.0, 200.0), &results);
        assert!((rating - 1464.06).abs() < 0.02 && (deviation - 151.52).abs() < 0.01, "{rating} {deviation}");
        assert!((volatility - 0.05999).abs() < 0.00001, "{volatility}");
    }

    #[test]
    fn beating_the_weakest_opponent_again_and_again_shows_little_and_stays_provisional() {
        let games: Vec<_> = (0..15).map(|number| game(number, 100, Some(Outcome::Win))).collect();
        let ratings = RatingHistory::new(200, &games);
        assert_eq!(ratings.shown(), ShownRating { points: 577, is_provisional: true });
        assert_eq!(ratings.next_opponent_rating(), 977);
        assert!(
            ratings.all().array_windows().all(|[a, b, c]| c - b <= b - a + 1),
            "each win counts for less"
        );
    }

    /// With `--nocapture` it prints the figures of docs/opponents.md.
    #[test]
    fn close_games_find_a_newcomers_level() {
        const GAMES: usize = 40;
        let mut rng = StdRng::seed_from_u64(1);
        for (first_guess, most_games) in [(200, 36), (1000, 24), (1900, 26)] {
            let (mut placed, mut provisional, strengths) = ([0; GAMES + 1], 0, RATINGS.step_by(2));
            for strength in strengths.clone() {
                let mut games = Vec::new();
                play_on(&mut games, GAMES, first_guess, strength, &mut rng);
                for (count, rating) in placed.iter_mut().zip(RatingHistory::new(first_guess, &games).all()) {
                    *count += usize::from(rating.abs_diff(strength) <= 200);
                }
                let is_provisional =
                    |count: &usize| RatingHistory::new(first_guess, &games[..*count]).is_provisional();
                provisional += (0..GAMES).take_while(is_provisional).count();
            }
            let players = strengths.count();
            let [half, nine_in_ten] =
                [5, 9].map(|tenths| placed.iter().position(|count| count * 10 >= players * tenths));
            println!("from {first_guess}: half after {half:?}, nine in ten after {nine_in_ten:?}");
            println!("  provisional for {} games on average", (provisional + players / 2) / players);
            assert!(nine_in_ten.is_some_and(|games| games <= most_games));
        }
    }

    #[test]
    fn a_settled_rating_follows_a_player_who_improves() {
        let (mut rng, mut games) = (StdRng::seed_from_u64(2), Vec::new());
        assert!(play_on(&mut games, 100, 200, 800, &mut rng).abs_diff(800) < 150);
        assert!(play_on(&mut games, 100, 200, 1300, &mut rng).abs_diff(1300) < 200);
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
                let (before, after) = ratings.before_and_after(game.id).unwrap();
                assert!(after < 4500, "{:?}", ratings.history);
                assert!(
                    game.outcome == Some(Outcome::Draw)
                        || (after >= before) == (game.outcome == Some(Outcome::Win))
                        || after == before
                );
            }
        }
        let after = |outcome| RatingHistory::new(900, &[game(0, 900, outcome)]).rating();
        assert!(after(None) == after(Some(Outcome::Loss)) && after(None) < 750);
    }
}
