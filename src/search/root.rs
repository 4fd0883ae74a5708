//! The root: iterative deepening, then ever less selective passes to the end, each with aspiration windows.

use arrayvec::ArrayVec;

use super::endgame::Expect;
use super::forced_end::{ForcedEnd, Forcer};
use super::searcher::{INFINITY, Searched, Searcher, Stopped};
use super::stack::Frame;
use super::{Analysis, Certainty, Limits, Line, Rated, Stage};
use crate::board::kernel::Kernel;
use crate::board::{Board, Move, Squares};
use crate::eval::{DISC, Evaluate, Score};

/// The largest bonus for variety. It is less than the gap between two final scores, and than the gap between
/// any estimate and a wipe-out, so it never gives away a result.
const VARIETY: u64 = 30;

/// A search that stops short of this is quick enough without ProbCut, and better.
const SELECTIVE_FROM_DEPTH: u32 = 5;

/// Deepening hands over to the solver this many squares before the end. A selective search costs so little that it
/// is worth going further.
const SOLVER_HEAD_START: u32 = 7;
const SELECTIVE_HEAD_START: u32 = 4;

/// Up to this many empty squares the solve comes soon, and deepening stops earlier: much earlier if the evaluation
/// cannot order the solve.
const CHEAP_SOLVE: u32 = 20;

/// Each selective pass, and the number of empty squares from which it pays for itself.
const LADDER: [(Certainty, u32); 3] =
    [(Certainty::Rough, 15), (Certainty::Likely, 18), (Certainty::VeryLikely, 22)];

/// How far from its last score a move's first window reaches.
const ASPIRATION: i32 = 150;

struct RootMove {
    rated: Rated,
    child: Board,
    bonus: i32,
    /// The score must be true, even if the move is not the best.
    wanted: bool,
    /// The ends of the game that the mover can force with this move, and that the opponent can after it.
    by_mover: ForcedEnd,
    by_opponent: ForcedEnd,
}

impl RootMove {
    /// The least and the most that the forced ends leave the move worth.
    fn bounds(&self) -> (i32, i32) {
        let [least, most] = [&self.by_mover, &self.by_opponent].map(|end| end.margin().unwrap_or(-64) * DISC);
        (least, -most)
    }

    fn is_proven(&self) -> bool {
        self.bounds().0 == self.bounds().1
    }

    /// A search's score within the bounds, and the line of the forced end if that is what sets it.
    fn bounded(&self, score: i32) -> (i32, Option<&Line>) {
        let (least, most) = self.bounds();
        match (&self.by_mover.found, &self.by_opponent.found) {
            (Some((_, line)), _) if score <= least || least == most => (least, Some(line)),
            (_, Some((_, line))) if score >= most => (most, Some(line)),
            _ => (score, None),
        }
    }

