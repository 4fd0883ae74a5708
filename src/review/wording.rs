//! Which message tells each fact of a review.

use std::cmp::Ordering;

use super::concept::KnownConcepts;
use super::judgement::{Company, Judgement};
use super::mark::Mark;
use super::praise::Praise;
use super::reason::Telling;
use super::survey::Rating;
use crate::board::{Position, Square, Squares};
use crate::eval::Score;
use crate::search::Stage;
use crate::words::{Message, Phrase, Value, line, message, sentences};

/// This many discs of a line are written out.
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
    /// Why a fault is one, in one sentence.
    pub fn explanation(&self, known: KnownConcepts) -> Option<Message> {
        self.tell(Some(self.best.square), known)
    }

    /// The explanation for a player who is still to find the best move.
    pub fn explanation_without_answer(&self, known: KnownConcepts) -> Option<Message> {
        self.tell(None, known)
    }

    /// A player who has not met the reason's concept is only told of the reply.
    fn tell(&self, best: Option<Square>, known: KnownConcepts) -> Option<Message> {
        let (mover, opponent) = (self.side(), !self.side());
        match (&self.reason, self.reply()) {
            (Some(reason), _) if known.contains(reason.concept) => {
                Some(Telling { mover, played: self.played.square, best }.tell(reason))
            }
            (Some(reason), Some(reply)) if !reason.fact.is_about_best() => {
                Some(message!("reason-in-plain-words", opponent, reply))
            }
            (Some(_), _) => Some(message!("reason-stronger-move", mover)),
            (None, Some(reply)) if known != KnownConcepts::ALL => {
                Some(message!("reason-in-plain-words", opponent, reply))
            }
            (None, _) => self.is_fault().then(|| message!("reason-none")),
        }
    }

    /// The rest of what there is to say of a fault: what it did to a proven outcome, and both lines.
    pub fn detail(&self) -> Option<Message> {
        let written = |moves: &[Square], least: usize| line(moves.iter().take(least.max(SHOWN_PLIES)));
        let (played, best) = (
            written(&self.played.line, self.shown_line().len()),
            written(&self.best.line, self.shown_best_line().len()),
        );
        sentences(self.outcome().into_iter().chain([message!("reason-lines", played, best)]))
            .filter(|_| self.is_fault())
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

    /// Words the verdict where other scores are in sight, so that it has to say whose this is.
    pub fn verdict_for_side(&self) -> Message {
        self.verdict_with(
            message!("score-for", score = self.score_text(self.best.score), side = self.side()).into(),
        )
    }

    /// Words the verdict without a number.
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
        let text = self.verdict().then(self.explanation(KnownConcepts::ALL)).then(self.outcome());
        let line = short_line(&self.best.line);
        Some(message!("review-comment", symbol = mark.symbol(), mark, text, line))
    }
}

impl Rating {
    pub fn score(&self) -> PlainScore {
        PlainScore { score: self.choice.score, exact: self.stage == Stage::EXACT }
    }

    /// The margin of doubt in discs. A proven score has none, and nor has one from the book.
    pub fn doubt(&self, position: Position) -> Option<u32> {
        let is_searched = ![Stage::EXACT, Rating::FROM_BOOK].contains(&self.stage);
        is_searched.then(|| self.stage.doubt(position.empties(), self.choice.score))
    }
}

impl Phrase for Stage {
    fn phrase(&self) -> Message {
        match *self {
            Rating::FROM_BOOK => message!("stage-book"),
            Stage::Depth(depth) => message!("stage-depth", depth),
            Stage::EXACT => message!("stage-exact"),
            Stage::End(_) => message!("stage-selective"),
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
                message!("praise-merit", merit = merit.against(*opponent))
            }
            Praise::Avoids { tempting, reply: None, .. } => message!("praise-avoids", square = *tempting),
            Praise::Avoids { tempting, opponent, reply: Some(reply) }
                if Squares::CORNERS.contains(*reply) =>
            {
                message!("praise-avoids-corner", square = *tempting, opponent, corner = *reply)
            }
            Praise::Avoids { tempting, opponent, reply: Some(reply) } => {
                message!("praise-avoids-reply", square = *tempting, opponent, reply = *reply)
            }
            Praise::CornerCanWait(corner) => message!("praise-corner-can-wait", corner = *corner),
            Praise::KeepsSafe => message!("praise-keeps-safe"),
            Praise::Counts => message!("praise-counts"),
            Praise::Strongest => message!("praise-strongest"),
            Praise::Close { opponent, safe_replies } => message!(
                "praise-close",
                opponent,
                moves = message!("count-safe-moves", count = *safe_replies)
            ),
        }
    }
}
