//! Readers and writers together, on games that the tests make themselves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::{IndexedRandom, IteratorRandom, RngExt, SeedableRng, StdRng};

use super::*;
use crate::board::{ByColor, Color, Position, Square, oracle};
use crate::game::{Ending, Game, GameResult, MAX_MOVES, NodeId, Step};

mod diagrams;
mod free_text;
mod json;
mod kept;
mod limits;
mod mutation;
mod quest;
mod refusals;
mod round_trip;
mod saves;
mod spellings;
mod tables;
mod zipped;

pub(crate) use mutation::mutate;

/// Black wins 13-0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

/// A whole game with passes in it, as each of its plies would be written, and as a bare transcript.
fn game_with_passes() -> (Vec<String>, String) {
    let has_passes = |game: &Game| game.line().filter(|&node| game.passer(node).is_some()).count() >= 2;
    let game = (0..).map(|seed| Game::of(oracle::random_moves(seed))).find(has_passes).unwrap();
    let plies = game.line().flat_map(|node| {
        let pass = game.passer(node).map(|_| "pass".to_owned());
        game.square(node).map(|square| square.to_string()).into_iter().chain(pass)
    });
    (plies.collect(), game.transcript())
}

fn games_in(bytes: impl AsRef<[u8]>) -> Vec<Result<Game, String>> {
    match read(bytes.as_ref()) {
        Ok(document) => document.games().map(|game| game.map_err(|cause| cause.to_string())).collect(),
        Err(cause) => vec![Err(cause.to_string())],
    }
}

/// Each game's moves, or why it was refused.
fn transcripts(bytes: impl AsRef<[u8]>) -> Vec<String> {
    games_in(bytes)
        .into_iter()
        .map(|game| game.map_or_else(|cause| cause, |game| game.transcript()))
        .collect()
}

fn only_game(bytes: impl AsRef<[u8]>) -> Game {
    match &games_in(&bytes)[..] {
        [Ok(game)] => game.clone(),
        _ => panic!("{:?} in {:.2000}", transcripts(&bytes), String::from_utf8_lossy(bytes.as_ref())),
    }
}

fn unread_in(text: impl AsRef<[u8]>) -> Vec<String> {
    read(text.as_ref())
        .map_or(Vec::new(), |document| document.unread().iter().map(Unread::to_string).collect())
}

/// The names, the event and the date.
fn facts(game: &Game) -> [&str; 4] {
    let info = game.info();
    [&info.names.black, &info.names.white, &info.event, &info.date]
}

fn written(format: Format, game: &Game) -> String {
    String::from_utf8(write(format, std::slice::from_ref(game)).unwrap().bytes).unwrap()
}

/// Every line from the start, as far as there is room.
fn largest_game() -> Game {
    let mut game = Game::default();
    let mut parent = 0;
    'growing: loop {
        let node: NodeId = game.nodes().nth(parent).unwrap();
        for square in game.position_at(node).legal_moves() {
            if game.add(node, Step::Place(square)).is_err() {
                break 'growing;
            }
        }
        parent += 1;
    }
    game
}

/// A tree from any start, perhaps unfinished or resigned, with its cursor anywhere.
fn random_tree(seed: u64) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let starts = [
        Position::START,
        Position::START,
        oracle::random_position(seed, 30),
        oracle::scattered(seed, 20),
        Position::START.passed(),
    ];
    let mut game = Game::new(*starts.choose(&mut rng).unwrap());
    for _ in 0..rng.random_range(1..5) {
        game.go_to(game.nodes().choose(&mut rng).unwrap());
        for _ in 0..[0, 1, 2, 3, 10, 60, 60][rng.random_range(0..7)] {
            if let Some(square) =
                game.position().legal_moves().choose(&mut rng).filter(|_| game.result().is_none())
            {
                game.play(square).unwrap();
            }
        }
        if game.result().is_none() && rng.random_bool(0.2) {
            game.resign(Color::BOTH[rng.random_range(0..2)]).unwrap();
        }
    }
    game.go_to(game.ancestry(game.cursor()).choose(&mut rng).unwrap());
    game
}

/// A table of players, with names of 20 bytes, or of tournaments, with 26.
pub(crate) fn wthor_table(names: &[&str], width: usize) -> Vec<u8> {
    let header = [20, 26, 1, 31, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
    header.into_iter().chain(names.iter().flat_map(|name| format!("{name:\0<width$}").into_bytes())).collect()
}

/// Every game is of tournament 1, between players 1 and 2.
pub(crate) fn wthor_file(games: &[Vec<Square>]) -> Vec<u8> {
    let mut bytes = [
        &[20, 26, 1, 31][..],
        &(games.len() as u32).to_le_bytes(),
        &[0, 0],
        &2025_u16.to_le_bytes(),
        &[8, 0, 24, 0],
    ]
    .concat();
    for moves in games {
        bytes.extend([1, 0, 1, 0, 2, 0, 40, 40]);
        bytes.extend(
            (0..60).map(|ply| moves.get(ply).map_or(0, |square| 10 * square.row() + square.column() + 11)),
        );
    }
    bytes
}
