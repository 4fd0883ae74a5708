//! Corrects the scale and the offset of each head against deep searches.
//!
//! Shallow labels are biased in ways that more games do not mend. A lead is not made the most of, so it is
//! understated, and the side that is first to solve the ending seems the better placed.

use std::sync::Arc;

use super::dataset::Sample;
use super::heads::FloatHead;
use super::probes::{pick_evenly, probe_each};
use crate::board::Position;
use crate::board::kernel::Cpu;
use crate::eval::network::head::{HEADS, head_for};
use crate::eval::{Evaluation, Network};
use crate::search::{Analysis, Engine, Limits, Monitor, OutOfMemory, Stage, TableSize};

/// The side that makes a search's last move gains by it, so the scores of an odd and an even depth are averaged.
const DEPTHS: [u32; 2] = [15, 16];
/// A search that stops just short of the end understates a lead by some 3%, so from here it goes all the way.
const TO_THE_END_EMPTIES: u32 = 27;
const CHEAP_NODES: u64 = 30_000;
/// A few lopsided positions would take longer than all the others.
const MOST_NODES: u64 = 1_000_000;

/// A fit starts from so many imagined positions that need no correction, with leads of this many discs.
const PRIOR_POSITIONS: f64 = 20.0;
const PRIOR_LEAD: f64 = 10.0;

/// The true margin is about `gain` times a head's estimate, plus `offset` discs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Correction {
    pub gain: f64,
    pub offset: f64,
}

impl Correction {
    /// The least-squares line through pairs of an estimate and a margin.
    fn fit(pairs: &[(f64, f64)]) -> Correction {
        let count = pairs.len() as f64 + PRIOR_POSITIONS;
        let mean = |term: fn(f64, f64) -> f64| {
            pairs.iter().map(|&(estimate, margin)| term(estimate, margin - estimate)).sum::<f64>() / count
        };
        let (lead, miss) = (mean(|lead, _| lead), mean(|_, miss| miss));
        let variance =
            mean(|lead, _| lead * lead) - lead * lead + PRIOR_LEAD.powi(2) * PRIOR_POSITIONS / count;
        let slope = (mean(|lead, miss| lead * miss) - lead * miss) / variance;
        Correction { gain: 1.0 + slope, offset: miss - slope * lead }
    }
}

/// For each head, up to `each` positions spread evenly over the samples.
pub(crate) fn anchors(samples: &[Sample], each: usize) -> [Vec<Position>; HEADS] {
    std::array::from_fn(|head| {
        let judged = (samples.iter().filter_map(|sample| sample.position()))
            .filter(|position| head_for(position.empties()) == head);
        pick_evenly(judged, each)
    })
}

/// Corrects the heads from the end of the game backwards, so that each search ends among those already corrected.
pub(crate) fn anchor(
    network: &Network,
    anchors: &[Vec<Position>; HEADS],
    progress: &(dyn Fn() + Sync),
) -> Result<(Arc<Network>, Vec<Correction>), OutOfMemory> {
    let (design, rows, mut heads) = (network.design(), network.rows(), *network.heads);
    let with_heads = |heads| {
        let mut rebuilt = Network::new(design, &rows, heads);
        rebuilt.spread = network.spread;
        Arc::new(rebuilt)
    };
    let mut corrections = Vec::new();
    for (head, positions) in anchors.iter().enumerate() {
        let evaluation = Evaluation::Learned(with_heads(heads));
        let pairs = probe_each(positions, TableSize::mib(4), progress, |engine, position| {
            (evaluation.score(Cpu::chosen(), position).discs(), deep_margin(engine, &evaluation, position))
        })?;
        let correction = Correction::fit(&pairs);
        heads[head] = FloatHead::from_stored(&heads[head], design)
            .corrected(correction.gain as f32, correction.offset as f32)
            .to_stored(design);
        corrections.push(correction);
    }
    Ok((with_heads(heads), corrections))
}

/// Lets a search reach the end of the game, and make surer of it while that is cheap.
struct ToTheEnd;

impl Monitor for ToTheEnd {
    fn must_stop(&mut self, nodes: u64) -> bool {
        nodes > MOST_NODES
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        matches!(analysis.stage, Stage::Depth(_)) || analysis.stats.nodes < CHEAP_NODES
    }
}

fn deep_margin(engine: &mut Engine, evaluation: &Evaluation, position: Position) -> f64 {
    let mut margin = |limits| engine.search(position, evaluation, &limits, &mut ToTheEnd).score.discs();
    if position.empties() <= TO_THE_END_EMPTIES {
        return margin(Limits::SOLVE);
    }
    DEPTHS.map(Limits::depth).map(margin).iter().sum::<f64>() / DEPTHS.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;

    fn endings(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Position> {
        (seeds.map(|seed| oracle::random_position(seed, 6)))
            .filter(|position| position.empties() == 6 && !position.legal_moves().is_empty())
    }

    /// Against plain minimax, in positions that are not among the anchors.
    fn mean_error(network: Arc<Network>) -> f64 {
        let evaluation = Evaluation::Learned(network);
        let errors: Vec<_> = endings(0..200)
            .map(|at| {
                (evaluation.score(Cpu::chosen(), at).discs() - f64::from(oracle::solve(at.board()))).abs()
            })
            .collect();
        errors.iter().sum::<f64>() / errors.len() as f64
    }

    #[test]
    fn a_head_that_is_timid_and_biased_comes_back_to_the_true_margins() {
        let sound = Network::embedded();
        let (design, mut heads) = (sound.design(), *sound.heads);
        heads[0] = FloatHead::from_stored(&heads[0], design).corrected(0.5, 9.0).to_stored(design);
        let skewed = Arc::new(Network::new(design, &sound.rows(), heads));
        let samples: Vec<_> = endings(200..2200).map(|at| Sample { board: at.board(), label: 0 }).collect();

        let (anchored, _) = anchor(&skewed, &anchors(&samples, 900), &|| {}).unwrap();
        assert!(bytemuck::bytes_of(&anchored.heads[1]) == bytemuck::bytes_of(&sound.heads[1]));
        let [sound, skewed, anchored] = [sound, skewed, anchored].map(mean_error);
        assert!(skewed > 2.0 * sound && anchored < 1.1 * sound, "{sound} {skewed} {anchored}");
    }
}
