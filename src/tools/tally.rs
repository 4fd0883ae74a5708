//! The score of a match, with error bars from its pairs of games.

use std::cmp::Ordering;

/// Counts from the first player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many pairs gave 0, 1, 2, 3 and 4 half points. The two games of an opening are not independent.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add_pair(&mut self, margins: [i32; 2]) {
        for margin in margins {
            *match margin.cmp(&0) {
                Ordering::Greater => &mut self.wins,
                Ordering::Equal => &mut self.draws,
                Ordering::Less => &mut self.losses,
            } += 1;
        }
        self.pairs[(margins[0].signum() + margins[1].signum() + 2) as usize] += 1;
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1.
    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// The standard error of the score. Half a pair is added at each extreme, so that a short match whose
    /// pairs all ended alike does not claim certainty.
    pub fn standard_error(self) -> f64 {
        let weights = self
            .pairs
            .into_iter()
            .zip([0.5, 0.0, 0.0, 0.0, 0.5])
            .map(|(count, prior)| f64::from(count) + prior);
        let squares: f64 = weights
            .zip([0.0, 0.25, 0.5, 0.75, 1.0])
            .map(|(weight, points)| weight * (points - self.score()).powi(2))
            .sum();
        squares.sqrt() / f64::from(self.games() / 2)
    }

    /// The 95% interval's lower end, the estimate, and the upper end.
    pub fn elo(self) -> [f64; 3] {
        // A clean sweep has no finite Elo, so scores stop a little short of it, and the interval's ends less so.
        let elo = |score: f64, short_by: f64| {
            let floor = short_by / f64::from(self.games());
            let score = score.clamp(floor, 1.0 - floor);
            400.0 * (score / (1.0 - score)).log10()
        };
        let reach = 1.96 * self.standard_error();
        [elo(self.score() - reach, 0.025), elo(self.score(), 0.25), elo(self.score() + reach, 0.025)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([i32; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs
            .iter()
            .flat_map(|&(margins, count)| vec![margins; count])
            .for_each(|margins| tally.add_pair(margins));
        tally
    }

    #[test]
    fn three_quarters_is_191_elo() {
        let tally = tally(&[([2, 8], 250), ([2, -2], 250)]);
        assert_eq!((tally.wins, tally.draws, tally.losses, tally.score()), (750, 0, 250, 0.75));
        // Each pair is a quarter from the mean, so the error is 0.25 / sqrt(500).
        assert_eq!(tally.elo().map(f64::round), [171.0, 191.0, 212.0]);
    }

    #[test]
    fn sweeps_and_ties_have_a_finite_interval() {
        for margins in [[2, 2], [-2, -2], [0, 0]] {
            let [low, elo, high] = tally(&[(margins, 1)]).elo();
            assert!(low.is_finite() && low < elo && elo < high && high.is_finite());
        }
    }
}
