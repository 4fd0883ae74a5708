//! The Lab: a table of trials on one position, run one after another.

mod tree;

pub(crate) use tree::TreePage;

use super::activity::{Activity, Context, Input, Presence, Shared};
use super::board_view::BoardView;
use super::page::Page;
use super::task::{Reply, Task};
use crate::board::{Position, Square};
use crate::eval::Classic;
use crate::lab::trial::{Cache, Measurement, Trial};

/// The oldest rows make way beyond this.
const MOST_ROWS: usize = 12;

/// A trial that is expected to take longer than this waits for a yes.
const LONG_SECONDS: f64 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LabCommand {
    Choose(Trial),
    /// Adds a row for the chosen settings.
    Run,
    /// Starts from plain minimax at the chosen depth, and adds one idea in each row, with both kinds of cache.
    CompareAll,
    /// Runs the first trial that was held back as too long.
    RunAnyway,
    Cancel,
    Weigh(Classic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrialState {
    Pending,
    /// It would take about so many minutes.
    Held(u64),
    Done(Measurement),
    Cancelled,
}

pub(crate) struct Lab {
    /// The activity whose board it studies, and which goes on meanwhile.
    pub(super) studied: Page,
    pub chosen: Trial,
    /// Those of the classic evaluation, for everything in the Lab.
    pub weights: Classic,
    /// What the rows were measured on. Play may have moved on since.
    pub position: Position,
    pub rows: Vec<(Trial, TrialState)>,
}

impl Default for Lab {
    fn default() -> Lab {
        Lab {
            studied: Page::Play,
            chosen: Trial::plain(6).with(true, true, true),
            weights: Classic::tuned(),
            position: Position::START,
            rows: Vec::new(),
        }
    }
}

impl Lab {
    pub fn running(&self) -> Option<(Position, Trial)> {
        self.rows
            .iter()
            .find(|(_, state)| *state == TrialState::Pending)
            .map(|&(trial, _)| (self.position, trial))
    }

    fn pending(&mut self) -> impl Iterator<Item = &mut TrialState> {
        self.rows.iter_mut().map(|(_, state)| state).filter(|state| **state == TrialState::Pending)
    }

    fn cancel(&mut self) {
        let unfinished = self.rows.iter_mut().filter(|(_, state)| !matches!(state, TrialState::Done(_)));
        unfinished.for_each(|(_, state)| *state = TrialState::Cancelled);
    }

    pub(super) fn apply(&mut self, command: LabCommand, shown: Position) {
        let row = |trial: Trial| match trial.expected_seconds(shown) {
            seconds @ LONG_SECONDS.. => (trial, TrialState::Held((seconds / 60.0).round() as u64)),
            _ => (trial, TrialState::Pending),
        };
        match command {
            LabCommand::Choose(trial) => self.chosen = trial,
            LabCommand::Cancel => self.cancel(),
            LabCommand::Weigh(weights) => (self.weights, self.rows) = (weights, Vec::new()),
            LabCommand::RunAnyway => {
                let held = self.rows.iter_mut().filter(|(_, state)| matches!(state, TrialState::Held(_)));
                held.take(1).for_each(|(_, state)| *state = TrialState::Pending);
            }
            LabCommand::Run => {
                self.rows.retain(|_| self.position == shown);
                self.rows.drain(..(self.rows.len() + 1).saturating_sub(MOST_ROWS));
                self.rows.push(row(self.chosen));
                self.position = shown;
            }
            LabCommand::CompareAll => {
                // The quickest goes first, since plain minimax may take very long.
                let trials = [
                    (true, true, Some(Cache::Table)),
                    (true, true, None),
                    (true, true, Some(Cache::GrowingMap)),
                    (true, false, None),
                    (false, false, None),
                ]
                .into_iter()
                .map(|(pruning, ordering, cache)| Trial {
                    pruning,
                    ordering,
                    cache,
                    ..self.chosen
                });
                (self.position, self.rows) = (shown, trials.map(row).collect());
            }
        }
    }
}

impl Activity for Lab {
    fn input(&mut self, _: Input, _: &mut Context) {
        self.cancel();
    }

    fn beneath(&self) -> Option<Page> {
        Some(self.studied)
    }

    fn claims(&self, input: Input) -> bool {
        input == Input::Cancel && self.running().is_some()
    }

    fn jobs(&self, _: Presence, _: &Shared) -> Vec<Task> {
        self.running()
            .map(|(position, trial)| Task::Trial { position, trial, weights: self.weights })
            .into_iter()
            .collect()
    }

    fn receive(&mut self, _: Task, reply: Reply, _: &mut Context) {
        match reply {
            Reply::Measured(found) => {
                self.pending().take(1).for_each(|state| *state = TrialState::Done(found))
            }
            _ => self.cancel(),
        }
    }

    fn overlay(&self, view: &mut BoardView, _: Option<Square>, _: &Shared) {
        let mut heat = [0; 64];
        for square in Square::all() {
            heat[square.index()] = self.weights.square_worth(view.position.board(), square);
        }
        view.heat = Some(heat);
    }
}
