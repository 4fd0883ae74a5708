//! The rules written the slow, obvious way, and seeded positions, for tests to check against.

use rand::prelude::*;

use super::{Board, Color, Position, Square, Squares};

pub fn flips(board: Board, square: Square) -> u64 {
    if board.empty() & square.bit() == 0 {
        return 0;
    }
    let mut flipped = 0;
    for (columns, rows) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let (mut run, mut next) = (0, square.offset(columns, rows));
        while let Some(disc) = next.filter(|disc| board.opponent & disc.bit() != 0) {
            run |= disc.bit();
            next = disc.offset(columns, rows);
        }
        if next.is_some_and(|end| board.mover & end.bit() != 0) {
            flipped |= run;
        }
    }
    flipped
}

pub fn moves(board: Board) -> Squares {
    Squares(board.empty()).filter(|&square| flips(board, square) != 0).collect()
}

/// Plain minimax `depth` discs deep, with `leaf` for unfinished games and `unit` points a disc for finished ones.
pub fn minimax(board: Board, depth: u32, unit: i32, leaf: &impl Fn(Board) -> i32) -> i32 {
    let legal = moves(board);
    if legal.is_empty() && !moves(board.passed()).is_empty() {
        return -minimax(board.passed(), depth, unit, leaf);
    }
    if !legal.is_empty() && depth == 0 {
        return leaf(board);
    }
    let scores =
        legal.map(|square| -minimax(board.after(square, flips(board, square)), depth - 1, unit, leaf));
    scores.max().unwrap_or_else(|| {
        let (own, other) = (board.mover.count_ones() as i32, board.opponent.count_ones() as i32);
        unit * match own.cmp(&other) {
            std::cmp::Ordering::Greater => 64 - 2 * other,
            std::cmp::Ordering::Equal => 0,
            std::cmp::Ordering::Less => 2 * own - 64,
        }
    })
}

/// The final margin under perfect play.
pub fn solve(board: Board) -> i32 {
    minimax(board, 64, 1, &|_| unreachable!("no game is that long"))
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(transcript: &str) -> Vec<Square> {
    transcript.as_bytes().chunks(2).map(|name| Square::from_ascii(name[0], name[1]).unwrap()).collect()
}

pub fn after(transcript: &str) -> Position {
    squares(transcript)
        .into_iter()
        .fold(Position::START, |position, square| position.settled().play(square).unwrap())
}

/// The moves of a game played at random to its end.
pub fn random_moves(seed: u64) -> Vec<Square> {
    let mut rng = StdRng::seed_from_u64(seed);
    let (mut position, mut played) = (Position::START, Vec::new());
    while let Some(square) = position.legal_moves().choose(&mut rng) {
        played.push(square);
        position = position.advance(square);
    }
    played
}

/// Every position of that game. The side to move in one may have to pass.
pub fn random_game(seed: u64) -> Vec<Position> {
    let mut positions = vec![Position::START];
    for square in random_moves(seed) {
        positions.push(positions[positions.len() - 1].settled().play(square).unwrap());
    }
    positions
}

/// The position of that game with `empties` empty squares, or its last.
pub fn random_position(seed: u64, empties: usize) -> Position {
    let game = random_game(seed);
    game[(60 - empties).min(game.len() - 1)]
}

/// Discs strewn at random, often so one-sidedly that passes, wipe-outs and early ends follow.
pub fn scattered(seed: u64, empties: usize) -> Position {
    let mut rng = StdRng::seed_from_u64(seed);
    let black_share = [0.03, 0.15, 0.5, 0.85, 0.97][rng.random_range(0..5)];
    let filled: Squares = Square::all().sample(&mut rng, 64 - empties).into_iter().collect();
    let black: Squares = filled.filter(|_| rng.random_bool(black_share)).collect();
    Position::new(black, filled - black, Color::BOTH[rng.random_range(0..2)]).unwrap()
}
