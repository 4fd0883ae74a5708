//! The scores and lines of all moves in a position, which get better for as long as the player looks.

use std::cmp::Reverse;

use bincode::{Decode, Encode};

use super::choice::Choice;
use super::judgement::{Basis, Judgement};
use super::reviewer::{Reviewer, choice};
use crate::board::{Position, Square, Squares, Symmetry};
use crate::eval::Evaluation;
use crate::search::{Analysis, Certainty, Limits, Monitor, Stage};

/// The book's scores stand until a search is this deep.
const BEYOND_BOOK: Stage = Stage::Depth(24);
/// From here on each move is solved by itself, so that the best one's score need not wait for the others.
const LAST_ESTIMATE: Stage = Stage::End(Certainty::VeryLikely);
/// A search reports at least this often, if only an empty list.
const NODES_BETWEEN_REPORTS: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Rating {
    pub choice: Choice,
    pub stage: Stage,
}

impl Rating {
    /// The stage that the book's scores are given.
    pub const FROM_BOOK: Stage = Stage::Depth(0);
}

/// What has been found in one position, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Survey(Vec<Rating>);

/// The scores that a survey has for a move which was judged by a much shorter search.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Correction {
    pub position: Position,
    played: Choice,
    best: Choice,
    stage: Stage,
}

impl Survey {
    pub fn ratings(&self) -> &[Rating] {
        &self.0
    }

    pub fn rating(&self, square: Square) -> Option<&Rating> {
        self.0.iter().find(|rating| rating.choice.square == square)
    }

    /// How far every move has been searched.
    pub fn stage(&self) -> Option<Stage> {
        self.0.iter().map(|rating| rating.stage).min()
    }

    pub fn solved(&self) -> Squares {
        self.0
            .iter()
            .filter(|rating| rating.stage == Stage::EXACT)
            .map(|rating| rating.choice.square)
            .collect()
    }

    /// Keeps a rating unless its move has been searched as far already, and returns whether it did.
    pub fn add(&mut self, new: &Rating) -> bool {
        let is_news = self.rating(new.choice.square).is_none_or(|old| old.stage < new.stage);
        if is_news {
            self.0.retain(|old| old.choice.square != new.choice.square);
            self.0.push(new.clone());
            self.0.sort_by_key(|rating| {
                (-rating.choice.score, Reverse(rating.stage), rating.choice.square.index())
            });
        }
        is_news
    }

    /// What this survey of a judgement's position has to correct in it.
    pub fn correction(&self, judgement: &Judgement) -> Option<Correction> {
        let (position, played) = (judgement.position, self.rating(judgement.played.square)?.choice.clone());
        let stage = self.stage().filter(|stage| {
            stage.is_well_beyond(judgement.stage) && self.0.len() == position.legal_moves().len()
        })?;
        let best =
            Some(&self.0[0].choice).filter(|best| best.score > played.score).unwrap_or(&played).clone();
        Some(Correction { position, played, best, stage })
    }
}

/// A move, with those that mirror it in a symmetric position.
fn images(position: Position, rating: Rating) -> impl Iterator<Item = Rating> {
    Symmetry::all().filter(move |&turn| position.transformed(turn) == position).map(move |turn| {
        let line: Vec<_> = rating.choice.line.iter().map(|&square| turn.square(square)).collect();
        Rating { choice: Choice { square: line[0], score: rating.choice.score, line }, stage: rating.stage }
    })
}

/// Reports each finished stage of a search.
struct Watch<'a> {
    position: Position,
    /// The stages that are reported. The search ends with the last of them.
    stages: std::ops::RangeInclusive<Stage>,
    reported_at: u64,
    stop: &'a dyn Fn() -> bool,
    report: &'a mut dyn FnMut(Vec<Rating>),
}

impl Monitor for Watch<'_> {
    fn must_stop(&mut self, nodes: u64) -> bool {
        if nodes.abs_diff(self.reported_at) >= NODES_BETWEEN_REPORTS {
            self.reported_at = nodes;
            (self.report)(Vec::new());
        }
        (self.stop)()
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        self.tell(analysis);
        analysis.stage < *self.stages.end()
    }
}

impl Watch<'_> {
    fn tell(&mut self, analysis: &Analysis) {
        if analysis.stage >= *self.stages.start() && !(self.stop)() {
            let choices = analysis.moves.iter().filter_map(|rated| choice(analysis, rated.action.square()?));
            let ratings =
                choices.flat_map(|choice| images(self.position, Rating { choice, stage: analysis.stage }));
            (self.report)(ratings.collect());
        }
    }
}

impl Reviewer {
    /// Scores some of a position's moves ever more deeply, until they are solved or it is stopped. Other searches may
    /// have the other moves.
    pub fn survey(
        &mut self,
        position: Position,
        moves: Squares,
        stop: &dyn Fn() -> bool,
        report: &mut dyn FnMut(Vec<Rating>),
    ) {
        let mut first_stage = Stage::Depth(1);
        if let Some((choices, _)) =
            self.book_choices(position, Squares::NONE, moves, stop).filter(|_| !stop())
        {
            report(choices.into_iter().map(|choice| Rating { choice, stage: Rating::FROM_BOOK }).collect());
            first_stage = BEYOND_BOOK;
        }
        let mut search = |moves: Squares, stages| {
            let limits = Limits { rate: moves, leave_out: position.legal_moves() - moves, ..Limits::SOLVE };
            let mut watch = Watch { position, stages, reported_at: 0, stop, report };
            let analysis = self.engine.search(position, &Evaluation::learned(), &limits, &mut watch);
            watch.tell(&analysis);
            analysis
        };
        let estimates = search(moves, first_stage..=LAST_ESTIMATE);
        let unsolved =
            estimates.moves.iter().filter(|_| !estimates.is_exact()).filter_map(|it| it.action.square());
        for square in unsolved.take_while(|_| !stop()) {
            search(square.into(), Stage::EXACT..=Stage::EXACT);
        }
    }

    /// Judges a move by a survey's scores, and finds its reason. Returns `None` if it was stopped.
    pub fn correct(&mut self, correction: &Correction, stop: &dyn Fn() -> bool) -> Option<Judgement> {
        let Correction { position, played, best, stage } = correction.clone();
        self.engine.forget();
        let judgement = Judgement { basis: Basis::Deeper, ..Judgement::new(position, played, best, stage) };
        Some(self.explain(judgement, stop)).filter(|_| !stop())
    }
}
