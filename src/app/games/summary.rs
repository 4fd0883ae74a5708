//! Stored games as a list shows them: who the opponent was, in which order they stand, and how they have gone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::board::{ByColor, Color};
use crate::game::{Origin, Outcome};
use crate::player::Seat;
use crate::store::{Listed, Search, players_in_name};
use crate::words::{Phrase, message};

/// A game with the names that its players go by in the window.
#[derive(Clone, Debug, PartialEq)]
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

/// Unless reversed, names run from A, results from the best, and dates from the newest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    pub column: Column,
    pub is_reversed: bool,
}

/// How many games had each [`Outcome`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally([u32; 3]);

/// Of the finished games in which the user alone played one side.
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
            let names = ByColor::from_fn(|side| match (&game.identity.origin, &game.info.names[side]) {
                (_, name) if name.is_empty() => side.phrase().to_string(),
                (Origin::Played, name) => known.entry(name.clone()).or_insert_with(|| shown(name)).clone(),
                (_, name) => name.clone(),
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
            ])
        };
        games.into_iter().map(entry).filter(is_found).collect()
    }

    /// Black's name, if neither side was the user's.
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

fn shown(name: &str) -> String {
    let seats =
        players_in_name(name).into_iter().flatten().map(|player| Some(player.parse::<Seat>().ok()?.phrase()));
    let joined =
        seats.reduce(|first, second| Some(message!("one-after-another", first = first?, second = second?)));
    joined.flatten().map_or_else(|| name.to_owned(), String::from)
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
