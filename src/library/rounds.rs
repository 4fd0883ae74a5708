//! The order in which the games of a tournament were played.

use crate::format::round_of;
use crate::game::{Game, GameDate};

/// A key that sorts games by their event and year, then by the numbers in their round, and then by date. A round
/// without a number, such as a final, comes after the others.
pub(crate) fn round_order(game: &Game) -> impl Ord + use<> {
    let numbers: Vec<u32> =
        round_of(game).split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse).collect();
    let (date, has_number) =
        (GameDate::of(&game.info().date), round_of(game).contains(|sign: char| sign.is_ascii_digit()));
    (
        super::search::folded(game.info().event.trim()),
        date.as_ref().map(|date| date.year),
        !has_number,
        numbers,
        date,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_are_in_the_order_of_their_numbers() {
        let game = |round| {
            let mut game = Game::default();
            crate::format::set_round(&mut game, round);
            game
        };
        let mut games = ["Final", "10", "R2", "3.2", "1", "3.1"].map(game);
        games.sort_by_key(round_order);
        assert_eq!(games.each_ref().map(round_of), ["1", "R2", "3.1", "3.2", "10", "Final"]);
    }
}
