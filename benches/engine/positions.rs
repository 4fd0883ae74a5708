use reversi::internal::{Engine, Evaluation, Limits, Stats, Unwatched};
use reversi::{Game, Move, Player, Position};

/// Positions from seeded games between sensible players, after a few random moves.
pub fn with_empties(empties: usize, count: usize) -> Vec<Position> {
    let positions = (0..).filter_map(|seed| {
        let [mut random, mut sensible] =
            ["random", "medium"].map(|name| Player::new(&name.parse().unwrap(), seed).unwrap());
        let mut game = Game::default();
        while game.position().empty_squares().len() > empties {
            let player = if game.moves().count() < 4 { &mut random } else { &mut sensible };
            let Move::Place(square) = player.choose(game.position())? else { return None };
            game.play(square).ok()?;
        }
        Some(game.position())
    });
    positions.take(count).collect()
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
