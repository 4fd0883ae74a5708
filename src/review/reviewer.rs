//! The searches behind a judgement.

use std::iter::successors;
use std::sync::LazyLock;

use bincode::{Decode, Encode};

use super::choice::Choice;
use super::evidence::Evidence;
use super::judgement::{Basis, Judgement};
use crate::board::{Position, Square, Squares, Symmetry};
use crate::eval::{Evaluation, Score};
use crate::human;
use crate::openings::Book;
use crate::search::{Analysis, Engine, Limits, Monitor, OutOfMemory, TableSize, Unwatched};

/// Effort is counted in nodes and not in seconds, so that every machine gives the same review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Budget {
    pub nodes: u64,
    /// The nodes for the last few positions before `exact_empties`, where more of them reach the end of the game.
    late_nodes: u64,
    /// Positions with at most this many empty squares are solved, whatever that takes.
    pub exact_empties: u32,
    /// The depth of the short searches that rank replies and play lines on.
    glance: u32,
}

const FOR_A_MOVE: Budget = Budget { nodes: 250_000, late_nodes: 2_000_000, exact_empties: 20, glance: 4 };
/// How many positions before the solved ones get `late_nodes`.
const LATE_POSITIONS: u32 = 5;
/// Evidence is searched with this part of the nodes, and solved from this many squares later.
const EVIDENCE_SHARE: u64 = 6;
const EVIDENCE_DELAY: u32 = 5;
/// How many times as long a deeper review takes.
const DEEPER: u32 = 16;
/// An iteration that is still running at this many times the effort is given up.
const OVERRUN: u64 = 5;
/// The effort of each search in [`Reviewer::version`].
const SIGNATURE_NODES: u64 = 5000;

/// How many replies a reason is tested against.
const REPLIES: usize = 5;
/// This many of them are searched after the best move too.
const REFUTATIONS: usize = 2;
/// A line of evidence is played on to this many discs, by short searches.
const LINE_LENGTH: usize = 14;

/// `master`'s search and evaluation, with a fixed effort for each move.
pub(crate) struct Reviewer {
    pub(super) engine: Engine,
    pub(super) budget: Budget,
}

/// Ends a search after a number of nodes, or when told to.
struct Effort<'a> {
    nodes: u64,
    stop: &'a dyn Fn() -> bool,
}

impl Monitor for Effort<'_> {
    fn must_stop(&mut self, nodes: u64) -> bool {
        nodes / OVERRUN > self.nodes || (self.stop)()
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        analysis.stats.nodes < self.nodes
    }
}

impl Budget {
    pub const USUAL: Budget = FOR_A_MOVE;
    /// This budget is for sorting thousands of moves by their reasons.
    pub const QUICK: Budget = Budget { nodes: 20_000, late_nodes: 20_000, exact_empties: 14, glance: 2 };
    /// This budget is for a problem that was set to be hard.
    pub const THOROUGH: Budget =
        Budget { nodes: 6_000_000, late_nodes: 6_000_000, exact_empties: 22, ..FOR_A_MOVE };

    /// A budget that takes about this many times as long. Solving takes three times as long with each empty square.
    pub fn times(self, factor: u32) -> Budget {
        let [nodes, late_nodes] = [self.nodes, self.late_nodes].map(|nodes| nodes * u64::from(factor));
        Budget { nodes, late_nodes, exact_empties: self.exact_empties + factor.max(1).ilog(3), ..self }
    }

    pub fn nodes_for(self, position: Position) -> u64 {
        match position.empties().saturating_sub(self.exact_empties) {
            0 => u64::MAX,
            1..=LATE_POSITIONS => self.late_nodes,
            _ => self.nodes,
        }
    }

    /// The budget for searching one move alone, from the position after it.
    pub fn for_reply(self) -> Budget {
        Budget { nodes: self.nodes / 2, late_nodes: self.late_nodes / 2, ..self }
    }

    /// The budget for ranking the replies to a fault, which decides what its reason is about.
    fn for_refutations(self) -> Budget {
        Budget {
            nodes: self.nodes / 2,
            late_nodes: self.nodes,
            exact_empties: self.exact_empties.saturating_sub(3),
            ..self
        }
    }

