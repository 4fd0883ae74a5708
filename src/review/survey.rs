//! The scores and lines of all moves in a position, for as long as the player cares to wait.

use super::choice::Choice;
use super::reviewer::{Effort, Reviewer, choice, evened_out};
use crate::board::{Position, Square, Squares};
use crate::eval::Evaluation;
use crate::search::{Analysis, Certainty, Limits, Monitor, Stage};

/// Unasked, a survey ends after this many times the effort for a move, so that a window left open goes idle.
const USUAL_EFFORT: u64 = 30;
/// What Go deeper aims at where the scores were the book's.
const BEYOND_BOOK: Stage = Stage::Depth(18);
const NODES_BETWEEN_REPORTS: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Usual,
    /// Until a later stage than this is finished.
    Beyond(Stage),
    /// The best move exactly, and then each of the others.
    Solve,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub choice: Choice,
    pub stage: Stage,
}

impl Rating {
    /// That of the book's scores, which any search that the player asks for replaces.
    pub const FROM_BOOK: Stage = Stage::Depth(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Ratings(Vec<Rating>),
    Progress(Progress),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub nodes: u64,
    /// The last one that was finished on the way.
    pub stage: Option<Stage>,
    /// The move that is being solved, once the best is known.
    pub solving: Option<Square>,
}

/// What has been found in one position, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Survey(Vec<Rating>);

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

    /// A rating replaces one of the same move, unless that was searched further.
    pub fn add(&mut self, ratings: Vec<Rating>) {
        for new in ratings {
            match self.0.iter_mut().find(|old| old.choice.square == new.choice.square) {
                Some(old) if old.stage > new.stage => {}
                Some(old) => *old = new,
                None => self.0.push(new),
            }
        }
        // The furthest stage always holds the best move, so no older estimate may stand above it.
        let best = self.0.iter().map(|rating| (rating.stage, rating.choice.score)).max();
        self.0.iter_mut().for_each(|rating| {
            rating.choice.score = best.map_or(rating.choice.score, |(_, best)| best.min(rating.choice.score))
        });
        self.0.sort_by_key(|rating| (-rating.choice.score, std::cmp::Reverse(rating.stage)));
    }
}

fn ratings(position: Position, analysis: &Analysis) -> Vec<Rating> {
    let analysis = evened_out(position, analysis.clone());
    let squares = analysis.moves.iter().filter_map(|rated| rated.action.square());
    squares
        .filter_map(|square| Some(Rating { choice: choice(&analysis, square)?, stage: analysis.stage }))
        .collect()
}

/// Watches a search that has no limit but its goal.
struct Watch<'a> {
    position: Position,
    until: Stage,
    progress: Progress,
    /// Those of the searches before this one.
    earlier_nodes: u64,
    stop: &'a dyn Fn() -> bool,
    report: &'a mut dyn FnMut(Finding),
}

impl Monitor for Watch<'_> {
    fn must_stop(&mut self, nodes: u64) -> bool {
        if self.earlier_nodes + nodes >= self.progress.nodes + NODES_BETWEEN_REPORTS {
            self.progress.nodes = self.earlier_nodes + nodes;
            (self.report)(Finding::Progress(self.progress));
        }
        (self.stop)()
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        self.progress.stage = Some(analysis.stage);
        if self.progress.solving.is_none() {
            (self.report)(Finding::Ratings(ratings(self.position, analysis)));
        }
        analysis.stage < self.until
    }
}

impl Reviewer {
    pub fn survey(
        &mut self,
        position: Position,
        goal: Goal,
        stop: &dyn Fn() -> bool,
        report: &mut dyn FnMut(Finding),
    ) {
        let (evaluation, all) = (Evaluation::learned(), Limits { rate: Squares::ALL, ..Limits::SOLVE });
        let until = match goal {
            Goal::Usual => {
                if let Some((choices, _)) = self.book_choices(position, Squares::ALL, stop) {
                    let ratings =
                        choices.into_iter().map(|choice| Rating { choice, stage: Rating::FROM_BOOK });
                    return report(Finding::Ratings(ratings.collect()));
                }
                let nodes = self.budget.nodes_for(position).saturating_mul(USUAL_EFFORT);
                let report = &mut |analysis: &Analysis| report(Finding::Ratings(ratings(position, analysis)));
                self.engine.forget();
                self.engine.search(position, &evaluation, &all, &mut Effort { nodes, stop, report });
                return;
            }
            Goal::Beyond(Rating::FROM_BOOK) => BEYOND_BOOK,
            Goal::Beyond(Stage::Depth(depth)) => Stage::Depth(depth + 2),
            Goal::Beyond(Stage::End(Certainty::Rough)) => Stage::End(Certainty::Likely),
            Goal::Beyond(Stage::End(Certainty::Likely)) => Stage::End(Certainty::VeryLikely),
            Goal::Beyond(Stage::End(_)) | Goal::Solve => Stage::EXACT,
        };
        let mut watch =
            Watch { position, until, progress: Progress::default(), earlier_nodes: 0, stop, report };
        if goal != Goal::Solve {
            self.engine.search(position, &evaluation, &all, &mut watch);
            return;
        }
        let solved = self.engine.search(position, &evaluation, &Limits::SOLVE, &mut watch);
        watch.earlier_nodes = solved.stats.nodes;
        for square in position
            .legal_moves()
            .filter(|&square| Some(square) != solved.best_square())
            .take_while(|_| !stop())
        {
            let after = position.advance(square);
            watch.progress = Progress { stage: None, solving: Some(square), ..watch.progress };
            let analysis = self.engine.search(after, &evaluation, &Limits::SOLVE, &mut watch);
            watch.earlier_nodes += analysis.stats.nodes;
            let score = if after.side_to_move() == position.side_to_move() {
                analysis.score
            } else {
                -analysis.score
            };
            let line = [square]
                .into_iter()
                .chain(analysis.best().into_iter().flat_map(|best| best.line()))
                .collect();
            if analysis.is_exact() && !stop() {
                (watch.report)(Finding::Ratings(vec![Rating {
                    choice: Choice { square, score, line },
                    stage: Stage::EXACT,
                }]));
            }
        }
    }
}
