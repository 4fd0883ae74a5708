//! Why a hint is good, when the board shows it plainly.

use super::wording::{count_of, list};
use crate::board::{Position, Square, Squares};

const TELLING_STABLE_DISCS: usize = 3;

/// Something true of `best` that sets it apart from the other moves.
pub(crate) fn why_best(position: Position, best: Square) -> Option<String> {
    let (mover, others) = (position.side_to_move(), position.legal_moves() - best.into());
    let after = |square: Square| position.play(square).unwrap_or(position);
    let replies = |square| after(square).legal_moves();
    let stable_gain = |square| after(square).stable_discs(mover) - position.stable_discs(mover);
    let region = position.empty_squares().region_of(best);
    let gives_corner = |square| !(replies(square) & Squares::CORNERS).is_empty();
    Some(match () {
        () if others.is_empty() => "It is your only move.".to_owned(),
        () if Squares::CORNERS.contains(best) => "It takes a corner, which can never be flipped.".to_owned(),
        () if after(best).must_pass() => format!("It leaves {} without a move, so you play again.", !mover),
        () if !gives_corner(best) && { others }.all(gives_corner) => {
            format!("It is the only move that keeps {} out of the corners.", !mover)
        }
        () if { others }
            .all(|other| stable_gain(other).len() + TELLING_STABLE_DISCS <= stable_gain(best).len()) =>
        {
            format!("It gains {} that can never be flipped.", count_of(stable_gain(best), "disc"))
        }
        () if { others }.all(|other| replies(other).len() > replies(best).len()) => {
            format!(
                "It leaves {} {}, fewer than any other move does.",
                !mover,
                count_of(replies(best), "move")
            )
        }
        () if region.len() == 1 => format!(
            "It takes the last square of its region, so {} cannot answer beside {}.",
            !mover,
            list(region)
        ),
        () if !replies(best).is_empty() && (replies(best) - position.passed().legal_moves()).is_empty() => {
            format!("It is a quiet move: it opens no new move for {}.", !mover)
        }
        () => return None,
    })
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
                    (why_best(position, square).unwrap_or_default(), position.legal_moves() - square.into());
                let holds = match praise.as_str() {
                    text if text.contains("without a move") => replies(square).is_empty(),
                    text if text.contains("fewer than any") => {
                        others.all(|other| replies(other).len() > replies(square).len())
                    }
                    text if text.contains("out of the corners") => {
                        (replies(square) & Squares::CORNERS).is_empty()
                    }
                    text if text.contains("quiet") => {
                        (replies(square) - oracle::moves(position.board().passed())).is_empty()
                    }
                    _ => continue,
                };
                assert!(holds, "{position} {square}: {praise}");
                checked += 1;
            }
        }
        assert!(checked > 500);
    }
}
