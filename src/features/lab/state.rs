//! A table of trials on one position, which are run one after another.

use bincode::{Decode, Encode};

use super::tree_page::DrawTree;
use crate::app::{
    Arrival, BoardView, Context, Feature, FeatureCommand, Input, Job, JobError, JobResult, Jobs, Lane, Page,
    Shared, Worker,
};
use crate::board::{Position, Square};
use crate::eval::Classic;
use crate::game::Help;
use crate::trial::{Cache, Measurement, Trial};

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
    SetWeights(Classic),
    DrawTree,
}

impl FeatureCommand for LabCommand {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrialState {
    Pending,
    /// It would take about so many minutes.
    Held(u64),
    Done(Measurement),
    Cancelled,
}

pub(crate) struct Lab {
    pub chosen: Trial,
    /// The weights of the classic evaluation, which everything in the Lab uses.
    pub weights: Classic,
    /// What the rows were measured on. Play may have moved on since.
    pub position: Position,
    pub rows: Vec<(Trial, TrialState)>,
}

impl Default for Lab {
    fn default() -> Lab {
        Lab {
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

    pub(super) fn apply(&mut self, command: LabCommand, cx: &mut Context) {
        let shown = cx.shared.game().game.position();
        let row = |trial: Trial| match trial.expected_seconds(shown) {
            seconds @ LONG_SECONDS.. => (trial, TrialState::Held((seconds / 60.0).round() as u64)),
            _ => (trial, TrialState::Pending),
        };
        match command {
            LabCommand::Choose(trial) => self.chosen = trial,
            LabCommand::Cancel => self.cancel(),
            LabCommand::DrawTree => {
                cx.send(DrawTree { position: shown, trial: self.chosen, weights: self.weights })
            }
            LabCommand::SetWeights(weights) => (self.weights, self.rows) = (weights, Vec::new()),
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

    fn on_measurement(&mut self, _: RunTrial, reply: JobResult<RunTrial>, _: &mut Context) {
        match reply {
            Ok(found) => self.pending().take(1).for_each(|state| *state = TrialState::Done(found)),
            Err(_) => self.cancel(),
        }
    }
}

impl Feature for Lab {
    fn has_lists(&self, _: &Shared) -> bool {
        true
    }

    /// The game in play goes on under the Lab, so even at the start this is help.
    fn enter(&mut self, _: Arrival, cx: &mut Context) -> bool {
        cx.shared.navigation.game_page() != Page::PLAY || cx.allow_help(Help::Analysis)
    }

    fn after_command(&mut self, cx: &mut Context) {
        if cx.shared.page() == Page::LAB && cx.shared.navigation.game_page() == Page::PLAY {
            cx.shared.games.in_play_mut().note_analysis();
        }
    }

    fn takes_input(&self, input: Input) -> bool {
        input == Input::Cancel && self.running().is_some()
    }

    fn input(&mut self, _: Input, _: &mut Context) {
        self.cancel();
    }

    fn jobs(&self, jobs: &mut Jobs, _: &Shared) {
        if let Some((position, trial)) = self.running() {
            jobs.want(RunTrial { position, trial, weights: self.weights }, Lab::on_measurement);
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

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct RunTrial {
    position: Position,
    trial: Trial,
    weights: Classic,
}

impl Job for RunTrial {
    type Reply = Measurement;

    fn lane(&self) -> Lane {
        Lane::Worker("lab")
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        self.trial.run(self.position, self.weights, worker.stop)?.ok_or(JobError::Stopped)
    }
}
