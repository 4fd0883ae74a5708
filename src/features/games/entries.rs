//! Stored games as a list shows them: who the opponent was, in which order they stand, and how they have gone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use bincode::{Decode, Encode};

use crate::board::{ByColor, Color};
use crate::game::{Controller, GameDate, Outcome};
use crate::library::{Listed, Search};
use crate::player::Seat;
use crate::words::{Phrase, message};

/// A game with the names that its players go by in the window.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Entry {
    pub game: Listed,
    pub names: ByColor<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    Opponent,
    Result,
    #[default]
    Date,
}

/// How the list is sorted. Unless it is reversed, names run from A, results from the best, and dates from the newest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    pub column: Column,
    pub is_reversed: bool,
}

/// How many games had each [`Outcome`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally([u32; 3]);

/// The results of the finished games in which the user alone played one side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub by_colour: ByColor<Tally>,
    /// The most played first.
    pub by_opponent: Vec<(String, Tally)>,
}

impl Entry {
    /// The games that a search finds, by the names in the window or those in the file.
    pub fn find(games: Vec<Listed>, query: &str) -> Vec<Entry> {
        let (search, mut known) = (Search::new(query), HashMap::new());
        let entry = |game: Listed| {
            let names = ByColor::from_fn(|side| match (&game.info.names[side], &game.players.0[side]) {
                (name, _) if !name.is_empty() && *name != game.players.automatic_name(side) => name.clone(),
                (_, players) if players.is_empty() || !game.players.has_computer() => {
                    side.phrase().to_string()
                }
                (_, players) => {
                    known.entry(game.players.automatic_name(side)).or_insert_with(|| name_of(players)).clone()
                }
            });
            Entry { game, names }
        };
        let is_found = |Entry { game: Listed { info, .. }, names }: &Entry| {
            search.finds_in(&[
                &names.black,
                &names.white,
                &info.names.black,
                &info.names.white,
                &info.event,
                &info.date,
                &GameDate::for_list(&info.date),
            ])
        };
        games.into_iter().map(entry).filter(is_found).collect()
    }

    /// The opponent's name. If neither side was the user's, it is Black's name.
    pub fn opponent(&self) -> &str {
        &self.names[self.game.side.map_or(Color::Black, |side| !side)]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.side.filter(|_| self.game.is_finished).map(|side| Outcome::of(side, self.game.winner))
    }

    /// The user's lead in discs.
    fn margin(&self) -> i32 {
        self.game
            .side
            .filter(|_| self.game.position.is_over())
            .map_or(0, |side| self.game.position.final_margin(side))
    }
}

/// Names everyone who moved for a side. A computer player that this release does not know keeps its own spelling.
fn name_of(players: &[Controller]) -> String {
    let name = |player: &Controller| match player {
        Controller::Person => Seat::Human.phrase(),
        Controller::Computer(text) => {
            text.parse::<Seat>().map_or(message!("verbatim", text = &**text), |seat| seat.phrase())
        }
    };
    let names = players.iter().map(name).reduce(|first, second| message!("one-after-another", first, second));
    names.map(String::from).unwrap_or_default()
}

impl Order {
    pub(super) fn sort(self, entries: &mut [Entry]) {
        entries.sort_by_key(|entry| Reverse(entry.game.identity.added));
        match self.column {
            Column::Opponent => entries.sort_by_cached_key(|entry| entry.opponent().to_lowercase()),
            Column::Result => entries.sort_by_cached_key(|entry| Reverse((entry.outcome(), entry.margin()))),
            // Sources set the parts of a date apart in different ways.
            Column::Date => {
                entries.sort_by_cached_key(|entry| Reverse(entry.game.day().replace(['.', '/'], "-")))
            }
        }
        if self.is_reversed {
            entries.reverse();
        }
    }
}

impl Tally {
    pub fn of(self, outcome: Outcome) -> u32 {
        self.0[outcome as usize]
    }

    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }
}

impl Results {
    pub(super) fn of(entries: &[Entry]) -> Results {
        let (mut by_colour, mut by_opponent) = (ByColor::<Tally>::default(), BTreeMap::<_, Tally>::new());
        for entry in entries {
            if let Some((side, outcome)) = entry.game.side.zip(entry.outcome()) {
                by_colour[side].0[outcome as usize] += 1;
                by_opponent.entry(entry.opponent()).or_default().0[outcome as usize] += 1;
            }
        }
        let mut by_opponent: Vec<_> =
            by_opponent.into_iter().map(|(name, tally)| (name.to_owned(), tally)).collect();
        by_opponent.sort_by_key(|(_, tally)| Reverse(tally.games()));
        Results { by_colour, by_opponent }
    }
}