    /// Decides between equal scores. A proven win goes before an estimate and a short one before a long one, and
    /// a proven loss the other way round.
    fn preference(&self, stage: Stage) -> i32 {
        let (score, line) = self.bounded(0);
        match line.filter(|_| self.is_proven()) {
            _ if !matches!(stage, Stage::Depth(_)) => 0,
            Some(line) => score.signum() * (2 * VARIETY as i32 - line.len() as i32),
            None => self.bonus,
        }
    }
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    pub(super) fn run(mut self, stack: &mut [Frame], board: Board, limits: &Limits) -> Analysis {
        let mut moves = self.root_moves(board, limits);
        let score = Score::from_discs(board.final_margin());
        let mut analysis = Analysis { stage: Stage::EXACT, score, moves: ArrayVec::new(), stats: self.stats };
        if moves.is_empty() {
            return analysis;
        }
        let selective = self.techniques.probcut
            && (limits.depth >= SELECTIVE_FROM_DEPTH || board.empties() <= limits.exact);
        if selective {
            self.gains.clear();
        }
        for stage in self.stages(board.empties(), limits) {
            self.certainty = match stage {
                Stage::Depth(_) if selective => Certainty::Rough,
                Stage::Depth(_) => Certainty::Full,
                Stage::End(certainty) => certainty,
            };
            let mut best = None;
            if self.search_root(stack, &mut moves, stage, &mut best).is_err() {
                // A move that has overtaken the old best is better, though its pass is unfinished. Scores
                // that are to be compared must all come from one pass.
                if let Some(best) = best.filter(|_| limits.rate.is_empty()) {
                    analysis.score = moves[best].rated.score;
                    analysis.moves[0] = moves[best].rated.clone();
                }
                break;
            }
            let best = &moves[best.unwrap_or(0)];
            let is_settled = |other: &RootMove| match other.wanted {
                true => other.is_proven(),
                false => other.bounds().1 <= best.bounds().0,
            };
            let stage = if best.is_proven() && moves.iter().all(is_settled) { Stage::EXACT } else { stage };
            let best = best.rated.clone();
            analysis.moves = moves
                .iter()
                .filter(|other| other.wanted && other.rated.action != best.action)
                .map(|other| other.rated.clone())
                .collect();
            analysis.moves.sort_unstable_by_key(|rated| (-rated.score, rated.action.square()));
            if self.techniques.ordering {
                moves.sort_unstable_by_key(|root| {
                    (root.rated.action != best.action, -root.rated.score, root.rated.action.square())
                });
            }
            (analysis.stage, analysis.score, analysis.stats) = (stage, best.score, self.stats);
            analysis.moves.insert(0, best);
            if !self.monitor.go_deeper(&analysis) || analysis.is_exact() {
                break;
            }
        }
        analysis.stats = self.stats;
        analysis
    }

    fn root_moves(&self, board: Board, limits: &Limits) -> ArrayVec<RootMove, 64> {
        let root_move = |action: Move, child: Board| RootMove {
            rated: Rated { action, score: Score::ZERO, replies: Line::new() },
            child,
            bonus: limits.variety.map_or(0, |seed| {
                (Board { mover: child.key(), opponent: seed }.key() % (VARIETY + 1)) as i32
            }),
            wanted: action.square().is_some_and(|square| limits.rate.contains(square)),
            by_mover: ForcedEnd::default(),
            by_opponent: ForcedEnd::default(),
        };
        let mut moves: ArrayVec<_, 64> = (Squares(self.kernel.moves(board)) - limits.leave_out)
            .map(|square| root_move(square.into(), board.play(self.kernel, square)))
            .collect();
        if moves.is_empty() && self.kernel.moves(board.passed()) != 0 {
            moves.push(root_move(Move::Pass, board.passed()));
        }
        moves
    }

    /// The passes to run. Depth 1 always comes first: it is too short to be stopped, so there is always a move.
    fn stages(&self, empties: u32, limits: &Limits) -> impl Iterator<Item = Stage> + use<K, E> {
        let techniques = self.techniques;
        // The solver always prunes, so plain minimax goes to the end by depth.
        let solving = empties <= limits.exact.max(limits.depth) && techniques.pruning;
        let last = match solving {
            false => limits.depth,
            true if techniques.probcut && empties > CHEAP_SOLVE => empties - SELECTIVE_HEAD_START,
            true if E::PREDICTS_MARGIN || empties > CHEAP_SOLVE => empties.saturating_sub(SOLVER_HEAD_START),
            true => empties / 3,
        };
        // Near the end each depth costs little more than the last, so every other one is enough.
        let depths = (2..=last).filter(move |&depth| match solving {
            false => techniques.deepening || depth == last,
            true => techniques.deepening && (empties > 24 || (last - depth).is_multiple_of(2)),
        });
        let ladder = LADDER.into_iter().filter(move |&(_, from)| {
            solving && techniques.probcut && techniques.deepening && empties >= from
        });
        let ends = ladder.map(|(certainty, _)| Stage::End(certainty)).chain(solving.then_some(Stage::EXACT));
        std::iter::once(1).chain(depths).map(Stage::Depth).chain(ends)
    }

