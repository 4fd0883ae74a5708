//! How far a shallow search strays from a deep one: the statistics behind Multi-ProbCut.

use bytemuck::{Pod, Zeroable};

/// A shallow search used to predict a deeper one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forecast {
    pub empties: u32,
    pub shallow: u32,
    /// The depth of the deep search. It is `None` for a search to the end of the game.
    pub deep: Option<u32>,
}

impl Forecast {
    pub const TERMS: usize = 6;
    /// The deepest solves that the deviations are measured on.
    pub const MOST_SOLVED_EMPTIES: u32 = 20;

    /// What the deviation is a weighted sum of. Only exactly rounded operations are used, so that every
    /// processor prunes the same nodes.
    #[inline(always)]
    pub fn terms(self) -> [f32; Forecast::TERMS] {
        let stage = self.empties as f32 / 30.0;
        let sharpness = 1.0 / (self.shallow as f32 + 3.0);
        match self.deep {
            Some(deep) => {
                let gap = ((deep - self.shallow) as f32 * sharpness).sqrt();
                [1.0, stage, stage * stage, gap, gap * stage, gap * stage * stage]
            }
            None => {
                // Deeper ones are taken to stray no further, since the fitted curve is wild beyond its data.
                let stage = stage.min(Forecast::MOST_SOLVED_EMPTIES as f32 / 30.0);
                [1.0, stage, stage * stage, sharpness, sharpness * stage, (self.shallow as f32).sqrt()]
            }
        }
    }
}

/// Weights for [`Forecast::terms`], fitted to one network and stored with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Spread {
    pub midgame: [f32; Forecast::TERMS],
    pub endgame: [f32; Forecast::TERMS],
}

impl Spread {
    /// The standard deviation of a forecast's error, in discs.
    #[inline(always)]
    pub fn deviation(&self, forecast: Forecast) -> f32 {
        let weights = if forecast.deep.is_some() { &self.midgame } else { &self.endgame };
        let mut sum = 0.0;
        for (term, weight) in forecast.terms().into_iter().zip(weights) {
            sum += term * weight;
        }
        sum.clamp(1.0, 20.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::{Evaluate, Network};

    #[test]
    fn the_evaluation_alone_is_never_trusted_to_foretell_a_solve_closely() {
        let spread = *Network::embedded().view().spread().unwrap();
        for empties in 12..=60 {
            let deviation = spread.deviation(Forecast { empties, shallow: 0, deep: None });
            assert!((3.5..7.5).contains(&deviation), "{deviation} with {empties} empty");
        }
    }
}
