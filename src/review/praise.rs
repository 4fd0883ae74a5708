//! Why a hint is good, when the board shows it plainly.

use crate::board::{Color, Position, Square, Squares};

const TELLING_STABLE_DISCS: usize = 3;

/// Something true of a move that sets it apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Praise {
    OnlyMove,
    TakesCorner,
    ForcesPass { opponent: Color },
    GuardsCorners { opponent: Color },
    StableDiscs { gained: Squares },
    FewestReplies { opponent: Color, replies: Squares },
    LastInRegion { opponent: Color, square: Square },
    Quiet { opponent: Color },
}

pub(crate) fn why_best(position: Position, best: Square) -> Option<Praise> {
    let (mover, others) = (position.side_to_move(), position.legal_moves() - best.into());
    let after = |square: Square| position.play(square).unwrap_or(position);
    let replies = |square| after(square).legal_moves();
    let stable_gain = |square| after(square).stable_discs(mover) - position.stable_discs(mover);
    let gives_corner = |square| !(replies(square) & Squares::CORNERS).is_empty();
    let (opponent, gained) = (!mover, stable_gain(best));
    if others.is_empty() {
        Some(Praise::OnlyMove)
    } else if Squares::CORNERS.contains(best) {
        Some(Praise::TakesCorner)
    } else if after(best).must_pass() {
        Some(Praise::ForcesPass { opponent })
    } else if !gives_corner(best) && { others }.all(gives_corner) {
        Some(Praise::GuardsCorners { opponent })
    } else if { others }.all(|other| stable_gain(other).len() + TELLING_STABLE_DISCS <= gained.len()) {
        Some(Praise::StableDiscs { gained })
    } else if { others }.all(|other| replies(other).len() > replies(best).len()) {
        Some(Praise::FewestReplies { opponent, replies: replies(best) })
    } else if position.empty_squares().region_of(best).len() == 1 {
        Some(Praise::LastInRegion { opponent, square: best })
    } else {
        let opened = replies(best) - position.passed().legal_moves();
        (!replies(best).is_empty() && opened.is_empty()).then_some(Praise::Quiet { opponent })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;

    #[test]
    fn praise_about_replies_holds_by_the_naive_rules() {
        let mut checked = 0;
        for position in (0..30).flat_map(oracle::random_game) {
            let replies = |square| oracle::moves(position.play(square).unwrap().board());
            for square in position.legal_moves() {
                let (praise, mut others) =
                    (why_best(position, square), position.legal_moves() - square.into());
                let holds = match praise {
                    Some(Praise::ForcesPass { .. }) => replies(square).is_empty(),
                    Some(Praise::FewestReplies { .. }) => {
                        others.all(|other| replies(other).len() > replies(square).len())
                    }
                    Some(Praise::GuardsCorners { .. }) => (replies(square) & Squares::CORNERS).is_empty(),
                    Some(Praise::Quiet { .. }) => {
                        (replies(square) - oracle::moves(position.board().passed())).is_empty()
                    }
                    _ => continue,
                };
                assert!(holds, "{position} {square}: {praise:?}");
                checked += 1;
            }
        }
        assert!(checked > 500);
    }
}
