//! A quick count of the games that a text has at the least, so that far too many are refused without the
//! cost of playing through millions.

use arrayvec::ArrayVec;

use crate::board::{Square, Squares};
use crate::format::record::{legal_prefix, start_for};

/// The lines that are board strings, and those that open a game with a square that the one
/// before has used. No game has a square twice, so such a line cannot be more of the same game.
pub(super) fn sure_games(text: &str) -> impl Iterator<Item = &[u8]> {
    let mut used = Squares::ALL;
    text.lines().map(str::as_bytes).filter(move |line| {
        if !opens_a_game(line) {
            return is_board_string(line);
        }
        let squares: Squares = squares_in(line).collect();
        let is_new = !(used & squares).is_empty();
        used = if is_new { squares } else { used | squares };
        is_new
    })
}

fn squares_in(line: &[u8]) -> impl Iterator<Item = Square> + '_ {
    line.array_windows().filter_map(|&[letter, digit]| Square::from_ascii(letter, digit))
}

fn opens_a_game(line: &[u8]) -> bool {
    let opening: ArrayVec<Square, 2> = squares_in(line).take(2).collect();
    !opening.is_empty()
        && legal_prefix(start_for(Some(opening[0])), opening.iter().copied()).0 == opening.len()
}

fn is_board_string(line: &[u8]) -> bool {
    let is_cells = |cells: &[u8]| cells.iter().all(|cell| matches!(cell, b'X' | b'O' | b'-' | b'*' | b'.'));
    line.get(..64).is_some_and(|cells| is_cells(cells) && cells.contains(&b'O'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;
    use crate::game::Game;

    #[test]
    fn each_game_counts_once_however_it_is_wrapped() {
        let games: Vec<_> = (0..200).map(|seed| Game::of(oracle::random_moves(seed)).transcript()).collect();
        let count = |width: usize| {
            let lines = games.iter().flat_map(|game| game.as_bytes().chunks(width));
            sure_games(str::from_utf8(&lines.collect::<Vec<_>>().join(&b'\n')).unwrap()).count()
        };
        assert_eq!(count(120), 200);
        assert!([2, 4, 6, 20, 72].into_iter().all(|width| count(width) <= 200));
    }
}
