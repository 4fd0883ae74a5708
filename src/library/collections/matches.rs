//! The games that a search has found, and how they went on and ended.

use std::collections::BTreeMap;

use bincode::{Decode, Encode};

use super::catalogue::{Catalogue, GameRef};
use super::filter::Filter;
use super::fingerprint::{Fingerprint, KnownGames};
use super::key::{Probe, Trail};
use crate::board::{Color, Position, Square};
use crate::game::{Game, GameDate, GameResult, Outcome};
use crate::library::search::folded;

/// Wins, draws and losses for one side. A game without a result counts only among the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, Encode, Decode)]
pub(crate) struct Record {
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Record {
    pub fn add(&mut self, side: Color, result: Option<GameResult>) {
        self.games += 1;
        match result.map(|result| Outcome::of(side, result.winner)) {
            Some(Outcome::Win) => self.wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::Loss) => self.losses += 1,
            None => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Matches {
    pub catalogue: Catalogue,
    pub games: Vec<GameRef>,
    /// The results for the player of the filter, or else for Black.
    pub totals: Record,
    /// The results after each move, for the side that makes it. Moves that mirror each other in a symmetrical
    /// position each have the games of all.
    pub moves: BTreeMap<Square, Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) enum SortKey {
    Player(Color),
    Result,
    Event,
    #[default]
    Date,
}

/// How matches are sorted. Unless it is reversed, names run from A, Black's largest win comes first, and so does the
/// newest game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Sorting {
    pub key: SortKey,
    pub is_reversed: bool,
}

impl Matches {
    /// Leaves out the games that are copies of these.
    pub fn without(&mut self, others: impl IntoIterator<Item = Game>) {
        let known: KnownGames = others.into_iter().flat_map(|game| Fingerprint::of_exports(&game)).collect();
        self.games.retain(|&game| known.original_of(&self.catalogue.row(game).fingerprint).is_none());
    }

    /// Sorts the games. Among equals, the one that was imported last comes first.
    pub fn sort(&mut self, Sorting { key, is_reversed }: Sorting) {
        let column = match key {
            SortKey::Player(side) => Some(usize::from(side == Color::White)),
            SortKey::Event => Some(2),
            SortKey::Date => Some(3),
            SortKey::Result => None,
        };
        let ranks = column.map(|column| self.ranks(column, key == SortKey::Date));
        let rank = |game: GameRef| {
            let row = self.catalogue.row(game);
            match (ranks.as_ref().zip(column), row.result) {
                (Some((ranks, column)), _) => ranks[game.volume as usize][usize::from(row.texts[column])],
                (None, Some(sign)) => -i32::from(sign) * (1 + i32::from(row.margin.unwrap_or(0))),
                (None, None) => i32::MAX,
            }
        };
        let mut ranked: Vec<_> = self.games.iter().rev().map(|&game| (rank(game), game)).collect();
        ranked.sort_by_key(|&(rank, _)| if is_reversed { -rank } else { rank });
        self.games = ranked.into_iter().map(|(_, game)| game).collect();
    }

    /// Ranks the texts of a column in each volume. Far fewer texts than games are then compared.
    fn ranks(&self, column: usize, are_dates: bool) -> Vec<Vec<i32>> {
        let volumes = &self.catalogue.volumes;
        let mut ranks: Vec<_> = volumes.iter().map(|volume| vec![0; volume.list.texts.len()]).collect();
        let mut used = Vec::new();
        for &game in &self.games {
            let (volume, index) = (game.volume as usize, usize::from(self.catalogue.row(game).texts[column]));
            if std::mem::replace(&mut ranks[volume][index], 1) == 0 {
                let text = &volumes[volume].list.texts[index];
                let date = are_dates.then(|| GameDate::of(text));
                used.push(((text.is_empty() != are_dates, date, folded(text)), volume, index));
            }
        }
        used.sort_unstable();
        for (equals, rank) in used.chunk_by(|a, b| a.0 == b.0).zip(0..) {
            for &(_, volume, index) in equals {
                ranks[volume][index] = if are_dates { -rank } else { rank };
            }
        }
        ranks
    }
}

/// The finished games in which the user played one side.
#[derive(Default)]
pub(crate) struct OwnRecord(Vec<(Trail, Color, Option<GameResult>)>);

impl OwnRecord {
    pub(crate) fn add(&mut self, game: &Game, side: Color) {
        // A kept game has its cursor at the end of the game proper, and analysis may go on from there.
        self.0.push((Trail::of(game), side, game.result().or(game.stated().map(|(_, result)| result))));
    }

    /// How the user has fared after each move, whichever side was theirs.
    pub fn moves(&self, position: Position) -> BTreeMap<Square, Record> {
        let (probe, mut moves) = (Probe::new(position), BTreeMap::<_, Record>::new());
        for (Trail(keys), side, result) in self.0.iter().filter(|_| probe.empties > 0) {
            let (here, next) = (keys[probe.empties], keys[probe.empties - 1]);
            for square in probe.moves_to(next).filter(|_| probe.is_reached(here, next)) {
                moves.entry(square).or_default().add(*side, *result);
            }
        }
        moves
    }
}

impl Filter {
    /// Whether a game's current line comes to a position, by any order of moves and in any orientation.
    pub fn reaches(game: &Game, position: Position) -> bool {
        let wanted = position.settled().canonical();
        let mut positions = game.line().map(|node| game.position_at(node));
        positions.any(|position| position.empties() == wanted.empties() && position.canonical() == wanted)
    }
}
