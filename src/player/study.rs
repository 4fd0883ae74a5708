//! The players that choose by a rule and do not search.

use rand::prelude::*;

use crate::board::kernel::{Kernel, Portable};
use crate::board::{Board, Position, Square, Squares};

/// The place of each [`Square::class`] in the list: corners, edges, the middle, and last the squares around
/// the corners. The idea is Peter Frey's priority matrix; the ranking is ours.
const RANKS: [u8; 10] = [0, 8, 1, 2, 9, 7, 6, 3, 4, 5];

const LOOKAHEAD_EMPTIES: u32 = 12;

/// How often the beginner notices a given move. A corner stands out, but not always.
const NOTICES_MOVE: f64 = 0.8;
const NOTICES_CORNER: f64 = 0.95;
/// How often it remembers that the squares around an empty corner are dangerous.
const MINDS_CORNERS: f64 = 0.95;

fn by_priority(square: &Square) -> (u8, Square) {
    (RANKS[square.class()], *square)
}

pub(super) fn priority(position: Position) -> Option<Square> {
    position.legal_moves().min_by_key(by_priority)
}

/// The move with the highest sum of leads at the ends of its lines. The sum counts the opponent's blunders
/// as much as their best replies, so this is not minimax.
pub(super) fn lookahead(position: Position) -> Option<Square> {
    if position.empties() > LOOKAHEAD_EMPTIES {
        return priority(position);
    }
    position
        .legal_moves()
        .min_by_key(|square| (sum_of_leads(position.board().play(Portable, *square)), by_priority(square)))
}

/// Adds up +1, -1 or 0 for the side to move over all lines. A line stops where the side to move has no move.
fn sum_of_leads(board: Board) -> i64 {
    match Portable.moves(board) {
        0 => board.final_margin().signum().into(),
        moves => Squares(moves).map(|square| -sum_of_leads(board.play(Portable, square))).sum(),
    }
}

/// Plays like a novice: the biggest flip among the moves it notices, with a liking for edges and corners.
pub(super) fn beginner(position: Position, rng: &mut impl Rng) -> Option<Square> {
    let legal = position.legal_moves();
    let noticed: Squares = legal
        .filter(|&square| {
            rng.random_bool(if Squares::CORNERS.contains(square) { NOTICES_CORNER } else { NOTICES_MOVE })
        })
        .collect();
    let dangerous = if rng.random_bool(MINDS_CORNERS) {
        (position.empty_squares() & Squares::CORNERS).grown()
    } else {
        Squares::NONE
    };
    let appeal = |square: Square| match square {
        _ if Squares::CORNERS.contains(square) => 100,
        _ if dangerous.contains(square) => -20,
        _ if Squares::EDGES.contains(square) => 4,
        _ => 0,
    };
    let candidates = if noticed.is_empty() { legal } else { noticed };
    candidates
        .max_by_key(|&square| (appeal(square) + position.flips(square).len() as i32, rng.random::<u8>()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;

    #[test]
    fn corners_come_first_then_edges_and_their_neighbours_last() {
        let mut list: Vec<_> = Square::all().collect();
        list.sort_by_key(by_priority);
        let set = |squares: &[Square]| squares.iter().copied().collect::<Squares>();
        assert_eq!(set(&list[..4]), Squares::CORNERS);
        assert_eq!(set(&list[4..20]), Squares::EDGES - Squares::CORNERS - Squares::C_SQUARES);
        assert_eq!(set(&list[52..]), Squares::C_SQUARES | Squares::X_SQUARES);
    }

    #[test]
    fn the_sum_misses_a_forced_win() {
        let position: Position =
            "OOOOOX-XOOO-OOXXOOOOOOXXOOXOOXXXOOXXOOXOOOXOXXOOOXOXOOOOXOOO---O O".parse().unwrap();
        let margin_after = |square| -oracle::solve(position.board().play(Portable, square));
        assert!(oracle::solve(position.board()) > 0);
        assert!(margin_after(lookahead(position).unwrap()) < 0);
    }

    #[test]
    fn the_beginner_mostly_takes_corners_and_prefers_big_flips() {
        let mut rng = StdRng::seed_from_u64(1);
        let (mut offered, mut taken, mut surplus) = (0, 0, 0.0);
        for position in
            (0..100).flat_map(oracle::random_game).filter(|position| !position.legal_moves().is_empty())
        {
            let (legal, square) = (position.legal_moves(), beginner(position, &mut rng).unwrap());
            assert!(legal.contains(square));
            offered += u32::from(!(legal & Squares::CORNERS).is_empty());
            taken += u32::from(Squares::CORNERS.contains(square));
            let mean =
                legal.map(|other| position.flips(other).len()).sum::<usize>() as f64 / legal.len() as f64;
            surplus += position.flips(square).len() as f64 - mean;
        }
        assert!(taken < offered && taken * 4 > offered * 3, "{taken} of {offered}");
        assert!(surplus > 3000.0, "{surplus}");
    }
}
