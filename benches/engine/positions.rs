use reversi::internal::{Engine, Evaluation, Limits, Stats, Unwatched};
use reversi::{Game, Move, Player, Position};

/// The positions of seeded games between sensible players, after a few random moves.
pub fn games() -> impl Iterator<Item = Vec<Position>> {
    (0..).map(|seed| game(seed, 0))
}

/// One position from each of those games.
pub fn with_empties(empties: usize, count: usize) -> Vec<Position> {
    let last = (0..).filter_map(|seed| game(seed, empties).pop());
    last.filter(|position| position.empty_squares().len() == empties).take(count).collect()
}

/// A game's positions until so many squares are empty, or it is over.
fn game(seed: u64, empties: usize) -> Vec<Position> {
    let [mut random, mut sensible] =
        ["random", "medium"].map(|name| Player::new(&name.parse().unwrap(), seed).unwrap());
    let (mut game, mut positions) = (Game::default(), vec![Position::START]);
    while game.position().empty_squares().len() > empties {
        let player = if positions.len() <= 4 { &mut random } else { &mut sensible };
        let Some(Move::Place(square)) = player.choose(game.position()) else { break };
        game.play(square).unwrap();
        positions.push(game.position());
    }
    positions
}

/// Searches each position from an empty table.
pub fn search_all(
    engine: &mut Engine,
    positions: &[Position],
    evaluation: &Evaluation,
    limits: &Limits,
) -> Stats {
    let mut total = Stats::default();
    for &position in positions {
        engine.forget();
        total += engine.search(position, evaluation, limits, &mut Unwatched).stats;
    }
    total
}
