//! Recognising an opening that was dealt to the players, in a game whose file does not say so.

use std::collections::HashSet;

use bincode::{Decode, Encode};

use crate::board::Position;
use crate::format::Document;
use crate::game::{Game, Origin};
use crate::human;

/// The length of the openings that XOT deals.
const XOT_MOVES: u32 = 8;
/// An opening that people choose more often than this is in common play, even if a list has it.
const COMMON_CHANCE: f32 = 1e-4;
/// A shorter start is one of so few that people play them all.
const SHORTEST_START: u32 = 4;

/// Where the starts of the user's own list end, each in its canonical orientation.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct DealtStarts(HashSet<Position>);

pub(crate) fn names_xot(event: &str) -> bool {
    event.split(|sign: char| !sign.is_ascii_alphabetic()).any(|word| word.eq_ignore_ascii_case("xot"))
}

impl DealtStarts {
    pub fn of(list: &Document) -> DealtStarts {
        DealtStarts(list.games().flatten().map(|game| game.final_position().canonical()).collect())
    }

    /// Notes the dealt moves of a game from elsewhere, unless it has some already.
    pub fn mark(&self, game: &mut Game) {
        let was_played_here = game.identity().is_some_and(|identity| identity.origin == Origin::Played);
        if !was_played_here
            && game.conditions().given_moves == 0
            && game.start().empties() == Position::START.empties()
        {
            let count = if names_xot(&game.info().event) { Some(XOT_MOVES) } else { self.listed_start(game) };
            count.into_iter().for_each(|count| game.infer_given_moves(count));
        }
    }

    fn listed_start(&self, game: &Game) -> Option<u32> {
        let is_listed = |&node: &_| self.0.contains(&game.position_at(node).canonical());
        let last = game.line().skip(SHORTEST_START as usize).find(is_listed)?;
        // The four first moves are one and the same.
        let later = game
            .ancestry(last)
            .filter(|&node| game.move_number(node) > 1)
            .filter_map(|node| game.placement(node));
        let chance: f32 = later.map(|(position, square)| human::chances(position).of(square)).product();
        (chance < COMMON_CHANCE).then(|| game.move_number(last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read;

    #[test]
    fn an_opening_is_dealt_if_the_event_says_so_or_if_it_is_listed_and_rare() {
        let starts = DealtStarts::of(&read(b"f5d6c3d3c4f4f6f3\nf5f4g3g6f3g4e3e2\n").unwrap());
        let marked = |event: &str, moves: &str| {
            let mut game = read(moves.as_bytes()).unwrap().game(0).unwrap();
            game.info_mut().event = event.to_owned();
            starts.mark(&mut game);
            game
        };
        let given = |event, moves| marked(event, moves).conditions().given_moves;
        assert_eq!(
            [given("Oslo (xot)", "f5d6c3d3c4f4f6f3e6"), given("Exotic Open", "f5d6c3d3c4f4f6f3e6")],
            [8, 0]
        );
        assert_eq!([given("", "f5f4g3g6f3g4e3e2"), given("", "c4c5b6b3c6b5d6d7")], [8, 8]);

        let mut corrected = marked("XOT", "f5f4g3g6f3g4e3e2");
        corrected.rewrite_given_moves(0);
        starts.mark(&mut corrected);
        assert_eq!(corrected.conditions().given_moves, 0);
    }
}
