//! Why a hint is good.

use super::judgement::Judgement;
use super::reason::{Merit, safe_move_count};
use super::reviewer::Reviewer;
use crate::board::{Color, Position, Square, Squares};
use crate::eval::Score;
use crate::human;

/// A move that loses less than this beside the hint is about as good, and is not argued against.
const CLEAR_LOSS: Score = Score::from_discs(2);

/// Something true of a move that sets it apart from the others. There always is one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Praise {
    OnlyMove,
    GuardsCorners {
        opponent: Color,
    },
    Merit {
        merit: Merit,
        opponent: Color,
    },
    /// The move that a player would most likely choose instead, and what is wrong with it.
    Avoids(Box<Judgement>),
    /// It is proven, and no idea explains it.
    Counts,
    Close {
        opponent: Color,
        safe_replies: usize,
        line: Vec<Square>,
    },
}

impl Reviewer {
    pub fn praise(&mut self, position: Position, hint: Square, stop: &dyn Fn() -> bool) -> Praise {
        let opponent = !position.side_to_move();
        let tempting = human::chances(position).iter().map(|(square, _)| square).find(|&other| other != hint);
        let Some(other) = tempting.and_then(|other| self.compare(position, other, hint, stop)) else {
            return Praise::OnlyMove;
        };
        let after = |square| position.play(square).unwrap_or(position);
        let offers_corner = |square| !(after(square).legal_moves() & Squares::CORNERS).is_empty();
        let line = &other.evidence.after_best[0].line;
        match Merit::of(position, line) {
            Some(merit @ Merit::Corner) => Praise::Merit { merit, opponent },
            _ if position.legal_moves().all(|square| offers_corner(square) != (square == hint)) => {
                Praise::GuardsCorners { opponent }
            }
            Some(merit) => Praise::Merit { merit, opponent },
            None if other.loss() >= CLEAR_LOSS && other.concept().is_some() => {
                Praise::Avoids(Box::new(other))
            }
            None if other.is_exact() => Praise::Counts,
            None => {
                let line = line.iter().copied().skip(1).take(3).collect();
                Praise::Close { opponent, safe_replies: safe_move_count(after(hint), opponent), line }
            }
        }
    }
}
