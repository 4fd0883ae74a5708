//! The Lab tab: a table of trials on one position, run one after another.

use crate::board::Position;
use crate::lab::trial::{Measurement, Trial};

/// The oldest rows make way beyond this.
const MOST_ROWS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LabCommand {
    Choose(Trial),
    /// Adds a row for the chosen settings.
    Run,
    /// Starts from plain minimax at the chosen depth, and adds one idea in each row.
    CompareAll,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrialState {
    Pending,
    Done(Measurement),
    Cancelled,
}

pub(crate) struct Lab {
    pub chosen: Trial,
    /// What the rows were measured on. Play may have moved on since.
    pub position: Position,
    pub rows: Vec<(Trial, TrialState)>,
}

impl Default for Lab {
    fn default() -> Lab {
        Lab {
            chosen: Trial { depth: 6, pruning: true, ordering: true, table: true },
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

    pub(super) fn record(&mut self, measurement: Measurement) {
        self.pending().take(1).for_each(|state| *state = TrialState::Done(measurement));
    }

    pub(super) fn apply(&mut self, command: LabCommand, shown: Position) {
        match command {
            LabCommand::Choose(trial) => self.chosen = trial,
            LabCommand::Cancel => self.pending().for_each(|state| *state = TrialState::Cancelled),
            LabCommand::Run => {
                self.rows.retain(|_| self.position == shown);
                self.rows.drain(..(self.rows.len() + 1).saturating_sub(MOST_ROWS));
                self.rows.push((self.chosen, TrialState::Pending));
                self.position = shown;
            }
            LabCommand::CompareAll => {
                // The quickest goes first, since plain minimax may take very long.
                let trials = (0..4).rev().map(|ideas| Trial {
                    pruning: ideas > 0,
                    ordering: ideas > 1,
                    table: ideas > 2,
                    ..self.chosen
                });
                (self.position, self.rows) =
                    (shown, trials.map(|trial| (trial, TrialState::Pending)).collect());
            }
        }
    }
}
