//! What a player's games have in common.

use std::collections::BTreeMap;

use super::concept::{Concept, KnownConcepts};
use super::judgement::Judgement;
use super::phase::Phase;

const SHOWN_CONCEPTS: usize = 3;
/// A trend compares the newer half of the games with the older, and needs so many in each.
const GAMES_FOR_A_TREND: usize = 3;
/// Within fewer days, a change says more about tiredness and opponents than about learning.
const DAYS_FOR_A_TREND: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Habits {
    pub games: usize,
    pub phases: [(Phase, Cost); 3],
    /// The ideas that discs are lost to, the costliest first.
    pub concepts: Vec<(Concept, Cost)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cost {
    pub discs_a_game: f64,
    /// This is `None` while there are too few games.
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trend {
    Improving,
    Steady,
    Worsening,
}

impl Habits {
    /// Finds the habits in the player's own moves of each game. The oldest game comes first, and `days` is on how many
    /// different days they were played.
    pub fn of(games: &[Vec<&Judgement>], days: usize, known: KnownConcepts) -> Habits {
        let cost = |counts: &dyn Fn(&Judgement) -> bool| {
            let lost = |game: &Vec<&Judgement>| {
                game.iter()
                    .filter(|judgement| counts(judgement))
                    .fold(0.0, |lost, judgement| lost + judgement.loss().discs())
            };
            let cost = Cost::of(&games.iter().map(lost).collect::<Vec<_>>());
            Cost { trend: cost.trend.filter(|_| days >= DAYS_FOR_A_TREND), ..cost }
        };
        let costliest = costliest(games.iter().flatten().copied())
            .into_iter()
            .filter(|&(concept, _)| known.contains(concept) && Concept::ALL.contains(&concept))
            .take(SHOWN_CONCEPTS);
        Habits {
            games: games.len(),
            phases: Phase::ALL
                .map(|phase| (phase, cost(&|judgement| Phase::of(judgement.position) == phase))),
            concepts: costliest
                .map(|(concept, _)| (concept, cost(&|judgement| judgement.concept() == Some(concept))))
                .collect(),
        }
    }
}

/// The discs lost to each concept, most first.
pub(super) fn costliest<'a>(judgements: impl Iterator<Item = &'a Judgement>) -> Vec<(Concept, f64)> {
    let mut lost = BTreeMap::new();
    for (concept, loss) in judgements.filter_map(|judgement| Some((judgement.concept()?, judgement.loss()))) {
        *lost.entry(concept).or_insert(0.0) += loss.discs();
    }
    let mut lost: Vec<(Concept, f64)> = lost.into_iter().collect();
    lost.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    lost
}

impl Cost {
    /// A change is a trend only if it is well beyond the scatter from game to game.
    fn of(losses: &[f64]) -> Cost {
        let mean = |losses: &[f64]| losses.iter().sum::<f64>() / losses.len().max(1) as f64;
        let squared_error = |half: &[f64]| {
            half.iter().map(|loss| (loss - mean(half)).powi(2)).sum::<f64>()
                / (half.len() * (half.len() - 1)) as f64
        };
        let (older, newer) = losses.split_at(losses.len() / 2);
        let trend = (older.len() >= GAMES_FOR_A_TREND).then(|| {
            let (change, noise) =
                (mean(newer) - mean(older), 1.3 * (squared_error(older) + squared_error(newer)).sqrt());
            match change.abs() > noise.max(1.0) {
                false => Trend::Steady,
                true if change < 0.0 => Trend::Improving,
                true => Trend::Worsening,
            }
        });
        Cost { discs_a_game: mean(losses), trend }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_needs_enough_games_and_more_than_their_scatter() {
        let trend = |losses: &[f64]| Cost::of(losses).trend;
        assert_eq!(trend(&[30.0, 30.0, 2.0, 2.0, 2.0]), None);
        assert_eq!(trend(&[30.0, 26.0, 34.0, 12.0, 8.0, 10.0]), Some(Trend::Improving));
        assert_eq!(trend(&[0.0, 6.0, 0.0, 20.0, 14.0, 26.0]), Some(Trend::Worsening));
        assert_eq!(trend(&[40.0, 0.0, 20.0, 0.0, 30.0, 10.0]), Some(Trend::Steady));
        assert_eq!(Cost::of(&[4.0, 8.0]).discs_a_game, 6.0);
    }
}
