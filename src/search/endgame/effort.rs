//! Forecasts how many nodes a proof will take. Of several moves that win, the solver wants the one that is
//! quickest to prove, which is seldom the one that wins by most.
//!
//! The forecast looks ahead as the proof will: every reply has to be answered, so their efforts add up, and
//! each needs one answer, so the cheapest counts.

use arrayvec::ArrayVec;

use crate::board::kernel::Kernel;
use crate::board::{Board, Square, Squares};
use crate::eval::{DISC, Evaluate};
use crate::search::Certainty;
use crate::search::searcher::{Searcher, Stopped};
use crate::search::stack::MoveList;

/// The logarithm of a number of nodes, in which [`DOUBLING`] is twice as many.
pub(super) type Effort = i32;
const DOUBLING: Effort = 128;

/// What a pass adds, since it fills no square.
const PASS: Effort = 100;
/// The second cheapest answer is looked into too, if it seems no dearer than this.
const CLOSE_SECOND: Effort = 100;

/// From this many empty squares the forecast looks one reply and answer ahead, and one more for every few.
const LOOK_AHEAD_EMPTIES: u32 = 19;
const EMPTIES_PER_ROUND: u32 = 3;
/// The look-ahead is limited, as each round takes ten times as long and a lopsided game reaches the solver with forty
/// squares empty.
const MOST_ROUNDS: u32 = 3;
/// A move is looked into if it seems no dearer than the cheapest by this, or a little more for each round to come.
const CONTENDER: Effort = 170;
const CONTENDER_PER_ROUND: Effort = 50;
/// In the last round a move that is dearer than the cheapest by this needs no exact figure.
const BEATEN: Effort = 60;
/// Beyond this for each round, no move is likely to cut, and the order does not matter.
const NO_CUT: Effort = 700;
/// Puts a move behind all that are still being looked into.
const DROPPED: Effort = 8000;

/// A selective pass has smaller trees than a proof, which repay less looking ahead.
#[inline(always)]
fn rounds_spared(certainty: Certainty) -> u32 {
    match certainty {
        Certainty::Rough => 2,
        Certainty::Likely => 1,
        Certainty::VeryLikely | Certainty::Full => 0,
    }
}

/// The upper half of a float is nearly such a logarithm, and the same on every processor.
#[inline(always)]
fn nodes(effort: Effort) -> f32 {
    f32::from_bits(((effort.clamp(-100 * DOUBLING, 100 * DOUBLING) + 127 * DOUBLING) as u32) << 16)
}

#[inline(always)]
fn effort(nodes: f32) -> Effort {
    (nodes.to_bits() >> 16) as Effort - 127 * DOUBLING
}

/// What a proof is spared by leading its target by so much. Beyond a sure cut, more is worth less and less.
#[inline(always)]
pub(super) fn ease(lead: i32) -> Effort {
    (9 * lead + 9 * lead.min(14 * DISC) + 16 * lead.min(6 * DISC)) / DISC
}

/// What it costs to answer these replies, with a corner counted twice.
#[inline(always)]
pub(super) fn effort_of_replies(replies: u64) -> Effort {
    let count = (replies.count_ones() + (replies & Squares::CORNERS.0).count_ones()) as i32;
    36 * count + 40 * effort(count as f32 + 0.5) / DOUBLING
}

impl<K: Kernel, E: Evaluate> Searcher<'_, K, E> {
    /// Fills the list with the moves, those first that seem quickest to prove above `target`.
    #[inline(always)]
    pub(super) fn order_by_effort(
        &mut self,
        list: &mut MoveList,
        board: Board,
        moves: u64,
        target: i32,
    ) -> Result<(), Stopped> {
        let mut all: ArrayVec<(Effort, Square, Board), 64> = ArrayVec::new();
        for square in Squares(moves) {
            let child = board.play(self.kernel, square);
            all.push((self.effort_at_sight(child, target), square, child));
        }
        let rounds =
            (board.empties() + EMPTIES_PER_ROUND).saturating_sub(LOOK_AHEAD_EMPTIES) / EMPTIES_PER_ROUND;
        let rounds = rounds.saturating_sub(rounds_spared(self.certainty)).min(MOST_ROUNDS);
        let mut contenders = &mut all[..];
        for round in 1..=rounds {
            contenders.sort_unstable_by_key(|&(effort, square, _)| (effort, square));
            let (least, reach) =
                (contenders[0].0, CONTENDER + CONTENDER_PER_ROUND * (rounds - round) as Effort);
            let close = contenders.partition_point(|&(effort, ..)| effort <= least + reach);
            if close < 2 || least > NO_CUT * round as Effort {
                break;
            }
            let dropped;
            (contenders, dropped) = contenders.split_at_mut(close);
            dropped.iter_mut().for_each(|(effort, ..)| *effort += DROPPED);
            let mut limit = Effort::MAX;
            for (effort, _, child) in &mut *contenders {
                self.poll()?;
                let ahead = self.effort_ahead(*child, target, round, limit);
                *effort = ahead + (*effort - least) / 4;
                limit = limit.min(ahead + if round == rounds { BEATEN } else { reach });
            }
        }
        for (slot, &(effort, square, child)) in all.iter().enumerate() {
            list.put(slot, square, child, -effort);
        }
        Ok(())
    }

    /// Estimates, without looking ahead, the effort of proving that the move to `child` scores above `target`.
    #[inline(always)]
    fn effort_at_sight(&mut self, child: Board, target: i32) -> Effort {
        effort_of_replies(self.kernel.moves(child)) - ease(-self.evaluate(child) - target)
    }

    /// Estimates that effort by looking `rounds` replies and answers ahead. A result beyond `limit` need not be
    /// accurate.
    #[inline(always)]
    fn effort_ahead(&mut self, child: Board, target: i32, rounds: u32, limit: Effort) -> Effort {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let (mut replies, mut total) = (Squares(self.kernel.moves(child)), 0.0);
                let pass = if replies.is_empty() { PASS } else { 0 };
                loop {
                    let after = match replies.next() {
                        Some(reply) => child.play(self.kernel, reply),
                        None => child.passed(),
                    };
                    total += nodes(self.cheapest_answer(after, target, rounds));
                    if replies.is_empty() || effort(total) > limit {
                        return effort(total) + pass;
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn cheapest_answer(&mut self, board: Board, target: i32, rounds: u32) -> Effort {
        let moves = self.kernel.moves(board);
        if moves == 0 {
            return self.effort_at_sight(board.passed(), target) + PASS;
        }
        let [mut first, mut second] = [(Effort::MAX, board); 2];
        for square in Squares(moves) {
            self.stats.nodes += 1;
            let child = board.play(self.kernel, square);
            let answer = (self.effort_at_sight(child, target), child);
            if answer.0 < first.0 {
                (first, second) = (answer, first);
            } else if answer.0 < second.0 {
                second = answer;
            }
        }
        if rounds == 1 {
            return first.0;
        }
        let least = self.effort_ahead(first.1, target, rounds - 1, Effort::MAX);
        if second.0 > first.0 + CLOSE_SECOND {
            return least;
        }
        least.min(self.effort_ahead(second.1, target, rounds - 1, least))
    }
}