    /// Runs one pass, keeping the index of the best move so far in `best`.
    fn search_root(
        &mut self,
        stack: &mut [Frame],
        moves: &mut [RootMove],
        stage: Stage,
        best: &mut Option<usize>,
    ) -> Result<(), Stopped> {
        // Only a pass that cuts on guesses can miss a forced end.
        let seeks_ends = self.certainty != Certainty::Full && self.techniques.forced_ends;
        if seeks_ends && matches!(stage, Stage::Depth(_)) {
            self.extend_forced_reach();
            for RootMove { rated, child, by_mover, .. } in &mut *moves {
                self.look_for_end(stack, *child, rated.action, Forcer::RootMover, by_mover)?;
            }
        }
        let mut to_beat = None;
        for (index, root) in moves.iter_mut().enumerate() {
            self.stats.nodes += 1;
            let below = match (stage, root.rated.action) {
                (Stage::Depth(depth), Move::Place(_)) => Stage::Depth(depth - 1),
                _ => stage,
            };
            let floor = to_beat.filter(|_| !root.wanted && self.techniques.pruning);
            let floor = floor.map(|to_beat| to_beat - root.preference(stage));
            let (least, most) = root.bounds();
            let searched = match floor {
                Some(floor) if floor >= most => most,
                _ if least == most => most,
                _ => self.rate(stack, root, below, floor)?,
            };
            let matters = floor.is_none_or(|floor| searched.max(least) > floor);
            if matters {
                root.rated.replies.clone_from(&stack[0].line);
            }
            // What the opponent can force takes longest to rule out, so it is left until a move is worth that.
            if matters && seeks_ends {
                self.look_for_end(
                    stack,
                    root.child,
                    root.rated.action,
                    Forcer::Opponent,
                    &mut root.by_opponent,
                )?;
            }
            let (score, forced_line) = root.bounded(searched);
            if let Some(line) = forced_line.cloned() {
                root.rated.replies = line;
            }
            root.rated.score = Score::new(score);
            let standing = score + root.preference(stage);
            if matters && to_beat.is_none_or(|to_beat| standing > to_beat) {
                (to_beat, *best) = (Some(standing), Some(index));
            }
        }
        Ok(())
    }

    /// A move's true score if that is above `floor`, and otherwise an upper bound.
    fn rate(&mut self, stack: &mut [Frame], root: &RootMove, stage: Stage, floor: Option<i32>) -> Searched {
        let mut guess = root.rated.score.hundredths();
        if let Some(floor) = floor {
            guess = match stage {
                Stage::Depth(depth) => -self.scout(stack, root.child, depth, -floor - 1)?,
                Stage::End(_) => -self.prove(stack, root.child, -floor / DISC - 1, Expect::Cut)? * DISC,
            };
            if guess <= floor {
                return Ok(guess);
            }
        }
        let floor = floor.unwrap_or(-INFINITY);
        let mut reach = match stage {
            Stage::Depth(depth) if depth < 3 || !self.techniques.deepening || !self.techniques.pruning => {
                2 * INFINITY
            }
            Stage::Depth(_) => ASPIRATION,
            Stage::End(_) => {
                // Final scores are even, so this window holds exactly one.
                guess = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
                DISC
            }
        };
        let (mut alpha, mut beta) = ((guess - reach).max(floor), (guess + reach).min(INFINITY));
        loop {
            let score = match stage {
                Stage::Depth(depth) => -self.principal(stack, root.child, depth, -beta, -alpha)?,
                Stage::End(_) => -self.solve(stack, root.child, -beta / DISC, -alpha / DISC)? * DISC,
            };
            if score <= floor || (alpha < score && score < beta) {
                return Ok(score);
            }
            (alpha, beta) = ((score - reach).max(floor), (score + reach).min(INFINITY));
            // Selective searches can contradict each other. The growing reach ends the loop all the same.
            reach = (2 * reach + DISC).min(2 * INFINITY);
        }
    }
}
