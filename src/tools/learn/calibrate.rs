//! Measures how far a network's shallow searches stray from its deep ones, for Multi-ProbCut.

use std::sync::Arc;

use super::dataset::Sample;
use super::probes::{pick_evenly, probe_each};
use crate::board::Position;
use crate::board::kernel::Cpu;
use crate::eval::{Evaluation, Forecast, Network, Score, Spread};
use crate::search::{
    Analysis, Engine, Limits, Monitor, OutOfMemory, Stage, TableSize, Techniques, Unwatched,
    endgame_probe_depth, midgame_probe_depth,
};

const DEEPEST: u32 = 8;
const SOLVED_EMPTIES: std::ops::RangeInclusive<u32> = 10..=Forecast::MOST_SOLVED_EMPTIES;

/// Keeps the score of each depth.
struct ScoresByDepth(Vec<Score>);

impl Monitor for ScoresByDepth {
    fn must_stop(&mut self, _: u64) -> bool {
        false
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        if matches!(analysis.stage, Stage::Depth(_)) {
            self.0.push(analysis.score);
        }
        true
    }
}

/// Searches up to `positions` of the samples, telling `progress` of each, and fits the deviations.
pub(crate) fn fit_spread(
    network: &Arc<Network>,
    samples: &[Sample],
    positions: usize,
    progress: &(dyn Fn() + Sync),
) -> Result<Spread, OutOfMemory> {
    let evaluation = Evaluation::Learned(Arc::clone(network));
    let usable = (samples.iter().filter(|sample| sample.is_close()).filter_map(|sample| sample.position()))
        .filter(|position| position.empties() >= *SOLVED_EMPTIES.start());
    let measured =
        probe_each(&pick_evenly(usable, positions), TableSize::mib(16), progress, |engine, position| {
            misses(engine, &evaluation, position)
        })?;
    let (midgame, endgame): (Vec<_>, Vec<_>) =
        measured.into_iter().flatten().partition(|(forecast, _)| forecast.deep.is_some());
    Ok(Spread { midgame: least_squares(&midgame), endgame: least_squares(&endgame) })
}

/// Each forecast that the search would make in this position, and by how many discs it misses.
fn misses(engine: &mut Engine, evaluation: &Evaluation, position: Position) -> Vec<(Forecast, f64)> {
    let (empties, techniques) = (position.empties(), Techniques { probcut: false, ..Techniques::ALL });
    let mut scores = ScoresByDepth(vec![evaluation.score(Cpu::chosen(), position)]);
    engine.search(
        position,
        evaluation,
        &Limits { techniques, ..Limits::depth(DEEPEST.min(empties - 4)) },
        &mut scores,
    );

    let mut targets: Vec<_> = (1..)
        .zip(&scores.0[1..])
        .map(|(deep, &score)| (Some(deep), midgame_probe_depth(deep), score))
        .collect();
    if SOLVED_EMPTIES.contains(&empties) {
        let solved = engine
            .search(position, evaluation, &Limits { techniques, ..Limits::SOLVE }, &mut Unwatched)
            .score;
        targets.extend((0..3).map(|extra| (None, endgame_probe_depth(empties) + extra, solved)));
    }
    let pairs = targets.into_iter().flat_map(|(deep, probe, score)| {
        [0, probe].map(|shallow| (Forecast { empties, shallow, deep }, score))
    });
    pairs
        .filter_map(|(forecast, score)| {
            Some((forecast, (score - *scores.0.get(forecast.shallow as usize)?).discs().abs()))
        })
        .collect()
}

/// Fits the mean miss, and scales it to the standard deviation of a normal distribution.
fn least_squares(misses: &[(Forecast, f64)]) -> [f32; Forecast::TERMS] {
    const N: usize = Forecast::TERMS;
    let mut equations = [[0.0; N + 1]; N];
    for (forecast, miss) in misses {
        let terms = forecast.terms().map(f64::from);
        let right = terms.into_iter().chain([miss * std::f64::consts::FRAC_PI_2.sqrt()]);
        for (equation, term) in equations.iter_mut().zip(terms) {
            equation.iter_mut().zip(right.clone()).for_each(|(sum, other)| *sum += term * other);
        }
    }
    for pivot in 0..N {
        // A little ridge keeps the system solvable when there are few positions.
        equations[pivot][pivot] += 0.01;
        let scaled = equations[pivot].map(|value| value / equations[pivot][pivot]);
        for equation in &mut equations {
            let factor = equation[pivot];
            equation.iter_mut().zip(scaled).for_each(|(value, scaled)| *value -= factor * scaled);
        }
        equations[pivot] = scaled;
    }
    equations.map(|equation| equation[N] as f32)
}
