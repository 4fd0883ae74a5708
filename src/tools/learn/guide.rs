//! Fits the solver's guide: of two moves, the one that should be tried first is to get the larger sum, and a
//! pair counts by the nodes that the wrong order would waste.

use arrayvec::ArrayVec;
use rand::prelude::*;
use rayon::prelude::*;

use crate::board::kernel::{Kernel, Portable};
use crate::board::{Position, Squares, Symmetry};
use crate::eval::guide::{Candidate, LAST_STAGE, Term, Weights};
use crate::eval::{Evaluation, GUIDE, Guide};
use crate::random::seeded;
use crate::search::{CutNode, Engine, MoveCost, OutOfMemory, TableSize};

/// The positions that are solved have this many empty squares.
pub(crate) const ROOT_EMPTIES: u32 = 19;
/// The cut nodes that are taken from one proof, so that the large ones do not drown the rest.
const NODES_PER_PROOF: usize = 300;
/// Below this the solver does not ask the guide.
const FEWEST_EMPTIES: u32 = 5;

const EPOCHS: usize = 3;
const RATE: f32 = 0.1;
/// Added to a weight's squared gradients, so that a pattern seen only a few times stays near zero.
const PRIOR: f32 = 1.0;
/// What stands for 1.0 among the stored weights.
const ONE: f32 = 16.0;

/// A position in which the order of the moves matters.
struct Choice {
    node: CutNode,
    costs: ArrayVec<MoveCost, 16>,
}

/// Solves each of `roots`, telling `progress`, and fits a guide to the proofs. The same seed gives the same guide.
pub(crate) fn fit_guide(
    roots: &[Position],
    seed: u64,
    progress: &(dyn Fn() + Sync),
) -> Result<Guide, OutOfMemory> {
    let harvests = roots.par_chunks(16).enumerate().map(|(part, roots)| {
        let (mut engine, mut rng) = (Engine::new(TableSize::mib(4))?, seeded(seed, part as u64));
        let choices =
            roots.iter().inspect(|_| progress()).flat_map(|&root| harvest(&mut engine, root, &mut rng));
        Ok(choices.collect())
    });
    let mut choices: Vec<Choice> =
        harvests.collect::<Result<Vec<Vec<_>>, _>>()?.into_iter().flatten().collect();

    let mut rng = seeded(seed, u64::MAX);
    let mut fit = Fit { weights: bytemuck::zeroed_box(), energies: bytemuck::zeroed_box() };
    let (usual_nodes, symmetries) = (usual_nodes(&choices), Symmetry::all().collect::<Vec<_>>());
    for epoch in 0..EPOCHS {
        choices.shuffle(&mut rng);
        for choice in &choices {
            let symmetry = symmetries[rng.random_range(0..symmetries.len())];
            let rate = RATE * (EPOCHS - epoch) as f32 / EPOCHS as f32;
            fit.learn(choice, symmetry, usual_nodes[choice.node.board.empties() as usize], rate);
        }
    }
    let mut stored: Box<Weights<i8>> = bytemuck::zeroed_box();
    for (stored, weight) in stored.as_flattened_mut().iter_mut().zip(fit.weights.as_flattened()) {
        *stored = (weight * ONE).round() as i8;
    }
    Ok(Guide::new(stored))
}

fn harvest(engine: &mut Engine, root: Position, rng: &mut StdRng) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut nodes = engine.cut_nodes(root, &Evaluation::learned());
    nodes.retain(|node| node.board.empties() <= LAST_STAGE);
    for &first in nodes.sample(rng, NODES_PER_PROOF) {
        // The table holds nothing nearer the end, so those nodes are reached by following the proof.
        let mut next = Some(first);
        while let Some(node) = next.filter(|node| node.board.empties() >= FEWEST_EMPTIES) {
            let costs = engine.move_costs(node);
            next = follow(node, &costs, rng);
            // A move that cuts by its stable discs is taken before the guide is asked.
            if costs.len() > 1 && !costs.iter().any(|cost| cost.cuts && cost.nodes == 1) {
                choices.push(Choice { node, costs });
            }
        }
    }
    choices
}

/// The next cut node: after the cheapest move that cuts, and any reply.
fn follow(node: CutNode, costs: &[MoveCost], rng: &mut StdRng) -> Option<CutNode> {
    let cheapest = costs.iter().filter(|cost| cost.cuts).min_by_key(|cost| cost.nodes)?;
    let child = node.board.play(Portable, cheapest.square);
    let reply = Squares(Portable.moves(child)).choose(rng)?;
    Some(CutNode { board: child.play(Portable, reply), ..node })
}

/// The mean cost of a move, indexed by the number of empty squares. Measuring in it lets every stage count alike.
fn usual_nodes(choices: &[Choice]) -> [f32; 64] {
    let mut totals = [(0_u64, 0_u64); 64];
    for choice in choices {
        let (nodes, moves) = &mut totals[choice.node.board.empties() as usize];
        *nodes += choice.costs.iter().map(|cost| u64::from(cost.nodes)).sum::<u64>();
        *moves += choice.costs.len() as u64;
    }
    totals.map(|(nodes, moves)| nodes as f32 / moves.max(1) as f32)
}

/// Logistic regression on pairs of moves, by Adagrad.
struct Fit {
    weights: Box<Weights<f32>>,
    energies: Box<Weights<f32>>,
}

impl Fit {
    fn learn(&mut self, choice: &Choice, symmetry: Symmetry, usual_nodes: f32, rate: f32) {
        let board = symmetry.board(choice.node.board);
        let terms: ArrayVec<Vec<Term>, 16> = (choice.costs.iter())
            .map(|cost| {
                let (square, mut terms) = (symmetry.square(cost.square), Vec::new());
                let candidate =
                    Candidate::new(Portable, square, board.play(Portable, square), choice.node.alpha);
                GUIDE.for_each_term(Portable, board.empties(), candidate, |term| terms.push(term));
                terms
            })
            .collect();
        let sums: ArrayVec<f32, 16> = (terms.iter())
            .map(|terms| terms.iter().map(|&(table, place)| self.weights[table][usize::from(place)]).sum())
            .collect();

        let mut pulls = [0.0; 16];
        let cutting = choice.costs.iter().filter(|cost| cost.cuts).count() as f32;
        for (better, cut) in choice.costs.iter().enumerate().filter(|(_, cost)| cost.cuts) {
            for (worse, other) in choice.costs.iter().enumerate() {
                let wasted = other.nodes.saturating_sub(if other.cuts { cut.nodes } else { 0 });
                let pull = wasted as f32 / usual_nodes / cutting / (1.0 + (sums[better] - sums[worse]).exp());
                pulls[better] += pull;
                pulls[worse] -= pull;
            }
        }
        for (terms, pull) in terms.iter().zip(pulls) {
            for &(table, place) in terms {
                let energy = &mut self.energies[table][usize::from(place)];
                *energy += pull * pull;
            }
        }
        for (terms, pull) in terms.iter().zip(pulls) {
            for &(table, place) in terms {
                let place = usize::from(place);
                self.weights[table][place] += rate * pull / (self.energies[table][place] + PRIOR).sqrt();
            }
        }
    }
}
