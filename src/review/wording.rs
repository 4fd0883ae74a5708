//! Which message tells each fact of a review. Reasons are addressed to the side that moved.

use std::cmp::Ordering;

use super::judge::Judgement;
use super::mark::Mark;
use super::praise::Praise;
use super::reason::Reason;
use crate::board::{Square, Squares};
use crate::eval::Score;
use crate::search::Stage;
use crate::words::{Message, Phrase, Value, line, message, sentences};

/// As much of a line as is written out.
const SHOWN_PLIES: usize = 8;

/// A score with the precision that it deserves: whole if it is exact, and to a tenth if it is an estimate.
#[derive(Clone, Copy)]
pub(crate) struct PlainScore {
    pub score: Score,
    pub exact: bool,
}

impl std::fmt::Display for PlainScore {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{:.*}", usize::from(!self.exact), self.score))
    }
}

impl From<PlainScore> for Value {
    fn from(score: PlainScore) -> Value {
        Value::Text(score.to_string())
    }
}

fn number(squares: Squares) -> Message {
    message!("number", count = squares.len())
}

fn moves(squares: Squares, safe: bool) -> Message {
    let count = squares.len();
    if safe { message!("count-safe-moves", count) } else { message!("count-moves", count) }
}

fn discs(squares: Squares) -> Message {
    message!("count-discs", count = squares.len())
}

/// The start of a line.
pub(crate) fn short_line(squares: &[Square]) -> String {
    line(squares.iter().copied().take(SHOWN_PLIES))
}

impl Judgement {
    /// The reasons, if there are any.
    pub fn explanation(&self) -> Option<Message> {
        sentences(self.reasons.iter().map(|reason| self.sentence(reason, true)))
    }

    /// The same for a player who is still to find the best move.
    pub fn reasons_without_answer(&self) -> Option<Message> {
        sentences(self.reasons.iter().map(|reason| self.sentence(reason, false)))
    }

    fn sentence(&self, reason: &Reason, names_best: bool) -> Message {
        let opponent = !self.side();
        let best_line = |plies: usize| match names_best {
            true => message!("best-line", line = short_line(&self.best.line[..plies])),
            false => message!("best-line-hidden"),
        };
        let replies = |plies: usize| short_line(&self.played.line[1..plies]);
        let when = |plies: usize| match plies {
            ..=2 => message!("when-at-once"),
            _ => message!("when-after", replies = replies(plies - 1)),
        };
        let defined = |reason, safe| if safe { message!("reason-about-safe-moves", reason) } else { reason };
        match *reason {
            Reason::GivesCorner { corner, plies } => {
                message!("reason-gives-corner", corner, opponent, when = when(plies))
            }
            Reason::MissesCorner { .. } if !names_best => message!("reason-misses-corner-hidden"),
            Reason::MissesCorner { corner, plies: 1 } => message!("reason-passes-up-corner", corner),
            Reason::MissesCorner { corner, plies } => {
                message!("reason-misses-corner", corner, best = best_line(plies))
            }
            Reason::XSquare { corner } => message!("reason-x-square", corner, opponent),
            Reason::ForcesPass { plies } => message!("reason-forces-pass", replies = replies(plies)),
            Reason::Wedge { square, plies } => message!("reason-wedge", square, opponent, when = when(plies)),
            Reason::StableDiscs { discs: gained, plies } => {
                message!("reason-stable-discs", replies = replies(plies), opponent, discs = discs(gained))
            }
            Reason::LastInRegion { region, .. } => {
                message!("reason-last-in-region", opponent, region = line(region), best = best_line(1))
            }
            Reason::FewMoves { moves: [left, kept], safe, plies } => {
                let (replies, best) = (replies(plies), best_line(plies));
                let (left, kept) = (moves(left, safe), number(kept));
                defined(message!("reason-few-moves", replies, left, best, kept), safe)
            }
            Reason::ManyReplies { moves: [many, few], safe } => {
                let (many, few) = (moves(many, safe), number(few));
                defined(message!("reason-many-replies", opponent, many, best = best_line(1), few), safe)
            }
            Reason::LosesKeySquare { square } if !names_best => {
                message!("reason-key-square-hidden", square, opponent)
            }
            Reason::LosesKeySquare { square } => message!("reason-key-square", square, opponent),
            Reason::OpensSquare { square } => {
                message!("reason-opens-square", square, opponent, best = best_line(1))
            }
            Reason::Frontier { discs: [played, kept] } => {
                let (discs, kept) = (discs(played), number(kept));
                message!("reason-frontier", discs, opponent, best = best_line(1), kept)
            }
            Reason::Outcome { signs: [Ordering::Equal, _] } => message!("reason-win-to-draw"),
            Reason::Outcome { signs: [_, Ordering::Equal] } => message!("reason-draw-to-loss"),
            Reason::Outcome { .. } => message!("reason-win-to-loss"),
        }
    }

    pub fn score_text(&self, score: Score) -> PlainScore {
        PlainScore { score, exact: self.is_exact() }
    }

    /// What the move cost, and what was better.
    pub fn verdict(&self) -> Message {
        let (loss, best, score) = (self.loss(), self.best.square, self.score_text(self.best.score));
        if self.position.legal_moves().len() == 1 {
            message!("verdict-only")
        } else if best == self.played.square {
            message!("verdict-best")
        } else if self.is_exact() {
            message!("verdict-exact", loss = loss.whole_discs().unsigned_abs(), best, score)
        } else if loss.discs() < 0.5 {
            message!("verdict-as-good", best, score)
        } else {
            message!("verdict-estimate", loss = format!("{:.1}", loss.discs()), best, score)
        }
    }

    /// What a saved game says about a marked move.
    pub(super) fn comment(&self) -> Option<Message> {
        let mark = self.mark?;
        let text = self.verdict().then(self.explanation());
        let line = short_line(&self.best.line);
        Some(message!("review-comment", symbol = mark.symbol(), mark, text, line))
    }
}

impl Phrase for Stage {
    fn phrase(&self) -> Message {
        match *self {
            Stage::Depth(depth) => message!("stage-depth", depth),
            Stage::EXACT => message!("stage-exact"),
            Stage::End(certainty) => message!("stage-selective", percent = certainty.percent()),
        }
    }
}

impl Phrase for Mark {
    fn phrase(&self) -> Message {
        message!("mark", mark = self.name())
    }
}

impl Phrase for Praise {
    fn phrase(&self) -> Message {
        match *self {
            Praise::OnlyMove => message!("praise-only-move"),
            Praise::TakesCorner => message!("praise-corner"),
            Praise::ForcesPass { opponent } => message!("praise-forces-pass", opponent),
            Praise::GuardsCorners { opponent } => message!("praise-guards-corners", opponent),
            Praise::StableDiscs { gained } => message!("praise-stable-discs", discs = discs(gained)),
            Praise::FewestReplies { opponent, replies } => {
                message!("praise-fewest-replies", opponent, moves = moves(replies, false))
            }
            Praise::LastInRegion { opponent, square } => message!("praise-last-in-region", opponent, square),
            Praise::Quiet { opponent } => message!("praise-quiet", opponent),
        }
    }
}
