//! What a player finds by looking ahead and remembering: the inputs of the second network.

use super::network::{Activations, Input, WIDTH, active, softmax};
use super::repertoire::Repertoire;
use crate::board::{Position, Square};
use crate::eval::Evaluation;
use crate::search::{Engine, Limits, Monitor, TableSize};

/// People differ in how far they see, so every move is scored several times: the depth, and the number of
/// empty squares from which the game is counted out instead.
const SIGHTS: [(u32, u32); 4] = [(1, 0), (2, 4), (3, 8), (5, 11)];

/// Bounds the time of the rare position with very many moves. Unlike a clock, it is the same on any machine.
const MOST_NODES: u64 = 16_000;

const PER_SIGHT: usize = 5;
const OTHERS: usize = 12;
const STAGES: usize = 16;
pub(crate) const INPUTS: usize = SIGHTS.len() * PER_SIGHT + OTHERS + STAGES + WIDTH;

/// An engine without a table, so that no answer depends on the questions before it.
pub(crate) struct Reader {
    engine: Engine,
    evaluation: Evaluation,
}

struct NodeLimit;

impl Monitor for NodeLimit {
    fn must_stop(&mut self, nodes: u64) -> bool {
        nodes > MOST_NODES
    }
}

impl Reader {
    pub fn new() -> Reader {
        let engine = Engine::new(TableSize::OFF).expect("an engine without a table reserves nothing");
        Reader { engine, evaluation: Evaluation::learned() }
    }

    /// The discs that each legal move is worth, in the order of the squares.
    fn scores(&mut self, position: Position, (depth, exact): (u32, u32)) -> Vec<f32> {
        let limits = Limits { exact, rate: position.legal_moves(), ..Limits::depth(depth) };
        let analysis = self.engine.search(position, &self.evaluation, &limits, &mut NodeLimit);
        let score =
            |square: Square| analysis.rating(square).map_or(-64.0, |rated| rated.score.discs() as f32);
        position.legal_moves().map(score).collect()
    }

    /// The inputs for each legal move, given what the first network made of each.
    pub fn describe(
        &mut self,
        position: Position,
        glances: &[Activations],
        repertoire: &Repertoire,
    ) -> Vec<Vec<Input>> {
        let sights = SIGHTS.map(|sight| self.scores(position, sight));
        let bests = sights.each_ref().map(|scores| scores.iter().copied().fold(f32::MIN, f32::max));
        let mut appeals: Vec<f32> = glances.iter().map(|glance| glance.output).collect();
        softmax(&mut appeals);
        let played = repertoire.weights(position);
        let (all_played, lead) = (played.iter().sum::<f32>(), bests[SIGHTS.len() - 1]);

        let describe_move = |index: usize| {
            let mut values = Vec::with_capacity(INPUTS);
            for (scores, best) in sights.iter().zip(bests) {
                let (score, loss) = (scores[index], best - scores[index]);
                let prospects = |discs: f32| (discs / 6.0).tanh();
                let seen: [f32; PER_SIGHT] = [
                    (loss / 12.0).min(3.0),
                    (-loss / 4.0).exp(),
                    (-loss).exp(),
                    f32::from(loss == 0.0),
                    prospects(best) - prospects(score),
                ];
                values.extend(seen);
            }
            let others: [f32; OTHERS] = [
                1.0,
                appeals[index],
                appeals[index].max(1e-6).ln() / 3.0,
                (lead / 6.0).tanh(),
                (lead / 24.0).tanh().abs(),
                2.0 / glances.len() as f32,
                f32::from(played[index] > 0.0),
                played[index].ln_1p() / 4.0,
                all_played.ln_1p() / 4.0,
                played[index] / (all_played + 2.0),
                ((played[index] + 0.3) / (all_played + 0.3)).ln() / 3.0,
                (position.empties() % 2) as f32,
            ];
            values.extend(others);
            values.extend((0..STAGES).map(|stage| f32::from(stage == position.empties() as usize / 4)));
            let seen = &glances[index].second;
            let facts = values.into_iter().enumerate().filter(|&(_, value)| value != 0.0);
            let inputs = facts.chain(active(seen).map(|unit| (INPUTS - WIDTH + unit, seen[unit] / 2.0)));
            inputs.map(|(row, value)| Input { row: row as u16, value }).collect()
        };
        (0..glances.len()).map(describe_move).collect()
    }
}
