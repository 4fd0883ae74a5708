//! Holds the search and the review against the solver.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::board::{Move, Position, Squares};
use crate::eval::{Evaluation, Score};
use crate::game::Game;
use crate::platform::desktop::parallel_review::judge_game;
use crate::review::{Judgement, Report, Reviewer};
use crate::search::{Analysis, Engine, Limits, Monitor, Stage, Unwatched};

/// The moves of a review whose losses are checked: those just before the part that is always solved.
pub(crate) const CHECKED_EMPTIES: std::ops::RangeInclusive<u32> = 21..=25;

/// A position with the true score of each move.
pub(crate) struct Problem {
    pub position: Position,
    pub answers: Vec<(Move, i32)>,
}

impl Problem {
    pub fn solved(position: Position, engine: &mut Engine) -> Problem {
        let limits = Limits { rate: Squares::ALL, ..Limits::SOLVE };
        let moves = engine.search(position, &Evaluation::learned(), &limits, &mut Unwatched).moves;
        Problem { position, answers: moves.iter().map(|it| (it.action, it.score.whole_discs())).collect() }
    }

    fn truth(&self, action: Move) -> Option<f64> {
        self.answers.iter().find(|(known, _)| *known == action).map(|&(_, score)| score.into())
    }
}

/// How one pass of the search did, summed over the problems in which it was finished.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PassRecord {
    pub problems: u32,
    pub nodes: u64,
    /// The error of the position's score, in discs.
    pub error: f64,
    /// The discs that were lost by the move that the search chose.
    pub loss: f64,
    pub best_moves: u32,
    pub best_doubt: Coverage,
    pub others_doubt: Coverage,
}

/// How often the true score was within the doubt of an estimate.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Coverage {
    pub scores: u32,
    pub within: u32,
    pub total_doubt: u32,
}

struct Recorder<'a> {
    problem: &'a Problem,
    most_nodes: u64,
    passes: &'a mut BTreeMap<Stage, PassRecord>,
}

impl Monitor for Recorder<'_> {
    fn must_stop(&mut self, nodes: u64) -> bool {
        nodes > self.most_nodes
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        let (problem, record) = (self.problem, self.passes.entry(analysis.stage).or_default());
        let best = problem.answers.iter().map(|&(_, score)| f64::from(score)).fold(-64.0, f64::max);
        let loss = analysis.best().and_then(|it| problem.truth(it.action)).map_or(0.0, |truth| best - truth);
        record.problems += 1;
        record.nodes += analysis.stats.nodes;
        record.error += (analysis.score.discs() - best).abs();
        record.loss += loss;
        record.best_moves += u32::from(loss == 0.0);
        for (rank, rated) in analysis.moves.iter().enumerate() {
            let Some(truth) = problem.truth(rated.action) else { continue };
            let doubt = analysis.stage.doubt(problem.position.empties(), rated.score);
            let coverage = if rank == 0 { &mut record.best_doubt } else { &mut record.others_doubt };
            coverage.scores += 1;
            coverage.within += u32::from((rated.score.discs() - truth).abs() <= doubt.into());
            coverage.total_doubt += doubt;
        }
        // The exact pass is the longest, and has nothing to show.
        analysis.stage < Stage::End(crate::search::Certainty::VeryLikely)
    }
}

/// Adds each pass of one search to its record.
pub(crate) fn assess_search(
    engine: &mut Engine,
    (evaluation, limits, most_nodes): (&Evaluation, &Limits, u64),
    problem: &Problem,
    passes: &mut BTreeMap<Stage, PassRecord>,
) {
    engine.forget();
    engine.search(problem.position, evaluation, limits, &mut Recorder { problem, most_nodes, passes });
}

/// What the reviews of some games have come to.
#[derive(Debug, Default)]
pub(crate) struct ReviewRecord {
    pub times: Vec<Duration>,
    /// The gaps between each move's score and that of the position after it, in discs.
    pub gaps: Vec<f64>,
    /// The errors of the losses at [`CHECKED_EMPTIES`].
    pub loss_errors: Vec<f64>,
    /// The concept of each mistake, blunder or other loss of six discs, by its name.
    pub concepts: Vec<Option<&'static str>>,
}

impl ReviewRecord {
    pub fn add(&mut self, game: &Game, reviewer: &mut Reviewer, solver: &mut Engine) {
        let started = Instant::now();
        let verdicts = judge_game(game, std::slice::from_mut(reviewer), &|| {});
        self.times.push(started.elapsed());
        let moves: Vec<_> =
            Report::new(game, game.line(), &verdicts).moves.into_iter().map(|(_, it)| it).collect();
        let gap =
            |[one, next]: &[&Judgement; 2]| one.for_black(one.played.score) - next.for_black(next.best.score);
        self.gaps.extend(moves.array_windows().map(|pair| gap(pair).discs().abs()));
        let costly = moves.iter().filter(|it| it.is_serious() || it.loss() >= Score::from_discs(6));
        self.concepts.extend(costly.map(|it| it.concept().map(|concept| concept.name())));
        // From the end back, so that each solve leaves the next one something in the table.
        for judgement in moves.iter().rev().filter(|it| CHECKED_EMPTIES.contains(&it.position.empties())) {
            let limits = Limits { rate: judgement.played.square.into(), ..Limits::SOLVE };
            let solved = solver.search(judgement.position, &Evaluation::learned(), &limits, &mut Unwatched);
            let loss = solved.rating(judgement.played.square).map(|played| solved.score - played.score);
            self.loss_errors.extend(loss.map(|loss| (loss - judgement.loss()).discs().abs()));
        }
    }
}
