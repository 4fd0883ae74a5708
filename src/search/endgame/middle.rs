//! From twelve to sixteen empty squares. Evaluating every move would take most of the time here, so a move is
//! evaluated only when it is next in line, and then falls back by as much as it disappoints.

use super::children::{Children, Rank, Ranking};
use super::effort::{Effort, ease, effort_of_replies};
use super::{Expect, LIGHT_EMPTIES, NO_SCORE, divide};
use crate::board::Square;
use crate::board::kernel::{Kernel, Node};
use crate::eval::{DISC, Evaluate};
use crate::search::Certainty;
use crate::search::searcher::{Searched, Searcher, Stopped};
use crate::search::stack::{Frame, split};

/// With fewer empty squares the guide alone orders the moves of a proof.
const EVALUATED_EMPTIES: u32 = 14;
/// This far below its target a position is likely to have every move searched, in whatever order.
const HOPELESS: i32 = 10 * DISC;
/// How much better than the position itself a move is taken to be until it has been evaluated.
const HOPE: i32 = 2 * DISC;

#[inline(always)]
fn move_between(parent: &Node, child: &Node) -> Square {
    Square::first_of(parent.board.empty() ^ child.board.empty())
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Searches the moves, of which there is at least one, until one cuts. Returns the best with its score.
    #[inline(always)]
    pub(super) fn try_few_moves(
        &mut self,
        stack: &mut [Frame],
        node: &Node,
        stored: Option<Square>,
        alpha: i32,
        expect: Expect,
    ) -> Result<(i32, Square), Stopped> {
        let (board, count, target) = (node.board, node.moves.count_ones() as Rank, divide(alpha));
        // A selective pass evaluates every node anyway, and what it leaves to be searched is close.
        let repays = board.empties() >= EVALUATED_EMPTIES || self.certainty != Certainty::Full;
        let evaluating = E::PREDICTS_MARGIN && self.techniques.ordering && count > 1 && repays;

        // 1. The evaluation knows better what to expect.
        let lead = evaluating.then(|| self.evaluate(board) - target);
        let expect = lead.map_or(expect, |lead| if lead > 0 { Expect::Cut } else { Expect::NoCut });
        let lead = lead.filter(|&lead| lead > -HOPELESS);

        // 2. Rank the moves by the guide, and start to load what is known of their positions.
        let (Frame { children, .. }, below) = split(stack);
        if let Ranking::Cut { score, square } =
            children.rank(self.kernel, self.guide, node, board.empties(), alpha)
        {
            return Ok((score, square));
        }
        for slot in 0..count {
            let child = *children.get(slot);
            if board.empties() > LIGHT_EMPTIES + 1 {
                self.prefetch(child.board);
            }
            if evaluating {
                self.prefetch_estimate(child.board);
            }
            if lead.is_some() {
                children.add_cost(slot, effort_of_replies(child.moves) * 3 / 4);
            }
        }

        // 3. The table may know a child that cuts.
        if board.empties() > LIGHT_EMPTIES + 1 {
            for slot in 0..count {
                if let Some(score) = self.known_cut(children.get(slot).board, alpha) {
                    return Ok((score, move_between(node, children.get(slot))));
                }
            }
        }

        // 4. Take the cheapest move: to evaluate it, or if that has been done, to search it.
        let mut unevaluated = u32::MAX;
        if let Some(square) = stored {
            let slot = (node.moves & (square.bit() - 1)).count_ones() as Rank;
            children.set_cost(slot, 0);
            unevaluated ^= 1 << slot;
        }
        let (mut best_score, mut best, mut left) = (NO_SCORE, Square::A1, count);
        while left > 0 && best_score <= alpha {
            let slot = children.least_from(0) % Children::MOST as Rank;
            let child = children.get(slot);
            if let Some(lead) = lead.filter(|_| unevaluated >> slot & 1 == 1 && left > 1) {
                unevaluated ^= 1 << slot;
                let disappointment: Effort = ease(lead + HOPE) - ease(-self.evaluate(child.board) - target);
                children.add_cost(slot, disappointment);
            } else {
                let score = -self.prove_child(below, child, -alpha - 1, expect.after_move(left == count))?;
                if score > best_score {
                    (best_score, best) = (score, move_between(node, child));
                }
                children.remove(slot);
                left -= 1;
            }
        }
        Ok((best_score, best))
    }

    #[inline(always)]
    fn prove_child(&mut self, stack: &mut [Frame], child: &Node, alpha: i32, expect: Expect) -> Searched {
        self.stats.nodes += 1;
        match child.board.empties() {
            ..=LIGHT_EMPTIES => Ok(self.light(stack, child, LIGHT_EMPTIES, alpha, expect)),
            _ => self.deep(stack, child, alpha, expect),
        }
    }
}
