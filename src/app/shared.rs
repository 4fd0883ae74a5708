//! The state that belongs to no one feature.

use std::time::Duration;

use rand::prelude::*;

use super::analysis::Analysis;
use super::navigation::{Navigation, Page};
use super::open_game::OpenGame;
use super::open_games::OpenGames;
use super::ratings::Ratings;
use super::terms::Terms;
use crate::board::ByColor;
use crate::game::{Game, GameId, Identity, Origin};
use crate::library::FilterForm;
use crate::openings::DealtStarts;
use crate::player::{OutsideEngines, PlayerSpec, RatingHistory, Seat, ladder};
use crate::review::{Concept, KnownConcepts, Verdicts};
use crate::settings::{Experience, Settings};
use crate::tutor::{Day, FIRST_STEPS, Progress, course};

/// From this rating a player is told of every idea, whichever lessons they have done.
const NO_BEGINNER: u32 = 1000;

/// The time at which a command arrives.
#[derive(Clone, Debug, Default)]
pub(crate) struct Now {
    /// The time since the program started. Unlike the wall clock, it never jumps.
    pub elapsed: Duration,
    pub wall: jiff::ZonedDateTime,
}

pub(crate) struct Shared {
    pub navigation: Navigation,
    pub games: OpenGames,
    pub settings: Settings,
    pub engines: OutsideEngines,
    pub verdicts: Verdicts,
    pub analysis: Analysis,
    /// The user's own list of starts. It is `None` until it has been read.
    pub dealt_starts: Option<DealtStarts>,
    /// Which imported games are listed and counted.
    pub filter: FilterForm,
    /// The terms of the last new game.
    pub terms: Terms,
    pub progress: Progress,
    /// The ideas that the user's latest games lose most discs to, once they have been reviewed.
    pub habits: Vec<Concept>,
    /// The day of the latest command.
    pub today: Day,
    pub ratings: Ratings,
    pub store_has_games: bool,
    /// Grows whenever the store's games may have changed. A job that holds it is then run again.
    pub store_revision: u64,
    /// The seed of the computer players, which `--seed` sets.
    pub player_seed: u64,
    /// The source of all other chance. It differs between two windows that have the same `player_seed`.
    pub random: StdRng,
}

impl Shared {
    pub(super) fn new(
        play_page: Page,
        settings: Settings,
        player_seed: u64,
        entropy: u64,
        now: &Now,
    ) -> Shared {
        let mut shared = Shared {
            navigation: Navigation::new(play_page),
            games: OpenGames::new(play_page, OpenGame::new(Game::default(), Terms::default().seats)),
            settings,
            engines: OutsideEngines::default(),
            verdicts: Verdicts::default(),
            analysis: Analysis::default(),
            dealt_starts: None,
            filter: FilterForm::default(),
            terms: Terms::default(),
            progress: Progress::default(),
            habits: Vec::new(),
            today: now.wall.date().into(),
            ratings: Ratings::default(),
            store_has_games: false,
            store_revision: 0,
            player_seed,
            random: StdRng::seed_from_u64(entropy),
        };
        *shared.games.in_play_mut() = shared.new_game(&Terms::default(), now);
        shared.ratings.update(&shared.games.in_play().game, settings.experience);
        shared
    }

    pub fn page(&self) -> Page {
        self.navigation.current()
    }

    pub fn is_on_play_page(&self) -> bool {
        self.page() == self.games.play_page()
    }

    /// The page whose game is the current one.
    fn game_owner(&self) -> Page {
        let page = self.navigation.game_page();
        if self.games.of(page).is_some() { page } else { self.games.play_page() }
    }

    /// The game on the board. On a page without a game, it is the last one that was there.
    pub fn game(&self) -> &OpenGame {
        self.games.of(self.game_owner()).expect("the owner has a game")
    }

    pub fn game_mut(&mut self) -> &mut OpenGame {
        self.games.of_mut(self.game_owner()).expect("the owner has a game")
    }

    pub fn ratings(&self) -> &RatingHistory {
        self.ratings.history()
    }

    /// Whether the user has said or shown that they know how to play.
    pub fn knows_rules(&self) -> bool {
        self.settings.experience != Experience::New
            || self.ratings().games() >= 3
            || self.next_rung() != Experience::New.first_opponent()
            || self.progress.lesson(&course()[FIRST_STEPS]).is_done
    }

    /// The ideas that the user can be told of. For a beginner they are those that the course has reached.
    pub fn known_concepts(&self) -> KnownConcepts {
        let has_shown_strength = self.progress.puzzle_rating().max(self.ratings().rating()) >= NO_BEGINNER
            || self.next_rung().rating() > Some(NO_BEGINNER);
        match self.settings.experience != Experience::New || has_shown_strength {
            true => KnownConcepts::ALL,
            false => self.progress.concepts_met(),
        }
    }

    /// The game in which the user first beat an opponent.
    pub fn first_win_against(&self, opponent: &PlayerSpec) -> Option<GameId> {
        let opponent = opponent.to_string();
        self.progress.first_win_against(&opponent).or(self.ratings().first_win_against(&opponent))
    }

    /// The opponent above the highest that the user has beaten, or the first for their experience.
    pub fn next_rung(&self) -> PlayerSpec {
        let rungs: Vec<_> = ladder().collect();
        let beaten = rungs.iter().rposition(|rung| self.first_win_against(rung).is_some());
        beaten.map_or(self.settings.experience.first_opponent(), |highest| {
            rungs[(highest + 1).min(rungs.len() - 1)].clone()
        })
    }

    /// The terms of the next game, with a close game's opponent at the user's present rating.
    pub fn next_terms(&self) -> Terms {
        Terms { seats: self.terms.seats_at(self.ratings().next_opponent_rating()), ..self.terms.clone() }
    }

    /// Whether the user has chosen to play for a rating, now or before. Until then no rating is shown in Play.
    pub fn shows_ratings(&self) -> bool {
        self.terms.rated || self.ratings().games() > 0
    }

    pub fn new_identity(&mut self, now: &Now) -> Identity {
        Identity { id: GameId(self.random.random()), added: now.wall.timestamp(), origin: Origin::Played }
    }

    /// A game on these terms, before any opening is dealt.
    pub fn new_game(&mut self, terms: &Terms, now: &Now) -> OpenGame {
        let (game, seats) = terms.set_up(self.ratings().next_opponent_rating(), self.settings.coach);
        self.begin(game, seats, now)
    }

    /// Gives a game the identity and the date of one that is played here from now on.
    pub fn begin(&mut self, mut game: Game, seats: ByColor<Seat>, now: &Now) -> OpenGame {
        game.set_identity(self.new_identity(now));
        game.info_mut().date = now.wall.date().to_string();
        OpenGame::new(game, seats)
    }
}
