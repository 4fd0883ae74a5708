//! The searches behind a judgement.

use std::iter::successors;
use std::sync::LazyLock;

use super::choice::Choice;
use super::evidence::Evidence;
use super::judgement::Judgement;
use crate::board::{Position, Square, Squares, Symmetry};
use crate::eval::{Evaluation, Score};
use crate::human;
use crate::openings::Book;
use crate::search::{Analysis, Engine, Limits, Monitor, OutOfMemory, TableSize, Unwatched};

/// Effort is counted in nodes and not in seconds, so that every machine gives the same review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    pub nodes: u64,
    /// Positions with at most this many empty squares are solved, whatever that takes.
    pub exact_empties: u32,
    /// The depth of the short searches that rank replies and play lines on.
    glance: u32,
}

const FOR_A_MOVE: Budget = Budget { nodes: 400_000, exact_empties: 20, glance: 4 };
/// Evidence is searched with this part of the nodes, and solved from so many squares later.
const EVIDENCE_SHARE: u64 = 6;
const EVIDENCE_DELAY: u32 = 5;
/// An iteration that is still running at this many times the effort is given up.
const OVERRUN: u64 = 5;
/// The effort of each search in [`Reviewer::version`].
const SIGNATURE_NODES: u64 = 5000;

/// How many replies a reason is tested against.
const REPLIES: usize = 5;
/// A line of evidence is played on to this many discs, by short searches.
const LINE_LENGTH: usize = 14;

/// `master`'s search and evaluation, with a fixed effort for each move.
pub(crate) struct Reviewer {
    pub(super) engine: Engine,
    pub(super) budget: Budget,
}

/// Ends a search after a number of nodes, or when told to.
pub(super) struct Effort<'a> {
    pub nodes: u64,
    pub stop: &'a dyn Fn() -> bool,
    pub report: &'a mut dyn FnMut(&Analysis),
}

impl Monitor for Effort<'_> {
    fn must_stop(&mut self, nodes: u64) -> bool {
        nodes / OVERRUN > self.nodes || (self.stop)()
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        (self.report)(analysis);
        analysis.stats.nodes < self.nodes
    }
}

impl Budget {
    pub const USUAL: Budget = FOR_A_MOVE;
    /// For sorting thousands of moves by their reasons.
    pub const QUICK: Budget = Budget { nodes: 20_000, exact_empties: 14, glance: 2 };
    /// For a problem that was set to be hard.
    pub const THOROUGH: Budget = Budget { nodes: 6_000_000, exact_empties: 22, ..FOR_A_MOVE };

    pub fn nodes_for(self, position: Position) -> u64 {
        if position.empties() <= self.exact_empties { u64::MAX } else { self.nodes }
    }

    /// For one move alone, from the position after it.
    pub fn for_reply(self) -> Budget {
        Budget { nodes: self.nodes / 2, ..self }
    }

    pub fn for_evidence(self) -> Budget {
        Budget {
            nodes: self.nodes / EVIDENCE_SHARE,
            exact_empties: self.exact_empties.saturating_sub(EVIDENCE_DELAY),
            ..self
        }
    }
}

impl Reviewer {
    pub fn new(table: bool) -> Result<Reviewer, OutOfMemory> {
        let engine = Engine::new(if table { TableSize::mib(32) } else { TableSize::OFF })?;
        Ok(Reviewer { engine, budget: FOR_A_MOVE })
    }

    /// Tells one engine's judgements from another's. Besides the release and the effort, it holds the node counts
    /// of a few small searches, what the model of human moves says there, and the book's checksum. These change
    /// with the weights, the search, the model or the book even if nobody thinks of it.
    pub fn version(table: bool) -> String {
        static SIGNATURE: LazyLock<u64> = LazyLock::new(|| {
            let Ok(engine) = Engine::new(TableSize::mib(1)) else { return 0 };
            let budget = Budget { nodes: SIGNATURE_NODES, exact_empties: 0, ..FOR_A_MOVE };
            let mut reviewer = Reviewer { engine, budget };
            let first_moves = |position: &Position| Some(position.advance(position.legal_moves().next()?));
            let sample = successors(Some(Position::START), first_moves).skip(10).step_by(12);
            let nodes = sample.map(|position| {
                reviewer.engine.forget();
                let likeliest = human::chances(position).iter().next().map_or(0.0, |(_, chance)| chance);
                reviewer.search(position, Squares::NONE, budget, &|| false).stats.nodes
                    + (1000.0 * likeliest) as u64
            });
            nodes.sum::<u64>() + u64::from(Book::signature())
        });
        let (release, table) = (env!("CARGO_PKG_VERSION"), if table { "on" } else { "off" });
        let Budget { nodes, exact_empties, .. } = FOR_A_MOVE;
        format!("{release},signature={},nodes={nodes},exact={exact_empties},table={table}", *SIGNATURE)
    }

    /// A shallow reviewer, for tests that judge thousands of moves.
    #[cfg(test)]
    pub fn hasty() -> Reviewer {
        Reviewer {
            engine: Engine::new(TableSize::mib(1)).unwrap(),
            budget: Budget { nodes: 3000, exact_empties: 11, glance: 1 },
        }
    }

    /// `None` if it was stopped or the move is illegal. Earlier calls make no difference to the result.
    pub fn judge(
        &mut self,
        position: Position,
        played: Square,
        stop: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        self.engine.forget();
        let judgement = self
            .judge_by_book(position, played, stop)
            .or_else(|| self.judge_by_search(position, played, stop))?;
        Some(self.explain(judgement, stop)).filter(|_| !stop())
    }

