use rand::prelude::*;

use super::repairs;
use crate::board::{Position, Square, oracle};
use crate::format::{self, Transcription};
use crate::human;
use crate::words::Phrase;

/// A whole game in which each move is drawn from the model's first impressions.
fn likely_game(rng: &mut StdRng) -> Vec<Square> {
    let (mut position, mut squares) = (Position::START, Vec::new());
    while !position.is_over() {
        let moves: Vec<_> = human::first_impressions(position).iter().collect();
        let square = moves.choose_weighted(rng, |&(_, chance)| chance).unwrap().0;
        position = position.advance(square);
        squares.push(square);
    }
    squares
}

fn is_legal(squares: &[Square]) -> bool {
    let play = |mut board: crate::board::Board, &square: &Square| {
        if oracle::moves(board).is_empty() {
            board = board.passed();
        }
        Some(oracle::flips(board, square))
            .filter(|&flips| flips != 0 && board.empty() & square.bit() != 0)
            .map(|flips| board.after(square, flips))
    };
    squares.iter().try_fold(Position::START.board(), play).is_some()
}

#[test]
fn the_true_game_is_found_after_one_slip_and_every_repair_is_legal() {
    let (mut rng, mut tried, mut first) = (StdRng::seed_from_u64(7), 0, 0);
    for number in 0..45 {
        let truth = likely_game(&mut rng);
        let (mut squares, at) = (truth.clone(), rng.random_range(1..truth.len() - 2));
        match number % 3 {
            0 => squares[at] = Square::all().choose(&mut rng).unwrap(),
            1 => drop(squares.remove(at)),
            _ => squares.swap(at, at + 1),
        }
        if is_legal(&squares) {
            continue;
        }
        let found = repairs(&Transcription { squares, ..Transcription::default() }, &|| false);
        assert!(found.len() <= 5 && found.iter().all(|it| is_legal(&it.squares) && !it.changes.is_empty()));
        assert!(found.iter().any(|it| it.squares == truth), "game {number}");
        (tried, first) = (tried + 1, first + u32::from(found[0].squares == truth));
    }
    assert!(tried >= 35 && 10 * first >= 8 * tried, "{first} of {tried}");
}

#[test]
fn two_slips_in_one_record_are_both_undone() {
    let truth = likely_game(&mut StdRng::seed_from_u64(1));
    let mut squares = truth.clone();
    squares[44] = squares[3];
    squares.remove(12);
    let found = repairs(&Transcription { squares, ..Transcription::default() }, &|| false);
    assert!(found.iter().any(|it| it.squares == truth && it.changes.len() == 2));
}

#[test]
fn a_gap_in_the_record_says_where_the_move_belongs() {
    let grid = "a b c d e f g h\n. . . . . . . .\n. . . . . . . .\n. . 3 4 . . . .\n. . . O X 6 . .\n. . 7 X O 1 . .\n. . . 2 . . . .\n. . . . . . . .\n. . . . . . . .";
    for text in [grid, "1. f5 2. d6 3. c3 4. d3 5. c9 6. f4 7. c5"] {
        let written = format::read(text.as_bytes()).unwrap().transcription(0).unwrap();
        assert_eq!(
            repairs(&written, &|| false)[0].changes[0].phrase().in_english(),
            "Move 5, c4, was left out."
        );
    }
}

#[test]
fn a_legal_record_is_left_as_it_is() {
    let squares = oracle::squares("f5d6c3d3").into_iter().collect::<Vec<_>>();
    let found = repairs(&Transcription { squares: squares.clone(), ..Transcription::default() }, &|| false);
    assert!(found.len() == 1 && found[0].squares == squares && found[0].changes.is_empty());
}
