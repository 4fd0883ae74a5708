//! Fits a network to the moves that people chose, by Adam on the cross-entropy.

use rand::prelude::*;

use crate::board::kernel::{Cpu, Kernel, with_kernel};
use crate::human::network::{INNER_ROWS, Input, Network, Row, WIDTH, active, add_scaled, dot, softmax};

pub(super) const BATCH: usize = 256;

/// The inputs of each move of one position, and which move was played.
#[derive(Default)]
pub(super) struct Choice {
    pub inputs: Vec<Input>,
    /// Where each move's inputs end.
    pub ends: Vec<usize>,
    pub played: usize,
}

impl Choice {
    #[inline(always)]
    fn inputs_of(&self, index: usize) -> &[Input] {
        &self.inputs[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }
}

pub(super) struct Descent {
    pub network: Network,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
    steps: u32,
    planned_steps: u32,
    rate: f32,
    /// Positions whose gradient has not been applied yet.
    pending: usize,
}

impl Descent {
    /// The rate rises briefly, and falls to nothing over this many positions.
    pub fn new(inputs: usize, positions: usize, rate: f32, rng: &mut impl Rng) -> Descent {
        let mut row = |size: f32| -> Row { std::array::from_fn(|_| rng.random_range(-size..size)) };
        let rows =
            (0..inputs + INNER_ROWS).map(|index| row(if index < inputs { 0.05 } else { 0.2 })).collect();
        let zeros = vec![[0.0; WIDTH]; inputs + INNER_ROWS];
        Descent {
            network: Network { rows },
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
            steps: 0,
            planned_steps: (positions / BATCH).max(1) as u32,
            rate,
            pending: 0,
        }
    }

    /// Learns from one position, and returns the chance that the network gave the move that was played.
    pub fn learn(&mut self, choice: &Choice) -> f32 {
        with_kernel!(Cpu::chosen(), |kernel| kernel.enter(
            #[inline(always)]
            || {
                let chance = self.add_gradient(choice);
                self.pending += 1;
                if self.pending == BATCH {
                    self.step();
                }
                chance
            }
        ))
    }

    #[inline(always)]
    fn add_gradient(&mut self, choice: &Choice) -> f32 {
        let (rows, inner) = (&self.network.rows, self.network.inner());
        let mut passes = Vec::with_capacity(choice.ends.len());
        for index in 0..choice.ends.len() {
            passes.push(self.network.run(choice.inputs_of(index)));
        }
        let mut chances: Vec<f32> = passes.iter().map(|pass| pass.output).collect();
        softmax(&mut chances);
        // A third of all moves are rightly held to be out of the question, and teach next to nothing. The errors of
        // the others must still sum to 0, or all outputs would drift up together without end.
        let mut errors: Vec<f32> =
            chances.iter().map(|&chance| if chance < 0.002 { 0.0 } else { chance }).collect();
        errors[choice.played] = 0.0;
        errors[choice.played] = -errors.iter().sum::<f32>();
        for (index, (pass, &error)) in
            passes.iter().zip(&errors).enumerate().filter(|(_, (_, error))| **error != 0.0)
        {
            add_scaled(&mut self.gradient[inner + WIDTH + 1], &pass.second, error);
            let mut second = rows[inner + WIDTH + 1];
            for (blame, &unit) in second.iter_mut().zip(&pass.second) {
                *blame *= if unit > 0.0 { error } else { 0.0 };
            }
            add_scaled(&mut self.gradient[inner + WIDTH], &second, 1.0);
            let mut first = [0.0; WIDTH];
            for unit in active(&pass.first) {
                first[unit] = dot(&rows[inner + unit], &second);
                add_scaled(&mut self.gradient[inner + unit], &second, pass.first[unit]);
            }
            for input in choice.inputs_of(index) {
                add_scaled(&mut self.gradient[usize::from(input.row)], &first, input.value);
            }
        }
        chances[choice.played]
    }

    #[inline(always)]
    fn step(&mut self) {
        (self.steps, self.pending) = (self.steps + 1, 0);
        let left = (1.0 - self.steps as f32 / self.planned_steps as f32).max(0.0);
        let rate = self.rate * left * (self.steps as f32 / 200.0).min(1.0);
        let weights = self.network.rows.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        let moments = self.momentum.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        for ((weight, gradient), (momentum, variance)) in weights.zip(moments) {
            // The small terms keep unused weights from decaying into denormal numbers, which are slow.
            let slope = std::mem::take(gradient) + 1e-9 * *weight + 1e-15;
            *momentum += 0.1 * (slope - *momentum);
            *variance += 0.002 * (slope * slope - *variance);
            *weight -= rate * (*momentum / (variance.sqrt() + 1e-3) + 0.01 * *weight);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_the_odds_of_a_loaded_choice() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut descent = Descent::new(2, 300 * BATCH, 0.01, &mut rng);
        let inputs = vec![Input { row: 0, value: 1.0 }, Input { row: 1, value: 1.0 }];
        let mut choice = Choice { inputs, ends: vec![1, 2], played: 0 };
        for _ in 0..300 * BATCH {
            choice.played = usize::from(rng.random_bool(0.8));
            descent.learn(&choice);
        }
        choice.played = 1;
        assert!((descent.learn(&choice) - 0.8).abs() < 0.02);
    }
}
