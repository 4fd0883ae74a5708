use std::iter::successors;
use std::sync::LazyLock;

use super::choice::Choice;
use super::mark::{Mark, prospects};
use super::reason::{Comparison, Reason};
use crate::board::{Color, Position, Square, Squares, Symmetry};
use crate::eval::{Evaluation, Score};
use crate::search::{Analysis, Engine, Limits, Monitor, OutOfMemory, Stage, TableSize};

/// Positions with at most this many empty squares are always solved.
const EXACT_EMPTIES: u32 = 20;

/// Effort is counted in nodes and not in seconds, so that every machine gives the same review.
const NODES_A_MOVE: u64 = 600_000;
/// An iteration that is still running at this many times the effort is given up.
const OVERRUN: u64 = 5;
/// The effort of each search in [`Reviewer::version`].
const SIGNATURE_NODES: u64 = 5000;

/// A played move beside the best one, both from the same iteration of one search.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    /// Before the move.
    pub position: Position,
    pub played: Choice,
    pub best: Choice,
    pub stage: Stage,
    pub mark: Option<Mark>,
    /// Only a marked move has any.
    pub reasons: Vec<Reason>,
}

impl Judgement {
    /// `None` unless the analysis has rated the move.
    pub(super) fn new(position: Position, played: Square, analysis: &Analysis) -> Option<Judgement> {
        let choice = |square| {
            analysis.rating(square).map(|rated| Choice {
                square,
                score: rated.score,
                line: rated.line().collect(),
            })
        };
        let (played, best) = (choice(played)?, choice(analysis.best_square()?)?);
        // A move that ties with the best is a best move.
        let best = if played.score >= best.score { played.clone() } else { best };
        Some(Judgement::compare(position, played, best, analysis.stage))
    }

    /// A judgement from what an earlier search found, unless its lines cannot be played. Marks and reasons are
    /// worked out anew, so they can improve without another search.
    pub fn restore(position: Position, played: Choice, best: Choice, stage: Stage) -> Option<Judgement> {
        let is_legal = |choice: &Choice| {
            let play = |position: Position, &square| position.settled().play(square).ok();
            choice.line.first() == Some(&choice.square)
                && choice.line.iter().try_fold(position, play).is_some()
        };
        (is_legal(&played) && is_legal(&best)).then(|| Judgement::compare(position, played, best, stage))
    }

    fn compare(position: Position, played: Choice, best: Choice, stage: Stage) -> Judgement {
        let mut judgement = Judgement { position, played, best, stage, mark: None, reasons: Vec::new() };
        judgement.mark = Mark::earned(judgement.damage(), judgement.loss());
        if judgement.mark.is_some() {
            judgement.reasons =
                Comparison::new(position, &judgement.played, &judgement.best, stage).reasons();
        }
        judgement
    }

    pub fn side(&self) -> Color {
        self.position.side_to_move()
    }

    pub fn is_exact(&self) -> bool {
        self.stage == Stage::EXACT
    }

    pub fn loss(&self) -> Score {
        self.best.score - self.played.score
    }

    /// How much of the mover's chances the move gave away, from 0 to 1.
    pub fn damage(&self) -> f64 {
        let prospects = |choice: &Choice| prospects(choice.score, self.is_exact(), self.position.empties());
        prospects(&self.best) - prospects(&self.played)
    }

    /// Whether the move is a mistake or a blunder.
    pub fn is_serious(&self) -> bool {
        self.mark >= Some(Mark::Mistake)
    }

    /// A score of the mover's, as Black's lead.
    pub fn for_black(&self, score: Score) -> Score {
        if self.side() == Color::Black { score } else { -score }
    }
}

/// `master`'s search and evaluation, with a fixed effort for each move.
pub(crate) struct Reviewer {
    engine: Engine,
    nodes: u64,
    exact_empties: u32,
}

/// Ends a search after a number of nodes, or when told to.
struct Effort<'a> {
    nodes: u64,
    stop: &'a dyn Fn() -> bool,
    report: &'a mut dyn FnMut(&Analysis),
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

impl Reviewer {
    pub fn new(table: bool) -> Result<Reviewer, OutOfMemory> {
        let engine = Engine::new(if table { TableSize::mib(32) } else { TableSize::OFF })?;
        Ok(Reviewer { engine, nodes: NODES_A_MOVE, exact_empties: EXACT_EMPTIES })
    }

    /// Tells one engine's judgements from another's. Besides the release and the effort, it holds the node counts
    /// of a few small searches, which change with the weights or the search even if nobody thinks of it.
    pub fn version(table: bool) -> String {
        static SIGNATURE: LazyLock<u64> = LazyLock::new(|| {
            let Ok(engine) = Engine::new(TableSize::mib(1)) else { return 0 };
            let mut reviewer = Reviewer { engine, nodes: 0, exact_empties: 0 };
            let first_moves = |position: &Position| Some(position.advance(position.legal_moves().next()?));
            let sample = successors(Some(Position::START), first_moves).skip(10).step_by(12);
            let nodes = sample.map(|position| {
                let effort = Effort { nodes: SIGNATURE_NODES, stop: &|| false, report: &mut |_| {} };
                reviewer.search(position, Squares::NONE, effort).stats.nodes
            });
            nodes.sum()
        });
        let (release, table) = (env!("CARGO_PKG_VERSION"), if table { "on" } else { "off" });
        format!("{release},signature={},nodes={NODES_A_MOVE},exact={EXACT_EMPTIES},table={table}", *SIGNATURE)
    }

    /// A shallow reviewer, for tests that judge thousands of moves.
    #[cfg(test)]
    pub fn hasty() -> Reviewer {
        Reviewer { engine: Engine::new(TableSize::mib(1)).unwrap(), nodes: 3000, exact_empties: 11 }
    }

    /// `None` if it was stopped or the move is illegal. Earlier calls make no difference to the result.
    pub fn judge(
        &mut self,
        position: Position,
        played: Square,
        stop: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        let nodes = if position.empties() <= self.exact_empties { u64::MAX } else { self.nodes };
        let analysis = self.search(position, played.into(), Effort { nodes, stop, report: &mut |_| {} });
        Judgement::new(position, played, &evened_out(position, analysis)).filter(|_| !stop())
    }

    /// Scores every legal move, reporting each iteration. It ends after some seconds, so that a window left open
    /// goes idle.
    pub fn survey(&mut self, position: Position, stop: &dyn Fn() -> bool, report: &mut dyn FnMut(Analysis)) {
        let nodes = if position.empties() <= self.exact_empties { u64::MAX } else { 20 * self.nodes };
        self.search(
            position,
            Squares::ALL,
            Effort { nodes, stop, report: &mut |analysis| report(evened_out(position, analysis.clone())) },
        );
    }

    fn search(&mut self, position: Position, rate: Squares, mut effort: Effort) -> Analysis {
        self.engine.forget();
        self.engine.search(position, &Evaluation::learned(), &Limits { rate, ..Limits::SOLVE }, &mut effort)
    }
}

/// In a symmetric position, gives moves that mirror each other one score and one line. The network does not see
/// mirror images as exactly alike, and would prefer one of the four first moves.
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
