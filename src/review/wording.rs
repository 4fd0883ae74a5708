//! Which message tells each fact of a review. Reasons are addressed to the side that moved.

use std::cmp::Ordering;

use super::judgement::{Company, Judgement};
use super::mark::Mark;
use super::praise::Praise;
use super::reason::Telling;
use super::survey::Rating;
use crate::board::Square;
use crate::eval::Score;
use crate::search::Stage;
use crate::words::{Message, Phrase, Value, line, message, sentences};

/// As much of a line as is written out.
const SHOWN_PLIES: usize = 8;

/// A score with the precision that it deserves: whole if it is exact, and to a tenth if it is an estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// The start of a line.
pub(crate) fn short_line(squares: &[Square]) -> String {
    line(squares.iter().copied().take(SHOWN_PLIES))
}

impl Judgement {
    /// Why a fault is one, and what it did to a proven outcome.
    pub fn explanation(&self) -> Option<Message> {
        Some(self.reason(true)?.then(self.outcome()))
    }

    /// The cause alone, for a player who is still to find the best move.
    pub fn reasons_without_answer(&self) -> Option<Message> {
        self.reason(false)
    }

    fn reason(&self, names_best: bool) -> Option<Message> {
        let best = names_best.then_some(self.best.square);
        let telling = Telling { opponent: !self.side(), played: self.played.square, best };
        let told = self.reasons.iter().take(if names_best { usize::MAX } else { 1 });
        let none = || message!("reason-none", line = short_line(&self.played.line));
        sentences(told.map(|reason| telling.tell(reason))).or_else(|| self.is_fault().then(none))
    }

    fn outcome(&self) -> Option<Message> {
        let square = self.played.square;
        match [&self.played, &self.best].map(|choice| choice.score.cmp(&Score::ZERO)) {
            [played, best] if played == best || !self.is_exact() => None,
            [Ordering::Equal, _] => Some(message!("reason-win-to-draw", square)),
            [_, Ordering::Equal] => Some(message!("reason-draw-to-loss", square)),
            _ => Some(message!("reason-win-to-loss", square)),
        }
    }

    pub fn score_text(&self, score: Score) -> PlainScore {
        PlainScore { score, exact: self.is_exact() }
    }

    /// What the move cost, and what was better.
    pub fn verdict(&self) -> Message {
        self.verdict_with(self.score_text(self.best.score).into())
    }

    /// The same where other scores are in sight, so that it has to say whose this is.
    pub fn verdict_for_side(&self) -> Message {
        self.verdict_with(
            message!("score-for", score = self.score_text(self.best.score), side = self.side()).into(),
        )
    }

    /// The same without a number.
    pub fn verdict_in_words(&self) -> Message {
        match self.best.square {
            best if best == self.played.square => self.verdict(),
            best if self.is_fault() => message!("verdict-worse", best),
            best if self.loss() >= Score::from_discs(2) => message!("verdict-a-little-worse", best),
            _ => message!("verdict-good"),
        }
    }

    fn verdict_with(&self, score: Value) -> Message {
        let (loss, best) = (self.loss(), self.best.square);
        if self.is_forced() {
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

    /// Who left the book with this move, which has this number, and at what cost.
    pub fn departure(&self, number: u32) -> Message {
        let (side, square, loss) = (self.side(), self.played.square, self.loss().discs());
        if loss < 0.5 {
            message!("book-left-freely", side, number, square)
        } else {
            message!("book-left", side, number, square, loss = format!("{loss:.1}"), best = self.best.square)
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

impl Rating {
    pub fn score(&self) -> PlainScore {
        PlainScore { score: self.choice.score, exact: self.stage == Stage::EXACT }
    }
}

impl Phrase for Stage {
    fn phrase(&self) -> Message {
        match *self {
            Rating::FROM_BOOK => message!("stage-book"),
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

impl Phrase for Company {
    fn phrase(&self) -> Message {
        match self {
            Company::CommonError => message!("company-common"),
            Company::RareFind => message!("company-rare"),
        }
    }
}

impl Phrase for Praise {
    fn phrase(&self) -> Message {
        match self {
            Praise::OnlyMove => message!("praise-only-move"),
            Praise::GuardsCorners { opponent } => message!("praise-guards-corners", opponent),
            Praise::Merit { merit, opponent } => {
                message!("praise-merit", merit = merit.against(opponent.phrase()))
            }
            Praise::Avoids(other) => {
                let (opponent, played, best) = (!other.side(), other.played.square, Some(other.best.square));
                let reason =
                    other.reasons.first().map(|reason| Telling { opponent, played, best }.tell(reason));
                message!("praise-avoids", square = played).then(reason)
            }
            Praise::Counts => message!("praise-counts"),
            Praise::Close { opponent, safe_replies, line } => {
                let moves = message!("count-safe-moves", count = *safe_replies);
                message!("praise-close", opponent, moves, line = short_line(line))
            }
        }
    }
}
