//! What a shared link carries after its `#`: moves, a position with any moves, or a puzzle's position.

use percent_encoding::percent_decode_str;

use crate::board::Position;
use crate::game::Game;

const PUZZLE: &str = "puzzle=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// Text for [`read`](super::read), which may be anything.
    Game(String),
    Puzzle(Position),
}

/// A position without its space, which a link cannot hold. The side to move follows the last square.
fn packed(position: Position) -> String {
    position.to_string().replace(' ', "")
}

impl Link {
    /// The part after the `#` for a game's moves up to its cursor.
    pub fn to_game(game: &Game) -> String {
        let moves = game.so_far().transcript();
        match game.start() == Position::START && !moves.is_empty() {
            true => moves,
            false => packed(game.start()) + &moves,
        }
    }

    pub fn to_puzzle(position: Position) -> String {
        format!("{PUZZLE}{}", packed(position))
    }

    /// Reads a text that is one web address with something after a `#`.
    pub fn read(text: &str) -> Option<Link> {
        let address = text.trim().trim_start_matches('<').trim_end_matches(['>', '.', ')']);
        let (site, fragment) = address.split_once('#')?;
        let is_address =
            ["http://", "https://"].iter().any(|scheme| site.to_ascii_lowercase().starts_with(scheme));
        if !is_address || address.contains(char::is_whitespace) {
            return None;
        }
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        let (is_puzzle, rest) =
            fragment.strip_prefix(PUZZLE).map_or((false, &*fragment), |rest| (true, rest));
        let start = || {
            let (discs, rest) = rest.split_at_checked(64)?;
            let (side, moves) = rest.split_at_checked(1)?;
            Some((format!("{discs} {side}").parse::<Position>().ok()?, moves))
        };
        Some(match start() {
            Some((position, "")) if is_puzzle => Link::Puzzle(position),
            Some((position, moves)) => Link::Game(format!("{position};{moves}")),
            None => Link::Game(rest.to_owned()),
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::board::oracle;

    const SITE: &str = "https://example.org/reversi/#";

    #[test]
    fn every_game_and_puzzle_comes_back_from_its_link_as_people_paste_it() {
        for seed in 0..60 {
            let start =
                if seed % 2 == 0 { Position::START } else { oracle::random_position(seed, 30).settled() };
            let mut game = Game::new(start);
            for _ in 0..seed {
                game.position()
                    .legal_moves()
                    .last()
                    .into_iter()
                    .for_each(|square| game.play(square).unwrap());
            }
            for (before, after) in [("", ""), (" <", ">\n"), ("", ".")] {
                let Some(Link::Game(text)) =
                    Link::read(&format!("{before}{SITE}{}{after}", Link::to_game(&game)))
                else {
                    panic!("game {seed}")
                };
                let read = crate::format::read(text.as_bytes()).unwrap().game(0).unwrap();
                assert_eq!((read.start(), read.transcript()), (start, game.transcript()));
            }
            assert_eq!(Link::read(&format!("{SITE}{}", Link::to_puzzle(start))), Some(Link::Puzzle(start)));
        }
    }

    #[test]
    fn other_text_is_no_link_and_a_broken_link_is_left_to_the_reader() {
        for text in ["f5d6 #good", "https://example.org/", "https://example.org/#a\nf5d6c3"] {
            assert_eq!(Link::read(text), None);
        }
        for (fragment, text) in [("F5%20D6", "F5 D6"), ("%ff%", "\u{fffd}%"), ("puzzle=é", "é"), ("", "")] {
            assert_eq!(Link::read(&format!("{SITE}{fragment}")), Some(Link::Game(text.to_owned())));
        }
    }

    #[test]
    fn a_damaged_link_never_panics_and_a_puzzle_is_always_a_position() {
        let (mut random, signs) = (crate::random::seeded(1, 0), Vec::from_iter("XO-af58%=#é日;".chars()));
        for seed in 0..3000 {
            let mut letters = Vec::from_iter(Link::to_puzzle(oracle::random_position(seed % 50, 20)).chars());
            for _ in 0..random.random_range(0..4) {
                let at = random.random_range(0..letters.len());
                letters.splice(at..at + random.random_range(0..2), signs.choose(&mut random).copied());
            }
            match Link::read(&format!("{SITE}{}", String::from_iter(letters))).unwrap() {
                Link::Game(text) => {
                    drop(crate::format::read(text.as_bytes()).map(|document| document.games().count()))
                }
                Link::Puzzle(position) => assert_eq!(position.to_string().parse(), Ok(position)),
            }
        }
    }
}
