//! Finding the games that pass a filter and reach a position.

use super::volume::read_keys;
use crate::board::{Color, Position};
use crate::library::collections::catalogue::Standing;
use crate::library::collections::key::{NO_KEY, Probe};
use crate::library::{Catalogue, Filter, GameRef, Matches, StoreError};
use crate::platform::store::database::Store;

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
        let (mut catalogue, mut found, mut damaged) = (known.clone(), Matches::default(), Vec::new());
        let least_standing =
            if filter.collection.is_some() { Standing::CopyOfAnothers } else { Standing::Original };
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
                        let Some((here, later)) = here.zip(later.transpose()?.unwrap_or(Some(Vec::new())))
                        else {
                            damaged.push(volume.collection);
                            continue;
                        };
                        let next = |index: usize| (index, later.get(index).copied().unwrap_or(NO_KEY));
                        let games = (0..rows.len().min(here.len())).map(next);
                        games.filter(|&(index, next)| probe.is_reached(here[index], next)).collect()
                    }
                };
                if reaching.is_empty() {
                    continue;
                }
                let side_in = filter.for_rows(&volume.list);
                for (index, next) in
                    reaching.into_iter().filter(|&(index, _)| volume.standings[index] <= least_standing)
                {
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
        damaged.into_iter().for_each(|index| catalogue.collections[index].is_damaged = true);
        Ok(Matches { catalogue, ..found })
    }
}