    pub fn for_evidence(self) -> Budget {
        Budget {
            nodes: self.nodes / EVIDENCE_SHARE,
            late_nodes: self.nodes / EVIDENCE_SHARE,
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

    pub fn with_budget(self, budget: Budget) -> Reviewer {
        Reviewer { budget, ..self }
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
            budget: Budget { nodes: 3000, late_nodes: 3000, exact_empties: 11, glance: 1 },
        }
    }

    /// Judges a move, and returns `None` if it was stopped or the move is illegal. Earlier calls make no difference
    /// to the result.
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

    /// Works like [`Reviewer::judge`], with another budget.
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

    /// Judges a move with many times the usual effort.
    pub fn judge_deeply(
        &mut self,
        position: Position,
        played: Square,
        stop: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        let judgement = self.judge_within(self.budget.times(DEEPER), position, played, stop)?;
        Some(Judgement { basis: Basis::Deeper, ..judgement })
    }

    /// The move that a review would call the best.
    pub fn best_move(&mut self, position: Position, stop: &dyn Fn() -> bool) -> Option<Square> {
        self.engine.forget();
        self.search(position, Squares::NONE, self.budget, stop).best_square()
    }

    /// The best moves with their lines: all that are proven equal, or that an estimate cannot tell apart.
    pub fn best_moves(&mut self, position: Position, stop: &dyn Fn() -> bool) -> Vec<Choice> {
        self.engine.forget();
        let analysis = self.search(position, Squares::ALL, self.budget.times(DEEPER), stop);
        let slack = if analysis.is_exact() { Score::ZERO } else { Score::new(50) };
        let best = analysis.moves.iter().filter(|rated| analysis.score - rated.score <= slack);
        best.filter_map(|rated| choice(&analysis, rated.action.square()?)).collect()
    }

    pub(super) fn explain(&mut self, judgement: Judgement, stop: &dyn Fn() -> bool) -> Judgement {
        let mut evidence = Evidence::default();
        if judgement.is_costly() || judgement.offers_corner() {
            evidence = self.evidence(&judgement, stop);
        }
        evidence.would_err = self.would_err(&judgement, stop);
        judgement.with_evidence(evidence)
    }

    /// Searches the replies to the played move, and then what the best of them are worth after the best move.
    fn evidence(
        &mut self,
        Judgement { position, played, best, .. }: &Judgement,
        stop: &dyn Fn() -> bool,
    ) -> Evidence {
        let after_played = self.replies(*position, played, Squares::CORNERS, stop);
        let refutations =
            after_played.iter().take(REFUTATIONS).filter_map(|choice| choice.line.get(1).copied()).collect();
        Evidence {
            after_best: self.replies(*position, best, refutations, stop),
            after_played,
            would_err: None,
        }
    }

    /// A move with its best reply, and then with each of the next best and each legal one of `wanted`.
    fn replies(
        &mut self,
        position: Position,
        main: &Choice,
        wanted: Squares,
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
        let rate = others.take(REPLIES - 1).chain([reply]).chain(wanted & after.legal_moves()).collect();
        let analysis = self.search(after, rate, self.budget.for_refutations(), stop);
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
        self.search_within(position, &Limits { rate, ..Limits::SOLVE }, budget, stop)
    }

    pub(super) fn search_within(
        &mut self,
        position: Position,
        limits: &Limits,
        budget: Budget,
        stop: &dyn Fn() -> bool,
    ) -> Analysis {
        let mut effort = Effort { nodes: budget.nodes_for(position), stop };
        self.engine.search(position, &Evaluation::learned(), limits, &mut effort)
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
        let evidence = self.evidence(&judgement, stop);
        Some(judgement.with_evidence(evidence))
    }
}

pub(super) fn choice(analysis: &Analysis, square: Square) -> Option<Choice> {
    analysis.rating(square).map(|rated| Choice { square, score: rated.score, line: rated.line().collect() })
}

/// In a symmetric position, gives moves that mirror each other one score and one line. A selective search does not
/// treat mirror images exactly alike, and would prefer one of the four first moves.
fn evened_out(position: Position, mut analysis: Analysis) -> Analysis {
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
