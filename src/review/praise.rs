//! Why a hint is good.

use bincode::{Decode, Encode};

use super::concept::{Concept, KnownConcepts};
use super::judgement::Judgement;
use super::reason::{Merit, safe_moves};
use super::reviewer::Reviewer;
use crate::board::{Color, Position, Square, Squares};
use crate::eval::Score;
use crate::human;

/// A move that loses less than this beside the hint is about as good, and is not argued against.
const CLEAR_LOSS: Score = Score::from_discs(2);

/// Something true of a move that sets it apart from the others. There always is one.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) enum Praise {
    OnlyMove,
    GuardsCorners {
        opponent: Color,
    },
    /// This corner could be taken now, and the opponent cannot take it after the hint.
    CornerCanWait(Square),
    /// Most other moves would have offered a corner.
    KeepsSafe,
    Merit {
        merit: Merit,
        opponent: Color,
    },
    /// The move that a player would most likely choose instead is clearly worse.
    Avoids {
        tempting: Square,
        opponent: Color,
        /// The reply that punishes it, unless its fault is only what it misses.
        reply: Option<Square>,
    },
    /// It is proven, and no idea explains it.
    Counts,
    Close {
        opponent: Color,
        safe_replies: usize,
    },
    /// Nothing that the player knows of explains it.
    Strongest,
}

impl Judgement {
    /// What was good about the played move, if it was as good as the best, among several, for a reason that the
    /// player knows.
    pub fn praise(&self, known: KnownConcepts) -> Option<Praise> {
        let (moves, opponent) = (self.position.legal_moves().len(), !self.side());
        if moves < 3 || self.loss() > Score::from_discs(1) {
            return None;
        }
        let is_plain = |merit: &Merit| merit.telling() >= 1.0 && known.contains(merit.concept());
        let merit = Merit::of(self.position, &self.played.line)
            .filter(is_plain)
            .map(|merit| Praise::Merit { merit, opponent });
        let safe = safe_moves(self.position, self.side());
        merit.or((safe.contains(self.played.square) && 2 * safe.len() <= moves).then_some(Praise::KeepsSafe))
    }
}

impl Reviewer {
    /// Why a hint is good, in terms that the player knows. It takes only a moment, and so cannot be stopped.
    pub fn praise(&mut self, position: Position, hint: Square, known: KnownConcepts) -> Praise {
        let opponent = !position.side_to_move();
        let tempting = human::chances(position).iter().map(|(square, _)| square).find(|&other| other != hint);
        let Some(other) = tempting.and_then(|other| self.compare(position, other, hint, &|| false)) else {
            return Praise::OnlyMove;
        };
        let after = |square| position.play(square).unwrap_or(position);
        let offers_corner = |square| !(after(square).legal_moves() & Squares::CORNERS).is_empty();
        let line = &other.evidence.after_best[0].line;
        let end = line.iter().take(2).fold(position, |position, &square| position.advance(square));
        let kept = end.with_side(!opponent).legal_moves() - after(hint).legal_moves();
        let waiting = (position.legal_moves() & kept & Squares::CORNERS).next();
        match Merit::of(position, line).filter(|merit| known.contains(merit.concept())) {
            Some(merit @ Merit::Corner) => Praise::Merit { merit, opponent },
            _ if let Some(corner) = waiting => Praise::CornerCanWait(corner),
            _ if position.legal_moves().all(|square| offers_corner(square) != (square == hint)) => {
                Praise::GuardsCorners { opponent }
            }
            Some(merit) => Praise::Merit { merit, opponent },
            None if other.loss() >= CLEAR_LOSS => {
                let is_punished = other.reason.as_ref().is_some_and(|reason| !reason.fact.is_about_best());
                let reply = other.reply().filter(|_| is_punished);
                Praise::Avoids { tempting: other.played.square, opponent, reply }
            }
            None if other.is_exact() => Praise::Counts,
            None if known.contains(Concept::Mobility) => {
                Praise::Close { opponent, safe_replies: safe_moves(after(hint), opponent).len() }
            }
            None => Praise::Strongest,
        }
    }
}