    fn judge_by_search(
        &mut self,
        position: Position,
        played: Square,
        stop: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        let analysis = evened_out(position, self.search(position, played.into(), self.budget, stop));
        let (played, best) = (choice(&analysis, played)?, choice(&analysis, analysis.best_square()?)?);
        // A move that ties with the best is a best move.
        let best = if played.score >= best.score { played.clone() } else { best };
        Some(Judgement::new(position, played, best, analysis.stage))
    }

    /// The same as [`Reviewer::judge`], with another effort.
    pub fn judge_within(
        &mut self,
        budget: Budget,
        position: Position,
        played: Square,
        stop: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        let usual = std::mem::replace(&mut self.budget, budget);
        let judgement = self.judge(position, played, stop);
        self.budget = usual;
        judgement
    }

    fn explain(&mut self, judgement: Judgement, stop: &dyn Fn() -> bool) -> Judgement {
        let mut evidence = Evidence::default();
        if judgement.is_costly() || judgement.offers_corner() {
            evidence.after_played = self.replies(judgement.position, &judgement.played, stop);
            evidence.after_best = self.replies(judgement.position, &judgement.best, stop);
        }
        evidence.would_err = self.would_err(&judgement, stop);
        judgement.with_evidence(evidence)
    }

    /// A move with its best reply, and then with each of the next best.
    pub(super) fn replies(
        &mut self,
        position: Position,
        main: &Choice,
        stop: &dyn Fn() -> bool,
    ) -> Vec<Choice> {
        let main = Choice { line: self.played_on(position, main.line.clone()), ..main.clone() };
        let (Ok(after), Some(&reply)) = (position.play(main.square), main.line.get(1)) else {
            return vec![main];
        };
        if after.legal_moves().len() < 2 {
            return vec![main];
        }
        let glance = Limits { rate: Squares::ALL, ..Limits::depth(self.budget.glance) };
        let ranked = self.engine.search(after, &Evaluation::learned(), &glance, &mut Unwatched).moves;
        let others = ranked.iter().filter_map(|rated| rated.action.square()).filter(|&other| other != reply);
        let rate = others.take(REPLIES - 1).chain([reply]).collect();
        let analysis = self.search(after, rate, self.budget.for_evidence(), stop);
        let standard = analysis.rating(reply).map_or(analysis.score, |rated| rated.score);
        let others =
            analysis.moves.iter().filter(|rated| rated.action.square() != Some(reply)).map(|rated| Choice {
                square: main.square,
                // The main line comes from a deeper search, so no other reply is taken to be better.
                score: main.score - (rated.score - standard).min(Score::ZERO),
                line: self.played_on(position, [main.square].into_iter().chain(rated.line()).collect()),
            });
        [main.clone()].into_iter().chain(others).collect()
    }

    fn played_on(&mut self, start: Position, mut line: Vec<Square>) -> Vec<Square> {
        let mut position = line.iter().fold(start, |position, &square| position.advance(square));
        let limits = Limits { exact: 3 * self.budget.glance, ..Limits::depth(self.budget.glance) };
        while line.len() < LINE_LENGTH || position.empties() <= limits.exact {
            let analysis = self.engine.search(position, &Evaluation::learned(), &limits, &mut Unwatched);
            let Some(square) = analysis.best_square() else { break };
            line.push(square);
            position = position.advance(square);
        }
        line
    }

    /// It goes on with what the table holds.
    pub(super) fn search(
        &mut self,
        position: Position,
        rate: Squares,
        budget: Budget,
        stop: &dyn Fn() -> bool,
    ) -> Analysis {
        let mut effort = Effort { nodes: budget.nodes_for(position), stop, report: &mut |_| {} };
        self.engine.search(position, &Evaluation::learned(), &Limits { rate, ..Limits::SOLVE }, &mut effort)
    }

    /// `other` beside `best`, with its reasons however little it loses.
    pub(super) fn compare(
        &mut self,
        position: Position,
        other: Square,
        best: Square,
        stop: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        self.engine.forget();
        let analysis =
            self.search(position, Squares::from(other) | best.into(), self.budget.for_evidence(), stop);
        let judgement =
            Judgement::new(position, choice(&analysis, other)?, choice(&analysis, best)?, analysis.stage);
        let [after_played, after_best] =
            [&judgement.played, &judgement.best].map(|main| self.replies(position, main, stop));
        Some(judgement.with_evidence(Evidence { after_played, after_best, would_err: None }))
    }
}

pub(super) fn choice(analysis: &Analysis, square: Square) -> Option<Choice> {
    analysis.rating(square).map(|rated| Choice { square, score: rated.score, line: rated.line().collect() })
}

/// In a symmetric position, gives moves that mirror each other one score and one line. A selective search does not
/// treat mirror images exactly alike, and would prefer one of the four first moves.
pub(super) fn evened_out(position: Position, mut analysis: Analysis) -> Analysis {
    for symmetry in Symmetry::all().filter(|&symmetry| position.transformed(symmetry) == position) {
        for original in analysis.moves.clone() {
            let image = original.action.square().map(|square| symmetry.square(square));
            let worse = analysis
                .moves
                .iter_mut()
                .find(|other| other.action.square() == image && other.score < original.score);
            if let Some(other) = worse {
                other.score = original.score;
                other.replies = original.replies.iter().map(|&square| symmetry.square(square)).collect();
            }
        }
    }
    analysis.moves.sort_by_key(|rated| -rated.score);
    analysis
}
