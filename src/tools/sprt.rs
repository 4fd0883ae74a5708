//! The sequential probability ratio test: a match that stops as soon as its result is clear.

use std::str::FromStr;

use super::tally::Tally;

/// How often each of the two verdicts may be wrong.
const ERROR_RATE: f64 = 0.05;
/// Beyond this, Elo stands for scores too near 0 and 1 to be told apart.
const LARGEST_ELO: f64 = 1000.0;

/// Two claims about the first player's lead in Elo, to decide between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprt {
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The lead is the higher claim rather than the lower.
    Passed,
    Failed,
}

impl Sprt {
    /// The log-likelihood ratio that passes the test. Its negative fails it.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The logarithm of how much likelier the games are under the higher claim, taking the mean of the pairs
    /// to be normal with the variance seen so far.
    pub fn log_likelihood_ratio(self, tally: Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(expected_score);
        (high - low) * (2.0 * tally.score() - low - high) / (2.0 * tally.standard_error().powi(2))
    }

    pub fn verdict(self, tally: Tally) -> Option<Verdict> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= Sprt::bound()).then_some(if ratio > 0.0 { Verdict::Passed } else { Verdict::Failed })
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= LARGEST_ELO);
        text.split_once(',')
            .and_then(|(low, high)| Some(Sprt { low: elo(low)?, high: elo(high)? }))
            .filter(|sprt| sprt.low < sprt.high)
            .ok_or("expected two leads in Elo from -1000 to 1000, the lower first, as in 0,10")
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    /// How many of 400 tests pass, when the first player's true lead is `elo`.
    fn passes(sprt: Sprt, elo: f64) -> usize {
        let mut rng = StdRng::seed_from_u64(1);
        let mut run = || {
            let mut tally = Tally::default();
            loop {
                tally.add_pair([(); 2].map(|()| if rng.random_bool(expected_score(elo)) { 2 } else { -2 }));
                if let Some(verdict) = sprt.verdict(tally) {
                    return verdict;
                }
            }
        };
        (0..400).filter(|_| run() == Verdict::Passed).count()
    }

    #[test]
    fn each_verdict_is_wrong_about_one_time_in_twenty() {
        let sprt = Sprt { low: 0.0, high: 30.0 };
        assert!((8..=32).contains(&passes(sprt, 0.0)));
        assert!((368..=392).contains(&passes(sprt, 30.0)));
        assert_eq!([-100.0, 130.0].map(|elo| passes(sprt, elo)), [0, 400]);
    }

    #[test]
    fn the_claims_are_two_numbers_in_order() {
        assert_eq!("-5, 2.5".parse(), Ok(Sprt { low: -5.0, high: 2.5 }));
        for text in ["", "5", "5,5", "10,0", "0,nan", "0,inf", "0,1,2"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
