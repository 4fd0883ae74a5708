//! Finding games, and counting how they went on and ended.

use std::collections::{BTreeMap, HashSet};

use super::catalogue::{Catalogue, GameRef};
use super::filter::{Filter, year_of};
use super::key::{NO_KEY, Probe, Trail};
use super::volume::read_keys;
use crate::board::{Color, Position, Square};
use crate::game::{Game, GameResult, Outcome};
use crate::store::database::Store;
use crate::store::error::StoreError;

/// For one side. A game without a result counts only among the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Record {
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Record {
    fn add(&mut self, side: Color, result: Option<GameResult>) {
        self.games += 1;
        match result.map(|result| Outcome::of(side, result.winner)) {
            Some(Outcome::Win) => self.wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::Loss) => self.losses += 1,
            None => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Matches {
    pub catalogue: Catalogue,
    pub games: Vec<GameRef>,
    /// For the player of the filter, or else for Black.
    pub totals: Record,
    /// For the mover. Moves that mirror each other in a symmetrical position each have the games of all.
    pub moves: BTreeMap<Square, Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SortKey {
    Player(Color),
    Result,
    Event,
    #[default]
    Date,
}

/// Unless it is reversed: names from A, Black's largest win first, and the newest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sorting {
    pub key: SortKey,
    pub is_reversed: bool,
}

impl Store {
    /// The games that pass a filter and reach a position, in the order of their import. `known` saves reading
    /// what an earlier search has read.
    pub fn find(
        &self,
        known: &Catalogue,
        filter: &Filter,
        position: Option<Position>,
    ) -> Result<Matches, StoreError> {
        let mover = position.map_or(Color::Black, |position| position.settled().side_to_move());
        let (probe, has_player) = (position.map(Probe::new), !filter.player.trim().is_empty());
        let (mut catalogue, mut found) = (known.clone(), Matches::default());
        self.read_at_once(|database| {
            catalogue.update(database)?;
            let is_wanted =
                |index: usize| filter.collection.is_none_or(|id| id == catalogue.collections[index].id);
            for (volume, number) in
                catalogue.volumes.iter().zip(0..).filter(|(it, _)| is_wanted(it.collection))
            {
                let rows = &volume.list.rows;
                let reaching: Vec<_> = match &probe {
                    None => (0..rows.len()).map(|index| (index, NO_KEY)).collect(),
                    Some(probe) => {
                        let here = read_keys(database, volume.id, probe.empties)?;
                        let later = probe.empties.checked_sub(1).map(|it| read_keys(database, volume.id, it));
                        let later = later.transpose()?.unwrap_or_default();
                        let next = |index: usize| (index, later.get(index).copied().unwrap_or(NO_KEY));
                        let games = (0..rows.len().min(here.len())).map(next);
                        games.filter(|&(index, next)| probe.is_reached(here[index], next)).collect()
                    }
                };
                if reaching.is_empty() {
                    continue;
                }
                let side_in = filter.for_rows(&volume.list);
                for (index, next) in reaching {
                    let (Some(side), result) = (side_in(&rows[index]), rows[index].result()) else {
                        continue;
                    };
                    found.games.push(GameRef { volume: number, row: index as u32 });
                    found.totals.add(if has_player { side } else { Color::Black }, result);
                    for square in probe.iter().flat_map(|probe| probe.moves_to(next)) {
                        found.moves.entry(square).or_default().add(mover, result);
                    }
                }
            }
            Ok(())
        })?;
        Ok(Matches { catalogue, ..found })
    }
}

impl Matches {
    /// Leaves out the games that are copies of these.
    pub fn without(&mut self, others: impl IntoIterator<Item = Game>) {
        let fingerprints: HashSet<_> =
            others.into_iter().map(|game| Trail::of(&game).fingerprint(&game)).collect();
        self.games.retain(|&game| !fingerprints.contains(&self.catalogue.row(game).fingerprint));
    }

    /// Among equals, the game that was imported last comes first.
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

    /// For each volume, the place of each text of a column. Far fewer texts than games are then compared.
    fn ranks(&self, column: usize, are_dates: bool) -> Vec<Vec<i32>> {
        let volumes = &self.catalogue.volumes;
        let mut ranks: Vec<_> = volumes.iter().map(|volume| vec![0; volume.list.texts.len()]).collect();
        let mut used = Vec::new();
        for &game in &self.games {
            let (volume, index) = (game.volume as usize, usize::from(self.catalogue.row(game).texts[column]));
            if std::mem::replace(&mut ranks[volume][index], 1) == 0 {
                let text = &volumes[volume].list.texts[index];
                let year = are_dates.then(|| year_of(text));
                used.push(((text.is_empty() != are_dates, year, text.to_lowercase()), volume, index));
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
    pub(in crate::store) fn add(&mut self, game: &Game, side: Color) {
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
